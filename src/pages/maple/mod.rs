pub mod damage;
pub mod death;
pub mod defence;
pub mod tables;
pub mod training;

mod parts;
