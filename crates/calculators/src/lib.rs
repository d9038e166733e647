//! Everything between the formulas and the browser:
//!
//! ```text
//! link text ⇄ fields ⇄ typed inputs → rules → report (figures, notices, charts, tables, steps)
//! ```
//!
//! Only the modules named after a game know one.

pub mod calculator;
pub mod field;
pub mod figure;
pub mod format;
pub mod inputs;
pub mod kill;
pub mod link;
pub mod report;
pub mod tools;
pub mod work;

pub mod gemstone;
pub mod maple;
pub mod odds;
pub mod ultima;

use calculator::Calculator;

/// Every calculator, in the order of the menus.
pub static CALCULATORS: &[&Calculator] = &[
    // GemStone IV
    &gemstone::unarmed::CALCULATOR,
    &gemstone::weapon::CALCULATOR,
    &gemstone::warding::CALCULATOR,
    &gemstone::log::CALCULATOR,
    &gemstone::tables::CALCULATOR,
    // Ultima VII
    &ultima::CALCULATOR,
    // MapleStory
    &maple::damage::CALCULATOR,
    &maple::training::CALCULATOR,
    &maple::defence::CALCULATOR,
    &maple::death::CALCULATOR,
    &maple::tables::CALCULATOR,
    // Any game
    &odds::CALCULATOR,
];
