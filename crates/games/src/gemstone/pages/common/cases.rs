//! One attack, worked out for each armor that the target could be wearing.

use endroll_formulas::gemstone::{NoFight, Span};
use endroll_model::field::{FieldSpec, Inputs, Needs};
use endroll_model::figure::Answer;
use endroll_model::format::capitalized;

use crate::gemstone::character::why_not;
use crate::gemstone::target;

pub(in crate::gemstone) struct Cases<T> {
    /// Never empty. An error is what every figure reads.
    outcomes: Result<Vec<T>, Answer>,
}

impl<T> Cases<T> {
    pub(in crate::gemstone) fn new(inputs: &Inputs, outcomes: impl Iterator<Item = Result<T, NoFight>>) -> Self {
        Self { outcomes: outcomes.collect::<Result<_, _>>().map_err(|cause| why_not(inputs, cause)) }
    }

    pub(in crate::gemstone) fn all(&self) -> &[T] {
        self.outcomes.as_deref().unwrap_or_default()
    }

    /// The outcome, where there is only one.
    pub(in crate::gemstone) fn only(&self) -> Option<&T> {
        if let [only] = self.all() { Some(only) } else { None }
    }

    /// Why there is none.
    pub(in crate::gemstone) fn cause(&self) -> Option<&Answer> {
        self.outcomes.as_ref().err()
    }

    /// A figure: exact if every case agrees, and otherwise the range of those that have a number.
    pub(in crate::gemstone) fn answer(&self, read: impl Fn(&T) -> Answer) -> Answer {
        let answers: Vec<Answer> = self.all().iter().map(read).collect();
        match (Span::over(answers.iter().filter_map(Answer::value)), answers.first()) {
            (Some(span), Some(first)) if answers.iter().any(|answer| answer != first) => {
                Answer::Between(span.low, span.high)
            }
            (_, first) => self.cause().or(first).cloned().unwrap_or_default(),
        }
    }

    /// The two ends of a range. Where the cases differ, each end is only known to lie between the widest two.
    pub(in crate::gemstone) fn ends(&self, low: impl Fn(&T) -> Answer, high: impl Fn(&T) -> Answer) -> [Answer; 2] {
        match [self.answer(low), self.answer(high)] {
            [low, high] if low.value().and(high.value()).is_none() => match low.bounds().zip(high.bounds()) {
                Some(((least, _), (_, most))) => [Answer::Between(least, most), Answer::Between(least, most)],
                None => [low, high],
            },
            exact => exact,
        }
    }
}

pub(in crate::gemstone) fn span_answer(span: Span) -> Answer {
    span.exact().map_or(Answer::Between(span.low, span.high), Answer::Is)
}

/// Asks for the armor, at the page's own control for it.
pub(in crate::gemstone) fn armor_request(inputs: &Inputs, field: &'static FieldSpec, hint: &str) -> Needs {
    let whom = capitalized(&target::called(inputs));
    inputs.needs(field, format!("{whom}'s armor is unknown, so some figures are ranges. Pick it to narrow them.{hint}"))
}
