//! The player's party: who is in it, what they wear and own, and how they grow.

mod fighter;
mod item;
mod outfit;
mod party;
mod readying;
pub mod training;

pub use fighter::{Fighter, Status, spawned_stat};
pub use item::{Armor, Arms, Item};
pub use outfit::{Outfit, Spot};
pub use party::{Member, Party};
