//! Scrolling: the odds of a list of scrolls, the best chance with one item, and the cheapest way to a goal.
//!
//! Describe a [`Project`], and ask it for [`odds`](Project::odds), [`best_chance`](Project::best_chance) or the
//! [`cheapest`](Project::cheapest) way. Every answer is exact.
//!
//! ```
//! use endroll_formulas::maple::gear::Bonus;
//! use endroll_formulas::maple::scrolls::{Action, Market, Project, Scroll};
//!
//! // Gloves with five slots and no ATK, to be scrolled to 10 with 10% and 60% scrolls.
//! let [ten, sixty] = [2040805, 2040804].map(|id| *Scroll::with_id(id).unwrap());
//! let gloves = Project::new(5).with_goal(Bonus::Attack, 0, 10);
//! let market = Market::new(5_000_000.0).with_scroll(ten, 500_000.0).with_scroll(sixty, 2_000_000.0);
//!
//! let plan = gloves.cheapest(&market, &gloves.fresh())?;
//! assert_eq!(plan.cost_mean.round(), 121_865_079.0);
//! assert!(matches!(plan.policy.next().action, Action::Use { white: false, .. }));
//! # Ok::<(), endroll_formulas::maple::scrolls::NoPlan>(())
//! ```

mod graph;
mod odds;
mod plan;
mod project;
mod scroll;
mod solver;

pub use graph::MOST_OUTCOMES;
pub use odds::Odds;
pub use plan::{Action, Cheapest, Market, Policy, Step};
pub use project::{Aim, MOST_SLOTS, NoPlan, Project, State};
pub use scroll::{ChaosWeights, Effect, Scroll};
