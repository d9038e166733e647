//! What to change about a character: where its AP go, what it wears next, which skill it uses and which it raises.
//!
//! Each search takes a [`Character`](crate::maple::Character) and a [`Goal`]. Each result holds the character that
//! follows the advice, so that it can be checked or taken further.
//!
//! ```
//! use endroll_formulas::maple::gear::{Item, Stats};
//! use endroll_formulas::maple::plan::{self, Goal, Measure};
//! use endroll_formulas::maple::{Character, Fight, Job, Monster, Passive};
//!
//! let fighter = Character::new(Job::Fighter, 50).wearing(Item::find("Lion's Fang")?).with_passive(Passive::WeaponMastery, 20);
//! let fight = Fight::new(&fighter, Monster::find("Hector")?.clone()).with_skill("Power Strike", 20)?;
//! let goal = Goal::new(fight).with_measure(Measure::AttackMean);
//!
//! assert_eq!(plan::best_ap(&fighter, &goal)?.best().base, Stats([180, 82, 4, 4]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ap;
mod fitting_room;
mod goal;
mod skills;
mod upgrades;

pub use ap::{ApPlan, ApSearch, ApSplit, NoPlan, best_ap};
pub use fitting_room::{FittingRoom, Upgrade};
pub use goal::{Goal, LEAST_GAIN, Measure};
pub use skills::{AttackRow, SkillPoint, attacks, skill_points};
pub use upgrades::{Wanted, upgrades};
