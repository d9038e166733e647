//! `#/ultima/fight`: who wins a whole fight.

mod report;

use std::cell::OnceCell;

use endroll_formulas::ultima::advice;
use endroll_formulas::ultima::fight::{self, Fight, Outcome};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::{Figure, Goal, Unit};
use endroll_model::job::{self, Job};
use endroll_model::layout::Part::{self, Fold, Rows};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

use super::common::outcome::{fallen_mean, seconds_mean, win_chance};
use crate::ultima::character::fighter::{ARMOR, COMBAT, COMPANIONS, parts};
use crate::ultima::character::{fighting_party, sheet};
use crate::ultima::target;

pub static PAGE: Page = Page {
    summary: "The exact chance that your party wins a fight, how long it takes and how many fall, at each difficulty.",
    question: "Can my party beat a dragon?",
    examples: &[
        Example {
            name: "A dragon",
            keys: "party.1=avatar&party.1.weapon=sword&party.2=iolo&party.3=dupre&foe.1=dragon",
        },
        Example {
            name: "Pirates on the road",
            keys: "party.1=dupre&party.2=avatar&party.3=iolo&party.4=spark&foe.1=pirate&foe.2=pirate&foe.3=pirate",
        },
        Example { name: "A duel with Hook", keys: "party.1=dupre&party.1.weapon=halberd&foe.1=hook" },
    ],
    questions: &[
        Question::new("Armor for the leader, to win 9 in 10", &ARMOR.spec, &WIN_CHANCE.spec, Goal::AtLeast(0.9))
            .in_row(&COMPANIONS[0]),
        Question::new("Combat for the leader, for even odds", &COMBAT.spec, &WIN_CHANCE.spec, Goal::AtLeast(0.5))
            .in_row(&COMPANIONS[0]),
    ],
    layout: Layout::beside(&[
        target::GROUP,
        Group {
            title: "Party",
            parts: &[
                Rows("Add a companion", &COMPANIONS, parts::FIGHTER),
                sheet::ORDER_NOTE,
                sheet::USE_SAVE,
                Fold("Load a save or game files", &[Part::OwnFiles]),
            ],
        },
    ]),
    ..Page::new("ultima/fight", &crate::ultima::GAME, "Fight", PageKind::Calculator(&FIGURES))
};

static FIGURES: Figures<Battle> = Figures(&[&WIN_CHANCE, &SECONDS_MEAN, &FALLEN_MEAN]);

pub static WIN_CHANCE: Figure<Battle> =
    Figure::chance("win_chance", "Chance to win", |it: &Battle| win_chance(it.outcome()))
        .slow()
        .headline()
        .decides(1, "wins {} more often");
pub static SECONDS_MEAN: Figure<Battle> =
    Figure::new("seconds_mean", "Average length", Unit::Seconds, |it: &Battle| seconds_mean(it.outcome()))
        .less_is_better()
        .slow()
        .headline()
        .decides_if_likely(&WIN_CHANCE.spec, 2, "wins {} faster");
pub static FALLEN_MEAN: Figure<Battle> =
    Figure::number("fallen_mean", "Average companions down", |it: &Battle| fallen_mean(it.outcome()))
        .less_is_better()
        .slow()
        .headline();

#[derive(Clone)]
pub struct Battle {
    inputs: Inputs,
    fight: Fight,
    outcome: OnceCell<Outcome>,
}

impl Battle {
    fn outcome(&self) -> &Outcome {
        self.outcome.get_or_init(|| fight::resolve(&self.fight))
    }
}

impl Calculation for Battle {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let party = fighting_party(inputs)?;
        Ok(Self { inputs: inputs.clone(), fight: target::encounter(inputs)?.fight(&party), outcome: OnceCell::new() })
    }

    fn report(&self) -> Report {
        report::quick(&self.inputs, &self.fight)
    }

    fn is_light(&self) -> bool {
        self.fight.party.len() + self.fight.foes.len() == 2 && advice::difficulties(&self.fight).is_quick()
    }

    fn long_job(&self) -> Option<Box<dyn Job>> {
        let battle = self.clone();
        Some(job::collect_showing(advice::difficulties(&self.fight), move |steps, _| {
            let solved: Vec<&(i8, Outcome)> = steps.iter().flatten().collect();
            let battle = Self { outcome: solved.first()?.1.clone().into(), ..battle.clone() };
            Some(Report { figures: FIGURES.answers(&battle), ..report::slow(&solved) })
        }))
    }
}
