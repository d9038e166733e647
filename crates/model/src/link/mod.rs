//! Links are a public format: `#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89`. See `docs/links.md`.

mod builds;
mod read;
mod study;
mod write;

pub use builds::{BUILD_LETTERS, BUILD_PREFIXES};
pub use read::{LeftOut, Refusal, Route, path_and_keys};
pub use study::Study;

use crate::field::{Change, Changes, Inputs};
use crate::page::{Example, Page};

/// Raise it only with a migration from the version before.
pub const VERSION: u32 = 1;
pub const LONGEST_LINK: usize = 16 * 1024;

/// Everything that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub page: &'static Page,
    first: Inputs,
    /// Where each further build differs from the first, in the order of the page's fields.
    others: Vec<Changes>,
    /// The build that the form, the figures and the tools are about.
    shown: usize,
    /// Whether the player has asked for each build to have its own target.
    own_targets: bool,
    pub study: Study,
    /// Whether to show the answer alone, for an `iframe`.
    pub embed: bool,
    /// The id of the section to scroll to. Empty for none.
    pub section: String,
}

impl Link {
    /// With every field at its neutral default.
    pub fn new(page: &'static Page) -> Self {
        Self::of(page, Inputs::default())
    }

    pub fn of(page: &'static Page, first: Inputs) -> Self {
        let (others, study, section) = Default::default();
        Self { page, first, others, shown: 0, own_targets: false, study, embed: false, section }
    }

    /// With these fields set, and nothing else.
    pub fn with(page: &'static Page, changes: &[Change]) -> Self {
        Self::of(page, Inputs::default().with_all(changes))
    }

    /// Where a new character starts.
    pub fn blank(page: &'static Page) -> Self {
        let character = page.character().map(|character| (character.sheet.blank)()).unwrap_or_default();
        Self::with(page, &[character, (page.blank)()].concat())
    }

    pub fn example(page: &'static Page, example: &Example) -> Self {
        Self::read(page, example.keys).0
    }

    /// The character's keys of the first build.
    pub fn character(&self) -> Inputs {
        let typed = self.first.all_typed().filter(|(field, _)| self.page.is_of_character(field));
        Inputs::default().with_all(&typed.map(|(field, value)| field.to(value.clone())).collect::<Changes>())
    }

    /// The first build on another page of its game.
    pub fn on(&self, page: &'static Page) -> Self {
        let typed = self.first.all_typed().filter(|(field, _)| page.has(field));
        Self::with(page, &typed.map(|(field, value)| field.to(value.clone())).collect::<Changes>())
    }
}
