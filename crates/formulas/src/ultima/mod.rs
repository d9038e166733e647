//! Ultima VII, The Black Gate and Serpent Isle, as the Exult engine plays them.
//!
//! Describe an [`Attack`] and [`resolve`] it. Its methods give each answer alone, for only that answer's work.
//! [`fight`] plays out a whole fight, [`training`] plans lessons, and [`files`] reads the player's own game.
//! Chances run from 0 to 1.
//!
//! ```
//! use endroll_formulas::ultima::{self, Attack, Fighter, tables};
//!
//! let avatar = tables::character("Avatar")?.value.fighter;
//! let sword = tables::weapon("sword")?.value.weapon;
//! let attack = Attack::new(avatar, sword, Fighter::new(20, 12).with_armor(4));
//!
//! let outcome = ultima::resolve(&attack);
//! assert_eq!(outcome.hit_chance, 18.0 / 30.0);
//! assert!((outcome.hit.unwrap().damage.mean() - 653.0 / 144.0).abs() < 1e-12);
//!
//! assert_eq!(attack.attacks_to_kill().odds().map(|odds| odds.fewest()), Some(3));
//! assert_eq!(attack.with_difficulty(3).hit_chance(), 12.0 / 30.0);
//! # Ok::<(), endroll_formulas::NotFound>(())
//! ```

mod builders;
mod damage;
mod effects;
pub mod fight;
mod fighter;
pub mod files;
mod health;
mod hit;
mod outcome;
mod pace;
mod reach;
mod rule_set;
mod set;
mod stats;
pub mod tables;
pub mod training;
mod weapon;

pub use effects::Effect;
pub use fighter::{Fighter, Status, spawned_stat};
pub use health::Aftermath;
pub use outcome::{Hit, Outcome, resolve};
pub use pace::{FRAMES_A_SECOND, Swings};
pub use rule_set::RuleSet;
pub use set::Set;
pub use weapon::{Ammo, DamageType, Flag, Usage, Weapon};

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
