//! All that the browser keeps, as signals that follow other tabs.

use endroll_model::field::Choice;
use endroll_model::page::Game;
use endroll_tools::roster::{self, Id, Roster};
use endroll_tools::saved::{self, SavedList, TypedFacts};
use endroll_tools::store::Store;
use leptos::prelude::*;

use crate::browser::storage::{self, LocalStorage};
use crate::games::games;

#[derive(Clone, Copy)]
pub struct Kept {
    store: StoredValue<Store>,
    pub roster: RwSignal<Roster>,
    pub saved: RwSignal<SavedList>,
    /// What could not be written or read, for the player.
    pub problems: RwSignal<Vec<String>>,
    /// Fires when something other than the open page has written: another tab, an import or Undo.
    pub changed_elsewhere: Trigger,
}

impl Kept {
    pub(super) fn open() -> Self {
        let store = Store::new(LocalStorage);
        let mut roster = Roster::open(store.clone());
        roster.migrate(endroll_games::was_cleared);
        let kept = Self {
            roster: RwSignal::new(roster),
            saved: RwSignal::new(SavedList::open(store.clone())),
            problems: RwSignal::new(store.problems()),
            store: StoredValue::new(store),
            changed_elsewhere: Trigger::new(),
        };
        storage::watch(move |key| kept.refresh(key.as_deref()));
        kept
    }

    /// Uses the store, and then shows whatever went wrong.
    pub fn with_store<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        let outcome = self.store.with_value(work);
        let problems = self.store.read_value().problems();
        if problems != *self.problems.read_untracked() {
            self.problems.set(problems);
        }
        outcome
    }

    pub fn with_roster<T>(self, change: impl FnOnce(&mut Roster) -> T) -> T {
        self.with_store(|_| change(&mut self.roster.write()))
    }

    pub fn with_saved<T>(self, change: impl FnOnce(&mut SavedList) -> T) -> T {
        storage::ask_to_keep();
        self.with_store(|_| change(&mut self.saved.write()))
    }

    /// The store reports a failure itself.
    pub fn keep_facts(self, facts: &TypedFacts) {
        self.with_saved(|saved| saved.keep_facts(facts, games())).ok();
    }

    /// Either way the answer is a sentence that names the file.
    pub fn import(self, file: &str, text: &str) -> Result<String, String> {
        let outcome = self.with_store(|store| store.import(file, text));
        self.refresh(None);
        outcome
    }

    /// Puts a character back as it was before the step that was made at this time.
    pub fn undo(self, id: Id, time: u64) {
        self.with_roster(|roster| {
            let step = roster.get(id).and_then(|character| character.history.iter().position(|step| step.time == time));
            step.inspect(|step| roster.go_back(id, *step));
        });
        self.changed_elsewhere.notify();
    }

    pub fn own_targets(self, game: &Game) -> Vec<Choice> {
        self.saved.read().saved().own_targets(game, games())
    }

    /// Reads one key afresh, or with `None` all of them.
    pub fn refresh(self, key: Option<&str>) {
        match key.map(|key| (key, roster::id_in(key))) {
            Some((_, Some(id))) => self.with_roster(|roster| roster.refresh(id)),
            Some((saved::KEY, _)) => self.with_store(|_| self.saved.write().refresh()),
            Some((key, _)) if key == super::LAST_CALCULATION => return,
            Some(_) => {}
            None => {
                self.with_roster(Roster::refresh_all);
                self.with_store(|_| self.saved.write().refresh());
            }
        }
        self.changed_elsewhere.notify();
    }
}
