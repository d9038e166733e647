//! Turns the tables in `data/` into Rust source, so that bad data fails the build and no parser ships.

mod gemstone;
mod maple;
mod maple_gear;
mod maple_progress;
mod maple_world;
mod table;
mod ultima;

fn main() {
    println!("cargo::rerun-if-changed=data");
    gemstone::generate();
    ultima::generate();
    maple::generate();
    maple_world::generate();
    maple_gear::generate();
    maple_progress::generate();
}
