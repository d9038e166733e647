//! GemStone IV, a file for each mechanic.

mod adventurer;
mod advice;
mod log;
mod support;
mod tables;
mod unarmed;
mod unarmed_fight;
mod unarmed_logs;
mod warding;
mod weapon;
mod weapon_fight;
