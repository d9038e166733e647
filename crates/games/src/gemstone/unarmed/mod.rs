//! `#/gemstone/unarmed`: jab, punch, grapple and kick.

mod advice;
pub mod fields;
pub mod figures;
mod layout;
mod notices;
pub(super) mod penalty_tables;
mod report;

use std::cell::OnceCell;

use advice::Advice;
use endroll_formulas::gemstone::unarmed::{self, Fight, Hit, Outcome, RuleSet};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Goal};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

use super::character;
use super::roll::NO_HIT;
use super::timing::{self, Timing};

pub static PAGE: Page = Page {
    short_title: "Unarmed",
    question: "How should I fight unarmed?",
    blank: || vec![fields::current_rules(), character::unaimed()],
    uses: character::is_not_level,
    summary: "Your endroll, damage and time to kill with jab, punch, grapple and kick, and the best order to use them in.",
    fields: fields::ALL,
    examples: &[
        Example {
            name: "The wiki's kick",
            keys: "uaf=418&udf=246&mm=89&roll=20&attack=kick&tier=good&body_part=arm&target_armor=plate",
        },
        Example {
            name: "Monk with a cestus",
            keys: "udf=260&right=cestus&asg=2&target_armor=scale&brawling=82&maneuvers=40&str_bonus=15&agi_bonus=20\
                   &glove_enchant=20&boot_enchant=20&right_enchant=10&tier=good",
        },
        Example {
            name: "Shield in the fog",
            keys: "uaf=310&udf=290&stance=advance&left=shield-small&shield_training=2&asg=12&light=foggy&target_armor=leather",
        },
        Example { name: "A whole fight", keys: "rules=current&uaf=250&mm=100&body_part=unaimed&creature=cyclops" },
        Example { name: "Past the cap", keys: "uaf=583&udf=286&mm=124&roll=57&tier=excellent&target_armor=leather" },
    ],
    questions: &[
        Question::new("UAF to never miss", &fields::UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("UAF to hit 95%", &fields::UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("MM to never miss", &fields::MM.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("Highest UDF I never miss", &fields::UDF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("UAF to kill in 20 s", &fields::UAF.spec, &figures::SECONDS_MEAN.spec, Goal::AtMost(20.0))
            .when(|inputs| inputs.get(&fields::TARGET_HP).is_some()),
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/unarmed", &super::GAME, "Unarmed combat", PageKind::Calculator(&figures::ALL))
};

pub struct Unarmed {
    inputs: Inputs,
    rules: RuleSet,
    roll: u8,
    outcome: Outcome,
    timing: OnceCell<Timing>,
    time_range: OnceCell<Option<(f64, f64)>>,
    advice: OnceCell<Option<Advice>>,
}

impl Unarmed {
    fn roundtime(&self) -> f64 {
        self.rules.roundtime(self.outcome.attack.strike).into()
    }

    fn fight(&self) -> Option<Fight> {
        Some(fields::fight(&self.inputs, self.inputs.get(&fields::TARGET_HP)?))
    }

    fn timing(&self) -> &Timing {
        let solve = |health| {
            fields::fight(&self.inputs, health).course(self.inputs.get(&fields::PLAN)).map_err(timing::why_not)
        };
        self.timing.get_or_init(|| Timing::new(&self.inputs, solve))
    }

    fn time_range(&self) -> Option<(f64, f64)> {
        *self.time_range.get_or_init(|| advice::time_range(&self.inputs, self.fight()?))
    }

    fn advice(&self) -> Option<&Advice> {
        self.advice.get_or_init(|| Advice::new(self.fight()?, self.inputs.get(&fields::PLAN))).as_ref()
    }

    fn of_hit(&self, read: impl Fn(&Hit) -> f64) -> Answer {
        Answer::or(self.outcome.hit.as_ref().map(read), NO_HIT)
    }
}

impl Calculation for Unarmed {
    fn new(inputs: &Inputs) -> Self {
        Self {
            rules: inputs.get(&fields::RULES),
            roll: inputs.get(&fields::ROLL),
            outcome: unarmed::resolve(&fields::attack(inputs)),
            inputs: inputs.clone(),
            timing: OnceCell::new(),
            time_range: OnceCell::new(),
            advice: OnceCell::new(),
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn slow_report(&self) -> Report {
        advice::report(self)
    }

    fn is_light(&self) -> bool {
        self.inputs.get(&fields::TARGET_HP).is_none()
    }

    fn damage(&self) -> Option<Damage> {
        let hit = self.outcome.hit.as_ref()?;
        let unknown_extras = hit.critical.ranks.iter().map(|(_, critical)| critical.damage.into()).collect();
        let raw = Damage::new("Damage of a hit", hit.raw_damage.clone(), self.outcome.endrolls.hit_chance());
        Some(Damage { unknown_extras, ..raw })
    }
}
