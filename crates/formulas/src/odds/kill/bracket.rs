//! Cheap, proven brackets, for ranking many targets and for searching.
//!
//! More damage never slows a kill. So an attack with every line rounded down, and one with every line rounded up,
//! bracket the true one, and their tables are short.

use super::chances::Chances;
use super::landed::Survival;
use super::misses::Fight;
use crate::odds::{Attack, Dist, Kill, LONGEST_FIGHT, Line, ROUNDING};

/// A bracket can leave out far more than an exact answer can, which shrinks every transform…
const ROUGH_TAIL: f64 = 14.0;
/// …at this cost to each chance, a little over 18 × e^-14.
const ROUGH_ERROR: f64 = 1.5e-5;

impl Attack {
    /// Two numbers that the mean number of attacks to deal `hp` is proven to lie between, or `None` if the target
    /// cannot be killed. They are at most 1% apart, unless the fight is [too long](Kill::TooLong) to solve.
    pub fn mean_attacks_bracket(&self, hp: u32) -> Option<(f64, f64)> {
        if hp == 0 {
            return Some((0.0, 0.0));
        }
        if self.obstacle().is_some() {
            return None;
        }
        let tight = |(low, high): &(f64, f64)| *high <= 1.01 * low;
        let by_moments = Some(self.mean_attacks_by_moments(hp)).filter(tight);
        let by_rounding = || {
            self.rounding_steps(hp).find_map(|step| {
                let (weaker, stronger, hp) = self.rounded(step, hp);
                Some((stronger.rough_mean(hp)?.0, weaker.rough_mean(hp)?.1)).filter(tight)
            })
        };
        let exactly = || match self.attacks_to_kill(hp) {
            Kill::Takes(odds) => Some((odds.mean() * (1.0 - ROUNDING), odds.mean() * (1.0 + ROUNDING))),
            Kill::TooLong { mean_at_least, mean_at_most } => Some((mean_at_least, mean_at_most)),
            Kill::Never(_) => None,
        };
        by_moments.or_else(by_rounding).or_else(|| self.rough_mean(hp).filter(tight)).or_else(exactly)
    }

    /// Two numbers that the chance of dealing `hp` within `attacks` attacks is proven to lie between.
    ///
    /// They are about as far apart as 0.4% more damage would move the chance.
    pub fn kill_chance_bracket(&self, hp: u32, attacks: u64) -> (f64, f64) {
        let kills = |damage: i64| attacks.saturating_mul(damage.unsigned_abs()) >= u64::from(hp);
        if kills(self.min()) {
            return (1.0, 1.0);
        }
        if !kills(self.max()) {
            return (0.0, 0.0);
        }
        match self.rounding_steps(hp).next().map(|step| self.rounded(step, hp)) {
            Some((weaker, stronger, hp)) => (weaker.rough_chance(hp, attacks).0, stronger.rough_chance(hp, attacks).1),
            None => self.rough_chance(hp, attacks),
        }
    }

    fn rough_survival(&self, hp: u32) -> Option<Survival> {
        self.obstacle().is_none().then(|| Survival::of(self, hp.into(), ROUGH_TAIL)).flatten()
    }

    fn rough_mean(&self, hp: u32) -> Option<(f64, f64)> {
        if self.obstacle().is_some() {
            return None;
        }
        if let Some(bracket) = self.mean_by_renewal(hp) {
            return Some(bracket);
        }
        let landed = self.rough_survival(hp)?;
        // The mean is a sum of chances. Those past the table fall geometrically, and add under 1% to the error.
        let error = ROUGH_ERROR * 1.01 * (landed.end() + 1) as f64;
        Some(((landed.mean() - error) / self.lands, (landed.mean() + error) / self.lands))
    }

    fn rough_chance(&self, hp: u32, attacks: u64) -> (f64, f64) {
        let fight = self.rough_survival(hp).map(|landed| Fight::new(landed, self.lands, self.fails));
        let chance = fight.filter(|fight| fight.span().1 <= LONGEST_FIGHT).map(|fight| fight.within(attacks));
        chance.map_or((0.0, 1.0), |chance| ((chance - ROUGH_ERROR).max(0.0), (chance + ROUGH_ERROR).min(1.0)))
    }

    /// Wald's bound below and Lorden's above, or what the lowest and highest damage allow if that is tighter.
    pub(crate) fn mean_attacks_by_moments(&self, hp: u32) -> (f64, f64) {
        let (hp, (mean, square)) = (f64::from(hp), self.landed_moments());
        let low = (hp / mean).max((hp / self.max() as f64).ceil());
        let high = ((hp - 1.0) / mean + square / (mean * mean)).min((hp / self.landed_min() as f64).ceil());
        let in_attacks = |landed: f64| (landed / self.lands).min(f64::MAX);
        (in_attacks(low * (1.0 - 1e-12)), in_attacks(high * (1.0 + 1e-12)))
    }

    /// Ever finer units to round damage to, for as long as that is cheaper than the exact answer.
    fn rounding_steps(&self, hp: u32) -> impl Iterator<Item = i64> {
        let lines_landed = |rolls: &[(usize, u32)]| -> f64 {
            rolls.iter().map(|(line, times)| self.lines[*line].lands * f64::from(*times)).sum()
        };
        let lines: f64 =
            self.animations.iter().map(|animation| animation.chance * lines_landed(&animation.rolls)).sum();
        let coarsest = ((self.mean() / lines).min(hp.into()) / 256.0) as i64;
        std::iter::successors(Some(coarsest), |step| Some(step / 4)).take_while(|step| *step >= 3)
    }

    /// This attack rounded down and rounded up, and `hp`, all in units of `step`.
    fn rounded(&self, step: i64, hp: u32) -> (Attack, Attack, u32) {
        let hp = hp.div_ceil(step as u32);
        let (_, stronger) =
            self.remade(&|line| (1.0, Line::new(line.lands, rounded_up(&line.damage, step, hp.into()))));
        let less_one = |damage: &Dist| Dist::from_table(damage.min() - 1, damage.chances().to_vec());
        let (_, weaker) = stronger.remade(&|line| (1.0, Line::new(line.lands, less_one(&line.damage))));
        (weaker, stronger, hp)
    }
}

/// The whole units of `step` in each value, up to `limit`, plus one.
fn rounded_up(damage: &Dist, step: i64, limit: i64) -> Dist {
    let first = (damage.min() / step).min(limit);
    let mut rest = damage.chances();
    let mut table = Vec::new();
    for units in first..=(damage.max() / step).min(limit) {
        let width = (units + 1) * step - (units * step).max(damage.min());
        let (cells, after) = rest.split_at(if units == limit { rest.len() } else { rest.len().min(width as usize) });
        table.push(cells.iter().sum());
        rest = after;
    }
    Dist::from_table(first + 1, table)
}
