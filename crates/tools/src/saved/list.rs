//! The saved builds as one tab sees them.

use endroll_model::page::Game;
use endroll_model::report::SavedTarget;

use super::{Entry, KEY, Saved, TypedFacts};
use crate::store::Store;

/// Two tabs that save within this many milliseconds may each write a list that lacks the other's entry.
const RACE: u64 = 1_500;

pub struct SavedList {
    store: Store,
    saved: Saved,
    /// What this tab has added, and when.
    added: Vec<(u64, Entry)>,
}

impl SavedList {
    pub fn open(store: Store) -> Self {
        Self { saved: read(&store).unwrap_or_default(), store, added: Vec::new() }
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn entries(&self) -> &[Entry] {
        &self.saved.entries
    }

    /// Reads afresh first, so that another tab's work survives. An error is a sentence for the player.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Saved) -> Result<T, String>) -> Result<T, String> {
        self.saved = read(&self.store)?;
        let outcome = change(&mut self.saved)?;
        self.store.write(KEY, self.saved.to_json())?;
        Ok(outcome)
    }

    /// Gives the entry as it was added, which may be under a numbered name, or `None` if it was there already.
    pub fn add(&mut self, entry: Entry) -> Result<Option<Entry>, String> {
        let added = self.change(|saved| Ok(saved.insert(usize::MAX, entry)))?;
        self.added.extend(added.clone().map(|entry| (self.store.now(), entry)));
        Ok(added)
    }

    /// Each takes the place of its namesake.
    pub fn save_targets(&mut self, targets: &[SavedTarget]) -> Result<(), String> {
        self.change(|saved| {
            for SavedTarget { kind, name, link } in targets.iter().cloned() {
                saved.replace(Entry { kind, name, link });
            }
            Ok(())
        })
    }

    pub fn keep_facts(&mut self, facts: &TypedFacts, games: &'static [&'static Game]) -> Result<(), String> {
        self.change(|saved| {
            saved.keep_facts(facts, games);
            Ok(())
        })
    }

    /// Takes in what another tab wrote. If that tab had not yet seen an entry of this one's, the entry is added again.
    pub fn refresh(&mut self) {
        self.saved = read(&self.store).unwrap_or_default();
        let now = self.store.now();
        self.added.retain(|(time, _)| now.saturating_sub(*time) < RACE);
        let added = self.added.iter().map(|(_, entry)| entry);
        let unseen: Vec<Entry> = added.filter(|entry| !self.saved.has_seen(entry)).cloned().collect();
        if !unseen.is_empty() {
            // The store reports a failure itself.
            self.change(|saved| Ok(saved.add_all(unseen))).ok();
        }
    }
}

fn read(store: &Store) -> Result<Saved, String> {
    Ok(store.read(KEY, "The stored list of saved builds", Saved::from_json)?.unwrap_or_default())
}
