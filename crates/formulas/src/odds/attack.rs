//! One attack, kept as the lines that make it up.

use std::ops::{Add, Mul};
use std::sync::Arc;

use super::Dist;
use super::sums::sums;

/// One roll to hit and for damage, or several alike that are rolled independently.
#[derive(Clone, Debug)]
pub struct Line {
    /// The damage when there is any, so never less than 1.
    pub(super) damage: Arc<Dist>,
    /// The chance of any damage. It and `fails` are both kept, since `1 - x` ruins whichever is tiny.
    pub(super) lands: f64,
    pub(super) fails: f64,
    /// The mean and variance of `damage`.
    pub(super) mean: f64,
    pub(super) variance: f64,
    can_hit: bool,
    times: u32,
}

impl Line {
    /// A line that deals `damage` with `hit_chance`, and otherwise 0. Damage below 0 counts as 0.
    pub fn new(hit_chance: f64, damage: Dist) -> Self {
        let hits = if hit_chance > 0.0 { hit_chance.min(1.0) } else { 0.0 };
        let (hurts, harmless) = (damage.chance_at_least(1), damage.chance_between(i64::MIN, 0));
        let damage = match damage.min() {
            1.. => damage,
            min => Dist::from_table(1, damage.chances().get(min.abs_diff(1) as usize..).unwrap_or_default().to_vec()),
        };
        let (mean, variance) = moments(&damage);
        let (lands, fails) = (hits * hurts, (1.0 - hits) + hits * harmless);
        Self { damage: Arc::new(damage), lands, fails, mean, variance, can_hit: hits > 0.0, times: 1 }
    }

    /// This line `count` times over, each with its own rolls.
    pub fn times(self, count: u32) -> Self {
        Self { times: self.times.saturating_mul(count), ..self }
    }

    fn rolls_like(&self, other: &Line) -> bool {
        self.lands == other.lands && (Arc::ptr_eq(&self.damage, &other.damage) || self.damage == other.damage)
    }
}

/// The mean and variance in one pass.
fn moments(damage: &Dist) -> (f64, f64) {
    let [mean, square] =
        sums(damage.chances(), |chance, above_min| [chance * above_min, chance * above_min * above_min]);
    (damage.min() as f64 + mean, (square - mean * mean).max(0.0))
}

/// The damage of one attack, misses included: one of several animations, each a sum of independent [`Line`]s.
///
/// ```
/// use endroll_formulas::odds::{Attack, Dist, Line};
///
/// let twice = |low, high| vec![Line::new(0.9, Dist::uniform(low, high)).times(2)];
/// let swing_or_stab = Attack::mixed(vec![(0.6, twice(900, 1500)), (0.4, twice(500, 900))]);
/// assert_eq!((swing_or_stab.min(), swing_or_stab.max()), (0, 3000));
/// assert!((swing_or_stab.mean() - 1800.0).abs() < 1e-9);
/// ```
#[derive(Clone, Debug)]
pub struct Attack {
    /// Each distinct line that can deal damage, once, so that it is transformed once.
    pub(super) lines: Vec<Line>,
    pub(super) animations: Vec<Animation>,
    /// The chance of any damage, and of none.
    pub(super) lands: f64,
    pub(super) fails: f64,
    pub(super) can_hit: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Animation {
    pub(super) chance: f64,
    /// An index into the attack's lines, and how many times that line is rolled.
    pub(super) rolls: Vec<(usize, u32)>,
}

impl Attack {
    /// An attack of one line, which deals `damage` with `hit_chance`.
    pub fn single(hit_chance: f64, damage: Dist) -> Self {
        Self::mixed(vec![(1.0, vec![Line::new(hit_chance, damage)])])
    }

    /// An attack that picks one set of lines, in proportion to the weight beside it, and deals their sum.
    ///
    /// A weight that is not a positive number counts as 0. With no weight at all, the attack never hits.
    pub fn mixed(mut animations: Vec<(f64, Vec<Line>)>) -> Self {
        animations.retain(|(weight, _)| weight.is_finite() && *weight > 0.0);
        if animations.is_empty() {
            animations.push((1.0, Vec::new()));
        }
        let total: f64 = animations.iter().map(|(weight, _)| weight).sum();
        let mut attack = Self { lines: Vec::new(), animations: Vec::new(), lands: 0.0, fails: 0.0, can_hit: false };
        for (weight, lines) in animations {
            let rolls = lines.into_iter().filter_map(|line| attack.enlist(line)).collect();
            attack.animations.push(Animation { chance: weight / total, rolls });
        }
        let (fails, lands) = attack.combine(&vec![1.0; attack.lines.len()]);
        (attack.fails, attack.lands) = (fails, if fails == 0.0 { 1.0 } else { lands.min(1.0) });
        attack
    }

    fn enlist(&mut self, line: Line) -> Option<(usize, u32)> {
        let times = line.times;
        self.can_hit |= line.can_hit && times > 0;
        if times == 0 || line.lands == 0.0 {
            return None;
        }
        let index = self.lines.iter().position(|known| known.rolls_like(&line)).unwrap_or(self.lines.len());
        if index == self.lines.len() {
            self.lines.push(Line { times: 1, ..line });
        }
        Some((index, times))
    }

    /// The mean damage, misses included.
    pub fn mean(&self) -> f64 {
        self.animations.iter().map(|animation| animation.chance * self.add_up(animation, line_mean)).sum()
    }

    /// The lowest possible damage, which is 0 if every line can miss.
    pub fn min(&self) -> i64 {
        self.animations.iter().map(|animation| self.add_up(animation, line_min) as i64).min().unwrap_or(0)
    }

    /// The highest possible damage.
    pub fn max(&self) -> i64 {
        let highest = |animation| self.add_up(animation, |line| line.damage.max() as f64) as i64;
        self.animations.iter().map(highest).max().unwrap_or(0)
    }

    /// The lowest damage of an attack that deals any.
    pub(super) fn landed_min(&self) -> i64 {
        let lowest = |animation: &Animation| match self.add_up(animation, line_min) as i64 {
            0 => animation.rolls.iter().map(|(line, _)| self.lines[*line].damage.min()).min(),
            certain => Some(certain),
        };
        self.animations.iter().filter_map(lowest).min().unwrap_or(0)
    }

    /// The mean damage of an attack that deals any, and the mean of its square.
    pub(super) fn landed_moments(&self) -> (f64, f64) {
        let variance = |line: &Line| line.lands * (line.variance + line.fails * line.mean * line.mean);
        let square = |animation| self.add_up(animation, variance) + self.add_up(animation, line_mean).powi(2);
        let square: f64 = self.animations.iter().map(|animation| animation.chance * square(animation)).sum();
        (self.mean() / self.lands, square / self.lands)
    }

    /// The most lines that one attack rolls.
    pub(super) fn most_lines(&self) -> f64 {
        self.animations.iter().map(|animation| self.add_up(animation, |_| 1.0)).fold(0.0, f64::max)
    }

    fn add_up(&self, animation: &Animation, figure: fn(&Line) -> f64) -> f64 {
        animation.rolls.iter().map(|(line, times)| figure(&self.lines[*line]) * f64::from(*times)).fold(0.0, f64::add)
    }

    /// E[z^damage] of an attack that deals any damage, from the same of each of its distinct lines.
    ///
    /// No coefficient is negative, so bounds on the lines' magnitudes give a bound on the attack's.
    pub(super) fn landed_transform<T: Transform>(&self, of_lines: &[T]) -> T {
        self.combine(of_lines).1 * self.lands.recip()
    }

    /// The chance of no damage, and the rest of the transform. They are carried apart so that none is subtracted.
    fn combine<T: Transform>(&self, of_lines: &[T]) -> (f64, T) {
        let both =
            |one: (f64, T), other: (f64, T)| (one.0 * other.0, one.1 * other.1 + one.1 * other.0 + other.1 * one.0);
        let mut mixed = (0.0, T::from(0.0));
        for animation in &self.animations {
            let mut product = (animation.chance, T::from(0.0));
            for &(index, mut times) in &animation.rolls {
                let mut power = (self.lines[index].fails, of_lines[index] * self.lines[index].lands);
                while times > 1 {
                    if times % 2 == 1 {
                        product = both(product, power);
                    }
                    (power, times) = (both(power, power), times / 2);
                }
                product = both(product, power);
            }
            mixed = (mixed.0 + product.0, mixed.1 + product.1);
        }
        mixed
    }

    /// This attack with each line changed, given an event whose chance for each line `change` also returns.
    /// The first figure is the chance that the event holds for every line of an attack.
    pub(super) fn remade(&self, change: &dyn Fn(&Line) -> (f64, Line)) -> (f64, Attack) {
        let changed: Vec<(f64, Line)> = self.lines.iter().map(change).collect();
        let remake = |animation: &Animation| {
            let holds: f64 = animation.rolls.iter().map(|(line, times)| changed[*line].0.powi(*times as i32)).product();
            let lines = animation.rolls.iter().map(|(line, times)| changed[*line].1.clone().times(*times));
            (animation.chance * holds, lines.collect())
        };
        let animations: Vec<(f64, Vec<Line>)> = self.animations.iter().map(remake).collect();
        (animations.iter().map(|(chance, _)| chance).sum(), Self::mixed(animations))
    }
}

/// A number that a transform can take: real, complex or held as its logarithm.
pub(super) trait Transform:
    Copy + From<f64> + Add<Output = Self> + Mul<Output = Self> + Mul<f64, Output = Self>
{
}

impl<T: Copy + From<f64> + Add<Output = T> + Mul<Output = T> + Mul<f64, Output = T>> Transform for T {}

fn line_mean(line: &Line) -> f64 {
    line.lands * line.mean
}

fn line_min(line: &Line) -> f64 {
    if line.fails > 0.0 { 0.0 } else { line.damage.min() as f64 }
}
