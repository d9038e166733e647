//! Finds the best of many ways to change a party.
//!
//! Where the ways that could be best are few, all of them are played out. Otherwise the quick measure climbs to a good
//! one, and the most promising small changes to the best so far are played out for as long as the work allows.

use std::collections::HashSet;

use super::search::{Search, Trials, work_of};
use crate::ultima::Party;
use crate::ultima::fight::{Encounter, Fight, Outcome};

/// The work that a search may spend on each member, from four up.
const WORK_A_MEMBER: u64 = 50_000_000;
/// A proof may take this many times as much.
const PROOF_FACTOR: usize = 3;
/// However long a fight is, this many are played out: the party as it is, and the two best guesses.
const FEWEST_FIGHTS: usize = 3;
const MOST_FIGHTS: usize = 2000;
/// Listing every way is given up when it would take more than this many at once.
pub(super) const MOST_WAYS: usize = 20_000;

/// What to do, and what comes of it. Each row of a search is better than the one before.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice<Step> {
    /// What to do. It is empty when nothing better has been found.
    pub steps: Vec<Step>,
    /// The party once that is done.
    pub party: Party,
    /// The fight as the party is now.
    pub before: Outcome,
    /// The fight once that is done.
    pub after: Outcome,
}

/// The ways to change a party.
pub(super) trait Ways {
    type Way: Clone;
    type Move: Copy;
    type Step;

    /// Every way that no other is sure to match, unless there are more than `most`.
    fn all(&self, most: usize) -> Option<Vec<Self::Way>>;
    /// Where to climb from. There is at least one.
    fn starts(&self) -> Vec<Self::Way>;
    fn moves(&self, way: &Self::Way) -> Vec<Self::Move>;
    /// `None` if the move cannot be made, or changes nothing.
    fn moved(&self, way: &Self::Way, change: Self::Move) -> Option<Self::Way>;
    /// The quick measure. Higher is better.
    fn guess(&self, way: &Self::Way) -> f64;
    fn party(&self, way: &Self::Way) -> Party;
    fn steps(&self, way: &Self::Way) -> Vec<Self::Step>;
}

pub(super) fn search<W: Ways + 'static>(ways: W, party: &Party, encounter: &Encounter) -> Search<Advice<W::Step>> {
    let climbed = ways.starts().into_iter().map(|start| climb(&ways, start)).collect();
    let mut queue = most_promising_last(&ways, climbed);
    let now = encounter.fight(party);
    let likely = queue.last().map_or(0, |way| work_of(&encounter.fight(&ways.party(way))));
    let work = work_of(&now).max(likely);
    let affordable = (WORK_A_MEMBER * party.members.len().max(4) as u64 / work) as usize;
    let mut fights = affordable.clamp(FEWEST_FIGHTS, MOST_FIGHTS);
    let all = ways.all((PROOF_FACTOR * affordable).clamp(FEWEST_FIGHTS, MOST_FIGHTS));
    let is_exhaustive = all.is_some();
    if let Some(all) = all {
        fights = 1 + all.len();
        queue = most_promising_last(&ways, all);
    }
    let (party, encounter, seen) = (party.clone(), encounter.clone(), HashSet::new());
    let trials = Best {
        ways,
        party,
        encounter,
        is_exhaustive,
        queue,
        seen,
        on_trial: None,
        known: None,
        unexplored: Vec::new(),
        center: None,
    };
    Search::new(trials, fights, work, is_exhaustive)
}

/// Makes each move that the quick measure likes, until it likes none.
fn climb<W: Ways>(ways: &W, mut way: W::Way) -> W::Way {
    let (moves, mut best, mut has_moved) = (ways.moves(&way), ways.guess(&way), true);
    while std::mem::take(&mut has_moved) {
        for &change in &moves {
            let Some(next) = ways.moved(&way, change) else { continue };
            let guess = ways.guess(&next);
            if guess > best * (1.0 + 1e-9) {
                (way, best, has_moved) = (next, guess, true);
            }
        }
    }
    way
}

/// Of two that tie, the earlier is tried first.
fn most_promising_last<W: Ways>(ways: &W, list: Vec<W::Way>) -> Vec<W::Way> {
    let mut guessed: Vec<_> = list.into_iter().rev().map(|way| (ways.guess(&way), way)).collect();
    guessed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    guessed.into_iter().map(|(_, way)| way).collect()
}

/// Those that no other matches, unless there are more than `most`. Of two that match each other, the earlier stays.
pub(super) fn unbeaten<T>(all: Vec<T>, most: usize, matches: impl Fn(&T, &T) -> bool) -> Option<Vec<T>> {
    let mut kept: Vec<T> = Vec::new();
    for next in all {
        if !kept.iter().any(|known| matches(known, &next)) {
            kept.retain(|known| !matches(&next, known));
            kept.push(next);
        }
        // Later ones may still clear some out, so this is lenient.
        if kept.len() > MOST_FIGHTS {
            return None;
        }
    }
    (kept.len() <= most).then_some(kept)
}

struct Best<W: Ways> {
    ways: W,
    party: Party,
    encounter: Encounter,
    is_exhaustive: bool,
    /// What is still to try, from the end.
    queue: Vec<W::Way>,
    seen: HashSet<Fight>,
    /// `None` while the party is tried as it is.
    on_trial: Option<W::Way>,
    /// The outcome now, and the best so far.
    known: Option<(Outcome, Outcome)>,
    /// The ways that have been played out, and whose neighbors have not been queued.
    unexplored: Vec<(Outcome, W::Way)>,
    /// The outcome of the way whose neighbors are in the queue.
    center: Option<Outcome>,
}

impl<W: Ways> Best<W> {
    /// Turns to the neighbors of the best unexplored way: at once if it beats the center, or else when the queue runs out.
    fn explore(&mut self) -> Option<()> {
        let (place, (best, _)) = self.unexplored.iter().enumerate().min_by_key(|(_, (outcome, _))| outcome.rank())?;
        if self.queue.is_empty() || self.center.as_ref().is_some_and(|center| best.rank() < center.rank()) {
            let (outcome, way) = self.unexplored.swap_remove(place);
            let neighbors = self.ways.moves(&way).into_iter().filter_map(|change| self.ways.moved(&way, change));
            (self.queue, self.center) = (most_promising_last(&self.ways, neighbors.collect()), Some(outcome));
        }
        Some(())
    }
}

impl<W: Ways> Trials<Advice<W::Step>> for Best<W> {
    fn next_fight(&mut self) -> Option<Fight> {
        match &self.known {
            None => return Some(self.encounter.fight(&self.party)),
            Some((before, _)) if before.is_too_long() => return None,
            Some(_) => {}
        }
        while self.explore().is_some() || !self.queue.is_empty() {
            let Some(way) = self.queue.pop() else { continue };
            let fight = self.encounter.fight(&self.ways.party(&way));
            if self.seen.insert(fight.clone()) {
                self.on_trial = Some(way);
                return Some(fight);
            }
        }
        None
    }

    fn record(&mut self, after: Outcome) -> Option<Advice<W::Step>> {
        let Some(way) = self.on_trial.take() else {
            self.known = Some((after.clone(), after.clone()));
            return Some(Advice { steps: Vec::new(), party: self.party.clone(), before: after.clone(), after });
        };
        self.unexplored.extend((!self.is_exhaustive).then(|| (after.clone(), way.clone())));
        // Among sure wins the fewest down rank first, but never at a lower chance than the party has now.
        let is_better = |before: &Outcome, best: &Outcome| {
            after.rank() < best.rank() && after.win_chance > before.win_chance - 1e-9
        };
        let (before, best) = self.known.as_mut().filter(|(before, best)| is_better(before, best))?;
        *best = after.clone();
        Some(Advice { steps: self.ways.steps(&way), party: self.ways.party(&way), before: before.clone(), after })
    }
}
