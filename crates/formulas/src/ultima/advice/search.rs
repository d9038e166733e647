//! Plays out one fight after another, a little at a time.

use crate::ultima::fight::{Fight, Outcome, Solver};

/// The multiplications and moves of one step, which take a few milliseconds.
const WORK_A_STEP: u64 = 2_000_000;
/// Setting a fight up takes about as long as this much work.
const WORK_TO_START: u64 = 50_000;
const QUICK_WORK: u64 = 300_000;

/// Says which fights to play out, and makes rows of their outcomes.
pub(super) trait Trials<Row> {
    fn next_fight(&mut self) -> Option<Fight>;

    /// Takes the outcome of the last fight.
    fn record(&mut self, outcome: Outcome) -> Option<Row>;
}

/// A search in progress. Each step does a few milliseconds of work, and gives a row if it has just found one.
///
/// Its length tells the progress, and `flatten` gives the rows.
pub struct Search<Row> {
    trials: Box<dyn Trials<Row>>,
    solver: Option<Solver>,
    /// What one fight is expected to take.
    work: u64,
    steps_a_fight: usize,
    steps_left: usize,
    is_exhaustive: bool,
}

impl<Row> Search<Row> {
    /// At most `fights` are played out, and each is expected to take `work`.
    pub(super) fn new(trials: impl Trials<Row> + 'static, fights: usize, work: u64, is_exhaustive: bool) -> Self {
        let steps_a_fight = work.div_ceil(WORK_A_STEP) as usize;
        Self {
            trials: Box::new(trials),
            solver: None,
            work,
            steps_a_fight,
            steps_left: fights * steps_a_fight,
            is_exhaustive,
        }
    }

    /// Whether it tries everything that could be best. If not, it tries the most promising, and gives the best found.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Whether each of its fights takes well under a millisecond.
    pub fn is_quick(&self) -> bool {
        self.work <= QUICK_WORK
    }

    fn step(&mut self) -> Option<Row> {
        let steps_after = self.steps_left % self.steps_a_fight;
        if steps_after + 1 == self.steps_a_fight {
            self.solver = self.trials.next_fight().map(|fight| Solver::new(&fight));
        }
        let solver = self.solver.as_mut()?;
        let enough = if steps_after == 0 { u64::MAX } else { solver.work() + WORK_A_STEP };
        while solver.advance().is_some() {
            if solver.work() >= enough {
                return None;
            }
        }
        self.trials.record(self.solver.take()?.outcome())
    }
}

impl<Row> Iterator for Search<Row> {
    type Item = Option<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(self.step())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps_left, Some(self.steps_left))
    }
}

impl<Row> ExactSizeIterator for Search<Row> {}

/// Roughly what it takes to play out a fight.
pub(super) fn work_of(fight: &Fight) -> u64 {
    WORK_TO_START + Solver::new(fight).expected_work()
}

/// Fights that are known beforehand, last first, each with what makes its row.
pub(super) struct Listed<T, Row> {
    pub(super) fights: Vec<(T, Fight)>,
    pub(super) row: fn(T, Outcome) -> Option<Row>,
}

impl<T, Row> Trials<Row> for Listed<T, Row> {
    fn next_fight(&mut self) -> Option<Fight> {
        Some(self.fights.last()?.1.clone())
    }

    fn record(&mut self, outcome: Outcome) -> Option<Row> {
        (self.row)(self.fights.pop()?.0, outcome)
    }
}

/// The outcome at each of Exult's seven difficulties. The fight's own comes first.
pub fn difficulties(fight: &Fight) -> Search<(i8, Outcome)> {
    let others = (-3..=3).rev().filter(|&level| level != fight.difficulty);
    let fights: Vec<_> =
        others.chain([fight.difficulty]).map(|level| (level, fight.clone().with_difficulty(level))).collect();
    let count = fights.len();
    Search::new(Listed { fights, row: |level, outcome| Some((level, outcome)) }, count, work_of(fight), true)
}
