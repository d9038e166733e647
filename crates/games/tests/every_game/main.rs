//! What holds for every page of every game, and the tools at work on real pages.

#[path = "../support/mod.rs"]
mod support;

mod bounded_answers;
mod check_my_hits;
mod conformance;
mod editing;
mod examples;
mod links;
mod odds;
mod sharing;
mod stored;
mod tools;
