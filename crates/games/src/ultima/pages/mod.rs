//! One module for each question.

pub mod attack;
mod caveats;
pub mod fight;
pub mod gear;
mod outcome;
pub mod tables;
pub mod trainers;
