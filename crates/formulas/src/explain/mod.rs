//! The steps of a calculation, and where each rule comes from.
//!
//! One call both yields a value and records it, so an explanation cannot drift from its result.
//! Steps are data: nothing is formatted until somebody shows them.

mod rule;
mod steps;

pub use rule::{Rule, Source, Trust};
pub(crate) use steps::Tally;
pub use steps::{Explained, Step, Steps};
