use super::sums::{mass, sum, sums};
use super::uncertain;

/// The exact chance of each whole number in a range.
///
/// The lowest and highest value are both possible. Memory grows with the distance between them.
///
/// ```
/// use endroll_formulas::odds::Dist;
///
/// let dealt = Dist::die(6).plus(&Dist::die(6)).minus(&Dist::die(4)).map(|points| points.max(0));
/// assert_eq!((dealt.min(), dealt.max()), (0, 11));
/// assert!((dealt.chance_of(0) - 5.0 / 72.0).abs() < 1e-15);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
pub struct Dist {
    min: i64,
    chances: Vec<f64>,
}

impl Dist {
    /// Always `value`.
    pub fn constant(value: i64) -> Self {
        Self { min: value, chances: vec![1.0] }
    }

    /// Each whole number between the two ends, both included, with equal chance.
    ///
    /// # Panics
    /// If the table does not fit in memory. It takes 8 bytes for each value.
    pub fn uniform(one_end: i64, other_end: i64) -> Self {
        let count = one_end.abs_diff(other_end) as usize + 1;
        Self { min: one_end.min(other_end), chances: vec![1.0 / count as f64; count] }
    }

    /// From 1 to `sides`. A die with no sides rolls 0.
    pub fn die(sides: i64) -> Self {
        if sides > 0 { Self::uniform(1, sides) } else { Self::constant(0) }
    }

    /// Chances in proportion to `weights`, the first of which belongs to `first`.
    ///
    /// A weight that is not a positive number counts as 0. With no weight at all, the result is always 0.
    pub fn from_table(first: i64, mut weights: Vec<f64>) -> Self {
        for weight in &mut weights {
            *weight = if (*weight > 0.0) & (*weight < f64::INFINITY) { *weight } else { 0.0 };
        }
        let possible = |weight: &f64| *weight > 0.0;
        let (Some(start), Some(end)) = (weights.iter().position(possible), weights.iter().rposition(possible)) else {
            return Self::constant(0);
        };
        weights.truncate(end + 1);
        weights.drain(..start);
        let total = mass(&weights);
        weights.iter_mut().for_each(|weight| *weight /= total);
        Self { min: first + start as i64, chances: weights }
    }

    /// Chances in proportion to the weight beside each value. A value may come more than once.
    pub fn from_weights(weights: &[(i64, f64)]) -> Self {
        let possible = || weights.iter().filter(|(_, weight)| *weight > 0.0);
        let min = possible().map(|(value, _)| *value).min().unwrap_or(0);
        let max = possible().map(|(value, _)| *value).max().unwrap_or(0);
        let mut table = vec![0.0; (max - min) as usize + 1];
        for (value, weight) in possible() {
            table[(value - min) as usize] += weight;
        }
        Self::from_table(min, table)
    }

    /// One of several distributions, picked in proportion to its weight.
    pub fn mix(parts: &[(f64, &Dist)]) -> Self {
        let possible = || parts.iter().filter(|(weight, _)| *weight > 0.0);
        let min = possible().map(|(_, part)| part.min).min().unwrap_or(0);
        let max = possible().map(|(_, part)| part.max()).max().unwrap_or(0);
        let mut table = vec![0.0; (max - min) as usize + 1];
        for (weight, part) in possible() {
            add_scaled(&mut table[(part.min - min) as usize..], &part.chances, *weight);
        }
        Self::from_table(min, table)
    }

    /// The sum of this roll and an independent one. The work is the product of their widths.
    pub fn plus(&self, other: &Dist) -> Self {
        let mut table = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (value, chance) in self.iter() {
            add_scaled(&mut table[(value - self.min) as usize..], &other.chances, chance);
        }
        Self::from_table(self.min + other.min, table)
    }

    /// This roll less an independent one.
    pub fn minus(&self, other: &Dist) -> Self {
        self.plus(&other.map(|value| -value))
    }

    /// The distribution of `change` applied to this roll.
    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        let changed: Vec<(i64, f64)> = self.iter().map(|(value, chance)| (change(value), chance)).collect();
        Self::from_weights(&changed)
    }

    /// The lowest possible value.
    pub fn min(&self) -> i64 {
        self.min
    }

    /// The highest possible value.
    pub fn max(&self) -> i64 {
        self.min + self.chances.len() as i64 - 1
    }

    /// The long-run average.
    pub fn mean(&self) -> f64 {
        self.min as f64 + sums(&self.chances, |chance, above_min| [chance * above_min])[0]
    }

    /// The mean squared distance from the mean.
    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        sum(self.iter().map(|(value, chance)| (value as f64 - mean).powi(2) * chance))
    }

    /// The chance of exactly `value`.
    pub fn chance_of(&self, value: i64) -> f64 {
        self.chance_between(value, value)
    }

    /// The chance of `value` or more.
    pub fn chance_at_least(&self, value: i64) -> f64 {
        self.chance_between(value, i64::MAX)
    }

    /// The chance of a value from `low` to `high`, both included.
    pub fn chance_between(&self, low: i64, high: i64) -> f64 {
        let (low, high) = (low.max(self.min), high.min(self.max()));
        if low > high {
            return 0.0;
        }
        let cells = &self.chances[(low - self.min) as usize..=(high - self.min) as usize];
        if cells.len() == self.chances.len() {
            return 1.0;
        }
        match mass(cells) {
            0.0 => 0.0,
            chance => uncertain(chance),
        }
    }

    /// Each possible value with its chance, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> + '_ {
        (self.min..).zip(self.chances.iter().copied()).filter(|(_, chance)| *chance > 0.0)
    }

    /// The chance of every value from [`min`](Self::min) to [`max`](Self::max), impossible ones included.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }
}

fn add_scaled(table: &mut [f64], chances: &[f64], weight: f64) {
    for (cell, chance) in table.iter_mut().zip(chances) {
        *cell += weight * chance;
    }
}
