//! Fights that wait their turn to be solved, a blow at a time.

use endroll_formulas::ultima::fight::{Fight, Outcome, Solver};
use endroll_model::figure::Unit;
use endroll_model::report::Cell;

/// The headings of [`Trials::cells`].
pub(super) const COLUMNS: [&str; 3] = ["Chance to win", "Companions down", "Length"];

#[derive(Default)]
pub(super) struct Trials {
    fights: Vec<Fight>,
    outcomes: Vec<Outcome>,
    solver: Option<Solver>,
}

/// Names a fight among the [`Trials`].
#[derive(Clone, Copy)]
pub(super) struct Ticket(usize);

impl Trials {
    /// A fight that is there already is solved only once.
    pub(super) fn add(&mut self, fight: Fight) -> Ticket {
        Ticket(self.fights.iter().position(|known| *known == fight).unwrap_or_else(|| {
            self.fights.push(fight);
            self.fights.len() - 1
        }))
    }

    /// Gives the share done, or `None` once every fight is solved.
    pub(super) fn advance(&mut self) -> Option<f64> {
        let (solved, fight) = (self.outcomes.len() as f64, self.fights.get(self.outcomes.len())?);
        let solver = self.solver.get_or_insert_with(|| Solver::new(fight));
        let share = solver.advance();
        if share.is_none() {
            self.outcomes.push(solver.outcome());
            self.solver = None;
        }
        Some((solved + share.unwrap_or(1.0)) / self.fights.len() as f64)
    }

    pub(super) fn outcome(&self, ticket: Ticket) -> Option<&Outcome> {
        self.outcomes.get(ticket.0)
    }

    /// Empty until the fight is solved.
    pub(super) fn cells(&self, ticket: Option<Ticket>) -> [Cell; 3] {
        let Some(outcome) = ticket.and_then(|ticket| self.outcome(ticket)) else { return ["—"; 3].map(Cell::text) };
        [
            Cell::answer(&super::win_chance(outcome), Unit::Chance),
            Cell::answer(&super::fallen_mean(outcome), Unit::Number),
            Cell::answer(&super::seconds_mean(outcome), Unit::Seconds),
        ]
    }

    /// Sorts the best first: by the chance to win, then by fewer down, then by time. Unsolved fights go last.
    pub(super) fn rank(&self, ticket: Option<Ticket>) -> [i64; 3] {
        // Differences below the solver's accuracy are ties.
        let rounded = |value: f64| (value * 1e9).round() as i64;
        ticket.and_then(|ticket| self.outcome(ticket)).map_or([i64::MAX; 3], |outcome| {
            let cost = |mean: Option<f64>| mean.map_or(i64::MAX, rounded);
            [-rounded(outcome.win_chance), cost(outcome.fallen_mean), cost(outcome.seconds_mean)]
        })
    }
}
