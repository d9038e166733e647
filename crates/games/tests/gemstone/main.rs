//! GemStone IV's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod creature;
mod hunting;
mod log;
mod log_learning;
mod paste;
mod sheet;
mod tables;
mod unarmed;
mod warding;
mod weapon;

/// Opens `unarmed?uaf=200` and the like.
#[track_caller]
fn open(address: &str) -> support::Opened {
    support::Opened::at(&format!("#/gemstone/{address}"))
}
