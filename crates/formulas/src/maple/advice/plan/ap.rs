//! The exact best split of a character's AP.
//!
//! The rules name the few splits that nothing else beats in both damage and accuracy. Each of those gets a cheap,
//! proven bound on the goal, and is worked out in full only if that bound could still beat the best so far.

use super::{Goal, Measure};
use crate::Named;
use crate::maple::gear::{Item, Piece, Slot, Stat, Stats, least_base_stats};
use crate::maple::{Character, Loadout, Total, resolve};

/// One way to spend a character's AP.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ApSplit {
    /// The base stats.
    pub base: Stats,
    /// The goal's figure. `None` if these stats give none, as when every attack misses.
    pub value: Option<f64>,
    /// The character with these base stats.
    pub character: Character,
    /// The named items that these points cannot keep on.
    pub left_off: Vec<Piece>,
}

/// The best AP. Each split that it holds is better than those before it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ApPlan {
    /// The stats as they are. `None` for a character that has none.
    pub now: Option<ApSplit>,
    /// The best use of the free points, if there are any.
    pub spend: Option<ApSplit>,
    /// The best split of all the points, if moving spent ones gains anything. That takes an AP Reset for each.
    pub reset: Option<ApSplit>,
}

impl ApPlan {
    /// The best that needs no AP Reset.
    ///
    /// # Panics
    /// If all three splits have been taken out.
    pub fn best(&self) -> &ApSplit {
        self.spend.as_ref().or(self.now.as_ref()).or(self.reset.as_ref()).expect("a plan has a split")
    }
}

/// Why there is no best AP.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum NoPlan {
    /// The typed totals hold this many points more than the level's AP. Which stats that gear is in is unknown.
    UnnamedGear(i32),
    /// No AP lets the character hold its weapon.
    CannotHold(&'static Item),
    /// No split gives the goal a value.
    NoValue,
}

impl std::fmt::Display for NoPlan {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::UnnamedGear(points) => {
                write!(out, "Your stats hold {points} more than your level's AP, so the best AP needs your base stats.")
            }
            Self::CannotHold(weapon) => write!(out, "No AP lets you hold {} yet.", weapon.name),
            Self::NoValue => write!(out, "No split of your AP gives this figure against this monster."),
        }
    }
}

impl std::error::Error for NoPlan {}

/// The best split of `character`'s AP, among all that keep its gear on and what its first job asked for.
///
/// # Errors
/// If its base stats cannot be told from its totals, it cannot hold its weapon, or the goal has no value.
pub fn best_ap(character: &Character, goal: &Goal) -> Result<ApPlan, NoPlan> {
    ApSearch::new(character, goal)?.finish()
}

/// [`best_ap`] a step at a time. Each item is the base stats that one step looked at.
#[derive(Clone, Debug)]
pub struct ApSearch {
    character: Character,
    goal: Goal,
    spend: Option<Contest>,
    reset: Contest,
}

impl ApSearch {
    /// Lists the splits that could be the best.
    ///
    /// # Errors
    /// As for [`best_ap`].
    pub fn new(character: &Character, goal: &Goal) -> Result<Self, NoPlan> {
        let loadout = character.loadout();
        if let Some(weapon) =
            character.outfit.item(Slot::Weapon).filter(|_| loadout.fitting.item(Slot::Weapon).is_none())
        {
            return Err(NoPlan::CannotHold(weapon));
        }
        let (spent, earned) = (loadout.base.sum(), character.ability_points());
        let is_inferred = |&stat: &Stat| character.ap[stat].is_none() && character.typed[Total::from(stat)].is_some();
        if spent > earned && Stat::ALL.iter().any(is_inferred) {
            return Err(NoPlan::UnnamedGear(spent - earned));
        }
        // Base stats that are given are believed, since Cygnus Knights and some servers get more points.
        let points = earned.max(spent);
        // Points that are missing from bare totals may have gone into HP, so they are not called free.
        let has_free = spent < points && has_stats(character) && !Stat::ALL.iter().any(is_inferred);
        let all = if has_free || !has_stats(character) { points } else { spent };
        Ok(Self {
            spend: has_free.then(|| Contest::new(character, goal, loadout.base, points)),
            reset: Contest::new(character, goal, Stats::UNSPENT, all),
            character: character.clone(),
            goal: goal.clone(),
        })
    }

    /// Takes the steps that are left, and gives the plan.
    ///
    /// # Errors
    /// If no split gives the goal a value.
    pub fn finish(mut self) -> Result<ApPlan, NoPlan> {
        self.by_ref().for_each(drop);
        let Self { character, goal, spend, reset } = self;
        let now = has_stats(&character).then(|| ApSplit {
            base: character.loadout().base,
            value: goal.value(&character),
            character: character.clone(),
            left_off: Vec::new(),
        });
        let spend = spend.and_then(Contest::winner);
        let to_beat = spend.as_ref().or(now.as_ref()).map(|split| goal.merit(split.value));
        let reset = reset.winner().filter(|it| to_beat.is_none_or(|merit| goal.merit(it.value) > merit));
        let has_value = [&now, &spend, &reset].into_iter().flatten().any(|split| split.value.is_some());
        if has_value { Ok(ApPlan { now, spend, reset }) } else { Err(NoPlan::NoValue) }
    }
}

impl Iterator for ApSearch {
    type Item = Stats;

    fn next(&mut self) -> Option<Stats> {
        let (character, goal) = (&self.character, &self.goal);
        self.spend.as_mut().and_then(|it| it.step(character, goal)).or_else(|| self.reset.step(character, goal))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.spend.iter().chain([&self.reset]).map(|it| 2 * it.unbounded.len() + it.bounded.len()).sum();
        (left, Some(left))
    }
}

impl ExactSizeIterator for ApSearch {}

impl Character {
    /// The same, but if it has no stats at all, with the least that keep its gear on.
    #[must_use]
    pub fn with_stats_for_gear(&self) -> Self {
        if has_stats(self) {
            self.clone()
        } else {
            with_base(self, least_stats(&self.loadout(), Stats::UNSPENT, self.ability_points()).0)
        }
    }
}

fn has_stats(character: &Character) -> bool {
    Stat::ALL.iter().any(|&stat| character.ap[stat].is_some() || character.typed[Total::from(stat)].is_some())
}

fn with_base(character: &Character, base: Stats) -> Character {
    character.with_ap_moved(base - character.loadout().base)
}

/// The least base stats, from `from` up, that keep the gear on, and the pieces that `points` cannot keep on.
pub(super) fn least_stats(loadout: &Loadout, from: Stats, points: i32) -> (Stats, Vec<Piece>) {
    let of_job = from.at_least(least_base_stats(loadout.window.job));
    let from = if of_job.sum() <= points { of_job } else { from };
    let unnamed = loadout.wearer.stats - loadout.base;
    let (mut outfit, mut left_off) = (loadout.fitting.clone(), Vec::new());
    loop {
        let asked = Stats::from_fn(|stat| outfit.least_stat(stat).map_or(0, |least| least - unnamed[stat]));
        let least = from.at_least(asked);
        let demand = |&place: &usize| outfit.pieces[place].item.needs.at_least(from).sum();
        match (0..outfit.pieces.len()).max_by_key(demand) {
            Some(place) if least.sum() > points => left_off.push(outfit.pieces.remove(place)),
            _ => return (least, left_off),
        }
    }
}

/// The goal's merit, and then the mean damage, which settles a tie.
type Score = (f32, f32);

/// The splits of some points that have at least a given amount in each stat.
#[derive(Clone, Debug)]
struct Contest {
    unbounded: Vec<Stats>,
    /// Each with the best score that it could have, the highest last.
    bounded: Vec<(Score, Stats)>,
    best: Option<(Score, ApSplit)>,
    left_off: Vec<Piece>,
}

impl Contest {
    fn new(character: &Character, goal: &Goal, from: Stats, points: i32) -> Self {
        let (least, left_off) = least_stats(&character.loadout(), from, points);
        let mut fight = goal.fight_of(&with_base(character, least));
        if matches!(goal.measure, Measure::RangeBottom | Measure::RangeTop) {
            // The stat window knows no skill.
            (fight.skill, fight.plain, fight.typed.base_min, fight.typed.base_max) = Default::default();
        }
        Self {
            unbounded: fight.contending_splits(least, points - least.sum()),
            bounded: Vec::new(),
            best: None,
            left_off,
        }
    }

    /// Bounds one split, or works one out.
    fn step(&mut self, character: &Character, goal: &Goal) -> Option<Stats> {
        if let Some(base) = self.unbounded.pop() {
            let fight = goal.fight_of(&with_base(character, base));
            let damage = resolve(&fight).map_or(0.0, |outcome| outcome.means().attack);
            let bound = (goal.merit(goal.best_case(&fight)), damage as f32);
            self.bounded.insert(self.bounded.partition_point(|(other, _)| *other <= bound), (bound, base));
            return Some(base);
        }
        let (bound, base) = self.bounded.pop()?;
        let can_win = |score: Score| self.best.as_ref().is_none_or(|(best, _)| score > *best);
        if can_win(bound) {
            let character = with_base(character, base);
            let value = goal.value(&character);
            let score = (goal.merit(value), bound.1);
            if can_win(score) {
                self.best = Some((score, ApSplit { base, value, character, left_off: self.left_off.clone() }));
            }
        }
        Some(base)
    }

    fn winner(self) -> Option<ApSplit> {
        self.best.map(|(_, split)| split)
    }
}
