//! Pearson's chi-square test of fit. It counts hits in ranges, so whole numbers and ties do it no harm.

use endroll_formulas::odds::Dist;
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// The usual condition for the chi-square approximation: ranges are pooled until each expects this many hits.
const LEAST_EXPECTED: f64 = 5.0;
const MOST_RANGES: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub statistic: f64,
    pub degrees_of_freedom: usize,
    /// How often chance alone would give a statistic at least this large.
    pub p_value: f64,
}

/// `hits` are ascending, here and below. `None` where there are too few to test.
pub fn against(hits: &[i64], predicted: &Dist) -> Option<Test> {
    let running_total = |total: &mut f64, chance: &f64| Some(std::mem::replace(total, *total + chance) + chance);
    let at_most: Vec<f64> = predicted.chances().iter().scan(0.0, running_total).collect();
    test(hits, (predicted.min(), predicted.max()), &|value| at_most[(value - predicted.min()) as usize], 0)
}

/// Against equal chances from the lowest hit to the highest.
pub fn against_flat(hits: &[i64]) -> Option<Test> {
    let (low, high) = (*hits.first()?, *hits.last()?);
    test(hits, (low, high), &|value| (value - low + 1) as f64 / (high - low + 1) as f64, 0)
}

/// Against a rounded normal curve with the hits' own mean and spread, which costs two degrees of freedom.
pub fn against_normal(hits: &[i64]) -> Option<Test> {
    let count = hits.len() as f64;
    let mean = hits.iter().map(|&hit| hit as f64).sum::<f64>() / count;
    let spread = (hits.iter().map(|&hit| (hit as f64 - mean).powi(2)).sum::<f64>() / count).sqrt();
    let at_most = |value: i64| {
        let z = (value as f64 + 0.5 - mean) / spread;
        0.5 + (0.5 * (1.0 - tail(z * z, 1))).copysign(z)
    };
    // The range runs past the hits, so that a tail with none in it counts against the curve.
    let reach = (4.0 * spread) as i64;
    test(hits, (*hits.first()? - reach, *hits.last()? + reach), &at_most, 2)
}

/// Whether the hits' mean fits the prediction's. It notices a small shift that the ranges above would miss.
pub fn of_mean(hits: &[i64], predicted: &Dist) -> Option<Test> {
    // From about this many on, a mean follows the normal curve.
    const FEWEST: usize = 10;
    let (count, expected) = (hits.len() as f64, predicted.mean());
    let variance: f64 = predicted.iter().map(|(value, chance)| chance * (value as f64 - expected).powi(2)).sum();
    let mean = hits.iter().map(|&hit| hit as f64).sum::<f64>() / count;
    let statistic = count * (mean - expected).powi(2) / variance;
    (hits.len() >= FEWEST && variance > 0.0).then(|| Test {
        statistic,
        degrees_of_freedom: 1,
        p_value: tail(statistic, 1),
    })
}

fn test(hits: &[i64], (low, high): (i64, i64), at_most: &dyn Fn(i64) -> f64, fitted: usize) -> Option<Test> {
    let count = hits.len() as f64;
    let least_share = (LEAST_EXPECTED / count).max(1.0 / MOST_RANGES) - 1e-12;
    // Observed and expected, for each range.
    let mut cells: Vec<(usize, f64)> = Vec::new();
    let (mut counted, mut covered) = (0, 0.0);
    loop {
        let end = first_where(low, high, &|value| at_most(value) >= covered + least_share);
        if end == high || 1.0 - at_most(end) < least_share {
            break;
        }
        let seen = hits.partition_point(|&hit| hit <= end);
        cells.push((seen - counted, count * (at_most(end) - covered)));
        (counted, covered) = (seen, at_most(end));
    }
    cells.push((hits.len() - counted, count * (1.0 - covered)));
    let degrees_of_freedom = cells.len().checked_sub(1 + fitted).filter(|degrees| *degrees > 0)?;
    Some(of_cells(&cells, degrees_of_freedom))
}

/// The first value for which `holds` does, or `high`.
fn first_where(mut low: i64, mut high: i64, holds: &dyn Fn(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    high
}

fn of_cells(cells: &[(usize, f64)], degrees_of_freedom: usize) -> Test {
    let statistic = cells.iter().map(|&(seen, expected)| (seen as f64 - expected).powi(2) / expected).sum();
    Test { statistic, degrees_of_freedom, p_value: tail(statistic, degrees_of_freedom) }
}

/// The chance that a chi-square variable is above `statistic`.
fn tail(statistic: f64, degrees_of_freedom: usize) -> f64 {
    ChiSquared::new(degrees_of_freedom as f64).map_or(f64::NAN, |chi_squared| chi_squared.sf(statistic))
}
