//! Every page and tool, from link text to figures and words.

mod advice;
mod bounded_answers;
mod carrying_over;
mod check_my_hits;
mod conformance;
mod editing;
mod examples;
mod gemstone_fight;
mod gemstone_log;
mod gemstone_pages;
mod links;
mod maple_character;
mod maple_damage;
mod maple_pages;
mod maple_plan;
mod maple_world;
mod odds;
mod saved;
mod sharing;
mod support;
mod tools;
mod ultima;
mod ultima_fight;
mod ultima_files;
