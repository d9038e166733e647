//! The best action in every state, by policy iteration.
//!
//! A node's states differ only in how many of its slots have failed. A failure moves one up that ladder, a Clean Slate
//! moves one down, and a White Scroll stays. So a node's values solve a small tridiagonal system, once the nodes that
//! its passes lead to are known.

use std::ops::{Add, Mul};

use super::graph::{Graph, Node, Place};
use super::{Action, Effect};

/// What following a policy from some state comes to, until the item is finished, sold or destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Worth {
    /// The mean mesos spent, less resale.
    pub(super) spent: f64,
    /// The chance of the goal.
    pub(super) chance: f64,
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { spent: self.spent + other.spent, chance: self.chance + other.chance }
    }
}

impl Mul<f64> for Worth {
    type Output = Self;

    fn mul(self, share: f64) -> Self {
        Self { spent: self.spent * share, chance: self.chance * share }
    }
}

/// What each action costs.
pub(super) struct Prices {
    /// In the order of the graph's scrolls.
    pub(super) scrolls: Vec<f64>,
    /// `None` where White Scrolls are not used.
    pub(super) white: Option<f64>,
    pub(super) resale: f64,
}

/// An action and its worth, for each node and each number of failed slots.
pub(super) struct Solution {
    pub(super) ladders: Vec<Vec<(Action, Worth)>>,
    give_up: Worth,
}

/// An action's worth is `own`, plus `up` and `down` times the worth with one failed slot more and one fewer.
#[derive(Clone, Copy)]
struct Equation {
    own: Worth,
    up: f64,
    down: f64,
}

impl Solution {
    /// The policy with the least `spent − prize × chance`, where `prize` is what reaching the goal is worth.
    pub(super) fn best(graph: &Graph, prices: &Prices, prize: f64) -> Self {
        let score = |worth: Worth| worth.spent - prize * worth.chance;
        let mut solution = Self::empty(prices);
        for node in &graph.nodes {
            let options: Vec<Vec<(Action, Equation)>> = (0..=node.slots)
                .map(|failed| {
                    let allowed = actions(graph, prices, node.slots - failed, failed);
                    allowed.map(|action| (action, solution.equation(graph, prices, node, failed, action))).collect()
                })
                .collect();
            // Giving up comes first, and a later action must be better by more than rounding to replace one.
            let mut chosen: Vec<(Action, Equation)> = options.iter().map(|options| options[0]).collect();
            let worths = loop {
                let (worths, mut has_changed) = (solve(chosen.iter().map(|(_, equation)| *equation)), false);
                for (failed, options) in options.iter().enumerate() {
                    let mut best = score(worths[failed]);
                    for &(action, equation) in options {
                        let worth = equation.worth(&worths, failed);
                        if score(worth) < best - 1e-12 * (worth.spent.abs() + prize * worth.chance + best.abs()) {
                            (best, chosen[failed], has_changed) = (score(worth), (action, equation), true);
                        }
                    }
                }
                if !has_changed {
                    break worths;
                }
            };
            solution.ladders.push(chosen.into_iter().map(|(action, _)| action).zip(worths).collect());
        }
        solution
    }

    /// The same policy at other prices.
    pub(super) fn at_prices(&self, graph: &Graph, prices: &Prices) -> Self {
        let mut solution = Self::empty(prices);
        for (node, ladder) in graph.nodes.iter().zip(&self.ladders) {
            let actions = ladder.iter().map(|(action, _)| *action);
            let equation = |(failed, action)| solution.equation(graph, prices, node, failed, action);
            let worths = solve((0..).zip(actions.clone()).map(equation));
            solution.ladders.push(actions.zip(worths).collect());
        }
        solution
    }

    pub(super) fn at(&self, place: Place, failed: u32) -> (Action, Worth) {
        match place {
            Place::Goal => (Action::Done, Worth { spent: 0.0, chance: 1.0 }),
            Place::Spoiled => (Action::GiveUp, self.give_up),
            Place::Node(node) => self.ladders[node][failed as usize],
        }
    }

    fn empty(prices: &Prices) -> Self {
        Self { ladders: Vec::new(), give_up: Worth { spent: -prices.resale, chance: 0.0 } }
    }

    fn equation(&self, graph: &Graph, prices: &Prices, node: &Node, failed: u32, action: Action) -> Equation {
        let Action::Use { scroll: index, white } = action else {
            return Equation { own: self.give_up, up: 0.0, down: 0.0 };
        };
        let scroll = &graph.scrolls[index];
        let price = prices.scrolls[index] + prices.white.filter(|_| white).unwrap_or(0.0);
        let passes = node.passes[index].iter().map(|&(place, share)| self.at(place, failed).1 * share);
        let own = passes.fold(Worth::default(), Add::add) * scroll.pass_chance() + Worth { spent: price, chance: 0.0 };
        // Where a failure changes nothing, the action is repeated until something else happens.
        let tries = (1.0 - scroll.fail_chance()).recip();
        match scroll.effect {
            Effect::CleanSlate => Equation { own: own * tries, up: 0.0, down: scroll.pass_chance() * tries },
            _ if white => Equation { own: own * tries, up: 0.0, down: 0.0 },
            _ => Equation { own, up: scroll.fail_chance(), down: 0.0 },
        }
    }
}

impl Equation {
    fn worth(self, ladder: &[Worth], failed: usize) -> Worth {
        let at = |failed: Option<usize>| failed.and_then(|failed| ladder.get(failed)).copied().unwrap_or_default();
        self.own + at(Some(failed + 1)) * self.up + at(failed.checked_sub(1)) * self.down
    }
}

fn actions<'a>(graph: &'a Graph, prices: &'a Prices, open: u32, failed: u32) -> impl Iterator<Item = Action> + 'a {
    let uses = graph.scrolls.iter().enumerate().filter(|(_, it)| it.success > 0).flat_map(move |(index, scroll)| {
        let is_slate = scroll.effect == Effect::CleanSlate;
        let is_usable = if is_slate { failed > 0 } else { open > 0 };
        let takes_white = !is_slate && prices.white.is_some() && scroll.success < 100;
        let ways = [false, true].into_iter().filter(move |&white| is_usable && (takes_white || !white));
        ways.map(move |white| Action::Use { scroll: index, white })
    });
    std::iter::once(Action::GiveUp).chain(uses)
}

/// Thomas's algorithm: each equation's `down` is folded into it on the way up, and its `up` on the way back.
fn solve(equations: impl Iterator<Item = Equation>) -> Vec<Worth> {
    let mut rungs: Vec<(Worth, f64)> = Vec::new();
    for Equation { own, up, down } in equations {
        let (below, returns) = rungs.last().copied().unwrap_or_default();
        let repeats = (1.0 - down * returns).recip();
        rungs.push(((own + below * down) * repeats, up * repeats));
    }
    let mut above = Worth::default();
    for (worth, up) in rungs.iter_mut().rev() {
        above = *worth + above * *up;
        *worth = above;
    }
    rungs.into_iter().map(|(worth, _)| worth).collect()
}
