use endroll_formulas::Named;
use endroll_formulas::explain::{Rule, Step, Trust};
use serde::{Deserialize, Serialize};

use super::Block;
use crate::format;

/// One line of a breakdown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StepRow {
    pub rule: String,
    pub note: String,
    pub working: String,
    pub result: String,
    pub source: String,
    pub url: String,
    pub trust: String,
    pub is_estimate: bool,
}

impl Block {
    pub fn steps(steps: &[Step]) -> Self {
        Self::Steps(steps.iter().map(StepRow::new).collect())
    }
}

impl StepRow {
    pub fn new(step: &Step) -> Self {
        let (low, high) = (term(step.low), term(step.high));
        let result = if low == high { low } else { format!("{low} to {high}") };
        Self { working: step.working_with(term), result, ..Self::of_rule(step.rule) }
    }

    /// A rule and its source, with no numbers.
    pub fn of_rule(rule: &Rule) -> Self {
        Self {
            rule: rule.name.to_owned(),
            note: rule.note.to_owned(),
            working: String::new(),
            result: String::new(),
            source: rule.source.title.to_owned(),
            url: rule.source.url.to_owned(),
            trust: rule.trust.name().to_owned(),
            is_estimate: rule.trust == Trust::Estimate,
        }
    }
}

fn term(value: f64) -> String {
    format::decimal(value, if value.abs() < 1000.0 { 3 } else { 1 })
}
