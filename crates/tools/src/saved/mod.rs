//! Saved builds and the player's own targets.

mod facts;
mod file;
mod list;
mod targets;

use std::collections::{HashMap, HashSet};

use endroll_model::field::Inputs;
use endroll_model::format::quoted;
use endroll_model::link::Link;
use endroll_model::page::Game;
pub use facts::TypedFacts;
use file::Removed;
pub use file::Saved;
pub use list::SavedList;
use serde::{Deserialize, Serialize};

/// Where the browser keeps them.
pub const KEY: &str = "endroll.saved";
/// How many deleted or replaced entries can be restored.
const MOST_REMOVED: usize = 20;
/// The kind of entry that is a whole link. Other kinds are a game's own targets.
pub const BUILD: &str = "build";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub kind: String,
    pub name: String,
    /// From `#` on. Links carry their own version, so an entry needs no migration of its own.
    pub link: String,
}

impl Entry {
    pub fn build(name: &str, link: &Link) -> Self {
        Self { kind: BUILD.to_owned(), name: name.to_owned(), link: link.to_string() }
    }
}

impl Saved {
    /// The name and the character of each saved build of one game.
    pub fn builds_of(&self, game: &Game, games: &'static [&'static Game]) -> Vec<(String, Inputs)> {
        let build = |entry: &Entry| {
            let link = Link::parse(&entry.link, games).filter(|link| link.page.game == game)?;
            Some((entry.name.clone(), link.inputs()))
        };
        self.entries.iter().filter(|entry| entry.kind == BUILD).filter_map(build).collect()
    }

    /// The entry that has this one's kind and name.
    pub fn namesake(&self, entry: &Entry) -> Option<&Entry> {
        self.entries.iter().find(|kept| kept.kind == entry.kind && kept.name == entry.name)
    }

    /// Adds those that are not here already, and gives how many that was. It never overwrites: a name that is taken
    /// gets a number.
    pub fn add_all(&mut self, entries: impl IntoIterator<Item = Entry>) -> usize {
        let count = self.entries.len();
        let mut names = Names::of(&self.entries);
        self.entries.extend(entries.into_iter().filter_map(|entry| names.admit(entry)));
        self.entries.len() - count
    }

    /// As [`add_all`](Self::add_all), for one entry at a place in the list. Gives the entry as it was added.
    pub fn insert(&mut self, place: usize, entry: Entry) -> Option<Entry> {
        let entry = Names::of(&self.entries).admit(entry)?;
        self.entries.insert(place.min(self.entries.len()), entry.clone());
        Some(entry)
    }

    /// Puts an entry in its namesake's place, or at the end. The namesake can be restored.
    pub fn replace(&mut self, entry: Entry) {
        let namesake = self.namesake(&entry).filter(|namesake| **namesake != entry).cloned();
        let place = namesake.and_then(|namesake| self.remove(&namesake));
        self.insert(place.unwrap_or(usize::MAX), entry);
    }

    /// Gives the place that the entry had, if it was still there.
    pub fn remove(&mut self, entry: &Entry) -> Option<usize> {
        let place = self.entries.iter().position(|kept| kept == entry)?;
        self.removed.push(Removed { place, entry: self.entries.remove(place) });
        self.removed.drain(..self.removed.len().saturating_sub(MOST_REMOVED));
        Some(place)
    }

    /// What [`restore`](Self::restore) would bring back.
    pub fn last_removed(&self) -> Option<&Entry> {
        self.removed.last().map(|removed| &removed.entry)
    }

    /// Brings back what was last deleted or replaced, under a numbered name if its own is taken.
    pub fn restore(&mut self) -> Option<Entry> {
        let Removed { place, entry } = self.removed.pop()?;
        Some(self.insert(place, entry.clone()).unwrap_or(entry))
    }

    /// Whether it holds this entry under any name, or has deleted it.
    fn has_seen(&self, entry: &Entry) -> bool {
        let mut all = self.entries.iter().chain(self.removed.iter().map(|removed| &removed.entry));
        all.any(|seen| seen.kind == entry.kind && seen.link == entry.link)
    }

    /// An error is a sentence for the player.
    pub fn rename(&mut self, entry: &Entry, name: &str) -> Result<(), String> {
        let renamed = Entry { name: name.to_owned(), ..entry.clone() };
        if self.namesake(&renamed).is_some_and(|other| other != entry) {
            return Err(format!("{} is taken. Choose another name.", quoted(name)));
        }
        let kept = self.entries.iter_mut().find(|kept| *kept == entry);
        *kept.ok_or("Another tab has changed or deleted it, so it was not renamed.")? = renamed;
        Ok(())
    }
}

/// Which names are taken, by kind and name, kept so that a long import takes linear time.
#[derive(Default)]
struct Names {
    /// With the next number to try after each.
    next_number: HashMap<(String, String), usize>,
    /// Every entry, and also under its name without a number.
    held: HashSet<Entry>,
}

impl Names {
    fn of(entries: &[Entry]) -> Self {
        let mut names = Self::default();
        entries.iter().for_each(|entry| names.take(entry));
        names
    }

    fn take(&mut self, entry: &Entry) {
        self.next_number.entry((entry.kind.clone(), entry.name.clone())).or_insert(2);
        let numbered = entry.name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
        let plain = numbered.filter(|(_, number)| number.parse::<usize>().is_ok()).map(|(name, _)| name.to_owned());
        self.held.extend(plain.map(|name| Entry { name, ..entry.clone() }).into_iter().chain([entry.clone()]));
    }

    /// The entry under a free name, unless it is held already.
    fn admit(&mut self, mut entry: Entry) -> Option<Entry> {
        let wanted = (entry.kind.clone(), entry.name.clone());
        if self.next_number.contains_key(&wanted) && self.held.contains(&entry) {
            return None;
        }
        while self.next_number.contains_key(&(entry.kind.clone(), entry.name.clone())) {
            let number = self.next_number.get_mut(&wanted)?;
            entry.name = format!("{} ({number})", wanted.1);
            *number += 1;
        }
        self.take(&entry);
        Some(entry)
    }
}
