//! `#/maple/damage`: what one attack does to one monster.

mod examples;
mod notices;
mod report;
mod targets;

use std::cell::OnceCell;

use endroll_formulas::maple::{self, Fight, Means, NoDamage, Outcome, SkillKind};
use endroll_formulas::odds::Kill;

use super::{attack, death, defence, monster, passives};
use crate::calculator::{Calculation, Calculator, Damage};
use crate::field::{Feeds, Field, Role};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::kill::KILL;
use crate::report::Report;

pub static CALCULATOR: Calculator = Calculator {
    summary: "Your damage, your chance to hit and the attacks that a kill takes, for any job, skill and monster.",
    fields: super::FIELDS,
    uses,
    figures: &[
        &Figure::new("attack_mean", "Mean per attack, with misses", Unit::Number),
        &Figure::new("line_min", "Lowest line", Unit::Number).up_to(&LINE_MAX, "Damage of a line").headline(),
        &LINE_MAX,
        &Figure::new("hit_chance", "Chance to hit", Unit::Chance).headline(),
        &Figure::new("attacks_mean", "Mean attacks to kill", Unit::Number).less_is_better().slow().headline(),
        &Figure::new("dps", "Damage per second", Unit::Number).headline(),
        &Figure::new("line_mean", "Mean of a line", Unit::Number),
        &Figure::new("crit_min", "Lowest critical", Unit::Number).up_to(&CRIT_MAX, "Critical line"),
        &CRIT_MAX,
        &Figure::new("attack_min", "Lowest attack", Unit::Number).up_to(&ATTACK_MAX, "Whole attack, no misses"),
        &ATTACK_MAX,
        &Figure::new("window_min", "Bottom of the stat window", Unit::Number).up_to(&WINDOW_MAX, "Stat window"),
        &WINDOW_MAX,
        &Figure::new("acc_needed", "Accuracy to never miss", Unit::Number).less_is_better(),
        &Figure::new("magic_acc_needed", "INT/10 + LUK/10 to never miss", Unit::Number).less_is_better(),
        &Figure::new("attacks_most", "Most attacks to kill, no misses", Unit::Number).less_is_better(),
        &Figure::new("kill_chance", "Chance to kill within your goal", Unit::Chance).slow(),
        &Figure::new("seconds_mean", "Mean time to kill", Unit::Seconds).less_is_better().slow(),
        &Figure::new("dpm", "Damage per minute", Unit::Number),
        &Figure::new("knockback_chance", "Knockback", Unit::Chance),
        &Figure::new("level_multiplier", "Level Multiplier", Unit::Multiplier),
        &Figure::new("combo_multiplier", "Combo", Unit::Multiplier),
    ],
    examples: examples::EXAMPLES,
    questions: examples::QUESTIONS,
    shares_inputs: true,
    own_target: Some(monster::OWN_MONSTER),
    ..Calculator::new("maple/damage", &super::GAME, "Damage", |inputs| Box::new(Strike::new(inputs)))
};

pub static WITHIN: Field = Field::whole("within", "Goal: kill within", 1, 1_000_000_000)
    .unit("attacks")
    .help("The page gives your chance of a kill within this many attacks.")
    .default("1")
    .when(has_hp)
    .role(Role::Given)
    .feeds(Feeds::Only(&["kill_chance"]));

static LINE_MAX: Figure = Figure::new("line_max", "Highest line", Unit::Number);
static CRIT_MAX: Figure = Figure::new("crit_max", "Highest critical", Unit::Number);
static ATTACK_MAX: Figure = Figure::new("attack_max", "Highest attack", Unit::Number);
static WINDOW_MAX: Figure = Figure::new("window_max", "Top of the stat window", Unit::Number);

const UNTIMED: &str = "Not timed";

fn uses(field: &Field) -> bool {
    let of_defence = [defence::fields::TOTALS, defence::fields::OF_ONE_MONSTER, passives::DEFENSIVE, monster::ATTACKS];
    !super::is_among(field, &of_defence) && ![&monster::EXP, &death::DEATH].contains(&field)
}

fn has_hp(inputs: &Inputs) -> bool {
    inputs.optional(&monster::HP).is_some()
}

struct Strike {
    inputs: Inputs,
    fight: Fight,
    outcome: Result<Outcome, NoDamage>,
    means: OnceCell<Means>,
    kill: OnceCell<Kill>,
}

impl Strike {
    fn new(inputs: &Inputs) -> Self {
        let fight = attack::fight(inputs);
        let outcome = match fight.kind() {
            SkillKind::Web | SkillKind::HeavensHammer if !has_hp(inputs) => {
                Err(NoDamage::UnknownRule("Its damage depends on the monster's HP, so pick a monster."))
            }
            _ => maple::resolve(&fight),
        };
        Self { inputs: inputs.clone(), fight, outcome, means: OnceCell::new(), kill: OnceCell::new() }
    }

    fn means(&self, outcome: &Outcome) -> Means {
        *self.means.get_or_init(|| outcome.means())
    }

    fn kill(&self, outcome: &Outcome) -> &Kill {
        self.kill.get_or_init(|| outcome.attacks_to_kill())
    }

    /// Seconds from one attack to the next.
    fn period(&self) -> Option<f64> {
        self.fight.period().map(|period| f64::from(period.milliseconds) / 1000.0)
    }

    fn within(&self) -> u64 {
        self.inputs.whole(&WITHIN) as u64
    }

    fn damage_figure(&self, outcome: &Outcome, name: &str) -> Answer {
        let per = |seconds: f64| {
            Answer::or(self.period().map(|period| self.means(outcome).attack * seconds / period), UNTIMED)
        };
        let of_critical =
            |end: fn((i64, i64)) -> i64| outcome.critical_range().map(end).map_or(Answer::Irrelevant, Answer::from);
        let (needed, is_magic) = (i64::from(outcome.accuracy.never_misses_from), self.fight.kind().is_magic());
        match name {
            "line_min" => outcome.line_range().0.into(),
            "line_max" => outcome.line_range().1.into(),
            "crit_min" => of_critical(|range| range.0),
            "crit_max" => of_critical(|range| range.1),
            "attack_min" => outcome.attack_range().0.into(),
            "attack_max" => outcome.attack_range().1.into(),
            "line_mean" => self.means(outcome).line.into(),
            "attack_mean" => self.means(outcome).attack.into(),
            "dps" => per(1.0),
            "dpm" => per(60.0),
            "hit_chance" => outcome.accuracy.chance.into(),
            "acc_needed" if needed > 0 && !is_magic => needed.into(),
            "magic_acc_needed" if needed > 0 && is_magic => needed.into(),
            "knockback_chance"
                if self.inputs.optional(&monster::KNOCKBACK).is_some() && !self.fight.kind().is_over_time() =>
            {
                outcome.knockback_chance().into()
            }
            _ if !has_hp(&self.inputs) => Answer::Irrelevant,
            "attacks_most" => match outcome.most_attacks() {
                Some(attacks) => (attacks as f64).into(),
                None if outcome.leaves_one_hp => KILL.cannot(),
                None => Answer::missing("No limit"),
            },
            "attacks_mean" => KILL.mean(self.kill(outcome)),
            "seconds_mean" => {
                self.period().map_or(Answer::missing(UNTIMED), |period| KILL.mean_times(self.kill(outcome), period))
            }
            "kill_chance" => match self.kill(outcome) {
                Kill::TooLong { .. } => {
                    let (low, high) = outcome.kill_chance_bracket(self.within());
                    if low == high { low.into() } else { Answer::Between(low, high) }
                }
                kill => KILL.within(kill, self.within()),
            },
            _ => Answer::Irrelevant,
        }
    }
}

impl Calculation for Strike {
    fn figure(&self, figure: &Figure) -> Answer {
        match (figure.name, &self.outcome) {
            ("window_min" | "window_max", _) if !self.fight.is_weapon_attack() && self.fight.character.attack == 0 => {
                Answer::Irrelevant
            }
            ("window_min", _) => (self.fight.stat_window().0 as f64).into(),
            ("window_max", _) => (self.fight.stat_window().1 as f64).into(),
            ("level_multiplier", _) => self.fight.level_multiplier().into(),
            ("combo_multiplier", _) => (self.fight.combo_percent() / 100.0).into(),
            (name, Ok(outcome)) => self.damage_figure(outcome, name),
            ("line_min" | "line_max", Err(NoDamage::UnknownRule(_))) => Answer::missing("Unknown"),
            ("line_min" | "line_max", Err(_)) => Answer::missing("No damage"),
            _ => Answer::Irrelevant,
        }
    }

    fn bracket(&self, figure: &Figure) -> Option<(f64, f64)> {
        let outcome = self.outcome.as_ref().ok().filter(|_| has_hp(&self.inputs))?;
        let attacks_times = |each: f64| outcome.mean_attacks_bracket().map(|(low, high)| (low * each, high * each));
        match figure.name {
            "attacks_mean" => attacks_times(1.0),
            "seconds_mean" => attacks_times(self.period()?),
            "kill_chance" => Some(outcome.kill_chance_bracket(self.within())),
            _ => None,
        }
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn is_light(&self) -> bool {
        // Wide tables, long fights and a heap of lines floored at 1 are what make kill odds dear.
        let is_small = |outcome: &Outcome| outcome.attack_range().1 <= 5_000 && outcome.line_range().0 > 1;
        self.outcome.as_ref().is_ok_and(is_small) && self.fight.monster.hp <= 1_000_000
    }

    fn slow_report(&self) -> Report {
        self.outcome.as_ref().map(|outcome| report::slow(self, outcome)).unwrap_or_default()
    }

    fn damage(&self) -> Option<Damage> {
        let outcome = self.outcome.as_ref().ok()?;
        Some(Damage { label: "Damage of a line", landed: outcome.line_dist()?, hit_chance: outcome.accuracy.chance })
    }
}
