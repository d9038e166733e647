//! `#/odds`: attacks to kill in any game, from a damage range, a hit chance and HP.

use std::cell::OnceCell;

use endroll_formulas::odds::{Attack, Dist, Kill};

use crate::calculator::{Calculation, Calculator, Damage, Example, Game, Question};
use crate::field::{Feeds, Field, Role};
use crate::figure::{Answer, Figure, Unit};
use crate::format;
use crate::inputs::Inputs;
use crate::kill::KILL;
use crate::report::{Notice, Report, Section};

pub static GAME: Game = Game {
    id: "any",
    name: "Any game",
    short_name: "Any game",
    summary: "The exact odds of a kill, from a damage range, a hit chance and HP.",
    is_target: |field| *field == HP,
};

const MOST_HP: i64 = 2_100_000_000;
/// The most damage values that are solved exactly. Those that kill outright count as one.
const WIDEST: i64 = 2_100_000;
/// How many steps a wider range is rounded to.
const STEPS: i64 = 100_000;
/// A wider range, or a fight of more attacks, can take longer than a frame and goes to the worker.
const WIDEST_ON_KEYSTROKE: i64 = 100_000;
const LONGEST_ON_KEYSTROKE: f64 = 100_000.0;
const CHART: &str = "Chance to kill";

pub static MIN: Field = Field::whole("min", "Lowest damage", 0, MOST_HP);
pub static MAX: Field = Field::whole("max", "Highest damage", 0, MOST_HP);
pub static HIT: Field = Field::decimal("hit", "Chance to hit", 0.0, 100.0, 2).unit("%").default("100");
pub static HP: Field = Field::whole("hp", "HP", 1, MOST_HP)
    .default("1")
    .help("80k and 30m work too.")
    .role(Role::Given)
    .feeds(Feeds::AllBut(&["damage_mean"]));
pub static WITHIN: Field = Field::whole("within", "Kill within", 0, 1_000_000_000_000_000)
    .unit("attacks")
    .default("1")
    .help("Misses count as attacks.")
    .role(Role::Given)
    .feeds(Feeds::Only(&["kill_chance"]));

pub static CALCULATOR: Calculator = Calculator {
    summary: "How many attacks a kill takes, and the chance of it within any number. Nothing is simulated.",
    fields: &[&[&MIN, &MAX, &HIT, &HP, &WITHIN]],
    figures: &[
        &Figure::new("attacks_mean", "Mean attacks to kill", Unit::Number).slow().less_is_better().headline(),
        &Figure::new("kill_chance", "Chance to kill in time", Unit::Chance).slow().headline(),
        &Figure::new("attacks_median", "Median attacks", Unit::Number).slow().less_is_better().headline(),
        &Figure::new("attacks_p90", "Attacks to be 90% sure", Unit::Number).slow().less_is_better(),
        &Figure::new("attacks_p99", "Attacks to be 99% sure", Unit::Number).slow().less_is_better(),
        &Figure::new("damage_mean", "Mean damage per attack", Unit::Number),
    ],
    examples: &[
        Example { name: "A coin-flip swing", keys: "min=1&max=30&hit=50&hp=200&within=30" },
        Example { name: "Two hits or three?", keys: "min=40&max=65&hit=95&hp=100&within=2" },
        Example { name: "A tough monster", keys: "min=2000&max=3500&hit=90&hp=80000&within=33" },
        Example { name: "A raid boss", keys: "min=8000&max=20000&hp=30000000&within=2160" },
    ],
    questions: &[
        Question {
            label: "Hit chance to be 90% sure in time",
            keys: "solve=hit&figure=kill_chance&at_least=0.9",
            offered: |inputs| inputs.number(&HIT) < 100.0,
        },
        Question {
            label: "Highest damage to be 90% sure in time",
            keys: "solve=max&figure=kill_chance&at_least=0.9",
            offered: |_| true,
        },
        Question {
            label: "Most HP I kill in time, 90% sure",
            keys: "solve=hp&figure=kill_chance&at_least=0.9",
            offered: |_| true,
        },
    ],
    ..Calculator::new("odds", &GAME, "Attacks to kill", |inputs| Box::new(Odds::new(inputs)))
};

struct Odds {
    low: i64,
    high: i64,
    is_reversed: bool,
    hit_chance: f64,
    hp: i64,
    within: u64,
    solved: OnceCell<Solved>,
}

struct Solved {
    kill: Kill,
    chance: Answer,
}

impl Odds {
    fn new(inputs: &Inputs) -> Self {
        let (min, max) = (inputs.whole(&MIN), inputs.whole(&MAX));
        Self {
            low: min.min(max),
            high: min.max(max),
            is_reversed: min > max,
            hit_chance: inputs.number(&HIT) / 100.0,
            hp: inputs.whole(&HP),
            within: inputs.whole(&WITHIN) as u64,
            solved: OnceCell::new(),
        }
    }

    fn width(&self) -> i64 {
        self.high.min(self.hp) - self.low + 1
    }

    fn solved(&self) -> &Solved {
        self.solved.get_or_init(|| {
            if self.width() > WIDEST && self.hit_chance > 0.0 {
                return self.bracketed();
            }
            // An attack that never lands needs no fine table, however wide its range.
            let kill = self.in_steps(if self.width() > WIDEST { self.width() } else { 1 }, 0);
            Solved { chance: KILL.within(&kill, self.within), kill }
        })
    }

    /// More damage never slows a kill, so the fights with damage rounded down and up bracket the true one.
    fn bracketed(&self) -> Solved {
        let [slower, faster] = [0, 1].map(|extra| self.in_steps(self.width() / STEPS, extra));
        let (mean_at_least, mean_at_most) = (mean_bounds(&faster).0, mean_bounds(&slower).1);
        let chance = match [slower, faster].map(|kill| KILL.within(&kill, self.within)) {
            [Answer::Is(low), Answer::Is(high)] if low != high => Answer::Between(low, high),
            [low, high] if low == high => low,
            _ => Answer::missing("Too long"),
        };
        Solved { kill: Kill::TooLong { mean_at_least, mean_at_most }, chance }
    }

    /// The fight with damage counted in whole steps, plus `extra` steps. All that kills outright shares the last step.
    fn in_steps(&self, step: i64, extra: i64) -> Kill {
        let hp = (self.hp + step - 1) / step;
        let (first, last) = ((self.low / step).min(hp), (self.high / step).min(hp));
        let mut ways = vec![step as f64; (last - first + 1) as usize];
        ways[(last - first) as usize] = (self.high + 1 - last * step) as f64;
        ways[0] -= (self.low - first * step) as f64;
        Attack::single(self.hit_chance, Dist::from_table(first + extra, ways)).attacks_to_kill(hp as u32)
    }

    fn sentence(&self) -> String {
        let Solved { kill, chance } = self.solved();
        let (damage, hp) = (format::range(self.low as f64, self.high as f64), format::whole(self.hp));
        let hits = match self.hit_chance {
            1.0 => "always hits".to_owned(),
            chance => format!("hits {} of the time", format::chance(chance)),
        };
        let opening = format!("An attack {hits} for {damage}, against {hp} HP. {}", KILL.sentence(kill));
        if matches!(kill, Kill::Never(_)) || matches!(chance, Answer::Missing(_)) {
            return opening;
        }
        let attacks = format::count(self.within as f64, "attack");
        format!("{opening} The chance within {attacks} is {}.", chance.text(Unit::Chance))
    }

    fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if self.is_reversed {
            let range = format::range(self.low as f64, self.high as f64);
            notices
                .push(Notice::warning(format!("The lowest damage is above the highest, so this is read as {range}.")));
        }
        if self.width() > WIDEST {
            notices.push(Notice::info(format!(
                "The odds are exact for a range of up to {} values. This one is wider, so it was rounded both ways.",
                format::whole(WIDEST)
            )));
        }
        notices
    }
}

fn mean_bounds(kill: &Kill) -> (f64, f64) {
    match KILL.mean(kill) {
        Answer::Is(mean) => (mean * (1.0 - 1e-9), mean * (1.0 + 1e-9)),
        Answer::Between(low, high) => (low, high),
        Answer::Missing(_) | Answer::Irrelevant => (f64::MAX, f64::MAX),
    }
}

impl Calculation for Odds {
    fn figure(&self, figure: &Figure) -> Answer {
        let percentile = |share| KILL.percentile(&self.solved().kill, share);
        match figure.name {
            "attacks_mean" => KILL.mean(&self.solved().kill),
            "kill_chance" => self.solved().chance.clone(),
            "attacks_median" => percentile(0.5),
            "attacks_p90" => percentile(0.9),
            "attacks_p99" => percentile(0.99),
            "damage_mean" => (self.hit_chance * (self.low + self.high) as f64 / 2.0).into(),
            _ => Answer::Irrelevant,
        }
    }

    fn report(&self) -> Report {
        Report { notices: self.notices(), sections: vec![Section::later(CHART)], ..Report::default() }
    }

    fn slow_report(&self) -> Report {
        let kill = &self.solved().kill;
        let chart = || Section::new(CHART, KILL.blocks(kill, Some((&WITHIN, self.within))));
        let sections = Vec::from_iter((!matches!(kill, Kill::Never(_))).then(chart));
        Report { sentence: self.sentence(), sections, ..Report::default() }
    }

    fn is_light(&self) -> bool {
        self.width() <= WIDEST_ON_KEYSTROKE
            && self.hp as f64 <= LONGEST_ON_KEYSTROKE * self.hit_chance * self.high as f64
    }

    fn damage(&self) -> Option<Damage> {
        let landed = (self.high - self.low < WIDEST).then(|| Dist::uniform(self.low, self.high))?;
        Some(Damage { label: "Damage", landed, hit_chance: self.hit_chance })
    }
}
