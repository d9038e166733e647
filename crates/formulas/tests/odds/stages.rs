//! Fights in which the attack changes as the target weakens.

use endroll_formulas::odds::{Attack, Dist, Kill, Obstacle, attacks_to_kill_in_stages};
use proptest::prelude::*;

use crate::twin::{Recipe, alive_by_stepping, assert_close, assert_matches, binomial_at_least, odds, recipe, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_stages_match_stepping(early in recipe(15), late in recipe(15), first in 0..60_u32, second in 1..30_u32) {
        let totals = [early.total(), late.total()];
        prop_assume!(totals.iter().all(|total| total.mean() > 0.1));
        let odds = odds(attacks_to_kill_in_stages(&[(first, &early.attack()), (second, &late.attack())]));
        let alive = alive_by_stepping((first + second) as usize, |lost| &totals[usize::from(lost >= first as usize)]);
        assert_matches(&odds, &alive);
    }

    #[test]
    fn stages_that_share_an_attack_are_one_fight(recipe in recipe(15), first in 1..60_u32, second in 1..30_u32) {
        let attack = recipe.attack();
        prop_assume!(attack.max() > 0);
        let staged = odds(attacks_to_kill_in_stages(&[(first, &attack), (second, &attack)]));
        let whole = odds(attack.attacks_to_kill(first + second));
        prop_assert_eq!((staged.fewest(), staged.most()), (whole.fewest(), whole.most()));
        assert_close(staged.mean(), whole.mean());
    }
}

#[test]
fn a_harmless_stage_stalls_the_fight_unless_every_blow_skips_it() {
    let (blow, harmless) = (Attack::single(0.5, Dist::uniform(8, 9)), Attack::single(1.0, Dist::constant(0)));
    assert!(matches!(attacks_to_kill_in_stages(&[(5, &blow), (4, &harmless)]), Kill::Never(Obstacle::Stalls)));
    assert!(matches!(attacks_to_kill_in_stages(&[(5, &harmless), (4, &blow)]), Kill::Never(Obstacle::NoDamage)));
    assert_close(odds(attacks_to_kill_in_stages(&[(5, &blow), (3, &harmless)])).mean(), 2.0);
}

#[test]
fn stages_too_large_to_step_through_still_bracket_the_mean() {
    let attack = Attack::single(0.5, Dist::constant(10));
    let kill = attacks_to_kill_in_stages(&[(1_000_000_000, &attack), (1_000_000_000, &attack)]);
    let Kill::TooLong { mean_at_least, mean_at_most } = kill else { panic!("{kill:?}") };
    assert!(mean_at_least <= 4e8 && (4e8..4.0001e8).contains(&mean_at_most));
}

proptest! {
    #![proptest_config(seeded(40))]

    // Stepping gives way to leaping in this range of hit chances.
    #[test]
    fn rare_damage_in_one_stage_matches_stepping(halvings in 2.0..9.0_f64, sides in 1..6_i64, hp in 1..14_u32) {
        let recipes = [Recipe::single(halvings.exp2().recip(), Dist::die(sides)), Recipe::single(0.9, Dist::die(4))];
        let odds = odds(attacks_to_kill_in_stages(&[(hp, &recipes[0].attack()), (4, &recipes[1].attack())]));
        let totals = recipes.map(|recipe| recipe.total());
        assert_matches(&odds, &alive_by_stepping(hp as usize + 4, |lost| &totals[usize::from(lost >= hp as usize)]));
    }
}

#[test]
fn one_hit_in_a_billion_and_a_sure_finish_is_a_binomial() {
    let (rare, sure) = (Attack::single(1e-9, Dist::constant(1)), Attack::single(1.0, Dist::constant(5)));
    let odds = odds(attacks_to_kill_in_stages(&[(30, &rare), (10, &sure)]));
    assert_close(odds.mean(), 30e9 + 2.0);
    for (attacks, chance) in odds.curve(10) {
        assert_close(chance, binomial_at_least(attacks - 2, 1e-9, 30));
    }
}
