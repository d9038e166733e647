//! A character's totals, which is all that the rules of an attack read.

use super::gear::{Bonus, ItemBonuses, Stat, Stats};
use super::{MOST_ACCURACY, MOST_ATTACK};
use crate::Named;
use crate::maple::{Class, Element, Fight, Job, Passive, Passives, Skill, SkillLevel, Version, Weapon};

/// A character as the stat window shows it. Every number is a total, with equipment and buffs in it.
///
/// [`Character::stat_window`](super::Character::stat_window) works one out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct StatWindow {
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
    /// The element that an elemental wand or staff favors.
    pub weapon_element: Option<Element>,
    /// Weapon mastery in percent, as the bottom of a damage range showed it. With `None` it follows from skills.
    pub seen_mastery: Option<u32>,
    /// Levels of passives and of the buffs that are on. They never add to a total that is given above.
    pub passives: Passives,
    /// Which skill data applies.
    pub version: Version,
}

impl Default for StatWindow {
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

impl Bonuses {
    /// A stat's total. Maple Warrior takes its percent of `base` alone.
    pub fn total_stat(&self, stat: Stat, base: i32, gear: i32) -> i32 {
        base + base * self.stat_percent / 100 + gear + if stat == Stat::Str { self.str } else { 0 }
    }

    /// The least base stat that gives `total`.
    pub fn base_stat(&self, stat: Stat, total: i32, gear: i32) -> i32 {
        let raised = (total - self.total_stat(stat, 0, gear)).max(0);
        (raised * 100 + 99 + self.stat_percent) / (100 + self.stat_percent)
    }

    /// Total weapon attack. Echo of Hero comes last.
    pub fn total_attack(&self, gear: &ItemBonuses) -> u32 {
        self.with_echo(gear[Bonus::Attack] + self.attack + self.attack_buff)
    }

    fn with_echo(&self, total: i32) -> u32 {
        (total + total * self.attack_percent / 100).max(0) as u32
    }
}

impl StatWindow {
    /// The most weapon attack or magic that the game counts.
    pub const MOST_ATTACK: u32 = MOST_ATTACK;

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
            weapon_element: None,
            seen_mastery: None,
            passives: Passives::default(),
            version: Version::V83,
        }
    }

    /// Its total STR, DEX, INT and LUK.
    pub fn stats(&self) -> Stats {
        Stats([self.str, self.dex, self.int, self.luk].map(|total| total as i32))
    }

    /// Sets its total STR, DEX, INT and LUK, and nothing else.
    pub fn set_stats(&mut self, stats: Stats) {
        [self.str, self.dex, self.int, self.luk] = stats.0.map(|total| total.max(0) as u32);
    }

    /// The magic that its INT, `bonuses` and `gear` come to.
    pub(super) fn magic_with(&self, bonuses: &Bonuses, gear: &ItemBonuses) -> u32 {
        bonuses.with_echo(self.int.min(MOST_ATTACK) as i32 + bonuses.magic + gear[Bonus::Magic]).min(MOST_ATTACK)
    }

    /// The accuracy that its stats, `bonuses` and `gear` come to.
    pub(super) fn accuracy_with(&self, bonuses: &Bonuses, gear: &ItemBonuses) -> u32 {
        self.accuracy_from_stats().saturating_add_signed(bonuses.accuracy + gear[Bonus::Accuracy]).min(MOST_ACCURACY)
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
        self.seen_mastery.unwrap_or(10 + 5 * (learned + self.numbers(Passive::Beholder).mastery) as u32).min(100)
    }

    /// What its passives, its buffs and these `potions` put into its totals.
    pub fn bonuses(&self, potions: &ItemBonuses) -> Bonuses {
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
        let derived =
            || self.accuracy_from_stats().saturating_add_signed(self.bonuses(&ItemBonuses::default()).accuracy);
        self.accuracy.unwrap_or_else(derived).min(MOST_ACCURACY)
    }

    /// The magic that counts.
    pub fn total_magic(&self) -> u32 {
        let derived = || {
            let bonuses = self.bonuses(&ItemBonuses::default());
            let magic = self.int.min(MOST_ATTACK).saturating_add_signed(bonuses.magic);
            magic + magic * bonuses.attack_percent as u32 / 100
        };
        self.magic.unwrap_or_else(derived).min(MOST_ATTACK)
    }
}

impl Fight {
    /// The weapon mastery, in percent, that puts the bottom of the stat window within 1 of `window_min`. Masteries
    /// go in steps of 5, and the character's own wins where several fit.
    pub fn mastery_for_window(&self, window_min: u64) -> Option<u32> {
        let mut plain = Fight { skill: None, ..self.clone() };
        let mut gap = |mastery: u32| {
            plain.typed.mastery = Some(mastery.into());
            plain.stat_window().0.abs_diff(window_min)
        };
        let masteries = [self.character.mastery()].into_iter().chain((10..=100).step_by(5));
        let (mastery, gap) = masteries.map(|mastery| (mastery, gap(mastery))).min_by_key(|(_, gap)| *gap)?;
        (gap <= 1).then_some(mastery)
    }
}
