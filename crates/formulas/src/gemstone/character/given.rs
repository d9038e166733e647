//! Numbers that are given outright, and how they move when a part of them changes.

use super::{Adventurer, Lore};
use crate::gemstone::unarmed::RanksPerLevel;
use crate::gemstone::weapon::Weapon;

/// Numbers that the player gives outright, mostly as the game prints them. Each wins over what would be worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Given {
    /// AS with the weapon or bolt, in their stance.
    pub attack_strength: Option<i32>,
    /// AS with the second weapon.
    pub left_attack_strength: Option<i32>,
    /// The AvD of a roll with the weapon.
    pub avd: Option<i32>,
    /// The weapon's damage factor.
    pub df: Option<u16>,
    /// The seconds of one attack with the weapon, aiming included.
    pub roundtime: Option<u8>,
    /// The seconds of an mstrike.
    pub mstrike_roundtime: Option<u8>,
    /// The chance that an aimed attack strikes the part. The others then land anywhere.
    pub aim_chance: Option<f64>,
    /// The chance that the second weapon swings.
    pub left_chance: Option<f64>,
    /// UAF with the main unarmed attack.
    pub uaf: Option<u32>,
    /// MM with the main unarmed attack.
    pub mm: Option<i32>,
    /// CS in their circle.
    pub cs: Option<i32>,
    /// DS against melee weapons, in their stance.
    pub melee_ds: Option<i32>,
    /// DS against bolts.
    pub bolt_ds: Option<i32>,
    /// TD against every spell.
    pub td: Option<i32>,
    /// Ranks in the skill of the weapon in hand.
    pub weapon_ranks: Option<u16>,
    /// Ranks in the lore of the bolt.
    pub lore_ranks: Option<u16>,
    /// Ranks in the circle that they cast from.
    pub circle_ranks: Option<u16>,
    /// Ranks in each other circle.
    pub other_circle_ranks: Option<[u16; 3]>,
    /// Training in a weapon that is held in unarmed combat.
    pub weapon_training: Option<RanksPerLevel>,
    /// Training in Shield Use, for a shield that is held in unarmed combat.
    pub shield_training: Option<RanksPerLevel>,
}

/// What items, maneuvers and spells that no table here has add to each number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct OtherBonuses {
    /// To AS, before stance.
    pub attack_strength: i32,
    /// To UAF.
    pub uaf: i32,
    /// To CS.
    pub cs: i32,
    /// To DS against every attack.
    pub ds: i32,
    /// To TD against every spell.
    pub td: i32,
}

impl Adventurer {
    /// The same adventurer with a change to their weapon, training or style. A given AS or roundtime moves with its
    /// parts: AS 300 becomes 305 with five more enchant. What was given for one weapon or one aim alone is dropped.
    #[must_use]
    pub fn what_if(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut other = self.clone();
        change(&mut other);
        if other.gear.weapon != self.gear.weapon {
            (other.given.avd, other.given.df) = (None, None);
            if let Some((lore, ranks)) = self.lore_put_aside_for(other.gear.weapon) {
                other.given.lore_ranks = None;
                other.lores.extend(lore.map(|lore| (lore, ranks)));
            }
            (other.given.roundtime, other.given.mstrike_roundtime, other.armed.damage_type) = (None, None, None);
        }
        if other.armed.aim != self.armed.aim {
            other.given.aim_chance = None;
        }
        other.given.attack_strength =
            self.given.attack_strength.map(|given| self.attack_strength_moved_to(&other, given.into()) as i32);
        if let (Some(given), Ok(before), Ok(after)) =
            (other.given.roundtime, self.built_roundtime(), other.built_roundtime())
        {
            other.given.roundtime = Some((i64::from(given) + after.value - before.value).clamp(1, 255) as u8);
        }
        other
    }

    /// The given lore ranks, if they do not hold for another bolt, with the lore that they are of where that is one.
    pub fn lore_put_aside_for(&self, other: Option<&Weapon>) -> Option<(Option<Lore>, u16)> {
        let lores = |weapon: Option<&Weapon>| weapon.and_then(|weapon| weapon.bolt).map(|bolt| bolt.lores);
        let own = lores(self.gear.weapon).filter(|&own| Some(own) != lores(other) || own.is_empty())?;
        Some((own.first().copied().filter(|_| own.len() == 1), self.given.lore_ranks?))
    }
}
