//! HP and MP without washing.

use super::HpRules;
use super::rules::{Gains, LineRules, Roll};
use crate::maple::gear::{Stat, ability_points, least_base_stats};
use crate::maple::{Class, ExpTable, Job};
use crate::odds::Dist;

/// The most HP, and the most MP, that a character can have.
pub const MOST_HP: u32 = 30_000;
/// What every stat starts at.
pub(super) const LEAST_STAT: i32 = 4;
/// INT gear is taken to be worn from this level.
const GEAR_LEVEL: u32 = 10;

/// Where growth starts. HP and MP are without gear or buffs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The level. Any advancement of this level is already made.
    pub level: u32,
    /// Base HP.
    pub hp: u32,
    /// Base MP.
    pub mp: u32,
    /// Base INT.
    pub int: u32,
}

impl Default for Start {
    /// A new character.
    fn default() -> Self {
        Self { level: 1, hp: 50, mp: 5, int: LEAST_STAT as u32 }
    }
}

/// A character who levels up, advances on time, and learns the HP or MP passive first.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// Level 1, unless the player knows their HP and MP, which is surer.
    pub start: Start,
    /// The INT on the gear that is worn when levelling up. It adds MP.
    pub gear_int: u32,
    pub(super) job: Job,
    pub(super) rules: &'static LineRules,
    pub(super) has_published_washing: bool,
    beginner: &'static LineRules,
}

/// The mean base HP of an unwashed character, rounded down. `None` for Cygnus Knights and Aran.
pub fn unwashed_hp(job: Job, level: u32, rules: HpRules) -> Option<u32> {
    Growth::new(job, rules).map(|growth| growth.mean_hp_at(level) as u32)
}

impl Growth {
    /// From level 1, through the advancements that end at `job`. `None` for Cygnus Knights and Aran, whom no source
    /// covers.
    pub fn new(job: Job, server: HpRules) -> Option<Self> {
        let (rules, beginner) = (LineRules::of(job, server)?, LineRules::of(Job::Beginner, server)?);
        let has_published_washing = rules.server == server;
        Some(Self { start: Start::default(), gear_int: 0, job, rules, has_published_washing, beginner })
    }

    /// The exact spread of base HP at `level`.
    pub fn hp_at(&self, level: u32) -> Dist {
        spread(self.start.hp.into(), self.hp_rolls(level))
    }

    /// The mean of [`hp_at`](Self::hp_at), without the work of the spread.
    pub fn mean_hp_at(&self, level: u32) -> f64 {
        (f64::from(self.start.hp) + self.hp_rolls(level).map(Roll::mean).sum::<f64>()).min(MOST_HP.into())
    }

    /// Mean base MP at `level`. A magician's AP go to INT, and nobody else's do.
    pub fn mean_mp_at(&self, level: u32) -> f64 {
        let int = |level| if self.is_magician() { self.int_at(level, i32::MAX) } else { self.start.int as i32 };
        let gained: f64 = self.levels_to(level).map(|reached| self.mp_gain(reached, int(reached - 1))).sum();
        (f64::from(self.start.mp) + gained).min(MOST_HP.into())
    }

    /// The levels that are gained on the way to `level`.
    pub(super) fn levels_to(&self, level: u32) -> std::ops::RangeInclusive<u32> {
        self.start.level.saturating_add(1)..=level.min(ExpTable::TOP_LEVEL)
    }

    pub(super) fn hp_rolls(&self, level: u32) -> impl Iterator<Item = Roll> {
        self.levels_to(level).flat_map(|reached| self.rolls(reached, |rules| &rules.hp))
    }

    pub(super) fn hp_gain(&self, reached: u32) -> f64 {
        self.rolls(reached, |rules| &rules.hp).map(Roll::mean).sum()
    }

    /// The mean MP for reaching a level with this base INT.
    pub(super) fn mp_gain(&self, reached: u32, base_int: i32) -> f64 {
        let rolled: f64 = self.rolls(reached, |rules| &rules.mp).map(Roll::mean).sum();
        rolled + f64::from(self.mp_from_int(reached, base_int))
    }

    pub(super) fn mp_from_int(&self, reached: u32, base_int: i32) -> i32 {
        let gear = if reached > GEAR_LEVEL { self.gear_int.min(MOST_HP) as i32 } else { 0 };
        (base_int + gear) / self.rules_for(reached).int_divisor
    }

    /// The AP gained from the start to `level`, less what the first job asks for in another stat than INT.
    pub(super) fn free_points(&self, level: u32) -> i32 {
        let spare = |level| {
            let mut least = least_base_stats(self.job);
            least[Stat::Int] = LEAST_STAT;
            (ability_points(self.job.at_level(level), level) - least.sum()).max(0)
        };
        // A new character still has its first points to spend.
        spare(level) - if self.start.level > 1 { spare(self.start.level) } else { 0 }
    }

    /// Base INT at `level`, if every free point goes there until it is `most`.
    pub(super) fn int_at(&self, level: u32, most: i32) -> i32 {
        (self.start.int.min(MOST_HP) as i32 + self.free_points(level)).min(most)
    }

    pub(super) fn is_magician(&self) -> bool {
        self.job.class() == Class::Magician
    }

    /// A level reads the job and the passive that were held before it.
    fn rolls(&self, reached: u32, pool: fn(&LineRules) -> &Gains) -> impl Iterator<Item = Roll> + use<> {
        let rules = self.rules_for(reached);
        let level = pool(rules).level.plus(pool(rules).passive_per_level * rules.passive_at(reached - 1));
        let advancement = (1..=self.job.advancement()).find(|&step| self.job.level_of_advancement(step) == reached);
        let advancement = match advancement {
            Some(1) => Some(pool(self.rules).first_job),
            Some(step) if step == 2 || self.rules.repeats_second_job => Some(pool(self.rules).second_job),
            _ => None,
        };
        std::iter::once(level).chain(advancement)
    }

    fn rules_for(&self, reached: u32) -> &'static LineRules {
        if reached <= self.job.level_of_advancement(1) { self.beginner } else { self.rules }
    }
}

/// The spread of `start` plus each roll, held to the most HP.
pub(super) fn spread(start: i64, rolls: impl Iterator<Item = Roll>) -> Dist {
    let add = |sum: Dist, Roll(least, most)| sum.plus(&Dist::uniform(least.into(), most.into()));
    rolls.fold(Dist::constant(start), add).map(|hp| hp.min(MOST_HP.into()))
}
