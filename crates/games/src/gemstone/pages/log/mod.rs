//! `#/gemstone/log`: how a hunt went, and what it teaches. The log reaches the worker beside the link, never in it.

mod fields;
mod figures;
mod hunt;
mod learn;
mod lesson;
mod links;
mod lists;
mod reading;
mod summary;

use endroll_formulas::gemstone::log;
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::page::{Page, PageKind};
use endroll_model::reader::Reader;
use endroll_model::specs;

use self::fields::{FIRST_ROLL, FIRST_UNREADABLE, MISMATCHES_ONLY, WHOSE};
use crate::gemstone::GAME;

pub static PAGE: Page = Page {
    short_title: "Log",
    question: "How did my hunt go?",
    summary: "Paste a game log to see your kills, your real numbers and your targets' defenses. It never leaves this browser.",
    layout: Layout::above(&[Group {
        title: "Your log",
        parts: &[
            Part::ReaderInput,
            Part::Fields(specs![WHOSE, MISMATCHES_ONLY]),
            Part::Hidden(specs![FIRST_ROLL, FIRST_UNREADABLE]),
        ],
    }]),
    ..Page::new("gemstone/log", &GAME, "Log reader", PageKind::Reader(&READER))
};

static READER: Reader = Reader {
    name: "log",
    label: "Game log",
    prompt: "Paste a hunt here, or a single roll such as\nUAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171",
    // The numbers are from published rolls. The prose around them is ours.
    example: include_str!("example.txt"),
    limit_mb: (log::MAX_BYTES >> 20) as u32,
    refusal: |text| log::admit(text).err().map(|cause| cause.to_string()),
    positions: specs![FIRST_ROLL, FIRST_UNREADABLE],
    open: reading::open,
    figures: &figures::FIGURES,
};
