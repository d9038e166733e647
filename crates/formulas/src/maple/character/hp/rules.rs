//! What a level, an advancement and a point of AP add to HP and MP, on each server.

use crate::maple::{Class, Job};

static RULES: &[LineRules] = include!(concat!(env!("OUT_DIR"), "/maple_hp_rules.rs"));

/// The top level of Improved MaxHP Increase and its kin.
const TOP_PASSIVE: i32 = 10;

named! {
    /// Whose rules HP and MP grow by. A level's gain is the same in all, and the rest differs.
    #[non_exhaustive]
    pub enum HpRules {
        /// From Nise's and Shivering's guides. They are the nearest to what is known of the original game.
        Legends = "legends", "MapleLegends";
        /// From its forum, and Liang0218's calculator. Nobody has published its magicians' washing.
        Royals = "royals", "MapleRoyals";
        /// From its source.
        Cosmic = "cosmic", "Cosmic";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Beginner,
    Fighter,
    Page,
    Spearman,
    Magician,
    Bowman,
    Thief,
    Brawler,
    Gunslinger,
}

/// Any whole number from the first to the second, each as likely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Roll(pub(super) i32, pub(super) i32);

/// What raises HP, or what raises MP.
#[derive(Debug, PartialEq)]
pub(super) struct Gains {
    pub(super) level: Roll,
    /// For a point of AP that a level has just given.
    pub(super) fresh: Roll,
    pub(super) first_job: Roll,
    pub(super) second_job: Roll,
    /// For each level of the line's passive.
    pub(super) passive_per_level: i32,
    pub(super) passive_per_point: i32,
}

#[derive(Debug, PartialEq)]
pub(super) struct LineRules {
    pub(super) server: HpRules,
    line: Line,
    pub(super) hp: Gains,
    pub(super) mp: Gains,
    /// For a point that an AP Reset moves into HP.
    pub(super) reset_hp: i32,
    /// For a point that an AP Reset takes out of MP.
    pub(super) mp_lost: i32,
    /// This much INT adds 1 MP to a level, or to a fresh point.
    pub(super) int_divisor: i32,
    floor_mp_per_level: i32,
    floor_mp_base: i32,
    /// The level whose skill points can first go to the passive, and the points that it needs in other skills.
    passive_from: i32,
    passive_needs_sp: i32,
    /// Whether third and fourth job give what second job gives.
    pub(super) repeats_second_job: bool,
}

impl Roll {
    pub(super) fn mean(self) -> f64 {
        f64::from(self.0 + self.1) / 2.0
    }

    pub(super) fn plus(self, more: i32) -> Self {
        Self(self.0 + more, self.1 + more)
    }
}

impl LineRules {
    /// `None` for Cygnus Knights and Aran, whom no source covers. A line that a server has not published takes
    /// MapleLegends' rules, which show in `server`.
    pub(super) fn of(job: Job, server: HpRules) -> Option<&'static Self> {
        // The branches of a class grow alike until second job, so a first job can take any.
        let line = match (job.class(), job.branch()) {
            _ if !job.is_explorer() => return None,
            (Class::Beginner, _) => Line::Beginner,
            (Class::Warrior, 2) => Line::Page,
            (Class::Warrior, 3) => Line::Spearman,
            (Class::Warrior, _) => Line::Fighter,
            (Class::Magician, _) => Line::Magician,
            (Class::Bowman, _) => Line::Bowman,
            (Class::Thief, _) => Line::Thief,
            (Class::Pirate, 1) => Line::Brawler,
            (Class::Pirate, _) => Line::Gunslinger,
        };
        let on = |server| RULES.iter().find(|rules| (rules.server, rules.line) == (server, line));
        on(server).or_else(|| on(HpRules::Legends))
    }

    /// The passive's level at `level`, if it is learned before anything else. A job gives 1 point, and a level 3.
    pub(super) fn passive_at(&self, level: u32) -> i32 {
        (1 + 3 * (level as i32 - self.passive_from) - self.passive_needs_sp).clamp(0, TOP_PASSIVE)
    }

    /// The least MP that an AP Reset may leave, from second job on.
    pub(super) fn least_mp(&self, level: u32) -> f64 {
        f64::from(self.floor_mp_per_level * level as i32 + self.floor_mp_base)
    }
}
