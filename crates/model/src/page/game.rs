//! What a game declares.

use super::Page;
use crate::field::{FieldSpec, Inputs};
use crate::own_files::FileSupport;

/// A game, or "any game".
pub struct Game {
    /// What its routes start with, and what its characters are stored under. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What fits in a phone's menu.
    pub short_name: &'static str,
    pub summary: &'static str,
    pub accent: Accent,
    /// Every page, in six entries at most.
    pub menu: &'static [MenuEntry],
    /// Where the game's own link leads. The home page shows the answer to its first example.
    pub front: &'static Page,
    pub character: Option<&'static CharacterSpec>,
    pub own_targets: Option<&'static OwnTargets>,
    pub own_files: Option<&'static FileSupport>,
    /// Shown on About.
    pub sources: &'static [Credit],
}

/// Related questions. Where there are several, they are tabs.
pub struct MenuEntry {
    pub title: &'static str,
    pub pages: &'static [&'static Page],
}

/// Whom a game's pages ask about.
pub struct CharacterSpec {
    /// The one page with all of a character. Whatever it lays out is the character's, and the roster keeps it.
    pub sheet: &'static Page,
    /// "character", or "party".
    pub noun: &'static str,
    /// What to call one that has no name: "Hero 135".
    pub title: fn(&Inputs) -> String,
    /// The few numbers that every page shows beside the name, each with its label.
    pub key_numbers: fn(&Inputs) -> Vec<(&'static str, String)>,
}

/// Targets that only the player's browser knows: a private server's monster, or a creature as a log measured it.
pub struct OwnTargets {
    /// The kinds of saved entry that hold them, which never change. Entries with one name are one target.
    pub kinds: &'static [&'static str],
    /// The picker that they join.
    pub picker: fn() -> &'static FieldSpec,
    /// The field that a saved number fills, where that is not the one that its link names.
    pub fills: fn(&'static FieldSpec) -> &'static FieldSpec,
    /// Why the target in the form is not worth saving, as the first of `kinds`. `None` if the form saves none.
    pub refusal: Option<fn(&Inputs) -> Option<String>>,
}

impl Game {
    pub fn pages(&self) -> impl Iterator<Item = &'static Page> + use<> {
        self.menu.iter().flat_map(|entry| entry.pages).copied()
    }
}

/// A CSS color for each theme. Both need a contrast of 4.5 to 1 against the theme's page.
#[derive(Clone, Copy)]
pub struct Accent {
    pub light: &'static str,
    pub dark: &'static str,
}

/// Where some of a game's rules or figures come from.
pub struct Credit {
    pub name: &'static str,
    /// Empty where none is known.
    pub url: &'static str,
    /// What it gives.
    pub gives: &'static str,
}

/// Every page of these games.
pub fn pages_of(games: &'static [&'static Game]) -> impl Iterator<Item = &'static Page> {
    games.iter().flat_map(|game| game.pages())
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
