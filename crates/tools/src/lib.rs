//! What a player does with a page, written once for every game: editing it, the tools that help decide, and saved
//! builds. This crate knows no game and no browser.

mod compare;
pub mod editor;
mod helps;
pub mod hits;
mod probe;
pub mod saved;
pub mod share;
mod solve;
mod sweep;
pub mod tool;
pub mod visits;
pub mod work;

pub use solve::SOLUTION;
