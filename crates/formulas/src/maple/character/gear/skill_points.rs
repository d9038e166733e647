//! Skill points: what a level has earned, and what that buys. The amounts are Cosmic's.

use std::collections::BTreeMap;

use crate::Named;
use crate::maple::{Class, Job, Skill};

/// The skill points that a level gives.
pub const SP_A_LEVEL: u8 = 3;

/// A skill, another that it needs, and the level that it needs of that one.
static REQUIREMENTS: &[(u32, u32, u8)] = include!(concat!(env!("OUT_DIR"), "/maple_skill_requirements.rs"));

/// The skill points of a character who advanced on time, and the skills bought with them.
///
/// Points may go to an earlier job's skills, but not to a later one's. Mastery books are taken as read, and a
/// beginner's skills are free.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillPoints {
    /// By advancement, from the first.
    earned: [u32; 4],
    levels: BTreeMap<u32, u8>,
}

impl Job {
    /// The level at which a character takes this job.
    pub fn first_level(self) -> u32 {
        self.level_of_advancement(self.advancement())
    }

    /// The job that one who ends as this job has at `level`, advancing on time.
    #[must_use]
    pub fn at_level(self, level: u32) -> Self {
        let number = self.number();
        let ladder = [number / 1000 * 1000, number / 100 * 100, number / 10 * 10, number / 10 * 10 + 1, number];
        let reached = (0..=self.advancement()).rfind(|&step| self.level_of_advancement(step) <= level).unwrap_or(0);
        Self::with_number(ladder[reached as usize]).unwrap_or(self)
    }

    /// The jobs that this one can have become by `level`, advancing on time. It is one job unless there is a branch to
    /// choose on the way.
    pub fn futures(self, level: u32) -> Vec<Self> {
        let follows = |job: &Self| job.first_level() <= level && job.at_level(self.first_level()) == self;
        let later: Vec<Self> = Self::ALL.iter().copied().filter(|job| *job == self || follows(job)).collect();
        let is_last = |job: &Self| !later.iter().any(|other| other != job && other.at_level(job.first_level()) == *job);
        later.iter().copied().filter(is_last).collect()
    }

    /// The job that one of this job and of `level` will have at `later`. It is `None` while a branch is still to be
    /// chosen. One who is already past the level of that choice has chosen to stay as they are.
    pub fn by_level(self, level: u32, later: u32) -> Option<Self> {
        match self.futures(later)[..] {
            [only] => Some(only),
            _ => (level > self.level_of_advancement(self.advancement() + 1)).then_some(self),
        }
    }

    fn with_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|job| job.number() == number)
    }

    pub(crate) fn level_of_advancement(self, advancement: u32) -> u32 {
        let first = if self.class() == Class::Magician && self.is_explorer() { 8 } else { 10 };
        [1, first, 30, 70, 120][advancement as usize]
    }
}

impl SkillPoints {
    /// The highest level of `skill` that the points could buy, if they went to nothing else.
    pub fn highest(&self, skill: &Skill) -> u8 {
        self.clone().learn(skill, skill.top_level)
    }

    /// With none spent. A level below the job's first counts as that one.
    pub fn new(job: Job, level: u32) -> Self {
        let level = level.clamp(job.first_level(), 255);
        let earned = [1, 2, 3, 4].map(|advancement| {
            if advancement > job.advancement() {
                return 0;
            }
            let until =
                if advancement == job.advancement() { level } else { job.level_of_advancement(advancement + 1) };
            u32::from(SP_A_LEVEL) * (until - job.level_of_advancement(advancement))
                + if advancement == 4 { 3 } else { 1 }
        });
        Self { earned, levels: BTreeMap::new() }
    }

    /// The points earned in each job, from the first.
    pub fn earned(&self) -> [u32; 4] {
        self.earned
    }

    /// Raises `skill` as near to `level` as the points allow, with the skills that it needs. Gives the level reached,
    /// up to `level`.
    pub fn learn(&mut self, skill: &Skill, level: u8) -> u8 {
        let mut tried = self.clone();
        tried.raise(skill.id, 1);
        let advancement = advancement_of(skill.id);
        let spare = |from: usize| tried.spare_from(from);
        if level == 0 || (1..=4).any(|from| spare(from) < 0) {
            return 0;
        }
        let room = (1..=advancement).map(spare).min().unwrap_or(u8::MAX.into());
        let reached = (i64::from(tried.levels[&skill.id]) + room).min(level.min(skill.top_level).into()) as u8;
        tried.raise(skill.id, reached);
        *self = tried;
        reached
    }

    fn raise(&mut self, id: u32, level: u8) {
        let known = self.levels.entry(id).or_default();
        *known = level.max(*known);
        for &(_, needed, level) in REQUIREMENTS.iter().filter(|(skill, ..)| *skill == id) {
            self.raise(needed, level);
        }
    }

    /// What is left of the points of this advancement and the later ones, after their own skills.
    fn spare_from(&self, advancement: usize) -> i64 {
        let own = self.levels.iter().filter(|(id, _)| advancement_of(**id) >= advancement);
        i64::from(self.earned[advancement - 1..].iter().sum::<u32>())
            - own.map(|(_, &level)| i64::from(level)).sum::<i64>()
    }
}

/// Of the job that learns the skill with this id: 0 for a beginner, then 1 to 4.
fn advancement_of(skill: u32) -> usize {
    match skill / 10_000 % 1000 {
        0 => 0,
        job if job % 100 == 0 => 1,
        job => 2 + job as usize % 10,
    }
}
