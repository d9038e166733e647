//! The adventurer, and every number that follows from their training, gear and spells.

mod aiming;
mod attacks;
mod casting;
mod conflict;
mod defense;
mod gear;
mod given;
mod roundtime;
mod stance;
mod strength;
mod style;
mod training;
mod unarmed;

use std::collections::BTreeMap;

pub use aiming::AimOdds;
pub use conflict::Conflict;
pub use defense::{Against, DefenseParts};
pub use gear::Gear;
pub use given::{Given, OtherBonuses};
pub use stance::Stance;
pub use style::{UnarmedStyle, WeaponStyle};
pub use training::{Lore, Skill, Stat, skill_bonus};

use super::warding::Circle;
use super::weapon::Weapon;
use super::{Armor, Boost, SPELLS, Spell};
use crate::explain::Tally;

/// One character: their stats, skills, gear and spells, and how they fight.
///
/// A stat or a skill that is left out counts as 0 in a sum. But a total is unknown until its main skill is there, or it
/// is [`Given`]: an adventurer of whom nothing is known has no AS, and not an AS of 0.
///
/// ```
/// use endroll_formulas::gemstone::weapon::Weapon;
/// use endroll_formulas::gemstone::{Adventurer, Skill, Spell, Stat};
///
/// let warrior = Adventurer::new(20)
///     .with_bonus(Stat::Strength, 20)
///     .with_ranks(Skill::Edged, 40)
///     .with_weapon(Weapon::by_name("broadsword")?, 20)
///     .with_spell(Spell::by_number(509)?);
/// assert_eq!(warrior.attack_strength(), Ok(140 + 20 + 20 + 15));
/// # Ok::<(), endroll_formulas::NotFound>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Adventurer {
    /// Their level. Without it, no ranks are cut off for being above it.
    pub level: Option<u16>,
    /// The stance that they attack from, and are attacked in.
    pub stance: Stance,
    /// The bonus of each stat, not the stat.
    pub bonuses: BTreeMap<Stat, i32>,
    /// The ranks of each skill.
    pub skills: BTreeMap<Skill, u16>,
    /// The ranks of each lore.
    pub lores: BTreeMap<Lore, u16>,
    /// The ranks of each spell circle.
    pub circles: BTreeMap<Circle, u16>,
    /// The summed ranks of all magical skills, which a runestaff parries with.
    pub magic_ranks: u16,
    /// Their rank in a society, which its powers grow with.
    pub society_rank: u16,
    /// What they hold and wear.
    pub gear: Gear,
    /// The spells and society powers that are on them.
    pub spells: Vec<&'static Spell>,
    /// How they fight with a weapon or a bolt.
    pub armed: WeaponStyle,
    /// How they fight unarmed.
    pub unarmed: UnarmedStyle,
    /// The circle of the warding spell that they cast.
    pub circle: Circle,
    /// What no table here covers.
    pub other: OtherBonuses,
    /// Numbers that win over those worked out from the rest.
    pub given: Given,
}

builders!(Adventurer {
    with_stance(stance: Stance);
    with_circle(circle: Circle);
});

impl Adventurer {
    /// An adventurer of this level in an offensive stance, with empty hands and normal clothing.
    pub fn new(level: u16) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// The same, with this bonus from a stat.
    #[must_use]
    pub fn with_bonus(mut self, stat: Stat, bonus: i32) -> Self {
        self.bonuses.insert(stat, bonus);
        self
    }

    /// The same, with these ranks in a skill.
    #[must_use]
    pub fn with_ranks(mut self, skill: Skill, ranks: u16) -> Self {
        self.skills.insert(skill, ranks);
        self
    }

    /// The same, with these ranks in a lore.
    #[must_use]
    pub fn with_lore(mut self, lore: Lore, ranks: u16) -> Self {
        self.lores.insert(lore, ranks);
        self
    }

    /// The same, with these ranks in a spell circle.
    #[must_use]
    pub fn with_circle_ranks(mut self, circle: Circle, ranks: u16) -> Self {
        self.circles.insert(circle, ranks);
        self
    }

    /// The same, with this weapon of this enchant, or with this bolt.
    #[must_use]
    pub fn with_weapon(mut self, weapon: &'static Weapon, enchant: i32) -> Self {
        (self.gear.weapon, self.gear.enchant) = (Some(weapon), enchant);
        self
    }

    /// The same, in this armor of this enchant.
    #[must_use]
    pub fn with_armor(mut self, armor: Armor, enchant: i32) -> Self {
        (self.gear.armor, self.gear.armor_enchant) = (armor, enchant);
        self
    }

    /// The same, with this spell on them too.
    #[must_use]
    pub fn with_spell(mut self, spell: &'static Spell) -> Self {
        self.spells.push(spell);
        self
    }

    /// The bonus from a stat.
    pub fn bonus(&self, stat: Stat) -> i64 {
        self.bonuses.get(&stat).copied().unwrap_or(0).into()
    }

    /// The ranks in a skill.
    pub fn ranks(&self, skill: Skill) -> u16 {
        self.known_ranks(skill).unwrap_or(0)
    }

    /// The ranks in a lore.
    pub fn lore_ranks(&self, lore: Lore) -> u16 {
        self.lores.get(&lore).copied().unwrap_or(0)
    }

    /// The ranks in a spell circle.
    pub fn circle_ranks(&self, circle: Circle) -> u16 {
        let given = self.given.circle_ranks.filter(|_| circle == self.circle);
        given.or(self.circles.get(&circle).copied()).unwrap_or(0)
    }

    /// The ranks in the skill of the weapon in hand, or with no weapon named, in the best melee skill.
    /// A bolt has Spell Aiming. A katar has the average of its two skills, which is an estimate.
    pub fn weapon_ranks(&self) -> Option<u16> {
        let given = self.given.weapon_ranks.filter(|_| self.gear.weapon.is_none_or(|weapon| weapon.bolt.is_none()));
        given.or_else(|| self.ranks_for(self.gear.weapon))
    }

    fn ranks_for(&self, weapon: Option<&Weapon>) -> Option<u16> {
        match weapon.map_or(&[][..], Weapon::skills) {
            [] => Skill::MELEE.into_iter().filter_map(|skill| self.known_ranks(skill)).max(),
            &[skill] => self.known_ranks(skill),
            &[one, other, ..] => {
                let is_known = self.known_ranks(one).or(self.known_ranks(other)).is_some();
                is_known.then(|| self.ranks(one).midpoint(self.ranks(other)))
            }
        }
    }

    fn known_ranks(&self, skill: Skill) -> Option<u16> {
        self.skills.get(&skill).copied()
    }

    /// In order of number. A spell that is listed twice counts once.
    fn worn_spells(&self) -> impl Iterator<Item = &'static Spell> {
        SPELLS.iter().filter(|spell| self.wears(spell.number))
    }

    fn wears(&self, number: u16) -> bool {
        self.spells.iter().any(|spell| spell.number == number)
    }

    fn add_spells(&self, sum: &mut Tally, boost: Boost) {
        for spell in self.worn_spells() {
            sum.add(&spell.rule, spell.bonus(boost, self));
        }
    }
}
