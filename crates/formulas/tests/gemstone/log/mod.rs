//! The log reader. The rolls' numbers are ones that the game printed. The prose is ours, in the game's shapes.

mod forms;
mod hunt;
mod kills;
mod measured;
mod ownership;
mod profile;
mod rolls;

use endroll_formulas::gemstone::log::{Log, read};

const HUNT: &str = include_str!("../../data/gemstone/hunt.log");
/// A weapon's roll that hits, and one that misses.
const SWING: &str = "AS: +180 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170";
const MISS: &str = "AS: +444 vs DS: +695 with AvD: +12 + d100 roll: +52 = -187";
/// A warding roll that lands, and one that does not.
const SPELL: &str = "CS: +255 - TD: +195 + CvA: +25 + d100: +40 == +125 Warding failed!";
const WARDED: &str = "CS: +409 - TD: +392 + CvA: 0 + d100: +5 == +22";

fn log(text: &str) -> Log {
    read(text).unwrap()
}

/// A hit for 10 at a ratio of 1.
fn strike(verb: &str, tier: &str, mm: i32, then: &str) -> String {
    format!(
        "You attempt to {verb} a kobold!\nYou have {tier} positioning against a kobold.
         UAF: 200 vs UDF: 200 = 1.000 * MM: {mm} + d100: 50 = {}\n... and hit for 10 points of damage!
         {then}\nRoundtime: 3 sec.\n",
        mm + 50
    )
}

/// A creature as Wrayth's XML names it.
fn linked(id: i64, name: &str) -> String {
    let noun = name.rsplit(' ').next().unwrap();
    format!("<pushBold/>a <a exist=\"{id}\" noun=\"{noun}\">{name}</a><popBold/>")
}
