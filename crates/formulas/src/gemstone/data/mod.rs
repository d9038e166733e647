//! The game's tables: weapons, armor, creatures and where they live.

pub(super) mod area;
pub(super) mod armor;
pub(super) mod creature;
pub(super) mod creature_attack;
mod lookup;
pub(super) mod weapon;
