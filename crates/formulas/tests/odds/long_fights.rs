//! Fights too long to step through, against closed forms and exact arithmetic.

use endroll_formulas::odds::{Attack, Dist};

use crate::twin::{assert_close, odds};

#[test]
fn a_boss_matches_big_integer_arithmetic() {
    let odds = odds(Attack::single(1.0, Dist::uniform(8000, 20_000)).attacks_to_kill(30_000_000));
    assert_close(odds.mean(), 2_143.387_724_5);
    assert_close(odds.within(2143), 1.0 - 0.495_024_129_548_397_03);
    assert_close(odds.within(2160), 1.0 - 0.068_037_997_776_333_01);
}
