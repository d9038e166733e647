//! MapleStory's calculators. They share the fields of the character, the attack and the monster.

pub mod attack;
pub mod character;
pub mod damage;
pub mod monster;
pub mod overrides;
pub mod passives;
mod totals;

use crate::calculator::Game;

pub static GAME: Game = Game {
    id: "maple",
    name: "MapleStory before Big Bang",
    short_name: "MapleStory",
    summary: "Damage, accuracy and hits to kill for every job, and where to train.",
};
