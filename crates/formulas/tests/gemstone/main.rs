//! GemStone IV, a file for each mechanic.

mod fight;
mod unarmed;
mod unarmed_logs;
mod warding;
mod weapon;
