//! How far a weapon reaches. Source: Exult, `attack_target` in `combat.cc` and `get_effective_range` in `actors.cc`.

use super::stats::Stat;
use super::weapon::Blow;
use crate::ultima::{Attack, Usage};

const LONGEST_THROW: i64 = 31;

impl Attack {
    /// The greatest distance at which the attack can be made, in tiles. The post sets no limit.
    pub fn farthest(&self) -> Option<i64> {
        let range = i64::from(self.weapon.range);
        let arm = Stat::Strength.of(&self.striker(), self.rules).min(Stat::Combat.of(&self.striker(), self.rules));
        self.rules.mechanics().ranges.then_some(match self.weapon.usage {
            Usage::Melee | Usage::Missile => range,
            Usage::PoorThrown => range.max(arm).min(LONGEST_THROW),
            Usage::GoodThrown => range.max(2 * arm).min(LONGEST_THROW),
        })
    }

    /// Whether the target is close enough to attack.
    pub fn in_range(&self) -> bool {
        self.farthest().is_none_or(|farthest| i64::from(self.distance) <= farthest)
    }

    /// Whether a projectile flies, under rules that know of them.
    pub(super) fn is_ranged(&self) -> bool {
        self.rules.mechanics().ranges && self.weapon.usage != Usage::Melee && !self.is_swung_not_thrown()
    }

    /// Points of the attack that a throw loses to distance. Bows lose none.
    pub(super) fn throw_penalty(&self) -> i64 {
        match self.weapon.usage {
            Usage::PoorThrown => i64::from(self.distance),
            Usage::GoodThrown => i64::from(self.distance) / 2,
            Usage::Melee | Usage::Missile => 0,
        }
    }

    pub(super) fn blow(&self) -> Blow {
        self.weapon.loaded_with(if self.is_swung_not_thrown() { self.ammo.unspent() } else { self.ammo })
    }

    fn is_swung_not_thrown(&self) -> bool {
        let throwable = matches!(self.weapon.usage, Usage::PoorThrown | Usage::GoodThrown);
        self.rules.mechanics().ranges && throwable && self.distance <= self.weapon.range
    }
}
