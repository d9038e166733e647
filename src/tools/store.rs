//! Where saved builds live in the browser.

use endroll_calculators::calculator::Calculator;
use endroll_calculators::field::Choice;
use endroll_calculators::tools::saved::Saved;
use leptos::prelude::*;

use super::saved_file;
use crate::browser::storage;

const KEY: &str = "endroll.saved";

/// What is stored, or a sentence on why it cannot be read. It follows other tabs.
#[derive(Clone, Copy)]
pub struct Store(RwSignal<Result<Saved, String>>);

impl Store {
    pub fn open() -> Self {
        let store = Self(RwSignal::new(load()));
        storage::watch(KEY, move || store.0.set(load()));
        store
    }

    pub fn get(self) -> Result<Saved, String> {
        self.0.get()
    }

    pub fn own_targets(self, calculator: &Calculator) -> Vec<Choice> {
        self.0.read().as_ref().map(|saved| saved.own_targets(calculator)).unwrap_or_default()
    }

    /// Reads afresh first, so that another tab's work survives, and never writes over what it cannot read.
    pub fn change(self, change: &mut dyn FnMut(&mut Saved)) -> Result<(), String> {
        let written = load().and_then(|mut saved| {
            change(&mut saved);
            storage::write(KEY, &saved_file::write(&saved)).map_err(|cause| format!("{cause} Nothing was changed."))
        });
        self.0.set(load());
        written
    }

    /// The stored text as it is, whether or not it can be read.
    pub fn text() -> Option<String> {
        storage::read(KEY).ok().flatten()
    }

    /// Moves text that cannot be read to a key of its own, so that saving works again.
    pub fn set_aside(self) -> Result<(), String> {
        let aside = format!("{KEY}.unread.{}", js_sys::Date::now());
        storage::write(&aside, &Self::text().unwrap_or_default()).and_then(|()| storage::remove(KEY))?;
        self.0.set(load());
        Ok(())
    }
}

fn load() -> Result<Saved, String> {
    let Some(text) = storage::read(KEY)? else { return Ok(Saved::default()) };
    saved_file::read(text.as_bytes())
        .map_err(|cause| format!("What this browser has saved {cause}. It is left as it is."))
}
