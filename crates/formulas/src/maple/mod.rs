//! MapleStory before Big Bang: Global, from about v55 to v92.
//!
//! Describe a [`Fight`], and [`resolve`] it into an [`Outcome`]. Three [`RuleSet`]s share the one pipeline.
//! For the other direction see [`Defender`], and for the price of losing, [`LossAccount`].
//!
//! Numbers from the game's data keep its units, so most are in percent: [`SkillLevel::chance`] is 40 for two in five.
//! Chances that this crate works out run from 0 to 1: [`Accuracy::chance`], [`Critical::chance`] and all odds.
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

mod advice;
mod attack;
mod character;
mod data;
mod taken;
mod world;

pub use advice::{plan, scrolls, training};
pub use attack::accuracy::Accuracy;
pub use attack::critical::Critical;
pub use attack::fight::{Cap, Fight, LearnedSkill, Overrides, Plain};
pub use attack::lingering::Lingering;
pub use attack::meso::{DISCONNECT_REPORTS, ShownNumber};
pub use attack::no_damage::NoDamage;
pub use attack::outcome::{Means, Outcome};
pub use attack::resolve::resolve;
pub use attack::rule_set::RuleSet;
pub use attack::speed::Period;
pub use character::Character;
pub use character::loadout::Loadout;
pub use character::stat_window::{Bonuses, StatWindow};
pub use character::totals::{Total, TypedTotals};
pub use character::{gear, hp};
pub use data::element::{Element, Reaction, Reactions};
pub use data::job::{Class, Job};
pub use data::monster::{Monster, MonsterGroup};
pub use data::moves::{Ailment, MonsterAttack, Move};
pub use data::passive::{Passive, Passives};
pub use data::quirks::{Falloff, Quirks};
pub use data::skill::{Skill, SkillKind, SkillLevel, Version};
pub use data::weapon::{Multipliers, Scaling, Weapon};
pub use taken::defender::Defender;
pub use taken::guards::Split;
pub use taken::{Hit, Taken};
pub use world::boss::{Boss, BossPart, Danger, Stage};
pub use world::death::{Death, ExpLoss, LossAccount};
pub use world::exp::ExpTable;
pub use world::map::{Entry, HuntingMap, Respawn, Supply};
pub use world::party::{Member, Party};
pub use world::region::Region;
pub use world::server::{KnownServer, Server};
