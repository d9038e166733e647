//! Ultima VII.

mod advice;
mod engine;
mod fight;
mod files;
mod party;
mod rules;
mod slow_fight;
mod tables;
mod training;
