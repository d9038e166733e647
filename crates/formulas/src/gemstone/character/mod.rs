//! The adventurer.

mod stance;

pub use stance::Stance;
