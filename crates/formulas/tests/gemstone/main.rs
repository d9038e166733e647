//! GemStone IV, a file for each mechanic.

mod fight;
mod log;
mod unarmed;
mod unarmed_logs;
mod warding;
mod weapon;
