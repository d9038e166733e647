//! Where saved builds live in the browser.

use std::time::Duration;

use endroll_games::GAMES;
use endroll_model::field::{Choice, FieldSpec};
use endroll_model::page::Page;
use endroll_tools::saved::{Entry, Saved};
use leptos::prelude::*;

use crate::browser::storage;

const KEY: &str = "endroll.saved";
/// Two tabs that save within this time may each write a list that lacks the other's entry.
const RACE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct Store {
    /// What is stored, or a sentence on why it cannot be read. It follows other tabs.
    pub saved: RwSignal<Result<Saved, String>>,
    /// What Undo can restore, the latest last, each with the place that it had.
    pub deleted: RwSignal<Vec<(usize, Entry)>>,
    /// What this tab has just added, to add again if another tab writes over it.
    fresh: StoredValue<Vec<Entry>>,
}

impl Store {
    pub(super) fn open() -> Self {
        let store = Self { saved: RwSignal::new(load()), deleted: RwSignal::default(), fresh: StoredValue::default() };
        storage::watch(KEY, move || store.follow_other_tab());
        store
    }

    pub fn own_targets(self, page: &'static Page) -> Vec<Choice> {
        self.saved.read().as_ref().map(|saved| saved.own_targets(page, GAMES)).unwrap_or_default()
    }

    pub fn learned_choices(self, page: &Page, picker: &FieldSpec) -> Vec<Choice> {
        self.saved.read().as_ref().map(|saved| saved.learned_choices(page, picker, GAMES)).unwrap_or_default()
    }

    pub fn learned_links(self, page: &Page) -> Vec<String> {
        self.saved.read().as_ref().map(|saved| saved.learned_links(page)).unwrap_or_default()
    }

    /// Reads afresh first, so that another tab's work survives, and never writes over what it cannot read.
    pub fn change<T>(self, change: impl FnOnce(&mut Saved) -> Result<T, String>) -> Result<T, String> {
        let mut saved = load()?;
        let outcome = change(&mut saved)?;
        storage::write(KEY, &saved.to_json()).map_err(|cause| format!("{cause} Nothing was changed."))?;
        storage::ask_to_keep();
        self.fresh.write_value().retain(|entry| saved.entries.contains(entry));
        self.saved.set(Ok(saved));
        Ok(outcome)
    }

    /// Gives the entry as it was added, which may be under a numbered name, or `None` if it was there already.
    pub fn add(self, entry: Entry) -> Result<Option<Entry>, String> {
        let added = self.change(|saved| Ok(saved.insert(usize::MAX, entry)))?;
        if let Some(added) = added.clone() {
            self.fresh.write_value().push(added.clone());
            set_timeout(move || self.fresh.write_value().retain(|entry| *entry != added), RACE);
        }
        Ok(added)
    }

    fn follow_other_tab(self) {
        let (stored, fresh) = (load(), self.fresh.get_value());
        let is_lost = |saved: &Saved| saved.clone().add_all(fresh.clone()) > 0;
        let was_mended = stored.as_ref().is_ok_and(is_lost) && self.change(|saved| Ok(saved.add_all(fresh))).is_ok();
        if !was_mended {
            self.saved.set(stored);
        }
    }

    /// The stored text as it is, whether or not it can be read.
    pub fn text() -> Option<String> {
        storage::read(KEY).ok().flatten()
    }

    /// Moves text that cannot be read to a key of its own, so that saving works again.
    pub fn set_aside(self) -> Result<(), String> {
        let aside = format!("{KEY}.unread.{}", js_sys::Date::now());
        storage::write(&aside, &Self::text().unwrap_or_default()).and_then(|()| storage::remove(KEY))?;
        self.saved.set(load());
        Ok(())
    }
}

fn load() -> Result<Saved, String> {
    let Some(text) = storage::read(KEY)? else { return Ok(Saved::default()) };
    Saved::from_json(&text).map_err(|cause| format!("What this browser has saved {cause}. It is left as it is."))
}
