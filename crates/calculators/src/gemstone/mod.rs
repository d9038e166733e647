//! GemStone IV's calculators.

mod criticals;
mod data_tables;
pub mod log;
mod roll;
pub mod tables;
mod target;
pub mod unarmed;
pub mod warding;
pub mod weapon;

use crate::calculator::Game;

pub static GAME: Game = Game {
    id: "gemstone",
    name: "GemStone IV",
    short_name: "GemStone",
    summary: "Unarmed combat, weapons and warding, and what a pasted log says of your real numbers.",
    is_target: |field| field.owner == "Target" || ["creature", "udf", "ds", "td"].contains(&field.key),
};
