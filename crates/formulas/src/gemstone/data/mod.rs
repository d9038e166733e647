//! The game's tables: weapons, armor, spells, creatures and where they live.

pub(super) mod area;
pub(super) mod armor;
pub(super) mod bolt;
pub(super) mod creature;
pub(super) mod creature_attack;
mod lookup;
pub(super) mod spell;
pub(super) mod weapon;
