//! The odds of each result of a fixed list of scrolls.

use std::collections::BTreeMap;

use super::{Effect, MOST_OUTCOMES, NoPlan, Project, Scroll};

/// How a list of scrolls ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The goal's stats on an item that is still whole, with their chance, the highest first.
    pub results: Vec<(Vec<i32>, f64)>,
    /// The chance that the item is destroyed.
    pub destroyed: f64,
    /// The chance that it is whole, and meets the goal.
    pub goal: f64,
}

impl Project {
    /// The odds when every scroll of `list` is used in turn on a fresh item. A Clean Slate has no place in a fixed
    /// list, and is skipped.
    ///
    /// # Errors
    ///
    /// If the list is longer than the slots, has Chaos without weights, or has too many results.
    pub fn odds(&self, list: &[Scroll]) -> Result<Odds, NoPlan> {
        self.check(list)?;
        let list = list.iter().filter(|scroll| scroll.effect != Effect::CleanSlate);
        if list.clone().count() > self.slots as usize {
            return Err(NoPlan::TooFewSlots);
        }
        let mut whole = BTreeMap::from([(self.fresh().stats, 1.0)]);
        let (mut destroyed, mut outcomes) = (0.0, 0);
        for scroll in list {
            for (stats, chance) in std::mem::take(&mut whole) {
                let passes = self.stats_after_pass(&stats, scroll);
                outcomes += passes.len();
                if outcomes > MOST_OUTCOMES {
                    return Err(NoPlan::TooLarge);
                }
                for (after, share) in passes {
                    *whole.entry(after).or_default() += chance * scroll.pass_chance() * share;
                }
                *whole.entry(stats).or_default() += chance * scroll.fail_chance();
                destroyed += chance * scroll.destroy_chance();
            }
            whole.retain(|_, chance| *chance > 0.0);
        }
        let goal = whole.iter().filter(|(stats, _)| self.is_met_by(stats)).fold(0.0, |sum, (_, chance)| sum + chance);
        Ok(Odds { results: whole.into_iter().rev().collect(), destroyed, goal })
    }
}
