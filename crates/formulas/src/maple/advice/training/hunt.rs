//! How the player hunts, and where they are willing to.

use crate::maple::{Fight, HuntingMap, Member, Party, Region, Respawn};

/// Holy Symbol's percent at its top level.
const HOLY_SYMBOL_PERCENT: u32 = 50;
/// A guess at the monsters that stand together on a usual map.
const USUAL_IN_REACH: u32 = 3;
/// A skill that hits many has a wide reach, but seldom finds all of its targets. Dragon Roar hits 15, and a party's
/// measured EXP at Himes fits 13.
const TARGETS_NOT_FOUND: u32 = 2;

/// How the player hunts. The default is alone, with guesses at the reach and the walk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hunt {
    /// Monsters within reach of one spot. With `None` it [follows the skill](Self::in_reach_of).
    pub in_reach: Option<u32>,
    /// The walk from one spot to the next, with looting, buffing and waiting.
    pub walk_seconds: f64,
    /// Party members on the map besides the player.
    pub others: u32,
    /// Their level, or `None` for the player's.
    pub others_level: Option<u32>,
    /// Whether they kill too, each as fast as the player. If not, they leech.
    pub others_attack: bool,
    /// Whether Holy Symbol is up, at its top level.
    pub holy_symbol: bool,
    /// Only these regions, or all if it is empty.
    pub regions: Vec<Region>,
    /// Whether the player has done the quests that open maps.
    pub has_quests: bool,
    /// Whether the player will chase flying monsters with a melee attack.
    pub chases_fliers: bool,
    /// A rate that the player has measured, which scales every other.
    pub measured: Option<Measured>,
}

/// EXP per hour that the player has timed, at their present level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measured {
    /// With the server's rate and every buff in it.
    pub exp_per_hour: f64,
    /// Where, or `None` for their best map.
    pub map: Option<&'static HuntingMap>,
}

impl Default for Hunt {
    fn default() -> Self {
        Self {
            in_reach: None,
            walk_seconds: 3.0,
            others: 0,
            others_level: None,
            others_attack: true,
            holy_symbol: false,
            regions: Vec::new(),
            has_quests: false,
            chases_fliers: false,
            measured: None,
        }
    }
}

impl Hunt {
    /// The monsters in reach of this attack: as given, or else two fewer than it can hit, and at least 3.
    pub fn in_reach_of(&self, fight: &Fight) -> u32 {
        let usual = || fight.most_targets().saturating_sub(TARGETS_NOT_FOUND).max(USUAL_IN_REACH);
        self.in_reach.unwrap_or_else(usual).max(1)
    }

    /// Everyone on the map, with a player of this level first.
    pub fn party(&self, level: u32, rules: Respawn) -> Party {
        let other = Member { level: self.others_level.unwrap_or(level), attacks: self.others_attack };
        let mut members = vec![other; self.others.min(5) as usize + 1];
        members[0] = Member::attacking(level);
        Party { members, holy_symbol: if self.holy_symbol { HOLY_SYMBOL_PERCENT } else { 0 }, rules }
    }
}
