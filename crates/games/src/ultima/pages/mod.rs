//! One module for each question.

pub mod attack;
mod common;
pub mod fight;
pub mod gear;
pub mod tables;
pub mod trainers;
