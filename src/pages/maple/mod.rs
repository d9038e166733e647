pub mod damage;

mod parts;
