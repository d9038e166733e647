//! MapleStory's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;

mod characters;
mod death;
mod hp;
mod maps;
mod route;
mod scrolls;
mod training;
