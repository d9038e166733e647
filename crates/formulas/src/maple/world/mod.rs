//! Maps, bosses, parties and EXP.

pub(crate) mod boss;
pub(crate) mod death;
pub(crate) mod exp;
pub(crate) mod habits;
pub(crate) mod map;
pub(crate) mod party;
pub(crate) mod region;
pub(crate) mod server;
