//! The rules of one attack.

mod damage;
mod effects;
mod health;
mod hit;
mod outcome;
mod reach;
mod rule_set;
mod stats;
mod weapon;

pub use effects::Effect;
pub use health::Aftermath;
pub use outcome::{Hit, Outcome, resolve};
pub use rule_set::RuleSet;
pub use weapon::{Ammo, AmmoKind, DamageType, Flag, Usage, Weapon};

use super::Fighter;

/// One fighter's attack on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// Whose account of combat to follow.
    pub rules: RuleSet,
    /// Exult's option, from −3 (easiest) to 3 (hardest).
    pub difficulty: i8,
    /// Tiles between the two.
    pub distance: u8,
    /// Points added to the attack, for a bonus that the rule set has no figure for.
    pub hit_modifier: i16,
    /// Points taken from the attack, likewise.
    pub range_penalty: i16,
    /// Who strikes.
    pub attacker: Fighter,
    /// What they strike with.
    pub weapon: Weapon,
    /// It counts whenever it is given, except that a thrown weapon swung within its range spends none.
    pub ammo: Ammo,
    /// Who is struck.
    pub defender: Fighter,
}

builders!(Attack {
    with_rules(rules: RuleSet);
    with_difficulty(difficulty: i8);
    with_distance(distance: u8);
    with_hit_modifier(hit_modifier: i16);
    with_range_penalty(range_penalty: i16);
    with_ammo(ammo: Ammo);
});

impl Attack {
    /// An attack from the next tile, under Exult at normal difficulty.
    pub fn new(attacker: Fighter, weapon: Weapon, defender: Fighter) -> Self {
        Self {
            rules: RuleSet::Exult,
            difficulty: 0,
            distance: 1,
            hit_modifier: 0,
            range_penalty: 0,
            attacker,
            weapon,
            ammo: Ammo::default(),
            defender,
        }
    }
}
