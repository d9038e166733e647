//! What a party should do about an [`Encounter`](super::fight::Encounter): who takes what, what to look for, and where
//! to train. Every chance that is given comes from playing out the whole fight.
//!
//! ```
//! use endroll_formulas::ultima::fight::Encounter;
//! use endroll_formulas::ultima::{Item, Member, Party, advice};
//!
//! let party = Party::new(vec![Member::find("Avatar")?, Member::find("Dupre")?]).with_spare(vec![Item::find("halberd")?]);
//! let cyclops = Encounter::new(vec![Member::find("cyclops")?.combatant()]);
//!
//! let search = advice::deal(&party, &cyclops);
//! assert!(search.is_exhaustive());
//! let best = search.flatten().last().unwrap();
//! assert!(best.after.win_chance > best.before.win_chance);
//! assert!(best.steps.iter().any(|step| step.takes.iter().any(|item| item.name == "Halberd")));
//! # Ok::<(), endroll_formulas::NotFound>(())
//! ```

mod best;
mod gauge;
mod gear;
mod search;
mod training;

pub use best::Advice;
pub use gear::{Find, GearRow, Handover, deal, deal_and_finds, finds, weapons};
pub use search::{Search, difficulties};
pub use training::{Course, Stop, train};
