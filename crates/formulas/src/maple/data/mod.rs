//! The game's tables: jobs, skills, weapons and monsters.

pub(crate) mod element;
pub(crate) mod job;
pub(crate) mod monster;
pub(crate) mod moves;
pub(crate) mod passive;
pub(crate) mod quirks;
pub(crate) mod skill;
pub(crate) mod sources;
pub(crate) mod weapon;
