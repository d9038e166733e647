//! What is known without the game's files.

pub mod tables;
