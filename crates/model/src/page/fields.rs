//! A page's fields are its character's and those in its layout. Nothing else lists them.

use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use super::{NAME, Page};
use crate::field::{Change, Changes, FieldSpec, Inputs, Row, Totals};
use crate::layout::Part;

/// Worked out from the layouts on first use. It is never dropped, which lets a `static` use `..Page::new(…)`.
pub struct PageFields(ManuallyDrop<OnceLock<Listed>>);

#[derive(Default)]
struct Listed {
    /// The character's, then the page's own, then those of the game's other pages.
    fields: Vec<&'static FieldSpec>,
    /// Where each key stands in `fields`.
    places: BTreeMap<&'static str, usize>,
    character_end: usize,
    own_end: usize,
    /// Lists of rows in which a row with nothing set is nobody.
    rosters: Vec<&'static [Row]>,
}

impl PageFields {
    pub(super) const fn new() -> Self {
        Self(ManuallyDrop::new(OnceLock::new()))
    }
}

impl Listed {
    fn of(page: &Page) -> Self {
        let mut listed = Self::default();
        if let Some(character) = page.character() {
            listed.add(&NAME);
            listed.add_layout_of(character.sheet);
        }
        listed.character_end = listed.fields.len();
        listed.add(&NAME);
        listed.add_layout_of(page);
        listed.own_end = listed.fields.len();
        page.game.pages().for_each(|other| listed.add_layout_of(other));
        listed
    }

    fn add_layout_of(&mut self, page: &Page) {
        page.layout.fields().into_iter().for_each(|field| self.add(field));
        for part in page.layout.parts() {
            part.rows().iter().flat_map(Row::fields).for_each(|field| self.add(field));
            match *part {
                Part::Hidden(fields) => fields.iter().for_each(|field| self.add(field)),
                Part::Rows(_, rows, _) => self.rosters.push(rows),
                _ => {}
            }
        }
    }

    fn add(&mut self, field: &'static FieldSpec) {
        self.places.entry(field.key).or_insert_with(|| {
            self.fields.push(field);
            self.fields.len() - 1
        });
    }

    fn place_of(&self, field: &FieldSpec) -> Option<usize> {
        self.places.get(field.key).copied().filter(|&place| self.fields[place] == field)
    }
}

impl Page {
    fn listed(&self) -> &Listed {
        self.listed_fields.0.get_or_init(|| Listed::of(self))
    }

    /// Every field that its links can hold: its own, and those that it only keeps for the game's other pages.
    pub fn all_fields(&self) -> impl Iterator<Item = &'static FieldSpec> {
        self.listed().fields.iter().copied()
    }

    /// The character's fields, and those in its layout.
    pub fn own_fields(&self) -> impl Iterator<Item = &'static FieldSpec> {
        self.all_fields().take(self.listed().own_end)
    }

    /// Those on the game's sheet, and the name. A page that is about no character has none.
    pub fn character_fields(&self) -> impl Iterator<Item = &'static FieldSpec> {
        self.all_fields().take(self.listed().character_end)
    }

    /// Its own fields that are not the character's: the target's and the question's.
    pub fn asked_fields(&self) -> impl Iterator<Item = &'static FieldSpec> {
        self.own_fields().skip(self.listed().character_end)
    }

    pub fn field(&self, key: &str) -> Option<&'static FieldSpec> {
        self.listed().places.get(key).map(|&place| self.listed().fields[place])
    }

    /// Where a field stands among [`all_fields`](Self::all_fields), if it does.
    pub fn place_of(&self, field: &FieldSpec) -> Option<usize> {
        self.listed().place_of(field)
    }

    pub fn has(&self, field: &FieldSpec) -> bool {
        self.place_of(field).is_some()
    }

    pub fn is_of_character(&self, field: &FieldSpec) -> bool {
        self.place_of(field).is_some_and(|place| place < self.listed().character_end)
    }

    /// Whether a change to `field` can matter here, with these inputs.
    pub fn is_affected_by(&self, field: &'static FieldSpec, inputs: &Inputs) -> bool {
        let listed = self.listed();
        let is_nobody = |row: &Row| !inputs.has_row(row) && listed.rosters.iter().any(|rows| rows.contains(row));
        listed.place_of(field).is_some_and(|place| place < listed.own_end)
            && !field.row().is_some_and(is_nobody)
            && field.is_relevant(inputs)
    }

    /// The fields whose typed values a new value of `pick` clears.
    pub fn cleared_by(&self, pick: &'static FieldSpec) -> impl Iterator<Item = &'static FieldSpec> {
        self.all_fields().filter(move |field| field.is_cleared_by(pick))
    }

    /// What making these changes amounts to: a new pick also clears what was typed over the old one, and may set more.
    /// Those side effects come first, so that they cannot undo the changes themselves.
    pub fn with_side_effects(&self, inputs: &Inputs, changes: &[Change]) -> Changes {
        let also_set = |(field, value): &Change| Some(field.also_set(inputs, value.as_ref()?));
        let set: Changes = changes.iter().filter_map(also_set).flatten().chain(changes.iter().cloned()).collect();
        let cleared = set.iter().flat_map(|(pick, _)| self.cleared_by(pick)).map(FieldSpec::cleared);
        cleared.chain(set.iter().cloned()).filter(|(field, _)| self.has(field)).collect()
    }

    /// The build that the player would have after making these changes in the form.
    pub fn apply(&self, inputs: &Inputs, changes: &[Change], totals: Totals) -> Inputs {
        let changes = self.with_side_effects(inputs, changes);
        match totals {
            Totals::Keep => inputs.with_all(&changes),
            Totals::Move => inputs.with_totals_moved(&changes),
        }
    }
}
