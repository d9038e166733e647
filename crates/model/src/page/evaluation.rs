//! The one way to a page's figures. Here a figure that needs something unknown is withheld, for every page and tool.

use super::{Page, PageKind};
use crate::calculation::{Calculation, Damage, Started};
use crate::field::{FieldSpec, Inputs};
use crate::figure::{Answer, FigureSpec};
use crate::format::mid_sentence;

/// A page at work on one set of inputs.
pub struct Evaluation {
    /// Only a calculator has one.
    started: Option<Box<dyn Started>>,
    /// Each with the sentence that asks for it.
    unknown: Vec<(&'static FieldSpec, String)>,
}

impl Page {
    pub fn evaluate(&self, inputs: &Inputs) -> Evaluation {
        let unknown = self.all_fields().filter_map(|field| Some((field, field.unknown_because(inputs)?)));
        Evaluation {
            started: if let PageKind::Calculator(calculator) = self.kind {
                Some(calculator.start(inputs))
            } else {
                None
            },
            unknown: unknown.filter(|(field, _)| self.is_affected_by(field, inputs)).collect(),
        }
    }

    /// One figure, and nothing else.
    pub fn answer(&self, inputs: &Inputs, figure: &FigureSpec) -> Answer {
        self.evaluate(inputs).figure(figure)
    }
}

impl Evaluation {
    pub fn figure(&self, figure: &FigureSpec) -> Answer {
        let answer = self.started.as_ref().and_then(|started| started.figure(figure)).unwrap_or_default();
        match self.lacking(figure) {
            Some(field) if answer != Answer::Irrelevant => {
                Answer::Missing(format!("Needs {}", mid_sentence(field.label)))
            }
            _ => answer,
        }
    }

    /// A cheap, proven range for a slow figure.
    pub fn bracket(&self, figure: &FigureSpec) -> Option<(f64, f64)> {
        self.started.as_ref().filter(|_| self.lacking(figure).is_none())?.bracket(figure)
    }

    pub fn damage(&self) -> Option<Damage> {
        self.calculation()?.damage()
    }

    /// What the player should know before trusting the figures. Tools show these beside theirs.
    pub fn warnings(&self) -> Vec<String> {
        let Some(calculation) = self.calculation() else { return self.requests() };
        calculation.report().notices.into_iter().filter(|notice| notice.is_warning).map(|notice| notice.text).collect()
    }

    /// A sentence for each value that the player has to supply.
    pub fn requests(&self) -> Vec<String> {
        self.unknown.iter().map(|(_, request)| request.clone()).collect()
    }

    /// `None` while anything is unknown: a calculation's words and tables would rest on a placeholder.
    pub(super) fn calculation(&self) -> Option<&dyn Calculation> {
        Some(self.started.as_ref().filter(|_| self.unknown.is_empty())?.calculation())
    }

    fn lacking(&self, figure: &FigureSpec) -> Option<&'static FieldSpec> {
        self.unknown.iter().map(|(field, _)| *field).find(|field| field.is_fed_to(figure))
    }
}
