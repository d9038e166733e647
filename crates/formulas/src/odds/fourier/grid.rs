//! φ of a ragged table at any frequency, from one FFT: the Gaussian gridding of Dutt and Rokhlin (1993).
//!
//! Blurring φ with a bell curve multiplies the table by another. So divide the table by that one first, and transform
//! it on a grid of twice its width. Blurring the nearest few points of the grid then gives φ anywhere between them.

use std::f64::consts::PI;
use std::sync::LazyLock;

use super::sweep::Sweep;
use super::wave::{Complex, Frequency};
use crate::odds::Dist;

/// The bell's variance, in points of the grid. With twice the table's width, aliasing is e^(−π² × this), or 4e-16.
const VARIANCE: f64 = 3.6;
/// How many points on each side are blurred. The bell is under 1e-17 beyond them.
const REACH: usize = 17;
/// How many gaps between points share one bound.
const STRETCH: usize = 6;
/// The most that the bell's points add up to beyond one stretch, and beyond two.
const FAR_SHARES: [f64; 2] = [2e-3, 5e-10];

/// The bell at each whole distance.
static BELL: LazyLock<[f64; REACH + 1]> = LazyLock::new(|| {
    std::array::from_fn(|distance| (-(distance.pow(2) as f64) / (2.0 * VARIANCE)).exp() / (2.0 * PI * VARIANCE).sqrt())
});

pub(crate) struct Grid {
    /// The damage that the table is measured from.
    centre: i64,
    /// Points to a whole turn. Point n is at (n + 1/2) turns over this.
    per_turn: i64,
    /// From point −`REACH` to as far past half a turn.
    points: Vec<Complex>,
    /// A bound on |φ| over each stretch of the half turn.
    bounds: Vec<f64>,
}

impl Grid {
    /// The work of [`at`](Self::at).
    pub(crate) const WORK_AT: f64 = 90.0;

    /// The work of making one.
    pub(crate) fn work(damage: &Dist) -> f64 {
        let width = damage.chances().len();
        Sweep::work(least_points(width) as f64, width) + 10.0 * width as f64
    }

    pub(crate) fn of(damage: &Dist) -> Self {
        let width = damage.chances().len();
        let mut sweep = Sweep::new(least_points(width), width);
        let (per_turn, first) = (sweep.reach, -(width as i64 / 2));
        let sharpened = divided_by_bell(damage.chances(), first, VARIANCE / 2.0 * (2.0 * PI / per_turn as f64).powi(2));

        let half = per_turn as usize / 2;
        let mut points = vec![Complex::ZERO; half + 2 * REACH];
        let mut values = Vec::new();
        for comb in 0..sweep.combs {
            sweep.transform(first, &sharpened, comb, &mut values);
            for (tooth, value) in values.iter().enumerate() {
                // A real table has φ(−t) = conj φ(t).
                match sweep.frequency(comb, tooth).odd as usize / 2 {
                    point if point < half => points[REACH + point] = *value,
                    point => points[REACH + 2 * half - 1 - point] = value.conj(),
                }
            }
        }
        for beyond in 0..REACH {
            points[REACH - 1 - beyond] = points[REACH + beyond].conj();
            points[REACH + half + beyond] = points[REACH + half - 1 - beyond].conj();
        }
        let bounds = bounds(&points[REACH..REACH + half]);
        Self { centre: damage.min() - first, per_turn, points, bounds }
    }

    /// The radians that one bound covers.
    pub(crate) fn stretch(&self) -> f64 {
        2.0 * PI * STRETCH as f64 / self.per_turn as f64
    }

    /// A bound on |φ| from `start` to `end` radians.
    pub(crate) fn bound(&self, start: f64, end: f64) -> f64 {
        // An end that rounding has moved over a border must not bring in the next stretch.
        let stretch = |radians: f64| ((radians / self.stretch()) as usize).min(self.bounds.len() - 1);
        let slack = 1e-6 * self.stretch();
        self.bounds[stretch(start + slack)..=stretch(end - slack)].iter().copied().fold(0.0, f64::max)
    }

    /// φ, to about 1e-14, at a frequency below π.
    pub(crate) fn at(&self, frequency: Frequency) -> Complex {
        // In whole numbers, since the fraction of a large float has lost digits.
        let halves = i128::from(frequency.odd) * i128::from(self.per_turn) + i128::from(frequency.reach);
        let above = (halves / i128::from(2 * frequency.reach)) as usize;
        let past =
            (halves - above as i128 * i128::from(2 * frequency.reach)) as i64 as f64 / (2 * frequency.reach) as f64;

        // The bell at d − past is the bell at d, times e^(past × d / variance), times what is the same for every d.
        let (rise, fall) = ((past / VARIANCE).exp(), (-past / VARIANCE).exp());
        let (before, after) = self.points[above..above + 2 * REACH].split_at(REACH);
        let (mut total, mut up, mut down) = (Complex::ZERO, rise, 1.0);
        for ((before, after), bell) in before.iter().rev().zip(after).zip(BELL.windows(2)) {
            total += before * (bell[0] * down) + after * (bell[1] * up);
            (up, down) = (up * rise, down * fall);
        }
        total * (-past * past / (2.0 * VARIANCE)).exp() * frequency.turn(self.centre)
    }
}

fn least_points(width: usize) -> i64 {
    (2 * width as i64).max(8 * REACH as i64)
}

/// Each chance times e^(`curve` × x²), for x from `first` up, with few calls to `exp`.
fn divided_by_bell(chances: &[f64], first: i64, curve: f64) -> Vec<f64> {
    const BLOCK: usize = 16;
    let within: [f64; BLOCK] = std::array::from_fn(|offset| (curve * offset.pow(2) as f64).exp());
    let mut table = chances.to_vec();
    for (start, block) in (first..).step_by(BLOCK).zip(table.chunks_mut(BLOCK)) {
        let (mut factor, step) = ((curve * (start as f64).powi(2)).exp(), (2.0 * curve * start as f64).exp());
        for (chance, within) in block.iter_mut().zip(within) {
            *chance *= factor * within;
            factor *= step;
        }
    }
    table
}

/// A blur is an average, so it is no larger than the largest point near it, but for the share of the far ones.
fn bounds(points: &[Complex]) -> Vec<f64> {
    let peak = |stretch: &[Complex]| stretch.iter().map(Complex::norm_sqr).fold(0.0, f64::max).sqrt();
    let peaks: Vec<f64> = points.chunks(STRETCH).map(peak).collect();
    let highest = peaks.iter().copied().fold(0.0, f64::max);
    let around = |middle: usize, far: usize| {
        peaks[middle.saturating_sub(far)..peaks.len().min(middle + far + 1)].iter().copied().fold(0.0, f64::max)
    };
    let bound = |stretch| around(stretch, 1) + FAR_SHARES[0] * around(stretch, 2) + FAR_SHARES[1] * highest;
    (0..peaks.len()).map(|stretch| bound(stretch).min(1.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_matches_the_plain_sum_and_stays_within_its_bounds() {
        let gapped = Dist::uniform(300, 700).map(|points| points * 13 / 5);
        let at_the_edges = Dist::from_weights(&[(5, 0.7), (6, 0.1), (1028, 0.2)]);
        for damage in [gapped, at_the_edges, Dist::die(3)] {
            let grid = Grid::of(&damage);
            for odd in (1..5002).step_by(2) {
                let frequency = Frequency { odd, reach: 5002 };
                let plain: Complex = damage.iter().map(|(value, chance)| frequency.turn(value) * chance).sum();
                assert!((grid.at(frequency) - plain).norm() < 1e-13, "{odd}");
                let start = (frequency.radians() / grid.stretch()).floor() * grid.stretch();
                assert!(plain.norm() <= grid.bound(start, start + grid.stretch()), "{odd}");
            }
        }
    }
}
