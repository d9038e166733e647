//! Ultima VII.

mod engine;
mod fight;
mod files;
mod rules;
mod tables;
mod training;
