//! What one map is worth to one character.

use crate::maple::{HuntingMap, Monster, Supply};

/// One map, for one character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapRate {
    /// The map.
    pub map: &'static HuntingMap,
    /// What it spawns.
    pub supply: Supply,
    /// The player's EXP per hour if every wave died at once.
    pub ceiling: f64,
    /// What the best attack for it earns. Otherwise a monster that the first attack never kills, or is not timed on:
    /// left alive, such monsters fill the map and stop the others from spawning.
    pub earnings: Result<Earnings, &'static Monster>,
    /// The monster that hits hardest, with its own buff, and the least HP that survives it.
    pub worst_hit: Option<(&'static Monster, u32)>,
    /// Why it is not advised. Empty for a map that the player can go to.
    pub drawbacks: Vec<Drawback>,
}

/// What an hour on a map brings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Earnings {
    /// The attack to use, as a place in [`Trainee::attacks`](super::Trainee::attacks).
    pub attack: usize,
    /// The player's EXP.
    pub exp_per_hour: f64,
    /// The EXP of a member who does not attack, if there is one: what a leech buyer gets.
    pub leech_exp_per_hour: Option<f64>,
    /// The party's kills.
    pub kills_per_hour: f64,
    /// The MP that the player spends.
    pub mp_per_hour: f64,
    /// The party's mesos and leftovers, by Cosmic's drops at the 1× rate.
    pub mesos_per_hour: f64,
    /// Mean attacks to kill one monster.
    pub attacks_to_kill: f64,
    /// Whether the party would kill more if the map spawned more.
    pub waits_for_spawns: bool,
}

/// A reason not to advise a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawback {
    /// The server's version does not have it.
    NotInVersion,
    /// It is outside the regions that were asked for.
    Elsewhere,
    /// The player's level may not enter.
    LevelTooLow,
    /// It is on Maple Island, and the player has left.
    BeginnersOnly,
    /// A quest opens it.
    Quest,
    /// At least half of its monsters fly, and the attack is a melee one.
    Fliers,
    /// One hit there can kill the player.
    Deadly,
}

impl Drawback {
    /// Whether such a map is not even worth listing.
    pub fn rules_out(self) -> bool {
        !matches!(self, Self::Quest | Self::Fliers | Self::Deadly)
    }
}

impl MapRate {
    /// The player's EXP per hour, if they can clear the map.
    pub fn exp_per_hour(&self) -> Option<f64> {
        self.earnings.ok().map(|earnings| earnings.exp_per_hour)
    }

    /// Whether the player can go there and earn something.
    pub fn is_advised(&self) -> bool {
        self.drawbacks.is_empty() && self.exp_per_hour().is_some_and(|exp| exp > 0.0)
    }
}

impl Earnings {
    /// Where spawns hold two attacks to the same EXP, the one that costs less MP is the better.
    pub(super) fn beats(&self, other: &Self) -> bool {
        (self.exp_per_hour, -self.mp_per_hour) > (other.exp_per_hour, -other.mp_per_hour)
    }
}
