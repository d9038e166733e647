//! Exact combat formulas for three classic RPGs.
//!
//! Each game is a module of plain typed functions. They return distributions from [`odds`], and the steps
//! that led to them from [`explain`]. Nothing here samples, reads a clock or touches a browser.

#![warn(missing_docs)]

#[macro_use]
mod builders;
#[macro_use]
mod named;
mod not_found;
#[cfg(feature = "serde")]
mod serialized;

pub mod explain;
pub mod gemstone;
pub mod maple;
pub mod odds;
pub mod ultima;

pub use named::Named;
pub use not_found::NotFound;

/// Runs the README's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
