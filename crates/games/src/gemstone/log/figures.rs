//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::log::Log;
use endroll_model::figure::Answer;

type Figure = endroll_model::figure::Figure<Log>;

pub(super) static ALL: &[&Figure] = &[&FOUND, &MISMATCHED, &UNREADABLE];

pub(super) static FOUND: Figure =
    Figure::number("rolls_found", "Rolls found", |log| count(log.rolls.len())).slow().headline();
pub(super) static MISMATCHED: Figure =
    Figure::number("rolls_mismatched", "Do not add up", |log| count(log.mismatched())).slow().headline();
pub(super) static UNREADABLE: Figure =
    Figure::number("rolls_unreadable", "Could not be read", |log| count(log.unreadable.len())).slow().headline();

fn count(count: usize) -> Answer {
    Answer::Is(count as f64)
}
