//! `#/gemstone/unarmed`: jab, punch, grapple and kick.

pub mod fields;
mod notices;
pub(super) mod penalty_tables;
mod report;

use endroll_formulas::gemstone::unarmed::{self, Hit, Outcome, RuleSet};

use super::roll::{ENDROLL_MAX, NO_HIT, RAW_DAMAGE, TOTAL_MAX};
use crate::calculator::{Calculation, Calculator, Damage, Example, Question};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "Your chance to hit and your damage with jab, punch, grapple and kick.",
    fields: fields::ALL,
    figures: &[
        &Figure::new("hit_chance", "Chance to hit", Unit::Chance).headline(),
        &Figure::new("total_min", "Least damage of a hit", Unit::Number)
            .up_to(&TOTAL_MAX, "Damage of a hit")
            .headline(),
        &TOTAL_MAX,
        &Figure::new("mm", "MM", Unit::Number).headline(),
        &Figure::new("uaf", "UAF", Unit::Number),
        &Figure::new("lowest_roll", "Lowest roll that hits", Unit::Number).less_is_better(),
        &Figure::new("endroll_min", "Lowest endroll", Unit::Number).up_to(&ENDROLL_MAX, "Endroll range"),
        &ENDROLL_MAX,
        &Figure::new("raw_mean", "Mean raw damage per attack", Unit::Number),
        &Figure::new("per_second_min", "Least damage per second", Unit::Number)
            .up_to(&PER_SECOND_MAX, "Damage per second"),
        &PER_SECOND_MAX,
        &Figure::new("endroll", "Endroll on your d100", Unit::Number),
        &Figure::new("raw_damage", "Raw damage on your d100", Unit::Number),
    ],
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
        Question { label: "UAF to never miss", keys: "solve=uaf&figure=hit_chance&at_least=1", offered: |_| true },
        Question { label: "UAF to hit 95%", keys: "solve=uaf&figure=hit_chance&at_least=0.95", offered: |_| true },
        Question { label: "MM to never miss", keys: "solve=mm&figure=hit_chance&at_least=1", offered: |_| true },
        Question {
            label: "Highest UDF I never miss",
            keys: "solve=udf&figure=hit_chance&at_least=1",
            offered: |_| true,
        },
    ],
    ..Calculator::new("gemstone/unarmed", &super::GAME, "Unarmed combat", |inputs| Box::new(Unarmed::new(inputs)))
};

static PER_SECOND_MAX: Figure = Figure::new("per_second_max", "Most damage per second", Unit::Number);

struct Unarmed {
    inputs: Inputs,
    rules: RuleSet,
    d100: u8,
    outcome: Outcome,
}

impl Unarmed {
    fn new(inputs: &Inputs) -> Self {
        Self {
            rules: inputs.pick(&fields::RULES),
            d100: inputs.whole(&fields::ROLL) as u8,
            outcome: unarmed::resolve(&fields::attack(inputs)),
            inputs: inputs.clone(),
        }
    }

    fn roundtime(&self) -> f64 {
        self.rules.roundtime(self.outcome.attack.strike).into()
    }

    fn of_hit(&self, read: impl Fn(&Hit) -> f64) -> Answer {
        Answer::or(self.outcome.hit.as_ref().map(read), NO_HIT)
    }
}

impl Calculation for Unarmed {
    fn figure(&self, figure: &Figure) -> Answer {
        let Outcome { attack, endrolls, hit, .. } = &self.outcome;
        match figure.name {
            "hit_chance" => endrolls.hit_chance().into(),
            "total_min" => self.of_hit(|hit| hit.total_min as f64),
            "total_max" => self.of_hit(|hit| hit.total_max as f64),
            "mm" => i64::from(attack.mm.0).into(),
            "uaf" => i64::from(attack.uaf.0).into(),
            "lowest_roll" => Answer::or(endrolls.lowest_hitting_roll().map(f64::from), NO_HIT),
            "endroll_min" => endrolls.min().into(),
            "endroll_max" => endrolls.max().into(),
            "raw_mean" => hit.as_ref().map_or(0.0, |hit| hit.raw_damage.mean() * endrolls.hit_chance()).into(),
            "per_second_min" => self.of_hit(|hit| hit.total_min as f64 / self.roundtime()),
            "per_second_max" => self.of_hit(|hit| hit.total_max as f64 / self.roundtime()),
            "endroll" => endrolls.with_roll(self.d100).into(),
            "raw_damage" => self.outcome.roll(self.d100).raw_damage.into(),
            _ => Answer::Irrelevant,
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn damage(&self) -> Option<Damage> {
        let landed = self.outcome.hit.as_ref()?.raw_damage.clone();
        Some(Damage { label: RAW_DAMAGE, landed, hit_chance: self.outcome.endrolls.hit_chance() })
    }
}
