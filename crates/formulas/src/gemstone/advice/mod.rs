//! Searches over an [`Adventurer`](super::Adventurer): what to hunt, what to hit it with, and what to train.
//!
//! Each search is an iterator that works out one row at a time, in no particular order.

mod hunting;
mod roundtime;
mod weapons;

pub use hunting::{Hunt, Method, Prey, Ranking};
pub use roundtime::{NextSecond, next_seconds};
pub use weapons::{Timed, Upgrade, aims, can_swap, upgrades, weapons};
