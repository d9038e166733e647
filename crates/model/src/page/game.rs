//! What a game declares.

use super::Page;
use crate::own_files::FileSupport;

/// A game, or "any game".
pub struct Game {
    pub name: &'static str,
    /// What fits in a phone's menu.
    pub short_name: &'static str,
    pub summary: &'static str,
    pub accent: Accent,
    /// In the order of the menu. The game's own link leads to the first.
    pub pages: &'static [&'static Page],
    /// Shown on About.
    pub sources: &'static [Credit],
    pub own_files: Option<&'static FileSupport>,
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
    games.iter().flat_map(|game| game.pages).copied()
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
