//! `#/gemstone/tables`: the tables that the rules read.

mod data;

use endroll_model::field::Inputs;
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::page::{Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::penalty_tables;
use crate::gemstone::GAME;
use crate::gemstone::character::RULES;

pub static PAGE: Page = Page {
    question: "What does each penalty cost?",
    summary: "The penalties of unarmed combat, then weapons, armor, spells, criticals and creatures.",
    layout: Layout::above(&[Group { title: "Rule set", parts: &[Part::Fields(specs![RULES])] }]),
    ..Page::new("gemstone/tables", &GAME, "Tables", PageKind::Reference(report))
};

fn report(inputs: &Inputs) -> Report {
    let mut sections = penalty_tables::for_reference(inputs);
    sections.extend(data::sections());
    Report { sections, ..Report::default() }
}
