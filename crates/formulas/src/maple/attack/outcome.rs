//! What an attack does: ranges and means at once, tables and kill odds on request.

use super::line::{Grid, Line, widest};
use crate::explain::Steps;
use crate::maple::{Accuracy, Critical};
use crate::odds::{Attack, Dist, Kill, Obstacle};

/// The most values in the table of a line, or of a whole attack. Only a raised cap lets damage spread further.
const WIDEST_TABLE: i64 = 4_200_000;

/// What one attack does to one monster. A *line* is one damage number.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// How well it hits.
    pub accuracy: Accuracy,
    /// Its critical, where one can happen.
    pub critical: Option<Critical>,
    /// The skill's own lines, without Shadow Partner's or Final Attack's.
    pub lines: u32,
    /// The lowest and highest damage of a line, carried through each step.
    pub steps: Steps,
    /// The same for a critical.
    pub critical_steps: Option<Steps>,
    /// Whether it stops at 1 HP, and so never kills.
    pub leaves_one_hp: bool,
    /// Each animation's chance and lines.
    pub(crate) animations: Vec<(f64, Vec<Line>)>,
    pub(crate) follow_up: Option<Line>,
    pub(crate) hp: u32,
    pub(crate) knockback: u32,
}

/// Mean damage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Means {
    /// Of a line that lands, criticals included.
    pub line: f64,
    /// Of a whole attack, with misses, Shadow Partner and Final Attack.
    pub attack: f64,
}

impl Outcome {
    /// The lowest and highest damage of a landed line that is no critical. A line reduced to MISS is 0.
    pub fn line_range(&self) -> (i64, i64) {
        self.range_of(false).unwrap_or_default()
    }

    /// The lowest and highest damage of a critical.
    pub fn critical_range(&self) -> Option<(i64, i64)> {
        self.range_of(true)
    }

    /// The lowest and highest damage of a whole attack in which nothing misses.
    pub fn attack_range(&self) -> (i64, i64) {
        let sum = |lines: &[Line]| {
            lines.iter().fold((0, 0), |(low, high), line| {
                let (ends, count) = (line.landed_ends(), i64::from(line.count));
                (low + count * ends.0, high + count * ends.1)
            })
        };
        let (low, high) = self.animations.iter().map(|(_, lines)| sum(lines)).reduce(widest).unwrap_or_default();
        (low, high + self.follow_up.as_ref().map_or(0, |line| line.landed_ends().1))
    }

    /// Mean damage. It takes one pass over each line's range, and no table.
    pub fn means(&self) -> Means {
        let mut means = Means::default();
        for (chance, line) in self.own_lines() {
            let (landed, with_misses) = line.means();
            means.line += chance * landed / f64::from(self.lines);
            means.attack += chance * with_misses;
        }
        means.attack += self.follow_up.as_ref().map_or(0.0, |line| line.means().1);
        means
    }

    /// A number that the mean attacks to kill is never below. It costs next to nothing, so searches prune by it.
    pub(crate) fn mean_attacks_at_least(&self) -> f64 {
        let lines = self.own_lines().chain(self.follow_up.iter().map(|line| (1.0, line)));
        let mean: f64 = lines.map(|(count, line)| count * line.mean_at_most()).sum();
        let hp = f64::from(self.hp);
        (hp / mean).max((hp / self.attack_range().1 as f64).ceil()).max(1.0)
    }

    /// The chance that some line of an attack pushes the monster back.
    pub fn knockback_chance(&self) -> f64 {
        let needed = i64::from(self.knockback.max(1));
        let none = |lines: &[Line]| -> f64 {
            let lines = lines.iter().chain(&self.follow_up);
            lines.map(|line| (1.0 - line.chance_to_deal(needed)).powi(line.count as i32)).product()
        };
        self.animations.iter().map(|(chance, lines)| chance * (1.0 - none(lines))).sum::<f64>().clamp(0.0, 1.0)
    }

    /// The exact distribution of a landed line, criticals included. `None` if a raised cap makes it too wide.
    pub fn line_dist(&self) -> Option<Dist> {
        let tables = || self.own_lines().map(|(chance, line)| (chance, line.alone())).collect::<Vec<_>>();
        let tables = (self.highest_line() <= WIDEST_TABLE || self.is_constant()).then(tables)?;
        Some(Dist::mix(&tables.iter().map(|(chance, table)| (*chance, table)).collect::<Vec<_>>()))
    }

    /// The exact distribution of a whole attack, misses included. `None` if a raised cap makes it too wide.
    pub fn attack_dist(&self) -> Option<Dist> {
        let certain = self.is_constant() && self.accuracy.chance == 1.0;
        (self.attack_range().1 <= WIDEST_TABLE || certain).then(|| self.on_grid(Grid::EXACT).total())
    }

    /// The exact odds of the number of attacks that a kill takes. This can take a few tenths of a second.
    pub fn attacks_to_kill(&self) -> Kill {
        if self.leaves_one_hp {
            return Kill::Never(Obstacle::HealthFloor);
        }
        if self.fits_a_table() {
            return self.cut_at_hp().attacks_to_kill(self.hp);
        }
        match self.mean_attacks_bracket() {
            Some((mean_at_least, mean_at_most)) => Kill::TooLong { mean_at_least, mean_at_most },
            None => Kill::Never(Obstacle::NeverHits),
        }
    }

    /// Two numbers that the mean number of attacks to kill is proven to lie between, or `None` if it never kills.
    ///
    /// Their midpoint is within 1% of the mean. This is cheap enough to ask of every monster.
    pub fn mean_attacks_bracket(&self) -> Option<(f64, f64)> {
        if self.leaves_one_hp || self.accuracy.chance == 0.0 {
            return None;
        }
        let mut ends = None;
        for step in self.coarse_steps() {
            let [weaker, stronger] = self.rounded(step).map(|(attack, hp)| attack.mean_attacks_bracket(hp));
            ends = stronger.zip(weaker).map(|(stronger, weaker)| (stronger.0, weaker.1));
            if ends.is_some_and(|(low, high)| high <= 1.02 * low) {
                return ends;
            }
        }
        if self.fits_a_table() { self.cut_at_hp().mean_attacks_bracket(self.hp) } else { ends }
    }

    /// Two numbers that the chance of a kill within `attacks` attacks is proven to lie between. It is cheap.
    pub fn kill_chance_bracket(&self, attacks: u64) -> (f64, f64) {
        match self.coarse_steps().next() {
            _ if self.leaves_one_hp => (0.0, 0.0),
            Some(step) => {
                let [weaker, stronger] = self.rounded(step).map(|(attack, hp)| attack.kill_chance_bracket(hp, attacks));
                (weaker.0, stronger.1)
            }
            None => self.cut_at_hp().kill_chance_bracket(self.hp, attacks),
        }
    }

    /// The most attacks that a kill takes when nothing misses, or `None` if there is no such number.
    pub fn most_attacks(&self) -> Option<u64> {
        let least = self.attack_range().0.unsigned_abs();
        (least > 0 && !self.leaves_one_hp).then(|| u64::from(self.hp).div_ceil(least))
    }

    /// Ever finer units to round damage to, while that is cheaper than the exact tables and fits in memory.
    fn coarse_steps(&self) -> impl Iterator<Item = i64> {
        const STEPS_IN_A_LINE: i64 = 400;
        let (low, high) = self.own_lines().map(|(_, line)| line.landed_ends()).reduce(widest).unwrap_or_default();
        let hp = i64::from(self.hp);
        let finest = (16 * self.highest_line().min(hp) / WIDEST_TABLE).max(3);
        let coarsest = low.midpoint(high).min(hp) / STEPS_IN_A_LINE;
        let first = if self.fits_a_table() { coarsest } else { coarsest.max(finest) };
        std::iter::successors(Some(first), |step| Some(step / 4)).take_while(move |&step| step >= finest)
    }

    /// The attack rounded down and rounded up to units of `step`, each with the monster's HP in those units.
    /// They bracket the true attack, since more damage never slows a kill.
    fn rounded(&self, step: i64) -> [(Attack, u32); 2] {
        let (most, hp) = (i64::from(self.hp) + step, self.hp.div_ceil(step as u32));
        [false, true].map(|round_up| (self.on_grid(Grid { step, round_up, most }), hp))
    }

    fn cut_at_hp(&self) -> Attack {
        self.on_grid(Grid { most: self.hp.into(), ..Grid::EXACT })
    }

    fn on_grid(&self, grid: Grid) -> Attack {
        let follow_up = self.follow_up.as_ref().map(|line| line.for_odds(grid));
        let lines = |lines: &[Line]| lines.iter().map(|line| line.for_odds(grid)).chain(follow_up.clone()).collect();
        Attack::mixed(self.animations.iter().map(|(chance, animation)| (*chance, lines(animation))).collect())
    }

    /// Each kind of line, with how many of it an attack has on average.
    fn own_lines(&self) -> impl Iterator<Item = (f64, &Line)> {
        let animations = self.animations.iter();
        animations.flat_map(|(chance, lines)| lines.iter().map(move |line| (chance * f64::from(line.count), line)))
    }

    fn range_of(&self, critical: bool) -> Option<(i64, i64)> {
        self.own_lines().filter_map(|(_, line)| line.ends(|variant| variant.critical == critical)).reduce(widest)
    }

    fn highest_line(&self) -> i64 {
        let lines = self.own_lines().map(|(_, line)| line).chain(&self.follow_up);
        lines.map(|line| line.landed_ends().1).max().unwrap_or(0)
    }

    /// Whether every landed line deals the same, with no copy or Final Attack, so that its table has one cell.
    fn is_constant(&self) -> bool {
        let (low, high) = self.line_range();
        let copied = self.own_lines().any(|(_, line)| line.partner.is_some());
        low == high && self.critical.is_none() && self.follow_up.is_none() && !copied
    }

    fn fits_a_table(&self) -> bool {
        self.highest_line().min(self.hp.into()) <= WIDEST_TABLE || self.is_constant()
    }
}
