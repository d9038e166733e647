//! MapleStory before Big Bang: Global, from about v55 to v92.
//!
//! Describe a [`Fight`], and [`resolve`] it into an [`Outcome`]. Three [`RuleSet`]s share the one pipeline.
//! For the other direction see [`Defender`], and for the price of losing, [`LossAccount`].
//!
//! Numbers from the game's data keep its units, so most are in percent: [`Critical::chance`] is 40 for two in five.
//! Chances that this crate works out run from 0 to 1: [`Accuracy::chance`], [`Critical::share`] and all odds.
//!
//! ```
//! use endroll_formulas::maple::{self, Character, Fight, Job, Monster, Passive, Weapon};
//!
//! let fighter = Character::new(Job::Fighter, 50)
//!     .with_str(230)
//!     .with_dex(60)
//!     .with_attack(80)
//!     .with_weapon(Weapon::TwoHandedSword)
//!     .with_passive(Passive::WeaponMastery, 20);
//! let fight = Fight::new(fighter, Monster::find("Hector")?.clone()).with_skill("Power Strike", 20)?;
//!
//! let outcome = maple::resolve(&fight)?;
//! assert_eq!(fight.stat_window(), (505, 894));
//! assert_eq!(outcome.line_range(), (1060, 2053));
//! assert_eq!(outcome.accuracy.never_misses_from, 88);
//! let within_four = outcome.attacks_to_kill().odds().unwrap().within(4);
//! assert!((within_four - 0.491).abs() < 0.001);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The game's data.
mod element;
mod job;
mod monster;
mod moves;
mod packed;
mod passive;
mod quirks;
mod skill;
mod sources;
mod weapon;

// The inputs.
mod builders;
mod character;
mod fight;
pub mod gear;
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
mod no_damage;
mod pipeline;
mod remarks;
mod resolve;
mod roll;
mod speed;

// What monsters do to the character.
mod death;
mod defender;
mod dodge;
mod guards;
mod taken;

// Whole maps and bosses.
mod boss;
mod hunt;
mod map;
mod party;

// The exact distributions.
mod line;
mod outcome;
mod shape;

pub use accuracy::Accuracy;
pub use boss::{Boss, BossPart, Stage};
pub use character::{Bonuses, Character};
pub use critical::Critical;
pub use death::{Death, ExpLoss, LossAccount, exp_to_next_level};
pub use defender::Defender;
pub use element::{Element, Reaction, Reactions};
pub use fight::{Cap, Fight, Learned, Plain, Typed};
pub use guards::Split;
pub use hunt::{Earnings, Hunt, Pace};
pub use job::{Class, Job};
pub use lingering::Lingering;
pub use map::{HuntingMap, Respawn, Supply};
pub use meso::{DISCONNECT_REPORTS, ShownNumber};
pub use monster::{Monster, MonsterGroup};
pub use moves::{Ailment, MonsterAttack, Move};
pub use no_damage::{NoDamage, Reason};
pub use outcome::{Means, Outcome};
pub use party::{Member, Party};
pub use passive::{Passive, Passives};
pub use quirks::{Falloff, Quirks};
pub use resolve::resolve;
pub use rule_set::RuleSet;
pub use skill::{Skill, SkillKind, SkillLevel, Version};
pub use speed::Period;
pub use taken::Taken;
pub use weapon::{Multipliers, Scaling, Weapon};
