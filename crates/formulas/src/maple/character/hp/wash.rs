//! The fewest AP Resets for an HP goal.
//!
//! A plan raises base INT first, since INT adds MP to every level. It then spends spare MP in two ways: a fresh point
//! goes into HP and a reset moves a point from MP to a stat, or a reset moves a point from MP straight into HP. Where
//! MP runs short, fresh points go into MP and are reset out again, which gains MP when INT is high. Each of these
//! costs one reset, and so does each point of INT that goes back.

use std::fmt;

use super::growth::{LEAST_STAT, spread};
use super::rules::Roll;
use super::{Growth, MOST_HP, Stretch};
use crate::maple::ExpTable;
use crate::odds::Dist;

/// Points are washed from this level, when every job's HP or MP passive is mastered.
pub const FIRST_WASH_LEVEL: u32 = 34;

/// What to reach. HP and MP are without gear or buffs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WashGoal {
    /// By this level.
    pub level: u32,
    /// The least mean HP.
    pub hp: u32,
    /// The least mean MP to keep. The game's own minimum is always kept.
    pub mp: u32,
    /// The level at which base INT goes back to the main stat. Magicians keep theirs.
    pub int_back_at: u32,
}

impl WashGoal {
    /// With no MP to spare, and INT held to the end.
    pub fn new(level: u32, hp: u32) -> Self {
        Self { level, hp, mp: 0, int_back_at: level }
    }
}

/// A way to an HP goal, with mean rolls.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WashPlan {
    /// The base INT to build up to, or 0 for a magician, whose AP go there anyway.
    pub base_int: u32,
    /// Points of INT that go back to the main stat.
    pub int_back: u32,
    /// Fresh points that go into MP, and are reset out of it.
    pub fresh_mp: u32,
    /// Fresh points that go into HP, each paid for by a reset out of MP.
    pub fresh_hp: u32,
    /// Points that a reset moves from MP into HP.
    pub moved: u32,
    /// Whether one more reset is needed, to put a first point into HP. The game resets out of MP only while a point
    /// stands in HP or MP.
    pub needs_first_point: bool,
    /// What to do, level by level. Empty if the goal needs no washing.
    pub stretches: Vec<Stretch>,
}

impl WashPlan {
    /// The AP Resets that it takes.
    pub fn resets(&self) -> u32 {
        self.int_back + self.fresh_mp + self.fresh_hp + self.moved + u32::from(self.needs_first_point)
    }
}

/// Why there is no washing plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoWash {
    /// Nobody has published this server's washing for this job.
    UnknownRules,
    /// The goal's level is below [`FIRST_WASH_LEVEL`].
    TooEarly,
    /// No plan has enough MP, or the goal is above [`MOST_HP`].
    OutOfReach,
}

impl fmt::Display for NoWash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownRules => formatter.write_str("Nobody has published this server's washing rules for this job."),
            Self::TooEarly => write!(formatter, "Washing plans start at level {FIRST_WASH_LEVEL}."),
            Self::OutOfReach => formatter.write_str("No amount of washing reaches this goal by that level."),
        }
    }
}

impl std::error::Error for NoWash {}

/// A point of AP that is not bound for INT.
#[derive(Clone, Copy)]
pub(super) struct FreePoint {
    pub(super) level: u32,
    /// The mean MP that it adds if it goes there.
    pub(super) mp: f64,
}

/// The levels to come, for one choice of base INT.
pub(super) struct Course<'a> {
    pub(super) growth: &'a Growth,
    pub(super) goal: WashGoal,
    /// The base INT to build up to.
    pub(super) int: i32,
    /// For each level from the start, base INT if every free point went there.
    all_in_int: &'a [i32],
}

impl Growth {
    /// The plan with the fewest AP Resets whose mean HP meets `goal`. About half of those who follow it fall a little
    /// short: see [`hp_after`](Self::hp_after).
    ///
    /// It is exact among the plans that raise INT first, and wash other points from [`FIRST_WASH_LEVEL`] on.
    ///
    /// # Errors
    ///
    /// If no such plan reaches the goal, or the rules are unknown.
    pub fn wash(&self, goal: &WashGoal) -> Result<WashPlan, NoWash> {
        let level = goal.level.min(ExpTable::TOP_LEVEL).max(self.start.level);
        let goal = WashGoal { level, int_back_at: goal.int_back_at.clamp(self.start.level, level), ..*goal };
        let lacking_hp = f64::from(goal.hp) - self.mean_hp_at(level);
        if lacking_hp <= 0.0 {
            return Ok(WashPlan::default());
        } else if !self.has_published_washing {
            return Err(NoWash::UnknownRules);
        } else if goal.hp.max(goal.mp) > MOST_HP || level > ExpTable::TOP_LEVEL {
            return Err(NoWash::OutOfReach);
        } else if level < FIRST_WASH_LEVEL {
            return Err(NoWash::TooEarly);
        }

        let all_in_int: Vec<i32> = (self.start.level..=level).map(|level| self.int_at(level, i32::MAX)).collect();
        let ints = match self.is_magician() {
            true => i32::MAX..=i32::MAX,
            false => self.start.int.min(MOST_HP) as i32..=self.int_at(goal.int_back_at, i32::MAX),
        };
        let rolled_mp: f64 =
            self.levels_to(level).map(|at| self.mp_gain(at, 0) - f64::from(self.mp_from_int(at, 0))).sum();
        let kept_mp = f64::from(goal.mp).max(self.rules.least_mp(level));
        let plans = ints.filter_map(|int| {
            let course = Course { growth: self, goal, int, all_in_int: &all_in_int };
            let from_int: i32 = self.levels_to(level).map(|at| self.mp_from_int(at, course.int_after(at - 1))).sum();
            let spare_mp = f64::from(self.start.mp) + rolled_mp + f64::from(from_int) - kept_mp;
            course.cheapest(lacking_hp, spare_mp).map(|plan| (course, plan))
        });
        let (course, plan) = plans.min_by_key(|(_, plan)| plan.resets()).ok_or(NoWash::OutOfReach)?;
        Ok(WashPlan { stretches: course.schedule(&plan), ..plan })
    }

    /// The exact spread of base HP at `level`, for one who makes just the washes of `plan`.
    pub fn hp_after(&self, plan: &WashPlan, level: u32) -> Dist {
        let start = i64::from(self.start.hp) + i64::from(plan.moved) * i64::from(self.rules.reset_hp);
        spread(start, self.hp_rolls(level).chain(std::iter::repeat_n(self.fresh_hp(), plan.fresh_hp as usize)))
    }

    /// What a fresh point in HP adds, with the passive mastered.
    pub(super) fn fresh_hp(&self) -> Roll {
        self.rules.hp.fresh.plus(self.rules.hp.passive_per_point * self.rules.passive_at(FIRST_WASH_LEVEL))
    }
}

impl Course<'_> {
    /// Base INT once the points of `level` are spent.
    pub(super) fn int_during(&self, level: u32) -> i32 {
        if level > self.goal.int_back_at && !self.growth.is_magician() {
            return LEAST_STAT;
        }
        self.uncapped_int(level).min(self.int)
    }

    /// Base INT when `level` is left behind.
    pub(super) fn int_after(&self, level: u32) -> i32 {
        if level == self.goal.int_back_at && !self.growth.is_magician() { LEAST_STAT } else { self.int_during(level) }
    }

    /// The points that can be washed, those that gain the most MP first, and of equals the earliest.
    pub(super) fn free_points(&self) -> Vec<FreePoint> {
        let (growth, rules) = (self.growth, self.growth.rules);
        let fresh = rules.mp.fresh.plus(rules.mp.passive_per_point * rules.passive_at(FIRST_WASH_LEVEL)).mean();
        let mut points = Vec::new();
        for level in growth.levels_to(self.goal.level).filter(|&level| level >= FIRST_WASH_LEVEL) {
            let (before, after) = (self.uncapped_int(level - 1), self.uncapped_int(level));
            // A magician's washed points end in INT, so none is bound there beforehand.
            let count = if growth.is_magician() { after - before } else { after - before.max(self.int.min(after)) };
            let int = if growth.is_magician() { before } else { self.int_during(level) };
            let point = FreePoint { level, mp: fresh + f64::from(int / rules.int_divisor) };
            points.extend(std::iter::repeat_n(point, count as usize));
        }
        points.sort_by(|one, other| other.mp.total_cmp(&one.mp));
        points
    }

    fn uncapped_int(&self, level: u32) -> i32 {
        self.all_in_int[(level - self.growth.start.level) as usize]
    }

    /// Washing one more point through MP never saves a reset, so the first plan with enough MP is the cheapest.
    fn cheapest(&self, lacking_hp: f64, mut spare_mp: f64) -> Option<WashPlan> {
        let (growth, points) = (self.growth, self.free_points());
        let (fresh, moved, lost) = (growth.fresh_hp().mean(), growth.rules.reset_hp, f64::from(growth.rules.mp_lost));
        let (base_int, int_back) =
            if growth.is_magician() { (0, 0) } else { (self.int as u32, (self.int - LEAST_STAT).max(0) as u32) };
        let fewest_washes = (lacking_hp / fresh.max(moved.into())).ceil();
        for fresh_mp in 0..=points.len() as u32 {
            let with = |fresh_hp: u32| WashPlan {
                base_int,
                int_back,
                fresh_mp,
                fresh_hp,
                moved: ((lacking_hp - f64::from(fresh_hp) * fresh) / f64::from(moved)).ceil().max(0.0) as u32,
                needs_first_point: fresh_mp + fresh_hp == 0,
                stretches: Vec::new(),
            };
            let most_fresh = ((lacking_hp / fresh).ceil() as u32).min(points.len() as u32 - fresh_mp);
            // Where a moved point gives more HP than a fresh one, a single fresh one still saves the first point's reset.
            let plans = [most_fresh, most_fresh.min(1), 0].into_iter().map(with);
            let affordable = plans.filter(|plan| f64::from(plan.fresh_hp + plan.moved) * lost <= spare_mp);
            if spare_mp >= fewest_washes * lost
                && let Some(plan) = affordable.min_by_key(WashPlan::resets)
            {
                return Some(plan);
            }
            spare_mp += Some(points.get(fresh_mp as usize)?.mp - lost).filter(|&gain| gain > 0.0)?;
        }
        None
    }
}
