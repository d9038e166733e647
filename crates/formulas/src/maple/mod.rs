//! MapleStory before Big Bang: Global, from about v55 to v92.
//!
//! Describe a [`Fight`], and [`resolve`] it into an [`Outcome`]. Three [`RuleSet`]s share the one pipeline.
//! For the other direction see [`Defender`], and for the price of losing, [`LossAccount`].
//!
//! ```
//! use endroll_formulas::maple::{self, Character, Fight, Job, Learned, Monster, Passive, Weapon};
//!
//! let mut fighter = Character::new(Job::Fighter, 50);
//! (fighter.str, fighter.dex, fighter.attack) = (230, 60, 80);
//! fighter.weapon = Weapon::TwoHandedSword;
//! fighter.passives[Passive::WeaponMastery] = 20;
//!
//! let hector = Monster::with_id(5130104).unwrap();
//! let mut fight = Fight::new(fighter, hector.clone());
//! fight.skill = Learned::new(1001004, 20); // Power Strike
//!
//! let outcome = maple::resolve(&fight)?;
//! assert_eq!(fight.stat_window(), (505, 894));
//! assert_eq!(outcome.line_range(), (1060, 2053));
//! assert_eq!(outcome.accuracy.never_misses_from, 88);
//! let within_four = outcome.attacks_to_kill().odds().unwrap().within(4);
//! assert!((within_four - 0.491).abs() < 0.001);
//! # Ok::<(), maple::NoDamage>(())
//! ```

// The game's data.
mod element;
mod job;
mod monster;
mod packed;
mod passive;
mod quirks;
mod skill;
mod sources;
mod weapon;

// The inputs.
mod character;
mod fight;
mod rule_set;

// The rules of an attack. `resolve` sends each roll of `base` down the `pipeline`.
mod accuracy;
mod base;
mod combo;
mod critical;
mod falloff;
mod lingering;
mod meso;
mod multipliers;
mod pipeline;
mod remarks;
mod resolve;
mod speed;

// What monsters do to the character.
mod death;
mod defender;
mod dodge;
mod guards;
mod taken;

// The exact distributions.
mod line;
mod outcome;
mod shape;

pub use accuracy::Accuracy;
pub use character::{Bonuses, Character};
pub use critical::Critical;
pub use death::{Death, ExpLoss, LossAccount, exp_to_next_level};
pub use defender::Defender;
pub use element::{Element, Reaction, Reactions};
pub use fight::{Cap, Fight, Learned, Plain, Typed};
pub use guards::Split;
pub use job::{Class, Job};
pub use lingering::Lingering;
pub use meso::{DISCONNECT_REPORTS, ShownNumber};
pub use monster::{Monster, MonsterGroup};
pub use outcome::{Means, Outcome};
pub use passive::{Passive, Passives};
pub use quirks::{Falloff, Quirks};
pub use resolve::{NoDamage, resolve};
pub use rule_set::RuleSet;
pub use skill::{Skill, SkillKind, SkillLevel, Version};
pub use speed::Period;
pub use taken::{MonsterAttack, Taken};
pub use weapon::{Multipliers, Scaling, Weapon};
