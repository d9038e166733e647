use crate::explain::{Rule, Trust};
use crate::gemstone::sources::WIKI_UNDEAD;

/// The percent of the damage of unblessed gear that the undead resist.
pub const UNDEAD_RESISTANCE: u8 = 25;

pub(in crate::gemstone) static RESISTED: Rule = Rule::new("Total after resistance", &WIKI_UNDEAD, Trust::Estimate)
    .note("The undead resist gear that is not blessed. No source says that it lowers the critical's rank.");

/// What is left of a hit's damage. It is rounded as raw damage is: to the nearest point, and at least 1.
pub fn after_resistance(damage: i64, percent: u8) -> i64 {
    ((damage * (100 - i64::from(percent.min(100))) + 50) / 100).max(1)
}
