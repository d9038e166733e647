//! GemStone IV's calculators.

mod criticals;
pub mod tables;
pub mod unarmed;

use crate::calculator::Game;

pub static GAME: Game = Game {
    id: "gemstone",
    name: "GemStone IV",
    short_name: "GemStone",
    summary: "Endrolls, hit chances and criticals, with the penalty tables behind them.",
};
