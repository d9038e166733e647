//! The one way to a page's figures, for the page and for every tool.

use super::{Page, PageKind};
use crate::calculation::{AnyCalculation, Calculation, Damage};
use crate::field::{FieldSpec, Inputs, Needs, Role, Totals};
use crate::figure::{Answer, FigureSpec};
use crate::report::Notice;

/// A page at work on one set of inputs. Only a calculator has a calculation.
pub struct Evaluation(Result<Option<Box<dyn AnyCalculation>>, Needs>);

impl Page {
    pub fn evaluate(&self, inputs: &Inputs) -> Evaluation {
        match self.kind {
            PageKind::Calculator(calculator) => Evaluation(calculator.start(inputs).map(Some)),
            PageKind::List(_) | PageKind::Reader(_) | PageKind::Reference(_) => Evaluation(Ok(None)),
        }
    }

    /// One figure, and nothing else.
    pub fn answer(&self, inputs: &Inputs, figure: &FigureSpec) -> Answer {
        self.evaluate(inputs).figure(figure)
    }

    /// Those of `figures` that a field has no bearing on: they stay as they are at both ends of its range.
    pub fn unmoved_by(
        &self,
        inputs: &Inputs,
        field: &'static FieldSpec,
        figures: &[&'static FigureSpec],
    ) -> Vec<&'static FigureSpec> {
        let mut unmoved = figures.to_vec();
        let Some(range) = field.range() else {
            return if field.advice.role == Role::View { unmoved } else { Vec::new() };
        };
        let now = self.evaluate(inputs);
        for end in [range.max, range.min] {
            let at_end = self.evaluate(&self.apply(inputs, &[field.to(end)], Totals::Move));
            unmoved.retain(|figure| at_end.figure(figure) == now.figure(figure));
        }
        unmoved
    }
}

impl Evaluation {
    pub fn figure(&self, figure: &FigureSpec) -> Answer {
        match &self.0 {
            Ok(started) => started.as_ref().and_then(|started| started.figure(figure)).unwrap_or_default(),
            Err(needs) => Answer::Needs(needs.clone()),
        }
    }

    /// A cheap, proven range for a slow figure.
    pub fn bracket(&self, figure: &FigureSpec) -> Option<(f64, f64)> {
        self.started()?.bracket(figure)
    }

    pub fn damage(&self) -> Option<Damage> {
        self.calculation()?.damage()
    }

    /// What the player should know before trusting the figures. Tools show these beside theirs.
    pub fn warnings(&self) -> Vec<Notice> {
        let notices = self.calculation().map(|calculation| calculation.report().notices).unwrap_or_default();
        notices.into_iter().filter(Notice::is_warning).collect()
    }

    /// The value that every figure waits for, if there is one.
    pub fn needs(&self) -> Option<&Needs> {
        self.0.as_ref().err()
    }

    pub(super) fn calculation(&self) -> Option<&dyn Calculation> {
        Some(self.started()?.calculation())
    }

    fn started(&self) -> Option<&dyn AnyCalculation> {
        self.0.as_ref().ok()?.as_deref()
    }
}
