//! Tables too wide to step through, against closed forms and one plain transform of the whole fight.

use endroll_formulas::odds::{Attack, Dist, Line};
use proptest::prelude::*;
use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use crate::twin::{assert_close, hit_chance, odds, seeded, table};

/// The chance that `rolls` rolls of `line` reach `hp`, from a transform with room for the highest sum.
fn reach_by_one_transform(line: &Dist, rolls: u64, hp: u32) -> f64 {
    let size = (line.max() as usize * rolls as usize + 1).next_power_of_two();
    let mut cells = vec![Complex::from(0.0); size];
    line.iter().for_each(|(value, chance)| cells[value as usize].re = chance);
    let mut planner = FftPlanner::new();
    planner.plan_fft_forward(size).process(&mut cells);
    cells.iter_mut().for_each(|cell| *cell = cell.powu(rolls as u32));
    planner.plan_fft_inverse(size).process(&mut cells);
    cells[hp as usize..].iter().map(|cell| cell.re).sum::<f64>() / size as f64
}

fn check(hit: f64, damage: Dist, lines: u32, hp: u32, share: f64) {
    let line = Dist::mix(&[(1.0 - hit, &Dist::constant(0)), (hit, &damage.map(|points| points.max(0)))]);
    let odds = odds(Attack::mixed(vec![(1.0, vec![Line::new(hit, damage).times(lines)])]).attacks_to_kill(hp));
    let attacks = odds.percentile(share);
    assert_close(odds.within(attacks), reach_by_one_transform(&line, attacks * u64::from(lines), hp));
}

proptest! {
    #![proptest_config(seeded(60))]

    // These cross from sweeping to scanning for peaks, and from probing by runs to probing by blocks.
    #[test]
    fn wide_lines_match_one_transform(
        hit in hit_chance(),
        damage in table(1500),
        lines in 1..4_u32,
        doublings in 0.0..7.0_f64,
        share in 0.01..0.99,
    ) {
        prop_assume!(damage.mean() > 1.0);
        let hp = (damage.mean() * hit * doublings.exp2()) as u32 + 1;
        check(hit, damage, lines, hp, share);
    }
}

#[test]
fn three_lines_with_criticals_and_copies_match_one_transform() {
    let plain = Dist::uniform(3000, 7000).plus(&Dist::die(300));
    let critical = plain.map(|points| points * 13 / 5);
    let with_copy = Dist::mix(&[(0.35, &plain), (0.65, &critical)]).map(|points| points + points / 2);
    check(0.85, with_copy, 3, 400_000, 0.5);
}

#[test]
fn two_million_values_match_the_count_of_ways_to_fall_short() {
    const SIDES: f64 = 2e6;
    // Stars and bars, with inclusion and exclusion of the rolls that pass the top.
    let choose = |from: f64, count: u32| {
        (0..count).map(|taken| (from - f64::from(taken)).max(0.0) / f64::from(taken + 1)).product()
    };
    let alive = |rolls: u32, hp: f64| -> f64 {
        let term = |over: u32| -> f64 {
            let (which, ways): (f64, f64) =
                (choose(rolls.into(), over), choose(hp - 1.0 - f64::from(over) * SIDES, rolls));
            (-1.0_f64).powi(over as i32) * which * ways
        };
        (0..=rolls).map(term).sum::<f64>() / SIDES.powi(rolls as i32)
    };
    let attack = Attack::single(1.0, Dist::die(SIDES as i64));
    for hp in [200, 1_500_000, 2_000_000, 2_000_001, 3_000_000, 5_000_000] {
        let odds = odds(attack.attacks_to_kill(hp));
        assert_close(odds.mean(), (0..25).map(|rolls| alive(rolls, hp.into())).sum());
        for rolls in 1..12 {
            assert_close(odds.within(rolls.into()), 1.0 - alive(rolls, hp.into()));
        }
    }
}
