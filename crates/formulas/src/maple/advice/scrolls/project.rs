//! An item to scroll, the goal for it, and what one scroll does to it.

use std::fmt;

use super::{ChaosWeights, Effect, MOST_OUTCOMES, Scroll};
use crate::maple::gear::{Bonus, Piece};

/// The most slots that a project can have. No item has more than 12, with both of Vicious' Hammers.
pub const MOST_SLOTS: u32 = 15;

/// A fresh item, and the least that it should end with.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Project {
    /// The fresh item's open slots.
    pub slots: u32,
    /// The stats that matter. Every list of stats in this module follows their order.
    pub goal: Vec<Aim>,
    /// Needed if a Chaos Scroll is used.
    pub chaos: Option<ChaosWeights>,
}

/// One stat of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// Which stat.
    pub bonus: Bonus,
    /// What a fresh item has.
    pub fresh: i32,
    /// The least that will do.
    pub least: i32,
}

/// An item part of the way through its scrolling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// Slots that can take a scroll.
    pub open: u32,
    /// Slots that failures used, which a Clean Slate can reopen.
    pub failed: u32,
    /// The value of each of the goal's stats.
    pub stats: Vec<i32>,
}

/// Why a question about scrolls has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoPlan {
    /// Even if every scroll passes, this stat ends at `most`.
    OutOfReach {
        /// The stat that falls short.
        bonus: Bonus,
        /// The most that it can be.
        most: i32,
    },
    /// Each stat of the goal can be reached, but not all on one item.
    NotTogether,
    /// A Chaos Scroll is listed, and [`Project::chaos`] is not set.
    ChaosWeightsUnknown,
    /// A list has more scrolls than the item has slots.
    TooFewSlots,
    /// Selling a spoiled item would pay for a fresh one, so that starting again would earn mesos.
    ResaleTooHigh,
    /// There are more than [`MOST_OUTCOMES`] outcomes to weigh, or more than [`MOST_SLOTS`] slots.
    TooLarge,
}

impl fmt::Display for NoPlan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfReach { bonus, most } => {
                write!(formatter, "The goal is out of reach: if every scroll passes, {bonus} ends at {most}.")
            }
            Self::NotTogether => formatter.write_str("These scrolls reach each stat of the goal, but not all at once."),
            Self::ChaosWeightsUnknown => formatter.write_str("A Chaos Scroll needs its weights chosen."),
            Self::TooFewSlots => formatter.write_str("The list has more scrolls than the item has slots."),
            Self::ResaleTooHigh => formatter.write_str("A spoiled item must sell for less than a clean one costs."),
            Self::TooLarge => write!(
                formatter,
                "There are more than {} thousand outcomes to weigh. Use fewer stats, slots or kinds of scroll.",
                MOST_OUTCOMES / 1000
            ),
        }
    }
}

impl std::error::Error for NoPlan {}

impl Project {
    /// With no goal yet.
    pub fn new(slots: u32) -> Self {
        Self { slots, goal: Vec::new(), chaos: None }
    }

    /// Adds to the goal: `bonus` starts at `fresh`, and should end at `least` or more.
    #[must_use]
    pub fn with_goal(mut self, bonus: Bonus, fresh: i32, least: i32) -> Self {
        self.goal.push(Aim { bonus, fresh, least });
        self
    }

    /// The item before any scroll.
    pub fn fresh(&self) -> State {
        State { open: self.slots, failed: 0, stats: self.goal.iter().map(|aim| aim.fresh).collect() }
    }

    /// Whether these stats meet the goal.
    pub fn is_met_by(&self, stats: &[i32]) -> bool {
        self.goal.iter().zip(stats).all(|(aim, &value)| value >= aim.least)
    }

    /// `fresh` with each stat of the goal just met. A [`FittingRoom`](crate::maple::plan::FittingRoom) says what that
    /// would gain a character.
    pub fn finished(&self, mut fresh: Piece) -> Piece {
        self.goal.iter().for_each(|aim| fresh.bonuses[aim.bonus] = aim.least.max(aim.fresh));
        fresh
    }

    /// What a pass of `scroll` can make of `state`, with the chance of each. Only Chaos has more than one result.
    pub fn after_pass(&self, state: &State, scroll: &Scroll) -> Vec<(State, f64)> {
        let (open, failed) = match scroll.effect {
            Effect::CleanSlate if state.failed > 0 => (state.open + 1, state.failed - 1),
            Effect::CleanSlate => (state.open, 0),
            _ => (state.open.saturating_sub(1), state.failed),
        };
        let results = self.stats_after_pass(&state.stats, scroll).into_iter();
        results.map(|(stats, chance)| (State { open, failed, stats }, chance)).collect()
    }

    pub(super) fn stats_after_pass(&self, stats: &[i32], scroll: &Scroll) -> Vec<(Vec<i32>, f64)> {
        let added = self.goal.iter().zip(stats).map(|(aim, value)| value.saturating_add(scroll.adds(aim.bonus)));
        let mut results = vec![(added.collect::<Vec<i32>>(), 1.0)];
        let Some(weights) = self.chaos.filter(|_| scroll.effect == Effect::Chaos) else { return results };
        // Chaos moves only the stats that the item has, so one that reaches 0 is gone.
        for (place, aim) in self.goal.iter().enumerate().filter(|&(place, _)| stats[place] > 0) {
            let moved = |(before, chance): (Vec<i32>, f64)| {
                weights.changes(aim.bonus).map(move |(change, share)| {
                    let mut after = before.clone();
                    after[place] = after[place].saturating_add(change).max(0);
                    (after, chance * share)
                })
            };
            results = results.into_iter().flat_map(moved).collect();
        }
        results
    }

    /// Refuses what can be refused without a search.
    pub(super) fn check(&self, scrolls: &[Scroll]) -> Result<(), NoPlan> {
        let has_chaos = scrolls.iter().any(|scroll| scroll.effect == Effect::Chaos);
        if has_chaos && self.chaos.is_none() {
            return Err(NoPlan::ChaosWeightsUnknown);
        }
        // Chaos has eleven results for each stat.
        let one_chaos = 11_usize.saturating_pow(self.goal.len() as u32);
        if self.slots > MOST_SLOTS || has_chaos && one_chaos > MOST_OUTCOMES { Err(NoPlan::TooLarge) } else { Ok(()) }
    }
}

impl State {
    /// What a failure of `scroll` leaves, if it leaves the item. A White Scroll keeps the slot.
    #[must_use]
    pub fn after_failure(&self, scroll: &Scroll, white: bool) -> Self {
        let used = u32::from(!white && scroll.effect != Effect::CleanSlate).min(self.open);
        Self { open: self.open - used, failed: self.failed + used, stats: self.stats.clone() }
    }
}
