//! MapleStory's pages, from link text to figures and words.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod boss;
mod characters;
mod damage;
mod death;
mod defence;
mod hp;
mod maps;
mod plan;
mod roster;
mod route;
mod scrolls;
mod sheet;
mod tables;
mod training;
