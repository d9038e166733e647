//! The games that this program holds, and the catalogue of all of them.

use std::sync::{LazyLock, OnceLock};

use endroll_model::page::Game;
use endroll_tools::catalogue::Catalogue;

use crate::browser::loader;

static HELD: OnceLock<&[&Game]> = OnceLock::new();

pub fn set(games: &'static [&'static Game]) {
    HELD.set(games).ok();
}

/// Those whose pages this program can open.
pub fn games() -> &'static [&'static Game] {
    HELD.get().copied().unwrap_or_default()
}

/// A site with a program for each game brings one. A site without has every game in this program.
pub fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        loader::catalogue().and_then(|json| Catalogue::from_json(&json)).unwrap_or_else(|| Catalogue::of(games()))
    });
    &CATALOGUE
}
