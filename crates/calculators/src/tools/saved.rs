//! Saved builds and the player's own targets.

use crate::calculator::{Calculator, OwnTarget};
use crate::field::{Choice, Field};
use crate::inputs::Inputs;
use crate::link::{self, Link};

/// The kind of entry that is a whole link. Other kinds are named by an [`OwnTarget`].
pub const BUILD: &str = "build";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub kind: String,
    pub name: String,
    /// From `#` on. Links carry their own version, so an entry needs no migration of its own.
    pub link: String,
}

impl Saved {
    /// Never overwrites: a name that is taken gets a number. False if the same entry is already there.
    pub fn add(&mut self, entry: Entry) -> bool {
        self.insert(self.entries.len(), entry)
    }

    /// As [`add`](Self::add), at a place in the list.
    pub fn insert(&mut self, place: usize, mut entry: Entry) -> bool {
        let wanted = entry.name.clone();
        for number in 2.. {
            match self.entries.iter().find(|kept| kept.kind == entry.kind && kept.name == entry.name) {
                Some(kept) if kept.link == entry.link => return false,
                Some(_) => entry.name = format!("{wanted} ({number})"),
                None => break,
            }
        }
        self.entries.insert(place.min(self.entries.len()), entry);
        true
    }

    /// Gives the place that the entry had, if it was still there.
    pub fn remove(&mut self, entry: &Entry) -> Option<usize> {
        let place = self.entries.iter().position(|kept| kept == entry)?;
        self.entries.remove(place);
        Some(place)
    }

    pub fn rename(&mut self, entry: &Entry, name: &str) {
        if let Some(place) = self.remove(entry) {
            self.insert(place, Entry { name: name.to_owned(), ..entry.clone() });
        }
    }

    /// The player's own targets for the games of this calculator, as choices that carry their numbers.
    pub fn own_targets(&self, calculator: &Calculator) -> Vec<Choice> {
        let choice = |entry: &Entry| {
            let link = Link::parse(&entry.link).filter(|link| link.calculator.game.id == calculator.game.id)?;
            let own = link.calculator.own_target.as_ref().filter(|own| own.noun == entry.kind)?;
            let inputs = link.build(0);
            let mut changes: Vec<_> = own.numbers().map(|field| (field, inputs.typed(field).cloned())).collect();
            changes.push((
                own.name,
                Some(entry.name.chars().take(Field::LONGEST_NAME).collect::<String>().as_str().into()),
            ));
            Some(Choice { group: "Yours", keys: link::keys(&changes), ..Choice::new("", &entry.name) })
        };
        self.entries.iter().filter_map(choice).collect()
    }
}

impl Entry {
    pub fn build(name: &str, link: &Link) -> Self {
        Self { kind: BUILD.to_owned(), name: name.to_owned(), link: link.to_string() }
    }

    /// The target as it stands, with every looked-up number written out.
    pub fn target(name: &str, calculator: &'static Calculator, inputs: &Inputs) -> Option<Self> {
        let own = calculator.own_target.as_ref()?;
        let mut target = Inputs::default();
        for field in own.numbers() {
            target.set(field, inputs.value(field));
        }
        Some(Self { kind: own.noun.to_owned(), name: name.to_owned(), link: Link::of(calculator, target).to_string() })
    }
}

impl OwnTarget {
    fn numbers(&self) -> impl Iterator<Item = &'static Field> {
        self.picker.fills.iter().copied().filter(|field| *field != self.name)
    }
}
