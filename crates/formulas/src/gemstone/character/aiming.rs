//! The odds of an aimed attack in melee. Source: the wiki of 2021, and Whirlin's trainer for each weapon's term.

use super::{Adventurer, Skill, Stat, skill_bonus};
use crate::gemstone::{BodyPart, Need};

/// The share of attempts that fumble before the aiming roll.
const FUMBLES: f64 = 0.05;
/// The most that training, stats and the weapon add to the roll.
const MOST_SKILL: i64 = 95;
/// A result of this or less finds no opening, and makes no attack.
const NO_OPENING: i64 = 66;

/// What becomes of an attempt to strike one body part. The rest of the time there is no attack, but roundtime is spent.
///
/// An estimate: it counts a result of exactly 100 as a stray, and a fumble as no attack.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AimOdds {
    /// The chance of an attack on that part.
    pub on_target: f64,
    /// The chance of an attack that lands anywhere, as an unaimed one does.
    pub stray: f64,
}

impl Adventurer {
    /// The odds of aiming at a part. No formula is known for a bow, nor the term of some weapons: give the chance there.
    pub fn aim_odds(&self, part: BodyPart, hidden: bool) -> Result<AimOdds, Need> {
        if let Some(chance) = self.given.aim_chance {
            return Ok(AimOdds { on_target: chance, stray: 1.0 - chance });
        }
        let base = self.aim_base(part, hidden).ok_or(Need::AimChance)?;
        let above = |result: i64| (base + 100 - result).clamp(0, 100) as f64 / 100.0;
        let attempts = 1.0 - FUMBLES;
        Ok(AimOdds { on_target: attempts * above(100), stray: attempts * (above(NO_OPENING) - above(100)) })
    }

    /// Everything but the d100 in an aiming roll, where the weapon's term is known.
    pub fn aim_base(&self, part: BodyPart, hidden: bool) -> Option<i64> {
        let weapon = i64::from(self.gear.weapon?.aim_modifier?);
        let [ambush, maneuvers] = [Skill::Ambush, Skill::Maneuvers].map(|skill| skill_bonus(self.ranks(skill)));
        let skill = if hidden { ambush } else { (ambush + maneuvers + 1) / 2 };
        let stats = self.bonus(Stat::Dexterity) + (self.bonus(Stat::Intuition) + 1).div_euclid(2);
        let of_part = match part {
            BodyPart::Leg => 15,
            BodyPart::Arm => 10,
            BodyPart::Hand => 5,
            BodyPart::Chest | BodyPart::Abdomen | BodyPart::Back => 0,
            BodyPart::Head => -10,
            BodyPart::Neck => -15,
            BodyPart::Eye => -25,
        };
        Some((skill + stats + weapon).div_euclid(2).min(MOST_SKILL) + of_part + i64::from(self.armed.aim_bonus))
    }
}
