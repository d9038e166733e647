pub mod log;
pub mod tables;
pub mod unarmed;
pub mod warding;
pub mod weapon;
