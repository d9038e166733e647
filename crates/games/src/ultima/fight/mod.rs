//! `#/ultima/fight`: who wins a whole fight. [`gear`] and [`trainers`] advise on the same fight.

mod advice;
pub mod fields;
pub mod gear;
mod layout;
mod notices;
mod report;
pub mod trainers;
mod trials;

use std::cell::OnceCell;

use endroll_formulas::ultima::fight::{self, Fight, Outcome, Side};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Figure, Goal, Unit};
use endroll_model::job::Job;
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

use super::fighter::{ARMOR, COMBAT, COMPANIONS, TRAINING_POINTS};

pub static PAGE: Page = Page {
    summary: "The exact chance that your party wins a fight, how long it takes and how many fall, at each difficulty.",
    question: "Can my party beat a dragon?",
    fields: fields::ALL,
    rows: fields::ROWS,
    examples: EXAMPLES,
    questions: &[
        Question::new("Armor for the leader, to win 9 in 10", &ARMOR.spec, &WIN_CHANCE.spec, Goal::AtLeast(0.9))
            .in_row(&COMPANIONS[0]),
        Question::new("Combat for the leader, for even odds", &COMBAT.spec, &WIN_CHANCE.spec, Goal::AtLeast(0.5))
            .in_row(&COMPANIONS[0]),
    ],
    uses: |field| *field != *fields::GOLD && *field.original() != *TRAINING_POINTS,
    layout: layout::FIGHT,
    ..Page::new("ultima/fight", &super::GAME, "Fight", PageKind::Calculator(&FIGURES))
};

static EXAMPLES: &[Example] = &[
    Example { name: "A dragon", keys: "party.1=avatar&party.1.weapon=sword&party.2=iolo&party.3=dupre&foe.1=dragon" },
    Example {
        name: "Pirates on the road",
        keys: "party.1=dupre&party.2=avatar&party.3=iolo&party.4=spark&foe.1=pirate&foe.2=pirate&foe.3=pirate",
    },
    Example { name: "A duel with Hook", keys: "party.1=dupre&party.1.weapon=halberd&foe.1=hook" },
];

static FIGURES: Figures<Battle> = Figures(&[&WIN_CHANCE, &SECONDS_MEAN, &FALLEN_MEAN]);

pub static WIN_CHANCE: Figure<Battle> =
    Figure::chance("win_chance", "Chance to win", |it: &Battle| it.read(win_chance))
        .slow()
        .headline()
        .decides(1, "wins {} more often");
pub static SECONDS_MEAN: Figure<Battle> =
    Figure::new("seconds_mean", "Mean length", Unit::Seconds, |it: &Battle| it.read(seconds_mean))
        .less_is_better()
        .slow()
        .headline()
        .decides_if_likely(&WIN_CHANCE.spec, 2, "wins {} faster");
pub static FALLEN_MEAN: Figure<Battle> =
    Figure::number("fallen_mean", "Mean companions down", |it: &Battle| it.read(fallen_mean))
        .less_is_better()
        .slow()
        .headline();

fn win_chance(outcome: &Outcome) -> Answer {
    let least = outcome.win_chance;
    if outcome.unsettled > 0.0 { Answer::Between(least, (least + outcome.unsettled).min(1.0)) } else { least.into() }
}

fn seconds_mean(outcome: &Outcome) -> Answer {
    Answer::or(outcome.seconds_mean, why_no_mean(outcome))
}

fn fallen_mean(outcome: &Outcome) -> Answer {
    Answer::or(outcome.fallen_mean, why_no_mean(outcome))
}

fn why_no_mean(outcome: &Outcome) -> &'static str {
    if outcome.unsettled > 0.0 { "Too long to tell" } else { "Never ends" }
}

pub struct Battle {
    inputs: Inputs,
    /// Or the sentence that asks for a missing side.
    fight: Result<Fight, &'static str>,
    outcome: OnceCell<Outcome>,
}

impl Battle {
    fn read(&self, figure: fn(&Outcome) -> Answer) -> Answer {
        match &self.fight {
            Ok(fight) => figure(self.outcome.get_or_init(|| fight::resolve(fight))),
            Err(_) => Answer::missing("Needs both sides"),
        }
    }
}

impl Calculation for Battle {
    fn new(inputs: &Inputs) -> Self {
        Self { inputs: inputs.clone(), fight: fields::fight(inputs), outcome: OnceCell::new() }
    }

    fn report(&self) -> Report {
        match &self.fight {
            Ok(fight) => report::quick(&self.inputs, fight),
            Err(request) => Report { verdict: (*request).to_owned(), ..Report::default() },
        }
    }

    /// A short duel between people of ordinary health.
    fn is_light(&self) -> bool {
        let Ok(fight) = &self.fight else { return true };
        let ([ours], [theirs]) = (&fight.party[..], &fight.foes[..]) else { return false };
        let is_brisk =
            fight.damage_a_second(Side::Party, ours, theirs) + fight.damage_a_second(Side::Foes, theirs, ours) > 1.0;
        is_brisk
            && !ours.single_use
            && !theirs.single_use
            && ours.fighter.current_health().max(theirs.fighter.current_health()) <= 40
    }

    fn long_job(&self) -> Option<Box<dyn Job>> {
        Some(Box::new(report::AtEachDifficulty::new(self.fight.as_ref().ok()?)))
    }
}
