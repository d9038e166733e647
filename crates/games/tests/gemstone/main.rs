//! GemStone IV's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;

mod fight;
mod log;
mod log_learning;
mod pages;
mod paste;
