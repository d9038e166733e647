//! The cheap brackets hold the exact answers.

use endroll_formulas::odds::{Attack, Dist};
use proptest::prelude::*;

use crate::twin::{odds, recipe, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn brackets_hold_the_exact_answers(recipe in recipe(4000), doublings in -3.0..9.0_f64, share in 0.01..0.99) {
        let attack = recipe.attack();
        prop_assume!(attack.max() > 0);
        let hp = (attack.mean() * doublings.exp2()) as u32 + 1;
        let exact = odds(attack.attacks_to_kill(hp));

        let (low, high) = attack.mean_attacks_bracket(hp).unwrap();
        prop_assert!(low <= exact.mean() && exact.mean() <= high && high <= 1.01 * low, "{low} {} {high}", exact.mean());

        let attacks = exact.percentile(share);
        let (low, high) = attack.kill_chance_bracket(hp, attacks);
        prop_assert!((low..=high).contains(&exact.within(attacks)), "{low} {} {high}", exact.within(attacks));
    }

    // Damage this low is never rounded, so only the solver's own error is in the bracket.
    #[test]
    fn a_short_fight_of_weak_lines_has_a_narrow_bracket(recipe in recipe(60), share in 0.0..1.0) {
        let attack = recipe.attack();
        prop_assume!(attack.max() > 0);
        let hp = (8.0 * attack.max() as f64 * share) as u32 + 1;
        let exact = odds(attack.attacks_to_kill(hp)).mean();
        let (low, high) = attack.mean_attacks_bracket(hp).unwrap();
        prop_assert!(low <= exact && exact <= high && high <= 1.01 * low, "{low} {exact} {high}");
    }
}

#[test]
fn the_bracket_on_a_short_fight_is_narrow_enough_to_use() {
    let (low, high) = Attack::single(0.9, Dist::uniform(20_000, 40_000)).kill_chance_bracket(100_000, 4);
    assert!(0.0 < high - low && high - low < 0.02, "{low} {high}");
}

#[test]
fn an_attack_that_cannot_kill_has_no_mean() {
    let attack = Attack::single(0.0, Dist::die(6));
    assert_eq!((attack.mean_attacks_bracket(5), attack.kill_chance_bracket(5, 100)), (None, (0.0, 0.0)));
}
