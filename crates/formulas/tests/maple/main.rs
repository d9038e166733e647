//! MapleStory against worked examples, another calculator's builds, and a simulation.

mod builds;
mod character;
mod death;
mod defence;
mod every_skill;
mod examples;
mod gear;
mod hp;
mod lookup;
mod mechanics;
mod plan;
mod scrolls;
mod setup;
mod simulation;
mod thread;
mod training;
mod world;
