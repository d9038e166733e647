//! Why an attack or a fight has no figures.

use std::fmt;

use crate::gemstone::{Conflict, Defense};
use crate::odds::chain::Unsolved;

/// Something unknown, which has to be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The adventurer's level.
    Level,
    /// The weapon or bolt, or a damage factor.
    Weapon,
    /// The type of damage, where the weapon's is in no table.
    DamageType,
    /// AS, or the ranks that it is built from.
    AttackStrength,
    /// The second weapon's AS.
    LeftAttackStrength,
    /// The chance that the second weapon swings.
    LeftChance,
    /// What the second weapon weighs.
    LeftPounds,
    /// The seconds of an attack.
    Roundtime,
    /// The seconds of an mstrike.
    MstrikeRoundtime,
    /// The chance that an aimed attack strikes the part.
    AimChance,
    /// UAF, or Brawling ranks.
    Uaf,
    /// CS, or a level and spell ranks.
    CastingStrength,
    /// The adventurer's DS.
    OwnDs,
    /// The adventurer's DS against bolts.
    OwnBoltDs,
    /// The adventurer's TD.
    OwnTd,
    /// One of the foe's defenses.
    Defense(Defense),
    /// The foe's health.
    Health,
    /// The AS or the weapon of a foe's attack.
    FoesAttack,
}

impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Level => "your level",
            Self::Weapon => "your weapon",
            Self::DamageType => "the damage type",
            Self::AttackStrength => "your AS",
            Self::LeftAttackStrength => "your left hand's AS",
            Self::LeftChance => "how often your left hand swings",
            Self::LeftPounds => "your second weapon's weight",
            Self::Roundtime => "your roundtime",
            Self::MstrikeRoundtime => "your mstrike's roundtime",
            Self::AimChance => "how often your aim is true",
            Self::Uaf => "your UAF",
            Self::CastingStrength => "your CS",
            Self::OwnDs => "your DS",
            Self::OwnBoltDs => "your bolt DS",
            Self::OwnTd => "your TD",
            Self::Defense(Defense::Udf) => "its UDF",
            Self::Defense(Defense::MeleeDs) => "its DS",
            Self::Defense(Defense::RangedDs) => "its ranged DS",
            Self::Defense(Defense::BoltDs) => "its bolt DS",
            Self::Defense(Defense::Td(_)) => "its TD",
            Self::Health => "its health",
            Self::FoesAttack => "its attack",
        })
    }
}

impl std::error::Error for Need {}

/// Why there is no fight to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFight {
    /// Something is unknown.
    Needs(Need),
    /// The game does not allow it.
    Impossible(Conflict),
    /// The attack is fire, which does nothing to this foe.
    ImmuneToFire,
    /// No attack can hit, or a number is out of range.
    Unsolved(Unsolved),
}

impl From<Need> for NoFight {
    fn from(need: Need) -> Self {
        Self::Needs(need)
    }
}

impl From<Unsolved> for NoFight {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unsolved(unsolved)
    }
}

impl fmt::Display for NoFight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Needs(need) => write!(out, "this needs {need}"),
            Self::Impossible(conflict) => conflict.fmt(out),
            Self::ImmuneToFire => out.write_str("it is immune to fire"),
            Self::Unsolved(unsolved) => unsolved.fmt(out),
        }
    }
}

impl std::error::Error for NoFight {}
