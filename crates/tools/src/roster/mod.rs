//! The player's characters, in every game.
//!
//! Each is stored under a key of its own. A change reads that key afresh and touches only what was edited, so two tabs
//! never undo each other, and damage to one character spares the rest.

mod character;
mod migration;

use std::collections::BTreeMap;

pub use character::{Character, Keys, MOST_STEPS, Step, changes_between, keys_of};
use endroll_model::field::FieldSpec;
use endroll_model::link::Link;
use endroll_model::page::{NAME, Page};

use crate::store::Store;

/// In all games together. With their histories, that is about half of what a browser stores for a site.
pub const MOST_CHARACTERS: usize = 500;
/// How many deleted ones can be restored.
pub const MOST_DELETED: usize = 50;
const KEY_START: &str = "endroll.character.";

/// When a character was added, which tells it from every other.
pub type Id = u64;

pub struct Roster {
    store: Store,
    characters: BTreeMap<Id, Character>,
    /// By game: the one that this tab showed last, whatever other tabs have chosen since.
    on_show: BTreeMap<String, Id>,
    /// By route: each page as this tab left it, with its comparison and its tools.
    left: BTreeMap<(Id, &'static str), Link>,
}

/// The character that a key of the storage holds, if it holds one.
pub fn id_in(key: &str) -> Option<Id> {
    key.strip_prefix(KEY_START)?.parse().ok()
}

impl Roster {
    pub fn open(store: Store) -> Self {
        let mut roster = Self { store, characters: BTreeMap::new(), on_show: BTreeMap::new(), left: BTreeMap::new() };
        roster.refresh_all();
        roster
    }

    /// Takes in whatever has been written since.
    pub fn refresh_all(&mut self) {
        self.characters.clear();
        self.store.keys().iter().filter_map(|key| id_in(key)).for_each(|id| self.refresh(id));
    }

    /// Takes in what another tab wrote of one character.
    pub fn refresh(&mut self, id: Id) {
        match self.store.read(&key_of(id), "A stored character", Character::from_json) {
            Ok(Some(character)) => self.characters.insert(id, character),
            Ok(None) | Err(_) => self.characters.remove(&id),
        };
    }

    /// Deleted ones too.
    pub fn all(&self) -> impl Iterator<Item = &Character> {
        self.characters.values()
    }

    /// `None` if it is deleted.
    pub fn get(&self, id: Id) -> Option<&Character> {
        self.characters.get(&id).filter(|character| !character.is_deleted)
    }

    /// A game's characters, the oldest first.
    pub fn of_game<'a>(&'a self, game: &'a str) -> impl Iterator<Item = (Id, &'a Character)> {
        self.listed(false).filter(move |(_, character)| character.game == game)
    }

    /// A game's deleted characters, the latest to go first.
    pub fn deleted_in(&self, game: &str) -> Vec<(Id, &Character)> {
        self.deleted().into_iter().filter(|(_, character)| character.game == game).collect()
    }

    /// What the switcher calls each of a game's characters. A name that is taken gets a number.
    pub fn names(&self, game: &str) -> Vec<(Id, String)> {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        let numbered = |(id, character): (Id, &Character)| {
            let name = character.name();
            match *counts.entry(name.to_owned()).and_modify(|count| *count += 1).or_insert(1) {
                1 => (id, name.to_owned()),
                count => (id, format!("{name} ({count})")),
            }
        };
        self.of_game(game).map(numbered).collect()
    }

    /// The one that a bare route opens: the last that this tab showed, or else the last that any did.
    pub fn current(&self, game: &str) -> Option<Id> {
        self.on_show.get(game).copied().filter(|id| self.get(*id).is_some()).or_else(|| self.last_used(game))
    }

    /// A character on a page, with what it was last asked, and any comparison that this tab left there.
    pub fn link(&self, id: Id, page: &'static Page) -> Option<Link> {
        let now = self.get(id)?.link(page);
        let Some(mut left) = self.left.get(&(id, page.route)).cloned() else { return Some(now) };
        left.replace_first(now.build(0));
        Some(left)
    }

    /// The character that a link holds exactly, name and all.
    pub fn find(&self, link: &Link) -> Option<Id> {
        let (game, keys) = (link.page.game.id, keys_of(link));
        let is_it = |id: &Id| {
            let might_be = |it: &&Character| keys.iter().all(|(key, text)| it.keys.get(key) == Some(text));
            self.get(*id).filter(might_be).is_some_and(|character| keys_of(&character.link(link.page)) == keys)
        };
        self.current(game).into_iter().chain(self.of_game(game).map(|(id, _)| id)).find(is_it)
    }

    /// Adds the character of a link, and shows it. An error is a sentence for the player.
    pub fn add(&mut self, link: &Link) -> Result<Id, String> {
        let id = self.insert(Character::new(link.page.game.id, keys_of(link)))?;
        self.show(id, link);
        Ok(id)
    }

    pub fn copy(&mut self, id: Id) -> Result<Id, String> {
        const MARK: &str = " (copy)";
        let original = self.get(id).ok_or("Another tab has deleted it.")?;
        let name: String = original.name().chars().take(FieldSpec::LONGEST_NAME - MARK.len()).collect();
        let mut copy = original.clone();
        copy.history.clear();
        copy.keys.insert(NAME.key.to_owned(), name + MARK);
        self.insert(copy)
    }

    /// Notes that a character is on show in this link, and so what it is being asked.
    pub fn show(&mut self, id: Id, link: &Link) {
        let game = link.page.game.id;
        self.on_show.insert(game.to_owned(), id);
        self.left.insert((id, link.page.route), link.clone());
        let used = (self.last_used(game) != Some(id)).then(|| self.next_use());
        self.change(id, |character| {
            character.used = used.unwrap_or(character.used);
            character.note(link);
        });
    }

    /// Changes these keys, and no others. Gives the step's time: an edit that `continues` it is undone along with it.
    pub fn edit(&mut self, id: Id, changes: &Keys, continues: Option<u64>) -> u64 {
        let mut time = self.store.now();
        self.change(id, |character| {
            let last = character.history.last().map_or(0, |step| step.time);
            time = continues.filter(|time| *time == last).unwrap_or(time.max(last + 1));
            character.edit(changes, time);
        });
        time
    }

    /// Puts a character back as it was before a step. That is a step too, and so can be undone.
    pub fn go_back(&mut self, id: Id, step: usize) {
        let Some(wanted) = self.get(id).map(|character| character.keys_before(step)) else { return };
        self.refresh(id);
        let changes = self.get(id).map(|character| changes_between(&character.keys, &wanted));
        self.edit(id, &changes.unwrap_or_default(), None);
    }

    pub fn delete(&mut self, id: Id) {
        let used = self.next_use();
        self.change(id, |character| (character.is_deleted, character.used) = (true, used));
        let forgotten: Vec<Id> = self.deleted().into_iter().skip(MOST_DELETED).map(|(id, _)| id).collect();
        for id in forgotten {
            self.store.remove(&key_of(id));
            self.characters.remove(&id);
        }
    }

    pub fn restore(&mut self, id: Id) {
        self.change(id, |character| character.is_deleted = false);
    }

    /// Adds those that are not here already, and gives how many that was. If there is no room for all, it adds none.
    pub(crate) fn add_all(&mut self, mut characters: Vec<Character>) -> Result<usize, String> {
        let is_twin = |one: &Character, other: &Character| {
            (&one.game, &one.keys) == (&other.game, &other.keys) && (other.is_deleted || !one.is_deleted)
        };
        characters.retain(|new| !self.all().any(|held| is_twin(held, new)));
        self.check_room(characters.iter().filter(|character| !character.is_deleted).count())?;
        let count = characters.len();
        characters.into_iter().for_each(|character| self.write(self.free_id(), character));
        Ok(count)
    }

    fn insert(&mut self, character: Character) -> Result<Id, String> {
        self.check_room(1).inspect_err(|sentence| self.store.tell(sentence.clone()))?;
        let id = self.free_id();
        self.write(id, character);
        Ok(id)
    }

    fn check_room(&self, more: usize) -> Result<(), String> {
        if self.listed(false).count() + more <= MOST_CHARACTERS {
            return Ok(());
        }
        Err(format!("Endroll keeps {MOST_CHARACTERS} characters at most, so none was added. Delete some first."))
    }

    fn free_id(&self) -> Id {
        let first = self.characters.keys().last().map_or(0, |last| last + 1).max(self.store.now());
        (first..).find(|id| self.store.text(&key_of(*id)).is_none()).unwrap_or(first)
    }

    fn change(&mut self, id: Id, change: impl FnOnce(&mut Character)) {
        self.refresh(id);
        let Some(mut character) = self.characters.get(&id).cloned() else { return };
        change(&mut character);
        if self.characters.get(&id) != Some(&character) {
            self.write(id, character);
        }
    }

    fn write(&mut self, id: Id, character: Character) {
        // The store holds on to what it cannot write, and reports it.
        self.store.write(&key_of(id), serde_json::to_string(&character).unwrap_or_default()).ok();
        self.characters.insert(id, character);
    }

    fn listed(&self, deleted: bool) -> impl Iterator<Item = (Id, &Character)> {
        self.characters.iter().map(|(id, character)| (*id, character)).filter(move |(_, it)| it.is_deleted == deleted)
    }

    fn deleted(&self) -> Vec<(Id, &Character)> {
        let mut deleted: Vec<_> = self.listed(true).collect();
        deleted.sort_by_key(|(_, character)| std::cmp::Reverse(character.used));
        deleted
    }

    fn last_used(&self, game: &str) -> Option<Id> {
        self.of_game(game).max_by_key(|(_, character)| character.used).map(|(id, _)| id)
    }

    /// Later than every use so far, even if the clock has been put back.
    fn next_use(&self) -> u64 {
        self.all().map(|character| character.used.saturating_add(1)).fold(self.store.now(), u64::max)
    }
}

fn key_of(id: Id) -> String {
    format!("{KEY_START}{id}")
}
