//! `#/odds/character`. With no game, all that is known of a character is their attack.

use endroll_model::calculation::Figures;
use endroll_model::format;
use endroll_model::layout::Layout;
use endroll_model::page::{CharacterSpec, Page, PageKind};

use super::{GAME, MAX, MIN, figures, layout};

pub(super) static ATTACK: CharacterSpec = CharacterSpec {
    sheet: &PAGE,
    noun: "attack",
    title: |inputs| format!("{} damage", format::whole_range(inputs.get(&MIN), inputs.get(&MAX))),
    key_numbers: |_| Vec::new(),
};

pub(super) static PAGE: Page = Page {
    question: "What is my attack?",
    summary: "Its damage range and its chance to hit.",
    layout: Layout::columns(&[layout::ATTACK]),
    ..Page::new("odds/character", &GAME, "My attack", PageKind::Calculator(&Figures(&[&figures::DAMAGE_MEAN])))
};
