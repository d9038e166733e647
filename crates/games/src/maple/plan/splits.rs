//! The exact best split of some AP.
//!
//! The rules name the few splits that nothing else beats in both damage and accuracy. Each of those gets a cheap,
//! proven bound on the goal, and is worked out in full only if that bound could still beat the best so far.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{self, Lack, Piece, Stat, Stats};
use endroll_model::field::{Changes, Inputs};
use endroll_model::figure::Answer;

use super::PAGE;
use super::goal::{Goal, middle};
use crate::maple::attack;
use crate::maple::character::total;
use crate::maple::damage::{self, figures};
use crate::maple::gear::{Loadout, ap};

/// The changes that give the character these base stats. A total that is typed keeps its gear.
pub(super) fn with_base(inputs: &Inputs, base: Stats) -> Changes {
    let Loadout { bonuses, gear, .. } = Loadout::of(inputs);
    let of_stat = |&stat: &Stat| {
        let moved = bonuses.total_stat(stat, base[stat], gear[stat]).clamp(0, 32_767);
        let total = inputs.typed(total(stat)).map(|_| total(stat).to(i64::from(moved)));
        [Some(ap(stat).to(i64::from(base[stat].clamp(0, 32_767)))), total]
    };
    Stat::ALL.iter().flat_map(of_stat).flatten().collect()
}

pub(super) fn rebuilt(inputs: &Inputs, base: Stats) -> Inputs {
    PAGE.varied(inputs, &with_base(inputs, base))
}

/// The least base stats, from `from` up, that keep the gear on, and the pieces that `points` cannot keep on.
pub(super) fn least_stats(loadout: &Loadout, from: Stats, points: i32) -> (Stats, Vec<Piece>) {
    let of_job = from.at_least(gear::least_base_stats(loadout.character.job));
    let from = if of_job.sum() <= points { of_job } else { from };
    let unnamed = loadout.wearer.stats - loadout.base;
    let (mut outfit, mut dropped) = (loadout.fitting(), Vec::new());
    loop {
        let asked = Stats::from_fn(|stat| outfit.least_stat(stat).map_or(0, |least| least - unnamed[stat]));
        let least = from.at_least(asked);
        let demand = |&place: &usize| outfit.pieces[place].item.needs.at_least(from).sum();
        match (0..outfit.pieces.len()).max_by_key(demand) {
            Some(place) if least.sum() > points => dropped.push(outfit.pieces.remove(place)),
            _ => return (least, dropped),
        }
    }
}

/// A character who has taken the stats that its gear lacks out of its main stat.
#[derive(Clone)]
pub(super) struct Fitted {
    pub(super) inputs: Inputs,
    /// What that did to the base stats.
    pub(super) moved: Stats,
    pub(super) changes: Changes,
    /// The ids of the items that are then on.
    pub(super) worn: Vec<u32>,
}

impl Fitted {
    pub(super) fn of(inputs: &Inputs) -> Self {
        let loadout = Loadout::of(inputs);
        let main = loadout.character.job.main_stat(loadout.character.weapon);
        let mut kept = loadout.base;
        kept[main] = kept[main].min(4);
        let (mut base, dropped) = least_stats(&loadout, kept, loadout.base.sum());
        base[main] += loadout.base.sum() - base.sum();
        let fitting = loadout.fitting().pieces.into_iter().map(|piece| piece.item.id);
        let worn = fitting.filter(|&id| dropped.iter().all(|piece| piece.item.id != id)).collect();
        if !loadout.outfit.lacks(&loadout.wearer).iter().flatten().any(|lack| matches!(lack, Lack::Stat(..))) {
            return Self { inputs: inputs.clone(), moved: Stats::default(), changes: Vec::new(), worn };
        }
        let changes = with_base(inputs, base);
        Self { inputs: PAGE.varied(inputs, &changes), moved: base - loadout.base, changes, worn }
    }
}

/// Equal on the goal, the split with more damage wins.
type Score = (f32, f32);

pub(super) struct Search {
    inputs: Inputs,
    goal: Goal,
    unbounded: Vec<Stats>,
    /// Each with the best score that it could have, the highest last.
    bounded: Vec<(Score, Stats)>,
    best: Option<(Score, Stats, Answer)>,
    pub(super) dropped: Vec<Piece>,
}

impl Search {
    /// Among the splits of `points` that have at least `from` in each stat.
    pub(super) fn new(inputs: &Inputs, goal: Goal, from: Stats, points: i32) -> Self {
        let loadout = Loadout::of(inputs);
        let (least, dropped) = least_stats(&loadout, from, points);
        let mut fight = attack::fight(&rebuilt(inputs, least));
        if [&figures::WINDOW_MIN.spec, &figures::WINDOW_MAX].contains(&goal.0) {
            // The stat window knows no skill.
            (fight.skill, fight.plain, fight.typed.base_min, fight.typed.base_max) = Default::default();
        }
        let unbounded = fight.contending_splits(least, points - least.sum());
        Self { inputs: inputs.clone(), goal, unbounded, bounded: Vec::new(), best: None, dropped }
    }

    /// Bounds one split, or works one out. Gives whether there was any left to do.
    pub(super) fn advance(&mut self) -> bool {
        if let Some(split) = self.unbounded.pop() {
            let bound = self.bound(split);
            self.bounded.insert(self.bounded.partition_point(|(other, _)| *other <= bound), (bound, split));
            return true;
        }
        let is_beaten = |score: Score| self.best.as_ref().is_some_and(|(best, ..)| *best >= score);
        let Some(((_, damage), split)) = self.bounded.pop().filter(|(bound, _)| !is_beaten(*bound)) else {
            self.bounded.clear();
            return false;
        };
        let answer = self.goal.answer(&rebuilt(&self.inputs, split));
        let score = (self.goal.merit(middle(&answer)), damage);
        if !is_beaten(score) {
            self.best = Some((score, split, answer));
        }
        true
    }

    /// Once it is done: the best split, and what it gives.
    pub(super) fn best(&self) -> Option<(Stats, &Answer)> {
        self.best.as_ref().map(|(_, split, answer)| (*split, answer))
    }

    fn bound(&self, split: Stats) -> Score {
        let (evaluation, goal) = (damage::PAGE.evaluate(&rebuilt(&self.inputs, split)), self.goal);
        let damage = evaluation.figure(&figures::ATTACK_MEAN).value().unwrap_or(0.0);
        let merit = match evaluation.bracket(goal.0) {
            Some((low, high)) => goal.merit(Some(low)).max(goal.merit(Some(high))),
            None => goal.merit(middle(&evaluation.figure(goal.0))),
        };
        (merit, damage as f32)
    }
}
