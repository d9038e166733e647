use std::fmt;

use super::{Adventurer, Skill};
use crate::gemstone::Aim;
use crate::gemstone::data::weapon::Trait;
use crate::gemstone::weapon::{Weapon, WeaponKind};

/// The Multi Opponent Combat ranks for 2 to 6 strikes at one foe. Source: the wiki, MSTRIKE.
const MSTRIKE_RANKS: [u16; 5] = [30, 55, 90, 135, 190];

/// A way of fighting that the game does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// A shield, with a weapon that takes both hands.
    ShieldWith(&'static Weapon),
    /// A shield and a second weapon.
    ShieldAndSecondWeapon,
    /// Two weapons, of which this one does not work in a pair.
    Unpairable(&'static Weapon),
    /// This weapon in the left hand.
    RightHandOnly(&'static Weapon),
    /// An mstrike with this weapon, which is shot, thrown or cast.
    MstrikeWith(&'static Weapon),
    /// An mstrike of more strikes than the Multi Opponent Combat ranks allow.
    TooManyStrikes {
        /// The most that they allow.
        most: u8,
    },
    /// An mstrike from hiding.
    HiddenMstrike,
    /// An aimed mstrike.
    AimedMstrike,
    /// A bolt that is aimed at a body part.
    AimedBolt,
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShieldWith(weapon) => {
                write!(out, "the {} takes both hands, which leaves none for a shield", weapon.short_name())
            }
            Self::ShieldAndSecondWeapon => out.write_str("the left hand cannot hold a shield and a second weapon"),
            Self::Unpairable(weapon) => {
                write!(out, "the {} cannot be used with a second weapon", weapon.short_name())
            }
            Self::RightHandOnly(weapon) => write!(out, "the {} works in the right hand only", weapon.short_name()),
            Self::MstrikeWith(weapon) => write!(out, "mstrike needs a melee weapon, not the {}", weapon.short_name()),
            Self::TooManyStrikes { most: ..2 } => {
                out.write_str("mstrike at one foe needs 30 Multi Opponent Combat ranks")
            }
            Self::TooManyStrikes { most } => {
                write!(out, "your Multi Opponent Combat ranks allow {most} strikes at most")
            }
            Self::HiddenMstrike => out.write_str("a fight opens from hiding or with an mstrike, not both"),
            Self::AimedMstrike => out.write_str("an mstrike cannot be aimed"),
            Self::AimedBolt => out.write_str("a bolt cannot be aimed at a body part"),
        }
    }
}

impl std::error::Error for Conflict {}

impl Adventurer {
    /// The first thing about their weapons and style that the game does not allow.
    pub fn conflict(&self) -> Option<Conflict> {
        self.conflict_of_hands().or_else(|| self.conflict_of_style())
    }

    /// The most strikes that an mstrike at one foe can have, going by Multi Opponent Combat where that is known.
    pub fn most_strikes(&self) -> u8 {
        let ranks = self.known_ranks(Skill::MultiOpponent).unwrap_or(u16::MAX);
        1 + MSTRIKE_RANKS.iter().filter(|&&needed| ranks >= needed).count() as u8
    }

    /// The chance that the second weapon swings: as given, or the wiki's figure against a foe of their own level.
    pub fn left_chance(&self) -> Option<f64> {
        let (ranks, level) = (u32::from(self.ranks(Skill::TwoWeapon)), self.level.map(u32::from));
        self.given.left_chance.or(match level {
            Some(level) if 2 * ranks >= 3 * level => Some(1.0),
            Some(level) if ranks >= level => Some(0.8),
            _ => None,
        })
    }

    /// What their hands cannot hold together.
    pub fn conflict_of_hands(&self) -> Option<Conflict> {
        let (right, has_shield) = (self.gear.weapon, self.gear.shield().is_some());
        let Some(left) = self.gear.left_weapon else {
            return right.filter(|weapon| has_shield && weapon.is_two_handed()).map(Conflict::ShieldWith);
        };
        match right.into_iter().chain([left]).find(|weapon| !weapon.can_be_paired()) {
            Some(weapon) => Some(Conflict::Unpairable(weapon)),
            None if left.has(Trait::RightHandOnly) => Some(Conflict::RightHandOnly(left)),
            None => has_shield.then_some(Conflict::ShieldAndSecondWeapon),
        }
    }

    fn conflict_of_style(&self) -> Option<Conflict> {
        let (style, is_aimed, most) = (self.armed, self.armed.aim != Aim::Unaimed, self.most_strikes());
        match self.gear.weapon {
            Some(weapon) if is_aimed && weapon.kind == WeaponKind::Bolt => Some(Conflict::AimedBolt),
            _ if style.mstrike < 2 => None,
            Some(weapon) if !weapon.is_melee() => Some(Conflict::MstrikeWith(weapon)),
            _ if style.mstrike > most => Some(Conflict::TooManyStrikes { most }),
            _ if style.hidden => Some(Conflict::HiddenMstrike),
            _ => (is_aimed && style.mstrike_throughout).then_some(Conflict::AimedMstrike),
        }
    }
}
