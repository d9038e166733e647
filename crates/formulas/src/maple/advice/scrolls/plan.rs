//! The two searches: the best chance with one item, and the least mean cost with as many as it takes.

use std::collections::{BTreeSet, VecDeque};

use super::graph::{Graph, Place};
use super::solver::{Prices, Solution};
use super::{Effect, NoPlan, Project, Scroll, State};

/// What the player can buy, at their own prices in mesos.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Market {
    /// A fresh item.
    pub item: f64,
    /// What an item that is given up sells for.
    pub resale: f64,
    /// Each scroll, Clean Slates included, with its price.
    pub scrolls: Vec<(Scroll, f64)>,
    /// A White Scroll, or `None` to use none.
    pub white: Option<f64>,
}

/// What to do with an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It meets the goal.
    Done,
    /// Use a scroll.
    Use {
        /// Its place among the scrolls that were given.
        scroll: usize,
        /// Whether a White Scroll goes with it.
        white: bool,
    },
    /// Sell it, and start again.
    GiveUp,
}

/// A state, and what to do in it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The item. In every step but the first, a stat that is safely at its goal stands for any higher value too.
    pub state: State,
    /// The best action.
    pub action: Action,
    /// The chance that this very item reaches the goal.
    pub chance: f64,
    /// The mean mesos still to spend, with any further items. It is 0 where there are no prices.
    pub cost_left: f64,
}

/// What to do with an item, whatever happens to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Policy {
    /// The chance that a fresh item reaches the goal.
    pub chance: f64,
    /// The item in hand, then every state that it can come to while there is still a choice to make, nearest first.
    /// In a state that is not listed, the goal is either met or out of reach.
    pub steps: Vec<Step>,
}

/// The way to the goal with the least mean cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cheapest {
    /// The mean cost from nothing, with the first item's price.
    pub cost_mean: f64,
    /// The mean number of items bought.
    pub items_mean: f64,
    /// The mean number of each scroll used, in the market's order.
    pub scrolls_mean: Vec<f64>,
    /// The mean number of White Scrolls used.
    pub whites_mean: f64,
    /// What to do.
    pub policy: Policy,
}

impl Market {
    /// With no scrolls yet, and nothing back for an item that is given up.
    pub fn new(item: f64) -> Self {
        Self { item, resale: 0.0, scrolls: Vec::new(), white: None }
    }

    /// Adds a scroll.
    #[must_use]
    pub fn with_scroll(mut self, scroll: Scroll, price: f64) -> Self {
        self.scrolls.push((scroll, price));
        self
    }
}

impl Policy {
    /// The step for the item in hand.
    pub fn next(&self) -> &Step {
        &self.steps[0]
    }
}

impl Cheapest {
    /// The number of items that is enough for this `share` of players.
    pub fn items_enough_for(&self, share: f64) -> f64 {
        ((-share).ln_1p() / (-self.policy.chance.min(1.0)).ln_1p()).ceil().max(1.0)
    }
}

impl Project {
    /// The order of `scrolls` that gives one item its best chance, for an item that is now `in_hand`. White Scrolls and
    /// Clean Slates are not used, since with enough of them nearly any goal is certain.
    ///
    /// # Errors
    ///
    /// If a fresh item cannot reach the goal, Chaos has no weights, or the search is too large.
    pub fn best_chance(&self, scrolls: &[Scroll], in_hand: &State) -> Result<Policy, NoPlan> {
        // A scroll that never passes is never used, and keeps the others in their places.
        let mut scrolls = scrolls.to_vec();
        scrolls.iter_mut().filter(|scroll| scroll.effect == Effect::CleanSlate).for_each(|slate| slate.success = 0);
        let search = Search::new(self, &scrolls, in_hand)?;
        Ok(search.policy(&search.likeliest()?, 0.0))
    }

    /// The least mean cost of one item that meets the goal, and what to do with the item `in_hand`.
    ///
    /// # Errors
    ///
    /// As [`best_chance`](Self::best_chance), and if an item's resale would pay for a fresh one.
    pub fn cheapest(&self, market: &Market, in_hand: &State) -> Result<Cheapest, NoPlan> {
        if market.resale > 0.0 && market.resale >= market.item {
            return Err(NoPlan::ResaleTooHigh);
        }
        let (scrolls, scroll_prices): (Vec<Scroll>, Vec<f64>) = market.scrolls.iter().copied().unzip();
        let prices = Prices { scrolls: scroll_prices, white: market.white, resale: market.resale };
        let search = Search::new(self, &scrolls, in_hand)?;
        let cost_of = |solution: &Solution| {
            let (_, fresh) = solution.at(search.fresh, 0);
            (market.item + fresh.spent) / fresh.chance
        };
        // Dinkelbach's method. Reaching the goal saves the whole cost of starting again, so the best policy for one
        // guess at that cost gives a better guess, until it gives the same.
        let mut best = search.likeliest()?.at_prices(&search.graph, &prices);
        loop {
            let next = Solution::best(&search.graph, &prices, cost_of(&best));
            let saving = cost_of(&best) - cost_of(&next);
            let is_settled = saving.is_nan() || saving <= 1e-11 * cost_of(&best);
            // With a free item, giving up at once ties with the best policy, and never ends.
            if cost_of(&next).is_finite() {
                best = next;
            }
            if is_settled {
                break;
            }
        }

        let policy = search.policy(&best, cost_of(&best));
        // To count a scroll, price it at 1 and all else at 0.
        let count = |scroll: Option<usize>| {
            let price = |index| f64::from(u8::from(index == scroll));
            let scrolls = (0..scrolls.len()).map(Some).map(price).collect();
            let counted = best.at_prices(&search.graph, &Prices { scrolls, white: Some(price(None)), resale: 0.0 });
            counted.at(search.fresh, 0).1.spent / policy.chance
        };
        Ok(Cheapest {
            cost_mean: cost_of(&best),
            items_mean: policy.chance.recip(),
            scrolls_mean: (0..scrolls.len()).map(Some).map(count).collect(),
            whites_mean: count(None),
            policy,
        })
    }
}

struct Search<'a> {
    graph: Graph<'a>,
    fresh: Place,
    in_hand: (Place, &'a State),
}

impl<'a> Search<'a> {
    fn new(project: &'a Project, scrolls: &'a [Scroll], in_hand: &'a State) -> Result<Self, NoPlan> {
        let mut graph = Graph::new(project, scrolls)?;
        Ok(Self { fresh: graph.add(&project.fresh())?, in_hand: (graph.add(in_hand)?, in_hand), graph })
    }

    fn likeliest(&self) -> Result<Solution, NoPlan> {
        let free = Prices { scrolls: vec![0.0; self.graph.scrolls.len()], white: None, resale: 0.0 };
        let solution = Solution::best(&self.graph, &free, 1.0);
        if solution.at(self.fresh, 0).1.chance > 0.0 { Ok(solution) } else { Err(NoPlan::NotTogether) }
    }

    /// `restart` is the mean cost of starting again from nothing.
    fn policy(&self, solution: &Solution, restart: f64) -> Policy {
        let step = |place, state: State| {
            let (action, worth) = solution.at(place, state.failed);
            Step { state, action, chance: worth.chance, cost_left: worth.spent + (1.0 - worth.chance) * restart }
        };
        let has_slates = self.graph.scrolls.iter().any(|it| it.effect == Effect::CleanSlate && it.success > 0);
        // Without Clean Slates, it makes no difference how the other slots were used.
        let identity = |state: &State| State { failed: if has_slates { state.failed } else { 0 }, ..state.clone() };

        let mut waiting = VecDeque::from([(self.in_hand.0, self.in_hand.1.clone())]);
        let (mut steps, mut seen) = (Vec::new(), BTreeSet::from([identity(self.in_hand.1)]));
        while let Some((place, state)) = waiting.pop_front() {
            let step = step(place, state);
            for (index, failed) in self.successors(place, &step) {
                let node = &self.graph.nodes[index];
                let state = State { open: node.slots - failed, failed, stats: node.stats.clone() };
                let is_choice = has_slates || self.graph.could_reach_goal(state.open, &state.stats);
                if is_choice && seen.insert(identity(&state)) {
                    waiting.push_back((Place::Node(index), state));
                }
            }
            steps.push(step);
        }
        Policy { chance: solution.at(self.fresh, 0).1.chance, steps }
    }

    /// The node and the failed slots of each unfinished state that a step can lead to.
    fn successors(&self, place: Place, step: &Step) -> Vec<(usize, u32)> {
        let (Place::Node(index), Action::Use { scroll, white }) = (place, step.action) else { return Vec::new() };
        let (used, failed) = (&self.graph.scrolls[scroll], step.state.failed);
        if used.effect == Effect::CleanSlate {
            return vec![(index, failed - 1)];
        }
        let passes = self.graph.nodes[index].passes[scroll].iter().filter_map(|(place, _)| match place {
            Place::Node(next) => Some((*next, failed)),
            Place::Goal | Place::Spoiled => None,
        });
        passes.chain((!white && used.fail_chance() > 0.0).then_some((index, failed + 1))).collect()
    }
}
