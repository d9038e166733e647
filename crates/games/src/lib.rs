//! Endroll's pages, game by game. A page declares its fields, figures and layout, and words what the rules work out.

pub mod gemstone;
mod kill;
pub mod maple;
pub mod odds;
mod stored;
pub mod ultima;

use endroll_model::page::Game;
pub use stored::was_cleared;

/// Every game, in the order of the menu.
pub static GAMES: &[&Game] = &[&gemstone::GAME, &ultima::GAME, &maple::GAME, &odds::GAME];

/// Runs the Rust examples of the project's README as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
