//! `#/gemstone/weapon`: AS against DS.

pub mod fields;
pub mod figures;
mod layout;
mod notices;
mod report;

use std::cell::OnceCell;

use endroll_formulas::gemstone::weapon::{self, Hit, Outcome, Wound};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Goal};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

use super::character;
use super::roll::{NO_HIT, RAW_DAMAGE};
use super::timing::{self, Timing};

pub static PAGE: Page = Page {
    short_title: "Weapons",
    question: "How hard does my weapon hit?",
    blank: || vec![character::unaimed()],
    uses: character::is_not_level,
    summary: "AS against DS: your endroll, damage and time to kill, and the odds of a stun or a fatal critical.",
    fields: fields::ALL,
    examples: &[
        Example {
            name: "The wiki's battlesword",
            keys: "as=195&ds=49&roll=4&weapon=two-handed-sword&target_asg=10&body_part=hand",
        },
        Example {
            name: "Warrior meets an ogre",
            keys: "weapon=broadsword&creature=mountain-ogre&target_asg=12&weapon_ranks=36&maneuvers=18&str_bonus=20&enchant=20\
                   &body_part=unaimed",
        },
        Example {
            name: "Dagger to the eye",
            keys: "as=340&weapon=dagger&creature=moor-witch&body_part=eye&weighting=15",
        },
        Example { name: "Fire bolt", keys: "as=210&ds=165&weapon=minor-fire-906&target_asg=8" },
    ],
    questions: &[
        Question::new("AS to never miss", &fields::AS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("AS to hit 95%", &fields::AS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("Highest DS I never miss", &fields::DS.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("DS that I cannot be hit at", &fields::DS.spec, &figures::HIT_CHANCE.spec, Goal::AtMost(0.0)),
        Question::new("AS for half my hits to kill", &fields::AS.spec, &figures::FATAL_CHANCE.spec, Goal::AtLeast(0.5))
            .when(|inputs| Swing::new(inputs).wound().is_some()),
        Question::new("AS to kill in 20 s", &fields::AS.spec, &figures::SECONDS_MEAN.spec, Goal::AtMost(20.0))
            .when(|inputs| inputs.get(&fields::TARGET_HP).is_some()),
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/weapon", &super::GAME, "Weapons and bolts", PageKind::Calculator(&figures::ALL))
};

const NO_TABLE: &str = "No table";
const NO_WEAPON: &str = "No weapon";

pub struct Swing {
    inputs: Inputs,
    roll: u8,
    outcome: Outcome,
    timing: OnceCell<Timing>,
}

impl Swing {
    fn wound(&self) -> Option<&Wound> {
        self.outcome.hit.as_ref()?.wound.as_ref()
    }

    fn timing(&self) -> &Timing {
        let solve = |health| {
            self.outcome.df.ok_or(NO_WEAPON)?;
            let roundtime =
                self.inputs.get(&fields::ROUNDTIME).map(|typed| typed.max(fields::least_roundtime(&self.inputs)));
            match roundtime {
                Some(seconds) => self.outcome.fight(health, seconds.into()).ok_or(NO_TABLE)?.map_err(timing::why_not),
                None if self.outcome.hit.is_some() && self.wound().is_none() => Err(NO_TABLE),
                None => Err("Needs roundtime"),
            }
        };
        self.timing.get_or_init(|| Timing::new(&self.inputs, solve))
    }

    fn of_hit(&self, read: fn(&Hit) -> Option<f64>) -> Answer {
        match &self.outcome.hit {
            Some(hit) => Answer::or(read(hit), NO_TABLE),
            None => Answer::missing(if self.outcome.df.is_some() { NO_HIT } else { NO_WEAPON }),
        }
    }

    /// Counts a miss as 0.
    fn per_attack(&self, read: fn(&Hit) -> Option<f64>) -> Answer {
        let hit_chance = self.outcome.endrolls.hit_chance();
        match self.of_hit(read) {
            Answer::Is(mean) => Answer::Is(mean * hit_chance),
            _ if hit_chance == 0.0 => Answer::Is(0.0),
            missing => missing,
        }
    }
}

impl Calculation for Swing {
    fn new(inputs: &Inputs) -> Self {
        let outcome = weapon::resolve(&fields::attack(inputs));
        Self { roll: inputs.get(&fields::ROLL), outcome, inputs: inputs.clone(), timing: OnceCell::new() }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn damage(&self) -> Option<Damage> {
        let (label, landed) = match self.wound() {
            Some(wound) => ("Damage of a hit", &wound.total_damage),
            None => (RAW_DAMAGE, &self.outcome.hit.as_ref()?.raw_damage),
        };
        Some(Damage::new(label, landed.clone(), self.outcome.endrolls.hit_chance()))
    }
}
