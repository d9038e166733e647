//! What a player does with a page, written once for every game: editing it, the tools that help decide, and all that
//! the browser keeps. This crate knows no game and no browser.

pub mod catalogue;
mod compare;
pub mod editor;
mod helps;
pub mod hits;
pub mod open_page;
mod probe;
pub mod roster;
pub mod sample;
pub mod saved;
pub mod share;
mod solve;
pub mod store;
mod sweep;
pub mod tool;
pub mod work;

pub use solve::SOLUTION;
