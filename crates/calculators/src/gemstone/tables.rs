//! `#/gemstone/tables`: the tables that the rules read.

use super::unarmed::{fields, penalty_tables};
use crate::calculator::{Calculation, Calculator};
use crate::figure::{Answer, Figure};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "What each held item, armor, stance and room costs an unarmed attack.",
    fields: &[&[&fields::RULES]],
    ..Calculator::new("gemstone/tables", &super::GAME, "Tables", |inputs| Box::new(Tables(inputs.clone())))
};

struct Tables(Inputs);

impl Calculation for Tables {
    fn figure(&self, _: &Figure) -> Answer {
        Answer::Irrelevant
    }

    fn report(&self) -> Report {
        Report { sections: penalty_tables::for_reference(&self.0), ..Report::default() }
    }
}
