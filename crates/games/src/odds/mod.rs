//! `#/odds`: attacks to kill in any game, from a damage range, a hit chance and HP.

pub mod figures;
mod layout;
mod sheet;

use std::cell::OnceCell;

use endroll_formulas::odds::{Attack, Dist, Kill};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::figure::{Answer, Goal, Unit};
use endroll_model::format;
use endroll_model::page::{Accent, Example, Game, MenuEntry, Page, PageKind, Question};
use endroll_model::report::{Notice, Report, Section};

use crate::kill::KILL;

pub static GAME: Game = Game {
    id: "odds",
    name: "Any game",
    short_name: "Any game",
    summary: "The exact odds of a kill, from a damage range, a hit chance and HP.",
    accent: Accent { light: "#1a5fb4", dark: "#8ab9ff" },
    menu: &[
        MenuEntry { title: "Attacks to kill", pages: &[&PAGE] },
        MenuEntry { title: "My attack", pages: &[&sheet::PAGE] },
    ],
    front: &PAGE,
    character: Some(&sheet::ATTACK),
    own_targets: None,
    sources: &[],
    own_files: None,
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

pub static MIN: Field<i64> =
    Field::whole("min", "Lowest damage", 0, MOST_HP).steady().limits(|inputs| 0.0..=inputs.get(&MAX) as f64);
pub static MAX: Field<i64> = Field::whole("max", "Highest damage", 0, MOST_HP)
    .steady()
    .limits(|inputs| inputs.get(&MIN) as f64..=MOST_HP as f64);
pub static HIT: Field<f64> = Field::decimal("hit", "Chance to hit", 0.0, 100.0, 2).unit("%").default(100.0).steady();
pub static HP: Field<i64> = Field::whole("hp", "HP", 1, MOST_HP)
    .default(1.0)
    .help("80k and 30m work too.")
    .role(Role::Given)
    .of_target()
    .steady();
pub static WITHIN: Field<u64> = Field::whole("within", "Kill within", 0, 1_000_000_000_000_000)
    .unit("attacks")
    .default(1.0)
    .help("Misses count as attacks.")
    .role(Role::Given)
    .of_question()
    .steady();

pub static PAGE: Page = Page {
    question: "How many hits will a kill take?",
    summary: "How many attacks a kill takes, and the chance of it within any number. Nothing is simulated.",
    examples: &[
        Example { name: "A coin-flip swing", keys: "min=1&max=30&hit=50&hp=200&within=30" },
        Example { name: "Two hits or three?", keys: "min=40&max=65&hit=95&hp=100&within=2" },
        Example { name: "A tough monster", keys: "min=2000&max=3500&hit=90&hp=80000&within=33" },
        Example { name: "A raid boss", keys: "min=8000&max=20000&hp=30000000&within=2160" },
    ],
    questions: &[
        Question::new("Hit chance to be 90% sure in time", &HIT.spec, &figures::KILL_CHANCE.spec, Goal::AtLeast(0.9))
            .when(|inputs| inputs.get(&HIT) < 100.0),
        Question::new(
            "Highest damage to be 90% sure in time",
            &MAX.spec,
            &figures::KILL_CHANCE.spec,
            Goal::AtLeast(0.9),
        ),
        Question::new("Most HP I kill in time, 90% sure", &HP.spec, &figures::KILL_CHANCE.spec, Goal::AtLeast(0.9)),
    ],
    layout: layout::LAYOUT,
    ..Page::new("odds", &GAME, "Attacks to kill", PageKind::Calculator(&figures::ALL))
};

pub struct Odds {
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

    fn verdict(&self) -> String {
        let Solved { kill, chance } = self.solved();
        if matches!(kill, Kill::Never(_)) || matches!(chance, Answer::Missing(_)) {
            return KILL.sentence(kill);
        }
        let attacks = format::count(self.within as f64, "attack");
        format!("The chance to kill within {attacks} is {}.", chance.text(Unit::Chance))
    }

    fn sentence(&self) -> String {
        let (damage, hp) = (format::range(self.low as f64, self.high as f64), format::whole(self.hp));
        let hits = match self.hit_chance {
            1.0 => "always hits".to_owned(),
            chance => format!("hits {} of the time", format::chance(chance)),
        };
        let attack = format!("An attack {hits} for {damage}, against {hp} HP.");
        let length = KILL.sentence(&self.solved().kill);
        if length == self.verdict() { attack } else { format!("{attack} {length}") }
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
        Answer::Missing(_) | Answer::Needs(_) | Answer::Irrelevant => (f64::MAX, f64::MAX),
    }
}

impl Calculation for Odds {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (min, max) = (inputs.get(&MIN), inputs.get(&MAX));
        Ok(Self {
            low: min.min(max),
            high: min.max(max),
            is_reversed: min > max,
            hit_chance: inputs.get(&HIT) / 100.0,
            hp: inputs.get(&HP),
            within: inputs.get(&WITHIN),
            solved: OnceCell::new(),
        })
    }

    fn report(&self) -> Report {
        Report { notices: self.notices(), ..Report::default() }
    }

    fn slow_report(&self) -> Report {
        let kill = &self.solved().kill;
        let chart = || Section::new("kill", CHART, KILL.blocks(kill, Some((&WITHIN, self.within))));
        let sections = Vec::from_iter((!matches!(kill, Kill::Never(_))).then(chart));
        Report { verdict: self.verdict(), sentence: self.sentence(), sections, ..Report::default() }
    }

    fn is_light(&self) -> bool {
        self.width() <= WIDEST_ON_KEYSTROKE
            && self.hp as f64 <= LONGEST_ON_KEYSTROKE * self.hit_chance * self.high as f64
    }

    fn damage(&self) -> Option<Damage> {
        let landed = (self.high - self.low < WIDEST).then(|| Dist::uniform(self.low, self.high))?;
        Some(Damage::new("Damage", landed, self.hit_chance))
    }
}
