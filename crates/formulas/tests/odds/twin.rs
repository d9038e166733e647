//! Slow, obvious twins, and the attacks to try them on.

use endroll_formulas::odds::{Attack, Dist, Kill, KillOdds, Line};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// A line's hit chance, damage and count.
type Rolls = (f64, Dist, u32);

/// An attack's recipe: weighted animations, each of lines.
#[derive(Clone, Debug)]
pub(crate) struct Recipe(pub(crate) Vec<(f64, Vec<Rolls>)>);

impl Recipe {
    pub(crate) fn single(hit_chance: f64, damage: Dist) -> Self {
        Self(vec![(1.0, vec![(hit_chance, damage, 1)])])
    }

    pub(crate) fn attack(&self) -> Attack {
        let line = |(hit, damage, times): &Rolls| Line::new(*hit, damage.clone()).times(*times);
        Attack::mixed(self.0.iter().map(|(weight, lines)| (*weight, lines.iter().map(line).collect())).collect())
    }

    /// The whole attack, multiplied out.
    pub(crate) fn total(&self) -> Dist {
        let add = |total: Dist, (hit, damage, times): &Rolls| {
            let line = Dist::mix(&[(1.0 - hit, &Dist::constant(0)), (*hit, &damage.map(|points| points.max(0)))]);
            (0..*times).fold(total, |total, _| line.plus(&total))
        };
        let sums: Vec<Dist> = self.0.iter().map(|(_, lines)| lines.iter().fold(Dist::constant(0), add)).collect();
        Dist::mix(&self.0.iter().map(|(weight, _)| *weight).zip(&sums).collect::<Vec<_>>())
    }
}

/// Flat, humped, gapped, spiked and nearly fixed tables, about `size` wide at most.
pub(crate) fn table(size: i64) -> impl Strategy<Value = Dist> {
    (0..8, -2..size, 1..size, 2..7_i64, 0.01..0.99).prop_map(|(shape, low, width, step, share): (_, _, _, _, f64)| {
        let flat = Dist::uniform(low, low + width);
        let with = |other: Dist| Dist::mix(&[(share, &other), (1.0 - share, &flat)]);
        match shape {
            0 => flat,
            1 => flat.plus(&Dist::die(width / step)),
            2 => flat.map(|points| points / step * step),
            3 => flat.map(|points| points / step * step + 1),
            4 => with(flat.map(|points| points * 5 / 2)),
            5 => with(Dist::constant(1)),
            6 => flat.map(|points| points.min(low + width / step)),
            _ => Dist::uniform(low + width, low + width + step % 2),
        }
    })
}

pub(crate) fn hit_chance() -> impl Strategy<Value = f64> {
    prop_oneof![Just(1.0), 0.3..1.0]
}

pub(crate) fn recipe(size: i64) -> impl Strategy<Value = Recipe> {
    let lines = prop::collection::vec((hit_chance(), table(size), 1..4_u32), 1..3);
    prop_oneof![
        (hit_chance(), table(size)).prop_map(|(hit, damage)| Recipe::single(hit, damage)),
        prop::collection::vec((0.1..1.0, lines), 1..3).prop_map(Recipe),
    ]
}

/// The chance of being alive after 0, 1, 2… attacks, by following every amount of HP lost.
pub(crate) fn alive_by_stepping<'a>(hp: usize, damage_at: impl Fn(usize) -> &'a Dist) -> Vec<f64> {
    let mut lost = vec![0.0; hp];
    lost[0] = 1.0;
    let mut alive = vec![1.0];
    while alive[alive.len() - 1] > 1e-14 {
        let mut next = vec![0.0; hp];
        for (before, chance) in lost.iter().enumerate().filter(|(_, chance)| **chance > 1e-22) {
            let damage = damage_at(before);
            for (cell, roll) in next.iter_mut().skip(before + damage.min() as usize).zip(damage.chances()) {
                *cell += chance * roll;
            }
        }
        lost = next;
        alive.push(lost.iter().sum());
    }
    alive
}

#[track_caller]
pub(crate) fn odds(kill: Kill) -> KillOdds {
    match kill {
        Kill::Takes(odds) => odds,
        other => panic!("expected odds, got {other:?}"),
    }
}

#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "found {found}, expected {expected}");
}

#[track_caller]
pub(crate) fn assert_matches(odds: &KillOdds, alive: &[f64]) {
    assert_close(odds.mean(), alive.iter().sum());
    for (attacks, alive) in (0..).zip(alive) {
        assert_close(odds.within(attacks), 1.0 - alive);
    }
}

/// The chance of `wanted` or more successes, from the ratios between neighbouring terms within 9σ of the mean.
pub(crate) fn binomial_at_least(tries: u64, chance: f64, wanted: i64) -> f64 {
    let tries = tries as f64;
    let stray = 9.0 * (tries * chance * (1.0 - chance)).sqrt() + 20.0;
    let (low, high) = ((tries * chance - stray).max(0.0) as i64, (tries * chance + stray).min(tries) as i64);
    let (mut term, mut all, mut enough) = (1e-150, 0.0, 0.0);
    for count in low..=high {
        all += term;
        enough += if count >= wanted { term } else { 0.0 };
        term *= (tries - count as f64) / (count + 1) as f64 * chance / (1.0 - chance);
    }
    enough / all
}
