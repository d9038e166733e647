//! `#/gemstone/log`: the rolls in a pasted log. The log reaches the worker beside the link, never in it.

mod job;
mod links;
mod lists;
mod summary;

use endroll_formulas::gemstone::log;

use crate::calculator::{Calculation, Calculator};
use crate::field::{Choice, Field, Role};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::report::Report;
use crate::work::{Job, Request};

pub static CALCULATOR: Calculator = Calculator {
    summary: "Paste a game log to see your real MM, your targets' defenses and your luck. It never leaves this browser.",
    fields: &[&[&WHOSE, &LIST, &FIRST_ROLL, &FIRST_UNREADABLE]],
    figures: &[&FOUND, &MISMATCHED, &UNREADABLE],
    ..Calculator::new("gemstone/log", &super::GAME, "Log reader", |inputs| Box::new(LogPage(inputs.clone())))
};

/// A short hunt to try the page with. The numbers are from published rolls.
pub const EXAMPLE: &str = include_str!("example.txt");
pub const LIMIT_MB: u32 = (log::MAX_BYTES >> 20) as u32;

pub static WHOSE: Field = Field::choice("whose", "Sum up", whose_choices, "you").role(Role::View);
pub static LIST: Field = Field::choice("list", "List", list_choices, "all").role(Role::View).fills(&[&FIRST_ROLL]);
pub static FIRST_ROLL: Field = first("first_roll", "First roll listed");
pub static FIRST_UNREADABLE: Field = first("first_unreadable", "First unreadable line listed");

static FOUND: Figure = Figure::new("rolls_found", "Rolls found", Unit::Number).slow().headline();
static MISMATCHED: Figure = Figure::new("rolls_mismatched", "Do not add up", Unit::Number).slow().headline();
static UNREADABLE: Figure = Figure::new("rolls_unreadable", "Could not be read", Unit::Number).slow().headline();

/// Why this log would be refused, in a sentence.
pub fn refusal(bytes: &[u8]) -> Option<String> {
    log::admit(bytes).err().map(|cause| cause.to_string())
}

const fn first(key: &'static str, label: &'static str) -> Field {
    Field::whole(key, label, 1, 99_999_999).default("1").role(Role::View)
}

fn whose_choices() -> Vec<Choice> {
    let choices =
        [("you", "Your attacks"), ("at-you", "Attacks on you"), ("others", "Others' attacks"), ("all", "Every roll")];
    choices.map(|(id, label)| Choice::new(id, label)).into()
}

fn list_choices() -> Vec<Choice> {
    vec![Choice::new("all", "Every roll"), Choice::new("mismatched", "Rolls that do not add up")]
}

/// Everything on the page comes from the worker.
struct LogPage(Inputs);

impl Calculation for LogPage {
    fn figure(&self, _: &Figure) -> Answer {
        Answer::Irrelevant
    }

    fn report(&self) -> Report {
        Report::default()
    }

    fn long_job(&self, request: Request) -> Option<Box<dyn Job>> {
        Some(job::start(self.0.clone(), request.pasted))
    }
}
