//! Where to train: maps by EXP per hour, monsters by EXP per attack, and a route from one level to another.
//!
//! A [`Trainee`] is a character with its attacks, and a [`Hunt`] is how it goes about a map. Rates are estimates, since
//! how players move is no rule of the game. A [measured](Hunt::measured) rate makes them much better.
//!
//! ```
//! use endroll_formulas::maple::training::{self, Hunt, Leg, Rater, Trainee};
//! use endroll_formulas::maple::{Character, Job};
//!
//! let cleric = Trainee::with_job_skills(Character::starter(Job::Cleric, 50));
//! let best = Rater::new(cleric.clone(), Hunt::default()).best(None).unwrap();
//! let attack = &cleric.attacks[best.earnings.unwrap().attack];
//! assert_eq!(attack.skill.unwrap().skill.name, "Heal");
//!
//! let route: Vec<_> = training::route(50..55, Hunt::default(), |level| cleric.grown_to(Job::Cleric, level)).collect();
//! for leg in Leg::all(&route) {
//!     println!("{:?}: {:.1} hours", leg.span(), leg.hours().unwrap());
//! }
//! ```

mod hunt;
mod monsters;
mod pace;
mod ranking;
mod rate;
mod rater;
mod route;
mod trainee;

pub use hunt::{Hunt, Measured};
pub use monsters::{MonsterFilter, MonsterRate};
pub use pace::Pace;
pub use ranking::{Ranked, rank};
pub use rate::{Drawback, Earnings, MapRate};
pub use rater::{Rater, Scale};
pub use route::{Leg, RouteLevel, route};
pub use trainee::Trainee;
