//! The character: stats, skills, gear and buffs.

pub mod gear;
pub mod hp;

use crate::Named;
use crate::maple::{Class, Job, Passive, Passives, Skill, SkillLevel, Version, Weapon};
use gear::{Bonus, ItemBonuses};

/// The most weapon attack or magic that counts.
pub(crate) const MOST_ATTACK: u32 = 1999;
/// The most weapon or magic defense that counts.
pub(crate) const MOST_DEFENCE: u32 = 1999;
/// The most accuracy or avoidability that counts.
pub(crate) const MOST_ACCURACY: u32 = 999;

/// A character as the stat window shows it. Every number is a total, with equipment and buffs in it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Character {
    /// The job.
    pub job: Job,
    /// The level.
    pub level: u32,
    /// Total STR.
    pub str: u32,
    /// Total DEX.
    pub dex: u32,
    /// Total INT.
    pub int: u32,
    /// Total LUK.
    pub luk: u32,
    /// Total weapon attack, ammunition included. Bare hands add their own to it.
    pub attack: u32,
    /// Total magic, INT included. With `None` it follows from INT and buffs.
    pub magic: Option<u32>,
    /// Total accuracy. With `None` it follows from stats and skills.
    pub accuracy: Option<u32>,
    /// The weapon in hand.
    pub weapon: Weapon,
    /// The weapon's speed before boosters, from 2 (fastest) to 9.
    pub weapon_speed: u8,
    /// Levels of passives and of the buffs that are on. They never add to a total that is given above.
    pub passives: Passives,
    /// Which skill data applies.
    pub version: Version,
}

impl Default for Character {
    fn default() -> Self {
        Self::new(Job::Beginner, 1)
    }
}

/// What passives and buffs put into a character's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Bonuses {
    /// Weapon attack from passives.
    pub attack: i32,
    /// Weapon attack from the best attack buff. Such buffs and potions replace one another.
    pub attack_buff: i32,
    /// Magic.
    pub magic: i32,
    /// Accuracy.
    pub accuracy: i32,
    /// Avoidability.
    pub avoid: i32,
    /// Weapon defense. Rage lowers it.
    pub wdef: i32,
    /// Magic defense.
    pub mdef: i32,
    /// STR.
    pub str: i32,
    /// Maple Warrior's percent of each base stat.
    pub stat_percent: i32,
    /// Echo of Hero's percent of weapon attack and of magic.
    pub attack_percent: i32,
}

impl Character {
    /// A character with 4 in each stat, bare hands and no skills.
    pub fn new(job: Job, level: u32) -> Self {
        Self {
            job,
            level,
            str: 4,
            dex: 4,
            int: 4,
            luk: 4,
            attack: 0,
            magic: None,
            accuracy: None,
            weapon: Weapon::None,
            weapon_speed: 6,
            passives: Passives::default(),
            version: Version::V83,
        }
    }

    /// The skill that `passive` means here: the job's own, or else another job's that suits the weapon.
    pub fn version_of(&self, passive: Passive) -> Option<&'static Skill> {
        let borrowed = || passive.versions().min_by_key(|skill| !skill.works_with(self.weapon));
        self.job.passive(passive, self.weapon).or_else(borrowed)
    }

    /// The numbers of `passive`, if it is on and works with the weapon in hand.
    pub fn active(&self, passive: Passive) -> Option<SkillLevel> {
        let level = Some(self.passives[passive]).filter(|&level| level > 0)?;
        let skill = self.version_of(passive).filter(|skill| skill.works_with(self.weapon))?;
        Some(skill.at(level, self.version))
    }

    /// As [`active`](Self::active), with every number 0 when it is off.
    pub(crate) fn numbers(&self, passive: Passive) -> SkillLevel {
        self.active(passive).unwrap_or_default()
    }

    /// Weapon mastery, in percent.
    pub fn mastery(&self) -> u32 {
        let learned = self.numbers(Passive::WeaponMastery).mastery.max(self.numbers(Passive::Expert).mastery);
        (10 + 5 * (learned + self.numbers(Passive::Beholder).mastery) as u32).min(100)
    }

    /// What its passives and buffs put into its totals.
    pub fn bonuses(&self) -> Bonuses {
        self.bonuses_with(&ItemBonuses::default())
    }

    /// The same, while potions give it `potions`.
    pub fn bonuses_with(&self, potions: &ItemBonuses) -> Bonuses {
        let [fairy, nimble] = [Passive::Fairy, Passive::NimbleBody].map(|passive| self.numbers(passive));
        let buffs: Vec<SkillLevel> = Passive::ALL.iter().filter_map(|&passive| self.active(passive)).collect();
        // The game keeps one buff for each stat.
        let best = |bonus: Bonus, stat: fn(&SkillLevel) -> i32| {
            buffs.iter().map(stat).chain([potions[bonus]]).filter(|&gain| gain != 0).max().unwrap_or(0)
        };
        let trained_accuracy = self.numbers(Passive::WeaponMastery).x + self.numbers(Passive::Amazon).x + nimble.x;
        Bonuses {
            attack: fairy.x + self.numbers(Passive::Expert).x,
            attack_buff: best(Bonus::Attack, |buff| buff.pad),
            magic: fairy.y + best(Bonus::Magic, |buff| buff.mad),
            accuracy: fairy.z + trained_accuracy + best(Bonus::Accuracy, |buff| buff.acc),
            avoid: fairy.z + nimble.y + best(Bonus::Avoid, |buff| buff.eva),
            wdef: best(Bonus::Wdef, |buff| buff.pdd),
            mdef: best(Bonus::Mdef, |buff| buff.mdd),
            str: best(Bonus::Str, |buff| buff.str),
            stat_percent: self.numbers(Passive::MapleWarrior).x,
            attack_percent: self.numbers(Passive::Echo).x,
        }
    }

    /// The accuracy that DEX and LUK give.
    pub fn accuracy_from_stats(&self) -> u32 {
        let (dex_tenths, luk_tenths) = match (self.job.class(), self.job.branch()) {
            (Class::Pirate, 1) => (9, 3),
            (Class::Bowman | Class::Thief | Class::Pirate, _) => (6, 3),
            _ => (8, 5),
        };
        self.dex.saturating_mul(dex_tenths).saturating_add(self.luk.saturating_mul(luk_tenths)) / 10
    }

    /// The avoidability that DEX and LUK give.
    pub fn avoid_from_stats(&self) -> u32 {
        let from_dex = match (self.job.class(), self.job.branch()) {
            (Class::Pirate, 1) => self.dex.saturating_mul(3) / 2,
            (Class::Pirate, 2) => self.dex / 8,
            _ => self.dex / 4,
        };
        from_dex + self.luk / 2
    }

    /// The accuracy that counts.
    pub fn total_accuracy(&self) -> u32 {
        let derived = || self.accuracy_from_stats().saturating_add_signed(self.bonuses().accuracy);
        self.accuracy.unwrap_or_else(derived).min(MOST_ACCURACY)
    }

    /// The magic that counts.
    pub fn total_magic(&self) -> u32 {
        let derived = || {
            let bonuses = self.bonuses();
            let magic = self.int.min(MOST_ATTACK).saturating_add_signed(bonuses.magic);
            magic + magic * bonuses.attack_percent as u32 / 100
        };
        self.magic.unwrap_or_else(derived).min(MOST_ATTACK)
    }
}
