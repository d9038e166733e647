//! Fights too long to step through, against closed forms and exact arithmetic.

use endroll_formulas::odds::{Attack, Dist, Kill, KillOdds, Line};
use proptest::prelude::*;

use crate::twin::{assert_close, binomial_at_least, odds, recipe, seeded};

const MOST_HP: u32 = 2_100_000_000;

/// Evenly spread in its logarithm, so that every change of method is crossed.
fn hp() -> impl Strategy<Value = u32> {
    prop_oneof![4 => (1.0..31.0_f64).prop_map(|doublings| doublings.exp2() as u32), 1 => Just(MOST_HP)]
}

#[track_caller]
fn assert_curve(odds: &KillOdds, expected: impl Fn(u64) -> f64) {
    for attacks in [1e-6, 0.2, 0.5, 0.9, 0.999_999].map(|share| odds.percentile(share)) {
        assert_close(odds.within(attacks), expected(attacks));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn lines_of_fixed_damage_are_a_binomial(
        hp in hp(),
        damage in prop_oneof![Just(1), 2..200_000_u32],
        lines in 1..7_u32,
        hit in prop_oneof![Just(1e-4), Just(0.01), 0.01..0.99, Just(0.999_999)],
    ) {
        let attack = Attack::mixed(vec![(1.0, vec![Line::new(hit, Dist::constant(damage.into())).times(lines)])]);
        let odds = odds(attack.attacks_to_kill(hp));
        assert_curve(&odds, |attacks| binomial_at_least(attacks * u64::from(lines), hit, hp.div_ceil(damage).into()));
    }

    #[test]
    fn a_base_and_a_handful_of_coins_are_a_binomial(
        hp in hp(),
        base in prop_oneof![Just(0), 1..30_000_i64],
        coins in 1..200_u64,
        worth in 1..4_i64,
        heads in prop_oneof![Just(0.5), Just(0.03125), Just(0.96875)],
    ) {
        let coin = Dist::from_weights(&[(0, 1.0 - heads), (worth, heads)]);
        let damage = (0..coins).fold(Dist::constant(base), |total, _| coin.plus(&total));
        let wanted = |attacks: u64| (i64::from(hp) - attacks as i64 * base + worth - 1).div_euclid(worth);
        let odds = odds(Attack::single(1.0, damage).attacks_to_kill(hp));
        assert_curve(&odds, |attacks| binomial_at_least(attacks * coins, heads, wanted(attacks)));
    }

    // The renewal theorem: far from 0, each total is reached with chance 1/μ, unless all damage shares a factor.
    #[test]
    fn the_mean_of_a_very_long_fight_is_the_renewal_limit(recipe in recipe(300), hp in 1_000_000_000..=MOST_HP) {
        let total = recipe.total();
        prop_assume!(total.chances().windows(2).skip(1).any(|pair| pair[0] > 1e-3 && pair[1] > 1e-3));
        prop_assume!(total.variance() > 10.0);
        let mean = total.mean();
        let limit = f64::from(hp - 1) / mean + (total.variance() + mean * mean + mean) / (2.0 * mean * mean);
        let found = odds(recipe.attack().attacks_to_kill(hp)).mean();
        prop_assert!((found / limit - 1.0).abs() < 1e-12, "{found} {limit}");
    }
}

#[test]
fn a_boss_matches_big_integer_arithmetic() {
    let odds = odds(Attack::single(1.0, Dist::uniform(8000, 20_000)).attacks_to_kill(30_000_000));
    assert_close(odds.mean(), 2_143.387_724_5);
    assert_close(odds.within(2143), 1.0 - 0.495_024_129_548_397_03);
    assert_close(odds.within(2160), 1.0 - 0.068_037_997_776_333_01);
}

#[test]
fn a_rare_extra_point_over_billions_of_attacks_is_a_binomial() {
    let rare = (-23.0_f64).exp2();
    let odds = odds(Attack::single(1.0, Dist::from_weights(&[(1, 1.0 - rare), (2, rare)])).attacks_to_kill(MOST_HP));
    assert_curve(&odds, |attacks| binomial_at_least(attacks, rare, i64::from(MOST_HP) - attacks as i64));
}

#[test]
fn a_fight_too_long_to_count_still_gives_its_mean() {
    let kill = Attack::single(1e-9, Dist::constant(1)).attacks_to_kill(MOST_HP);
    let Kill::TooLong { mean_at_least, mean_at_most } = kill else { panic!("{kill:?}") };
    assert!((mean_at_least..mean_at_most).contains(&2.1e18) && mean_at_most / mean_at_least < 1.000_001);
}

#[test]
fn a_fight_past_the_ceiling_on_work_brackets_its_mean() {
    let lottery = Dist::from_weights(&[(1, 1.0 - 1e-6), (1_000_000, 1e-6)]);
    let kill = Attack::single(1.0, lottery.clone()).attacks_to_kill(MOST_HP);
    let Kill::TooLong { mean_at_least, mean_at_most } = kill else { panic!("{kill:?}") };
    assert_close(mean_at_least, f64::from(MOST_HP) / lottery.mean());
    assert!((1.0..1.001).contains(&(mean_at_most / mean_at_least)));
}
