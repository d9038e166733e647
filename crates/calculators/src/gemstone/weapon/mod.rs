//! `#/gemstone/weapon`: AS against DS.

pub mod fields;
mod notices;
mod report;

use endroll_formulas::gemstone::raw_damage;
use endroll_formulas::gemstone::weapon::{self, Hit, Outcome, Wound};

use super::roll::{ENDROLL_MAX, NO_HIT, RAW_DAMAGE, TOTAL_MAX};
use crate::calculator::{Calculation, Calculator, Damage, Example, Question};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "AS against DS: your chance to hit, your damage, and the odds of a stun or a fatal critical.",
    fields: fields::ALL,
    figures: &[
        &Figure::new("hit_chance", "Chance to hit", Unit::Chance).headline(),
        &Figure::new("total_mean", "Mean damage of a hit", Unit::Number).headline(),
        &Figure::new("stun_chance", "Stun on a hit", Unit::Chance).headline(),
        &Figure::new("fatal_chance", "Fatal critical on a hit", Unit::Chance).headline(),
        &Figure::new("total_min", "Least damage of a hit", Unit::Number).up_to(&TOTAL_MAX, "Damage of a hit"),
        &TOTAL_MAX,
        &Figure::new("attack_mean", "Mean damage per attack", Unit::Number),
        &Figure::new("raw_mean", "Mean raw damage per attack", Unit::Number),
        &Figure::new("rank_mean", "Mean critical rank", Unit::Number),
        &Figure::new("as", "AS", Unit::Number),
        &Figure::new("lowest_roll", "Lowest roll that hits", Unit::Number).less_is_better(),
        &Figure::new("endroll_min", "Lowest endroll", Unit::Number).up_to(&ENDROLL_MAX, "Endroll range"),
        &ENDROLL_MAX,
        &Figure::new("endroll", "Endroll on your roll", Unit::Number),
        &Figure::new("raw_damage", "Raw damage on your roll", Unit::Number),
    ],
    examples: &[
        Example {
            name: "The wiki's battlesword",
            keys: "as=195&ds=49&roll=4&weapon=two-handed-sword&target_asg=10&body_part=hand",
        },
        Example {
            name: "Warrior meets an ogre",
            keys: "weapon=broadsword&creature=mountain-ogre&target_asg=12&weapon_ranks=36&maneuvers=18&str_bonus=20&enchant=20",
        },
        Example {
            name: "Dagger to the eye",
            keys: "as=340&weapon=dagger&creature=moor-witch&body_part=eye&weighting=15",
        },
        Example { name: "Fire bolt", keys: "as=210&ds=165&weapon=minor-fire-906&target_asg=8" },
    ],
    questions: &[
        Question { label: "AS to never miss", keys: "solve=as&figure=hit_chance&at_least=1", offered: |_| true },
        Question { label: "AS to hit 95%", keys: "solve=as&figure=hit_chance&at_least=0.95", offered: |_| true },
        Question { label: "Highest DS I never miss", keys: "solve=ds&figure=hit_chance&at_least=1", offered: |_| true },
        Question {
            label: "DS that I cannot be hit at",
            keys: "solve=ds&figure=hit_chance&at_most=0",
            offered: |_| true,
        },
        Question {
            label: "AS for half my hits to kill",
            keys: "solve=as&figure=fatal_chance&at_least=0.5",
            offered: |inputs| Swing::new(inputs).wound().is_some(),
        },
    ],
    ..Calculator::new("gemstone/weapon", &super::GAME, "Weapons and bolts", |inputs| Box::new(Swing::new(inputs)))
};

const NO_WEAPON: &str = "No weapon";

struct Swing {
    inputs: Inputs,
    roll: u8,
    outcome: Outcome,
}

impl Swing {
    fn new(inputs: &Inputs) -> Self {
        let outcome = weapon::resolve(&fields::attack(inputs));
        Self { roll: inputs.whole(&fields::ROLL) as u8, outcome, inputs: inputs.clone() }
    }

    fn wound(&self) -> Option<&Wound> {
        self.outcome.hit.as_ref()?.wound.as_ref()
    }

    fn of_hit(&self, read: fn(&Hit) -> Option<f64>) -> Answer {
        match &self.outcome.hit {
            Some(hit) => Answer::or(read(hit), "No table"),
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

fn total_mean(hit: &Hit) -> Option<f64> {
    Some(hit.wound.as_ref()?.total_damage.mean())
}

impl Calculation for Swing {
    fn figure(&self, figure: &Figure) -> Answer {
        let Outcome { attack, endrolls, df, .. } = &self.outcome;
        let endroll = endrolls.with_roll(self.roll);
        match figure.name {
            "hit_chance" => endrolls.hit_chance().into(),
            "total_mean" => self.of_hit(total_mean),
            "stun_chance" => self.of_hit(|hit| Some(hit.wound.as_ref()?.stun_chance)),
            "fatal_chance" => self.of_hit(|hit| Some(hit.wound.as_ref()?.fatal_chance)),
            "total_min" => self.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.min() as f64)),
            "total_max" => self.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.max() as f64)),
            "attack_mean" => self.per_attack(total_mean),
            "raw_mean" => self.per_attack(|hit| Some(hit.raw_damage.mean())),
            "rank_mean" => self.of_hit(|hit| Some(hit.rank.mean())),
            "as" => i64::from(attack.attack_strength.0).into(),
            "lowest_roll" => Answer::or(endrolls.lowest_hitting_roll().map(f64::from), NO_HIT),
            "endroll_min" => endrolls.min().into(),
            "endroll_max" => endrolls.max().into(),
            "endroll" => endroll.into(),
            "raw_damage" => Answer::or(df.map(|df| raw_damage(endroll, df) as f64), NO_WEAPON),
            _ => Answer::Irrelevant,
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn damage(&self) -> Option<Damage> {
        let (label, landed) = match self.wound() {
            Some(wound) => ("Damage to the chosen body part", &wound.total_damage),
            None => (RAW_DAMAGE, &self.outcome.hit.as_ref()?.raw_damage),
        };
        Some(Damage { label, landed: landed.clone(), hit_chance: self.outcome.endrolls.hit_chance() })
    }
}
