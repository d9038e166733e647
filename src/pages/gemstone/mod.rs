pub mod tables;
pub mod unarmed;
