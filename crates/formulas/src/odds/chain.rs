//! Fights in which a hit changes what the attacker can do next: an absorbing Markov chain over health and state.
//!
//! A miss changes nothing and every hit takes health, so the chain is solved exactly in one pass, from the last point
//! of health up. Where a state offers several moves, it takes the one with the least mean time left.
//!
//! ```
//! use endroll_formulas::odds::Dist;
//! use endroll_formulas::odds::chain::{Chain, Move};
//!
//! // Three-second swings, of which half hit, for 10 each.
//! let fight = Chain::repeating(Move::new(3.0, 0.5, Dist::constant(10))).solve(25)?;
//! assert_eq!((fight.attacks_mean, fight.seconds_mean), (6.0, 18.0));
//! # Ok::<(), endroll_formulas::odds::chain::Unsolved>(())
//! ```

use std::fmt;

use super::{Dist, uncertain};

/// The most health that a chain is solved for. The work grows with health × moves × values of damage.
pub const MOST_HEALTH: u32 = 5_000;

/// One kind of attack.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    seconds: f64,
    hit_chance: f64,
    fatal_chance: f64,
    damage: Dist,
    next: Vec<(usize, f64)>,
}

impl Move {
    /// An attack whose hits deal `damage`, which must be at least 1, and lead to state 0.
    pub fn new(seconds: f64, hit_chance: f64, damage: Dist) -> Self {
        Self { seconds, hit_chance, fatal_chance: 0.0, damage, next: vec![(0, 1.0)] }
    }

    /// This share of its hits kill outright. Its damage is that of the others.
    #[must_use]
    pub fn with_fatal_chance(self, fatal_chance: f64) -> Self {
        Self { fatal_chance, ..self }
    }

    /// A hit leads to one of these states, each with its chance.
    #[must_use]
    pub fn with_next(self, next: Vec<(usize, f64)>) -> Self {
        Self { next, ..self }
    }

    fn is_sound(&self, states: usize) -> bool {
        let is_chance = |chance: f64| (0.0..=1.0).contains(&chance);
        let total: f64 = self.next.iter().map(|(_, chance)| chance).sum();
        (0.0..f64::INFINITY).contains(&self.seconds)
            && is_chance(self.hit_chance)
            && is_chance(self.fatal_chance)
            && self.damage.min() >= 1
            && self.next.iter().all(|&(state, chance)| state < states && is_chance(chance))
            && (total - 1.0).abs() < super::ROUNDING
    }

    /// Each damage that leaves some of `health`, as the health left, with its share of the hits.
    fn survivals(&self, health: usize) -> impl Iterator<Item = (usize, f64)> {
        let most_left = health.saturating_sub(usize::try_from(self.damage.min()).unwrap_or(usize::MAX));
        (1..=most_left).rev().zip(self.damage.chances().iter().map(|chance| chance * (1.0 - self.fatal_chance)))
    }

    /// The outlook of making this move until it hits. `after` has the outlook after that hit, by the health left.
    fn outlook(&self, health: usize, after: &[Outlook]) -> Outlook {
        let rest = Outlook::mix(self.survivals(health).map(|(left, chance)| (after[left], chance)));
        // The tries until a hit are geometric, and independent of what follows.
        let tries = 1.0 / self.hit_chance;
        let wait = self.seconds * tries;
        Outlook {
            seconds: wait + rest.seconds,
            seconds_squared: wait * wait * (2.0 - self.hit_chance) + 2.0 * wait * rest.seconds + rest.seconds_squared,
            attacks: tries + rest.attacks,
            fatal_chance: self.fatal_chance + rest.fatal_chance,
        }
    }
}

/// The moves, and which of them each state offers. A fight starts in state 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    moves: Vec<Move>,
    states: Vec<Vec<usize>>,
}

/// How a fight goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// The mean time to the kill, with the last attack's time counted in full.
    pub seconds_mean: f64,
    /// The standard deviation of that time.
    pub seconds_deviation: f64,
    /// The mean number of attacks, misses included.
    pub attacks_mean: f64,
    /// The chance that a hit kills outright, and not by taking the last health.
    pub fatal_chance: f64,
}

/// Why a chain has no [`Course`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolved {
    /// A state offers no move that can hit.
    CannotHit,
    /// The health is above [`MOST_HEALTH`].
    TooMuchHealth,
    /// A chance, a time, a damage or the number of a move or state is out of range.
    Unsound,
}

impl fmt::Display for Unsolved {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotHit => out.write_str("no attack can hit"),
            Self::TooMuchHealth => write!(out, "fights are solved up to {MOST_HEALTH} health"),
            Self::Unsound => out.write_str("a chance, time, damage, move or state is out of range"),
        }
    }
}

impl std::error::Error for Unsolved {}

/// The means over the rest of a fight.
#[derive(Clone, Copy, Default)]
struct Outlook {
    seconds: f64,
    seconds_squared: f64,
    attacks: f64,
    fatal_chance: f64,
}

impl Outlook {
    fn mix(parts: impl Iterator<Item = (Self, f64)>) -> Self {
        parts.fold(Self::default(), |sum, (part, chance)| Self {
            seconds: sum.seconds + chance * part.seconds,
            seconds_squared: sum.seconds_squared + chance * part.seconds_squared,
            attacks: sum.attacks + chance * part.attacks,
            fatal_chance: sum.fatal_chance + chance * part.fatal_chance,
        })
    }
}

impl Chain {
    /// Each of `states` lists the moves that it offers, by their place in `moves`. Of equally good ones, the first wins.
    pub fn new(moves: Vec<Move>, states: Vec<Vec<usize>>) -> Self {
        Self { moves, states }
    }

    /// One attack, over and over.
    pub fn repeating(only: Move) -> Self {
        Self::new(vec![only], vec![vec![0]])
    }

    /// How a fight against this much health goes.
    pub fn solve(&self, health: u32) -> Result<Course, Unsolved> {
        Ok(self.course(self.work_back(health, |_| {})?[health as usize], None))
    }

    /// How a fight goes that starts with one try of `opening`, and goes on from state 0 whether that hits or not.
    pub fn solve_after(&self, opening: &Move, health: u32) -> Result<Course, Unsolved> {
        if !opening.is_sound(1) {
            return Err(Unsolved::Unsound);
        }
        let by_health = self.work_back(health, |_| {})?;
        let hits =
            opening.survivals(health as usize).map(|(left, share)| (by_health[left], share * opening.hit_chance));
        let rest = Outlook::mix(hits.chain([(by_health[health as usize], 1.0 - opening.hit_chance)]));
        let start = Outlook {
            seconds: opening.seconds + rest.seconds,
            seconds_squared: opening.seconds * (opening.seconds + 2.0 * rest.seconds) + rest.seconds_squared,
            attacks: 1.0 + rest.attacks,
            fatal_chance: opening.hit_chance * opening.fatal_chance + rest.fatal_chance,
        };
        Ok(self.course(start, Some(opening)))
    }

    fn course(&self, start: Outlook, opening: Option<&Move>) -> Course {
        let mut offered = self.states.iter().flatten().map(|&each| &self.moves[each]).chain(opening);
        let is_doubtful = start.fatal_chance > 0.0 && offered.any(|each| each.fatal_chance < 1.0);
        Course {
            seconds_mean: start.seconds,
            seconds_deviation: (start.seconds_squared - start.seconds * start.seconds).max(0.0).sqrt(),
            attacks_mean: start.attacks,
            fatal_chance: if is_doubtful { uncertain(start.fatal_chance) } else { start.fatal_chance },
        }
    }

    /// The mean number of hits in a fight, by the state that they are made from and then by move.
    pub fn hits_by_state(&self, health: u32) -> Result<Vec<Vec<f64>>, Unsolved> {
        let mut choices = Vec::new();
        self.work_back(health, |chosen| choices.push(chosen.to_vec()))?;
        let mut hits = vec![vec![0.0; self.moves.len()]; self.states.len()];
        // For each move, the chance that one of its hits leaves each health.
        let mut leaves = vec![vec![0.0; choices.len() + 1]; self.moves.len()];
        for (health, chosen) in choices.iter().enumerate().rev().map(|(row, chosen)| (row + 1, chosen)) {
            let mut reached = vec![0.0; self.states.len()];
            reached[0] = f64::from(health == choices.len());
            for (each, leaves) in self.moves.iter().zip(&leaves) {
                each.next.iter().for_each(|&(state, chance)| reached[state] += leaves[health] * chance);
            }
            let mut made = vec![0.0; self.moves.len()];
            for (state, &choice) in chosen.iter().enumerate() {
                hits[state][choice] += reached[state];
                made[choice] += reached[state];
            }
            for (choice, &chance) in made.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                self.moves[choice].survivals(health).for_each(|(left, share)| leaves[choice][left] += chance * share);
            }
        }
        Ok(hits)
    }

    /// Gives the outlook from state 0, by health. `note` gets each state's choice of move, for every health from 1 up.
    fn work_back(&self, health: u32, mut note: impl FnMut(&[usize])) -> Result<Vec<Outlook>, Unsolved> {
        let offers = self.usable_offers(health)?;
        let in_use: Vec<usize> =
            (0..self.moves.len()).filter(|each| offers.iter().flatten().any(|it| it == each)).collect();
        // For each move, the outlook after it has hit, by the health left. With none left, nothing is to come.
        let mut after = vec![vec![Outlook::default()]; self.moves.len()];
        let mut of_move = vec![Outlook::default(); self.moves.len()];
        let mut chosen = vec![0; offers.len()];
        let mut by_health = vec![Outlook::default()];
        for health in 1..=health as usize {
            for &each in &in_use {
                of_move[each] = self.moves[each].outlook(health, &after[each]);
            }
            for (choice, offer) in chosen.iter_mut().zip(&offers) {
                let quicker = |best: usize, &other: &usize| {
                    if of_move[other].seconds < of_move[best].seconds { other } else { best }
                };
                *choice = offer.iter().fold(offer[0], quicker);
            }
            for &each in &in_use {
                let next = self.moves[each].next.iter().map(|&(state, chance)| (of_move[chosen[state]], chance));
                after[each].push(Outlook::mix(next));
            }
            note(&chosen);
            by_health.push(of_move[chosen[0]]);
        }
        Ok(by_health)
    }

    /// Each state's moves that can hit.
    fn usable_offers(&self, health: u32) -> Result<Vec<Vec<usize>>, Unsolved> {
        if health > MOST_HEALTH {
            return Err(Unsolved::TooMuchHealth);
        }
        let is_sound = self.moves.iter().all(|each| each.is_sound(self.states.len()))
            && self.states.iter().flatten().all(|&each| each < self.moves.len());
        if !is_sound || self.states.is_empty() {
            return Err(Unsolved::Unsound);
        }
        let usable = |offer: &Vec<usize>| {
            let hitting: Vec<usize> = offer.iter().copied().filter(|&each| self.moves[each].hit_chance > 0.0).collect();
            if hitting.is_empty() { Err(Unsolved::CannotHit) } else { Ok(hitting) }
        };
        self.states.iter().map(usable).collect()
    }
}
