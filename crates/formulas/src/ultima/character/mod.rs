//! Fighters, and how they grow.

mod fighter;
pub mod training;

pub use fighter::{Fighter, Status, spawned_stat};
