//! Ultima VII, The Black Gate and Serpent Isle, as the Exult engine plays them.
//!
//! Describe an [`Attack`] and [`resolve`] it. Its methods give each answer alone, for only that answer's work.
//! A [`Party`] is the player's character: [`fight`] plays out its whole fights, and [`advice`] deals out its gear and
//! plans its training. [`files`] reads the player's own game and saves.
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

pub mod advice;
mod attack;
mod character;
mod data;
pub mod fight;
pub mod files;
mod set;

pub use attack::{
    Aftermath, Ammo, AmmoKind, Attack, DamageType, Effect, Flag, Hit, Outcome, RuleSet, Usage, Weapon, resolve,
};
pub use character::{Armor, Arms, Fighter, Item, Member, Outfit, Party, Spot, Status, spawned_stat, training};
pub use data::tables;
pub use fight::pace::{FRAMES_A_SECOND, Swings};
pub use set::Set;
