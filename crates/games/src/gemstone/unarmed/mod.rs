//! `#/gemstone/unarmed`: jab, punch, grapple and kick.

pub mod fields;
pub mod figures;
mod layout;
mod notices;
pub(super) mod penalty_tables;
mod report;

use endroll_formulas::gemstone::unarmed::{self, Hit, Outcome, RuleSet};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Inputs, Value};
use endroll_model::figure::{Answer, Goal};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

use super::roll::{NO_HIT, RAW_DAMAGE};

pub static PAGE: Page = Page {
    short_title: "Unarmed",
    question: "Will my punch land?",
    blank: || vec![fields::RULES.to(Value::of(RuleSet::Current))],

    summary: "Your chance to hit and your damage with jab, punch, grapple and kick.",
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
        Example { name: "Past the cap", keys: "uaf=583&udf=286&mm=124&roll=57&tier=excellent&target_armor=leather" },
    ],
    questions: &[
        Question::new("UAF to never miss", &fields::UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("UAF to hit 95%", &fields::UAF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.95)),
        Question::new("MM to never miss", &fields::MM.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
        Question::new("Highest UDF I never miss", &fields::UDF.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(1.0)),
    ],
    layout: layout::LAYOUT,
    ..Page::new("gemstone/unarmed", &super::GAME, "Unarmed combat", PageKind::Calculator(&figures::ALL))
};

pub struct Unarmed {
    inputs: Inputs,
    rules: RuleSet,
    roll: u8,
    outcome: Outcome,
}

impl Unarmed {
    fn roundtime(&self) -> f64 {
        self.rules.roundtime(self.outcome.attack.strike).into()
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
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn damage(&self) -> Option<Damage> {
        let landed = self.outcome.hit.as_ref()?.raw_damage.clone();
        Some(Damage::new(RAW_DAMAGE, landed, self.outcome.endrolls.hit_chance()))
    }
}
