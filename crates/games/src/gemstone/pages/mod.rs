//! A folder for each question.

pub(super) mod common;
pub mod creature;
pub mod hunting;
pub mod log;
pub mod tables;
pub mod unarmed;
pub mod warding;
pub mod weapon;
