//! Fields, pages, links and tables, on a toy game.

#[path = "../toy/mod.rs"]
mod toy;

mod pages;
mod tables;
mod typed_numbers;
