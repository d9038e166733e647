//! One stored character. It is kept as link keys, so it can be listed and exported without its game's code, and a key
//! from a newer Endroll survives an edit.

use std::collections::BTreeMap;

use endroll_model::field::{FieldSpec, Inputs, Value};
use endroll_model::format;
use endroll_model::link::{self, Link};
use endroll_model::page::{NAME, Page};
use serde::{Deserialize, Serialize};

use crate::store::Unreadable;

/// Raise it only with a migration from the version before.
const VERSION: u32 = 1;
/// How many changes can be undone.
pub const MOST_STEPS: usize = 50;

/// Link keys with their text. In a list of changes, empty text takes a key away.
pub type Keys = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    version: u32,
    /// A [`Game::id`](endroll_model::page::Game::id).
    pub game: String,
    /// What it goes by while it has no name: "Hero 135".
    pub(super) title: String,
    pub keys: Keys,
    /// The target and the questions that were last on show with it. They are no part of it.
    #[serde(default)]
    pub(super) asked: Keys,
    /// The latest last.
    #[serde(default)]
    pub history: Vec<Step>,
    /// When it was last chosen, or else deleted.
    #[serde(default)]
    pub(super) used: u64,
    #[serde(default)]
    pub is_deleted: bool,
}

/// One change to a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub time: u64,
    /// The changes that undo it.
    pub was: Keys,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Character {
    pub(super) fn new(game: &str, keys: Keys) -> Self {
        let (title, asked, history) = Default::default();
        Self { version: VERSION, game: game.to_owned(), title, keys, asked, history, used: 0, is_deleted: false }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, Unreadable> {
        let damaged = |_| Unreadable::Damaged("is damaged".to_owned());
        match serde_json::from_str(text).map_err(damaged)? {
            Header { version: VERSION } => serde_json::from_str(text).map_err(damaged),
            Header { version } => Err(Unreadable::of_version(version)),
        }
    }

    pub(crate) fn check_version(&self) -> Result<(), Unreadable> {
        if self.version == VERSION { Ok(()) } else { Err(Unreadable::of_version(self.version)) }
    }

    /// The name that the player gave it, or else its title.
    pub fn name(&self) -> &str {
        let names = [self.keys.get(NAME.key), Some(&self.title)];
        names.into_iter().flatten().find(|name| !name.is_empty()).map_or("My character", String::as_str)
    }

    /// This character on a page, with what it was last asked.
    pub fn link(&self, page: &'static Page) -> Link {
        let mut inputs = Inputs::default().with_all(&(page.blank)());
        for field in page.own_fields() {
            // Tables are about no character, but open on the player's own numbers.
            let kept = self.keys.get(field.key).filter(|_| page.character().is_none());
            let text = match page.is_of_character(field) {
                true => Some(self.keys.get(field.key).map_or("", String::as_str)),
                false => kept.or(self.asked.get(field.key)).map(String::as_str),
            };
            if let Some(text) = text {
                inputs.set(field, field.parse(text).unwrap_or_default());
            }
        }
        Link::of(page, inputs)
    }

    /// A link to its sheet, which opens as this character.
    pub fn address(&self) -> String {
        let keys = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.keys).finish();
        format!("#/{}/character?v={}&{keys}", self.game, link::VERSION)
    }

    /// Its keys as they were before the step at this place in its history.
    pub fn keys_before(&self, step: usize) -> Keys {
        let mut keys = self.keys.clone();
        self.history.iter().skip(step).rev().for_each(|step| patch(&mut keys, &step.was));
        keys
    }

    /// What a step did, in the player's words: "STR 700 → 777".
    pub fn describe(&self, step: usize, page: &'static Page) -> String {
        let (after, inputs) = (self.keys_before(step + 1), self.link(page).inputs());
        let change = |(key, was): (&String, &String)| {
            let field = page.field(key)?;
            let [was, is] = [Some(was), after.get(key)].map(|text| match text.map(|text| field.parse(text)) {
                Some(Ok(Some(value))) => field.describe(Some(&value)),
                _ => "not set".to_owned(),
            });
            Some(format!("{} {was} → {is}", field.full_label_for(&inputs)))
        };
        let changes = self.history.get(step).into_iter().flat_map(|step| &step.was).filter_map(change);
        format::first_few(changes.collect())
    }

    /// Makes these changes as one step. If the last step was made at the same `time`, they join that one.
    pub(super) fn edit(&mut self, changes: &Keys, time: u64) {
        let mut before = self.keys.clone();
        if let Some(step) = self.history.pop_if(|step| step.time == time) {
            patch(&mut before, &step.was);
        }
        patch(&mut self.keys, changes);
        let was = changes_between(&self.keys, &before);
        self.history.extend((!was.is_empty()).then_some(Step { time, was }));
        self.history.drain(..self.history.len().saturating_sub(MOST_STEPS));
    }

    /// Notes its title, and the target and question of a link that it is on show in.
    pub(super) fn note(&mut self, link: &Link) {
        let (page, inputs, blank) = (link.page, link.build(0), (link.page.blank)());
        let Some(spec) = page.character() else { return };
        self.title = (spec.title)(&inputs);
        let is_new = |field: &&'static FieldSpec| self.asked.get(field.key).cloned() != text_of(&inputs, field);
        // A new pick also clears what another page had typed over the old one.
        let stale: Vec<_> = page.asked_fields().filter(is_new).flat_map(|pick| page.cleared_by(pick)).collect();
        for field in stale.into_iter().chain(page.asked_fields()) {
            // Where a page starts with something, having cleared that is worth remembering too.
            match text_of(&inputs, field).or_else(|| blank.iter().any(|(set, _)| *set == field).then(String::new)) {
                Some(text) => self.asked.insert(field.key.to_owned(), text),
                None => self.asked.remove(field.key),
            };
        }
    }
}

/// The character's keys in a link.
pub fn keys_of(link: &Link) -> Keys {
    link.character().all_typed().map(|(field, value)| (field.key.to_owned(), value.link_text())).collect()
}

/// The changes that turn one set of keys into another.
pub fn changes_between(from: &Keys, to: &Keys) -> Keys {
    let differing = from.keys().chain(to.keys()).filter(|key| from.get(*key) != to.get(*key));
    differing.map(|key| (key.clone(), to.get(key).cloned().unwrap_or_default())).collect()
}

fn patch(keys: &mut Keys, changes: &Keys) {
    keys.extend(changes.clone());
    keys.retain(|_, text| !text.is_empty());
}

fn text_of(inputs: &Inputs, field: &'static FieldSpec) -> Option<String> {
    inputs.typed(field).map(Value::link_text)
}
