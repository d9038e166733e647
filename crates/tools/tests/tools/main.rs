//! The editor, the tools, the roster and the store, on a toy game.

#[path = "../../../model/tests/toy/mod.rs"]
mod toy;

mod advice;
mod editing;
mod never_lost;
mod roster;
mod saved;
mod store;
mod tab;
