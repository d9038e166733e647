//! `#/gemstone/warding`: CS against TD.

pub mod fields;
pub mod figures;
mod layout;
mod report;

use endroll_formulas::gemstone::warding::{self, Outcome};
use endroll_model::calculation::Calculation;
use endroll_model::field::Inputs;
use endroll_model::figure::Goal;
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

pub static PAGE: Page = Page {
    question: "Will my spell land?",
    summary: "CS against TD: the chance that a spell lands, and by what margin.",
    fields: fields::ALL,
    examples: &[
        Example {
            name: "The wiki's sorcerer",
            keys: "td=255&sphere=sorcerer&level=60&circle_ranks=80&second_ranks=30&third_ranks=20&aur_bonus=30&wis_bonus=25\
                   &target_asg=8",
        },
        Example { name: "A close call", keys: "cs=450&td=441&cva=4&roll=88" },
        Example {
            name: "Warding off a wizard",
            keys: "cs=215&sphere=elemental&target_asg=16&magic_armor=1&target_level=40&target_aur_bonus=15&elemental_td=30\
                   &spiritual_td=15",
        },
    ],
    questions: &[
        Question::new("CS to land all but fumbles", &fields::CS.spec, &figures::HIT_CHANCE.spec, ALL_BUT_FUMBLES)
            .when(|inputs| inputs.get(&fields::DIE) == 100),
        Question::new("CS to land 95%", &fields::CS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new(
            "Ranks to land all but fumbles",
            &fields::CIRCLE_RANKS.spec,
            &figures::HIT_CHANCE.spec,
            ALL_BUT_FUMBLES,
        )
        .when(|inputs| inputs.get(&fields::LEVEL) > 0 && inputs.get(&fields::DIE) == 100),
        Question::new("TD to always ward", &fields::TD.spec, &figures::HIT_CHANCE.spec, Goal::AtMost(0.0)),
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/warding", &super::GAME, "Warding", PageKind::Calculator(&figures::ALL))
};

/// On a d100.
const ALL_BUT_FUMBLES: Goal = Goal::AtLeast(0.99);

pub struct Spell {
    inputs: Inputs,
    roll: u8,
    outcome: Outcome,
}

impl Calculation for Spell {
    fn new(inputs: &Inputs) -> Self {
        let outcome = warding::resolve(&fields::cast(inputs));
        Self { roll: inputs.get(&fields::ROLL), outcome, inputs: inputs.clone() }
    }

    fn report(&self) -> Report {
        report::report(self)
    }
}
