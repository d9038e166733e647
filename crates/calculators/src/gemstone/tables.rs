//! `#/gemstone/tables`: the tables that the rules read.

use super::data_tables;
use super::unarmed::{fields, penalty_tables};
use crate::calculator::{Calculation, Calculator};
use crate::figure::{Answer, Figure};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "The penalties of unarmed combat, then weapons, armor, criticals and creatures.",
    fields: &[&[&fields::RULES]],
    ..Calculator::new("gemstone/tables", &super::GAME, "Tables", |inputs| Box::new(Tables(inputs.clone())))
};

struct Tables(Inputs);

impl Calculation for Tables {
    fn figure(&self, _: &Figure) -> Answer {
        Answer::Irrelevant
    }

    fn report(&self) -> Report {
        let mut sections = penalty_tables::for_reference(&self.0);
        sections.extend(data_tables::sections());
        Report { sections, ..Report::default() }
    }
}
