//! The table of a whole attack.

use proptest::prelude::*;

use crate::twin::{assert_close, recipe, seeded};

proptest! {
    #![proptest_config(seeded(120))]

    // Small tables are multiplied out, and large ones transformed.
    #[test]
    fn a_total_matches_multiplying_out(recipe in prop_oneof![recipe(20), recipe(900)]) {
        let (attack, expected) = (recipe.attack(), recipe.total());
        let total = attack.total();
        prop_assert_eq!((total.min(), total.max()), (expected.min(), expected.max()));
        prop_assert_eq!((attack.min(), attack.max()), (expected.min(), expected.max()));
        assert_close(attack.mean(), expected.mean());
        for (found, expected) in total.chances().iter().zip(expected.chances()) {
            prop_assert!((found - expected).abs() < 1e-14 && (*found > 0.0) == (*expected > 0.0), "{found} {expected}");
        }
    }
}
