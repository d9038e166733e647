//! Ultima VII's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod attack;
mod character;
mod fight;
mod files;
mod gear;
mod trainers;

use endroll_model::report::{Block, Cell};
use support::Opened;

fn open(page: &str, keys: &str) -> Opened {
    Opened::at(&format!("#/ultima/{page}?v=1&{keys}"))
}

/// The same link on another of the game's pages.
fn on(page: &str, opened: &Opened) -> Opened {
    open(page, opened.link.to_string().split_once("v=1&").unwrap().1)
}

fn apply_all(opened: &Opened) -> Option<&Cell> {
    opened.report.blocks().find_map(|block| if let Block::Buttons(buttons) = block { buttons.first() } else { None })
}
