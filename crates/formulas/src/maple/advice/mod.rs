//! Searches: what to change, where to go and what to buy.

pub mod plan;
pub mod scrolls;
pub mod training;
