//! Fights that a twin can step through, attack by attack.

use endroll_formulas::odds::{Attack, Dist, Kill, Line, Obstacle};
use proptest::prelude::*;

use crate::twin::{Recipe, alive_by_stepping, assert_close, assert_matches, odds, recipe, seeded};

fn check(recipe: &Recipe, mean_attacks: f64) {
    let total = recipe.total();
    if total.mean() > 0.2 {
        let hp = (total.mean() * mean_attacks) as u32 + 1;
        assert_matches(&odds(recipe.attack().attacks_to_kill(hp)), &alive_by_stepping(hp as usize, |_| &total));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_few_attacks_match_stepping(recipe in recipe(120), attacks in 0.0..6.0) {
        check(&recipe, attacks);
    }

    // The plan changes from a sweep to probing somewhere in this range, at a point that depends on the table.
    #[test]
    fn tens_of_attacks_match_stepping(recipe in recipe(30), attacks in 4.0..60.0) {
        check(&recipe, attacks);
    }

    #[test]
    fn hundreds_of_attacks_match_stepping(recipe in recipe(9), attacks in 60.0..400.0) {
        check(&recipe, attacks);
    }

    #[test]
    fn only_the_impossible_is_0_and_only_the_certain_is_1(recipe in recipe(40), hp in 1..3000_u32, attacks in 0..300_u64) {
        let total = recipe.total();
        prop_assume!(total.max() > 0);
        let chance = odds(recipe.attack().attacks_to_kill(hp)).within(attacks);
        prop_assert_eq!(chance == 0.0, attacks as i64 * total.max() < hp.into());
        prop_assert_eq!(chance == 1.0, attacks as i64 * total.min() >= hp.into());
    }

    #[test]
    fn a_percentile_is_the_first_count_to_reach_its_share(recipe in recipe(40), hp in 1..2_000_000_u32, share in 0.001..0.999) {
        prop_assume!(recipe.total().max() > 0);
        let odds = odds(recipe.attack().attacks_to_kill(hp));
        let attacks = odds.percentile(share);
        prop_assert!(odds.within(attacks - 1) < share && share <= odds.within(attacks) + 1e-9);
    }

    #[test]
    fn a_curve_covers_the_rise_in_the_points_allowed(recipe in recipe(40), hp in 1..50_000_u32, points in 2..80_usize) {
        prop_assume!(recipe.total().max() > 0);
        let curve = odds(recipe.attack().attacks_to_kill(hp)).curve(points);
        let (first, last) = (curve[0], curve[curve.len() - 1]);
        prop_assert!(curve.len() <= points && curve.is_sorted_by(|one, next| one.0 < next.0));
        prop_assert!((first.0 == 1 || first.1 < 0.001) && last.1 > 0.998);
    }
}

#[test]
fn means_match_exact_arithmetic() {
    assert_close(odds(Attack::single(0.5, Dist::uniform(1, 30)).attacks_to_kill(200)).mean(), 27.053_762_850_2);
    assert_close(odds(Attack::single(0.9, Dist::uniform(2000, 3500)).attacks_to_kill(80_000)).mean(), 32.892_378_264);
}

#[test]
fn a_chance_of_exactly_a_half_is_the_median() {
    assert_eq!(odds(Attack::single(0.5, Dist::constant(10)).attacks_to_kill(10)).percentile(0.5), 1);
    assert_eq!(odds(Attack::single(0.5, Dist::constant(10)).attacks_to_kill(30)).percentile(0.5), 5);
    assert_eq!(odds(Attack::single(1.0, Dist::die(6)).attacks_to_kill(11)).percentile(0.5), 3);
}

#[test]
fn an_attack_that_cannot_kill_says_why() {
    let obstacle = |attack: Attack| match attack.attacks_to_kill(5) {
        Kill::Never(obstacle) => obstacle,
        other => panic!("{other:?}"),
    };
    assert_eq!(obstacle(Attack::single(0.0, Dist::die(6))), Obstacle::NeverHits);
    assert_eq!(obstacle(Attack::single(f64::NAN, Dist::die(6))), Obstacle::NeverHits);
    assert_eq!(obstacle(Attack::mixed(Vec::new())), Obstacle::NeverHits);
    assert_eq!(obstacle(Attack::mixed(vec![(1.0, vec![Line::new(1.0, Dist::die(6)).times(0)])])), Obstacle::NeverHits);
    assert_eq!(obstacle(Attack::single(1.0, Dist::uniform(-4, 0))), Obstacle::NoDamage);
}

#[test]
fn no_hp_takes_no_attacks() {
    let odds = odds(Attack::single(0.0, Dist::die(6)).attacks_to_kill(0));
    assert_eq!((odds.mean(), odds.most(), odds.within(0), odds.percentile(0.5)), (0.0, Some(0), 1.0, 0));
    assert_eq!(odds.curve(10), [(0, 1.0)]);
}
