//! A folder for each game: layout only.

pub mod about;
pub mod calculator;
pub mod home;

mod gemstone;
mod maple;
mod odds;
mod ultima;

use endroll_calculators::calculator::Calculator;

use crate::ui::form::Group;

/// How one calculator's fields are laid out, in the player's words and the game's order.
pub struct Layout {
    pub calculator: &'static Calculator,
    pub shape: Shape,
    pub groups: &'static [Group],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The form beside the results.
    Beside,
    /// A short form above results that need the whole width.
    Above,
    /// A short form above many small tables, in columns.
    Columns,
}

static LAYOUTS: &[&Layout] = &[
    // GemStone IV
    &gemstone::unarmed::LAYOUT,
    &gemstone::weapon::LAYOUT,
    &gemstone::warding::LAYOUT,
    &gemstone::log::LAYOUT,
    &gemstone::tables::LAYOUT,
    // Ultima VII
    &ultima::LAYOUT,
    // MapleStory
    &maple::damage::LAYOUT,
    &maple::training::LAYOUT,
    &maple::defence::LAYOUT,
    &maple::death::LAYOUT,
    &maple::tables::LAYOUT,
    // Any game
    &odds::LAYOUT,
];
