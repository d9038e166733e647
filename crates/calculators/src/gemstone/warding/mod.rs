//! `#/gemstone/warding`: CS against TD.

pub mod fields;
mod report;

use endroll_formulas::gemstone::warding::{self, Outcome};
use endroll_formulas::odds::Dist;

use crate::calculator::{Calculation, Calculator, Example, Question};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "CS against TD: the chance that a spell lands, and by what margin.",
    fields: fields::ALL,
    figures: &[
        &Figure::new("hit_chance", "Chance to land", Unit::Chance).headline(),
        &Figure::new("margin_mean", "Mean margin", Unit::Number).headline(),
        &Figure::new("lowest_roll", "Lowest roll that lands", Unit::Number).less_is_better().headline(),
        &Figure::new("margin_min", "Least margin", Unit::Number).up_to(&MARGIN_MAX, "Margin"),
        &MARGIN_MAX,
        &Figure::new("cs", "CS", Unit::Number),
        &Figure::new("td", "TD", Unit::Number).less_is_better(),
        &Figure::new("endroll", "Endroll on your roll", Unit::Number),
    ],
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
        Question { label: "CS to always land", keys: "solve=cs&figure=hit_chance&at_least=1", offered: |_| true },
        Question { label: "CS to land 95%", keys: "solve=cs&figure=hit_chance&at_least=0.95", offered: |_| true },
        Question {
            label: "Ranks to always land",
            keys: "solve=circle_ranks&figure=hit_chance&at_least=1",
            offered: |inputs| inputs.whole(&fields::LEVEL) > 0,
        },
        Question { label: "TD to always ward", keys: "solve=td&figure=hit_chance&at_most=0", offered: |_| true },
    ],
    ..Calculator::new("gemstone/warding", &super::GAME, "Warding", |inputs| Box::new(Spell::new(inputs)))
};

static MARGIN_MAX: Figure = Figure::new("margin_max", "Greatest margin", Unit::Number);

const WARDED: &str = "Always warded";

struct Spell {
    inputs: Inputs,
    roll: u8,
    outcome: Outcome,
}

impl Spell {
    fn new(inputs: &Inputs) -> Self {
        let outcome = warding::resolve(&fields::cast(inputs));
        Self { roll: inputs.whole(&fields::ROLL) as u8, outcome, inputs: inputs.clone() }
    }
}

impl Calculation for Spell {
    fn figure(&self, figure: &Figure) -> Answer {
        let Outcome { cast, endrolls, margin, .. } = &self.outcome;
        let of_margin = |read: fn(&Dist) -> f64| Answer::or(margin.as_ref().map(read), WARDED);
        match figure.name {
            "hit_chance" => endrolls.hit_chance().into(),
            "margin_mean" => of_margin(Dist::mean),
            "margin_min" => of_margin(|margin| margin.min() as f64),
            "margin_max" => of_margin(|margin| margin.max() as f64),
            "lowest_roll" => Answer::or(endrolls.lowest_hitting_roll().map(f64::from), WARDED),
            "cs" => i64::from(cast.cs.0).into(),
            "td" => i64::from(cast.td.0).into(),
            "endroll" => endrolls.with_roll(self.roll).into(),
            _ => Answer::Irrelevant,
        }
    }

    fn report(&self) -> Report {
        report::report(self)
    }
}
