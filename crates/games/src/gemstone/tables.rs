//! `#/gemstone/tables`: the tables that the rules read.

use endroll_model::field::Inputs;
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::page::{Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::data_tables;
use super::unarmed::fields::RULES;
use super::unarmed::penalty_tables;

pub static PAGE: Page = Page {
    question: "What does each penalty cost?",
    summary: "The penalties of unarmed combat, then weapons, armor, criticals and creatures.",
    fields: &[specs![RULES]],
    layout: Layout::above(&[Group { title: "Rule set", parts: &[Part::Fields(specs![RULES])] }]),
    ..Page::new("gemstone/tables", &super::GAME, "Tables", PageKind::Reference(report))
};

fn report(inputs: &Inputs) -> Report {
    let mut sections = penalty_tables::for_reference(inputs);
    sections.extend(data_tables::sections());
    Report { sections, ..Report::default() }
}
