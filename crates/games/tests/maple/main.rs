//! MapleStory's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;
