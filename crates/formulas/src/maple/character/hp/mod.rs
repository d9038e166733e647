//! HP and MP by level, and washing: trading MP for HP with AP Resets.
//!
//! ```
//! use endroll_formulas::maple::Job;
//! use endroll_formulas::maple::hp::{Growth, HpRules, WashGoal};
//!
//! let mut night_lord = Growth::new(Job::NightLord, HpRules::Legends).unwrap();
//! assert_eq!(night_lord.hp_at(120).mean().round(), 3083.0);
//!
//! night_lord.gear_int = 40;
//! let plan = night_lord.wash(&WashGoal::new(155, 6000))?;
//! assert_eq!((plan.resets(), plan.base_int, plan.fresh_hp), (166, 50, 120));
//! # Ok::<(), endroll_formulas::maple::hp::NoWash>(())
//! ```

mod growth;
mod outlook;
mod rules;
mod schedule;
mod wash;

pub use growth::{Growth, MOST_HP, Start, unwashed_hp};
pub use outlook::Outlook;
pub use rules::HpRules;
pub use schedule::Stretch;
pub use wash::{FIRST_WASH_LEVEL, NoWash, WashGoal, WashPlan};
