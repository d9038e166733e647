//! Every state that passes can lead to.
//!
//! A pass uses a slot for good, so passes only ever lead down this graph. Failures and Clean Slates move a slot between
//! open and failed, which keeps an item at one node: see `solver`.

use std::collections::BTreeMap;

use super::{Aim, ChaosWeights, Effect, MOST_SLOTS, NoPlan, Project, Scroll, State};

/// The most results of a pass that one question may weigh. Only Chaos on several stats comes near it.
pub const MOST_OUTCOMES: usize = 500_000;

/// Where a pass leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Goal,
    /// The slots that are left cannot reach the goal.
    Spoiled,
    Node(usize),
}

pub(super) struct Node {
    /// Open and failed together.
    pub(super) slots: u32,
    pub(super) stats: Vec<i32>,
    /// For each scroll, where its pass leads, with the chance. Empty for a Clean Slate.
    pub(super) passes: Vec<Vec<(Place, f64)>>,
}

pub(super) struct Graph<'a> {
    project: &'a Project,
    pub(super) scrolls: &'a [Scroll],
    /// Each comes after all that it leads to.
    pub(super) nodes: Vec<Node>,
    known: BTreeMap<(u32, Vec<i32>), usize>,
    /// For each stat, the most that one pass can take from it, and the most that one can add.
    swings: Vec<(i32, i32)>,
    outcomes: usize,
}

impl<'a> Graph<'a> {
    /// Empty until a state is [added](Self::add).
    pub(super) fn new(project: &'a Project, scrolls: &'a [Scroll]) -> Result<Self, NoPlan> {
        project.check(scrolls)?;
        let usable = || scrolls.iter().filter(|scroll| scroll.success > 0);
        let chaos = project.chaos.filter(|_| usable().any(|scroll| scroll.effect == Effect::Chaos));
        let swing = |bonus| {
            let by_chaos = chaos.into_iter().flat_map(|weights| weights.changes(bonus)).map(|(change, _)| change);
            let changes = usable().map(|scroll| scroll.adds(bonus)).chain(by_chaos);
            changes.fold((0, 0), |(loss, gain): (i32, i32), change| (loss.max(-change), gain.max(change)))
        };
        let swings: Vec<(i32, i32)> = project.goal.iter().map(|aim| swing(aim.bonus)).collect();
        for (aim, (_, gain)) in project.goal.iter().zip(&swings) {
            // Chaos cannot start a stat that the item lacks.
            let can_grow = aim.fresh > 0 || usable().any(|scroll| scroll.adds(aim.bonus) > 0);
            let most = aim.fresh.saturating_add(if can_grow { gain * project.slots as i32 } else { 0 });
            if most < aim.least {
                return Err(NoPlan::OutOfReach { bonus: aim.bonus, most });
            }
        }
        let graph = Self { project, scrolls, nodes: Vec::new(), known: BTreeMap::new(), swings, outcomes: 0 };
        if chaos.is_some_and(|weights| graph.chaos_outcomes(weights) > MOST_OUTCOMES as f64) {
            return Err(NoPlan::TooLarge);
        }
        Ok(graph)
    }

    /// About how many outcomes Chaos brings, so that too many are refused before any is worked out. After some passes,
    /// a stat lies both within their reach of the fresh item and within the other slots' reach of the goal.
    fn chaos_outcomes(&self, weights: ChaosWeights) -> f64 {
        let slots = self.project.slots as i32;
        let of_stat = |passes: i32, (aim, &(loss, gain)): (&Aim, &(i32, i32))| {
            let left = slots - passes;
            let low = (aim.fresh - passes * loss).max(aim.least - left * gain).max(0);
            let high = (aim.fresh + passes * gain).min(aim.least + left * loss).max(low);
            let changes = if high > 0 { weights.changes(aim.bonus).count() } else { 1 };
            f64::from((high - low) / weights.unit(aim.bonus) + 1) * changes as f64
        };
        let stats = || self.project.goal.iter().zip(&self.swings);
        (0..slots).map(|passes| stats().map(|stat| of_stat(passes, stat)).product::<f64>()).sum()
    }

    /// Adds `state` and all that it leads to.
    pub(super) fn add(&mut self, state: &State) -> Result<Place, NoPlan> {
        let slots = state.open.saturating_add(state.failed);
        if slots > MOST_SLOTS {
            return Err(NoPlan::TooLarge);
        }
        let mut stats = state.stats.clone();
        stats.resize(self.project.goal.len(), 0);
        self.place_of(slots, stats)
    }

    /// Whether this many passes could bring each stat to its goal, taken one stat at a time.
    pub(super) fn could_reach_goal(&self, passes: u32, stats: &[i32]) -> bool {
        let mut stats = stats.iter().zip(&self.project.goal).zip(&self.swings);
        stats.all(|((value, aim), (_, gain))| value.saturating_add(gain * passes as i32) >= aim.least)
    }

    fn place_of(&mut self, slots: u32, mut stats: Vec<i32>) -> Result<Place, NoPlan> {
        if self.project.is_met_by(&stats) {
            return Ok(Place::Goal);
        }
        if !self.could_reach_goal(slots, &stats) {
            return Ok(Place::Spoiled);
        }
        for ((value, aim), (loss, _)) in stats.iter_mut().zip(&self.project.goal).zip(&self.swings) {
            // Values so high that they can never fall below the goal again are all one state.
            *value = (*value).min(aim.least.saturating_add(loss * slots as i32));
        }
        let key = (slots, stats);
        if let Some(&known) = self.known.get(&key) {
            return Ok(Place::Node(known));
        }
        let passes = self.scrolls.iter().map(|scroll| self.passes(slots, &key.1, scroll)).collect::<Result<_, _>>()?;
        self.nodes.push(Node { slots, stats: key.1.clone(), passes });
        self.known.insert(key, self.nodes.len() - 1);
        Ok(Place::Node(self.nodes.len() - 1))
    }

    fn passes(&mut self, slots: u32, stats: &[i32], scroll: &Scroll) -> Result<Vec<(Place, f64)>, NoPlan> {
        if scroll.effect == Effect::CleanSlate {
            return Ok(Vec::new());
        }
        let results = self.project.stats_after_pass(stats, scroll);
        self.outcomes += results.len();
        if self.outcomes > MOST_OUTCOMES {
            return Err(NoPlan::TooLarge);
        }
        let mut places: BTreeMap<Place, f64> = BTreeMap::new();
        for (after, chance) in results {
            *places.entry(self.place_of(slots - 1, after)?).or_default() += chance;
        }
        Ok(places.into_iter().collect())
    }
}
