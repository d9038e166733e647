use std::fmt;

use super::Rule;

/// One rule applied to some numbers.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// The rule that acts.
    pub rule: &'static Rule,
    /// The arithmetic, with `{}` for each of the terms, or `{+}` for one that always shows its sign.
    pub working: &'static str,
    /// The numbers that go into the working.
    pub terms: Vec<f64>,
    /// The lowest result after this step.
    pub low: f64,
    /// The highest result after this step. It equals `low` where nothing is rolled.
    pub high: f64,
}

impl Step {
    /// The arithmetic with its numbers filled in, each as `write` gives it.
    pub fn working_with(&self, write: impl Fn(f64) -> String) -> String {
        let (mut text, mut rest) = (String::new(), self.working);
        for &term in &self.terms {
            let Some((before, slot_on)) = rest.split_once('{') else { break };
            let Some((slot, after)) = slot_on.split_once('}') else { break };
            text += before;
            if slot == "+" && term >= 0.0 {
                text.push('+');
            }
            text += &write(term);
            rest = after;
        }
        text + rest
    }
}

/// The rule, its arithmetic and the result, to three decimals: "Stance: 100 → 100".
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |value: f64| ((value * 1000.0).round() / 1000.0 + 0.0).to_string();
        write!(out, "{}: {} → {}", self.rule.name, self.working_with(number), number(self.low))?;
        if self.high == self.low { Ok(()) } else { write!(out, " to {}", number(self.high)) }
    }
}

/// A line for each step.
impl fmt::Display for Steps {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| writeln!(out, "{step}"))
    }
}

/// The steps of one calculation, in order.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Steps(Vec<Step>);

impl Steps {
    /// Records a whole-number result and hands it back.
    pub(crate) fn whole(&mut self, rule: &'static Rule, working: &'static str, terms: &[i64], result: i64) -> i64 {
        let terms: Vec<f64> = terms.iter().map(|&term| term as f64).collect();
        self.value(rule, working, &terms, result as f64);
        result
    }

    /// Records a result and hands it back.
    pub(crate) fn value(&mut self, rule: &'static Rule, working: &'static str, terms: &[f64], result: f64) -> f64 {
        self.range(rule, working, terms, (result, result)).0
    }

    /// Records the lowest and highest result and hands them back.
    pub(crate) fn range(
        &mut self,
        rule: &'static Rule,
        working: &'static str,
        terms: &[f64],
        (low, high): (f64, f64),
    ) -> (f64, f64) {
        self.0.push(Step { rule, working, terms: terms.to_vec(), low, high });
        (low, high)
    }
}

impl std::ops::Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

/// A value with the steps that led to it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Explained<T> {
    /// The result.
    pub value: T,
    /// How it came about.
    pub steps: Steps,
}

/// A sum that records each of its terms.
#[derive(Debug)]
pub(crate) struct Tally(Explained<i64>);

impl Tally {
    pub(crate) fn start(rule: &'static Rule, working: &'static str, terms: &[i64], amount: i64) -> Self {
        let mut steps = Steps::default();
        let value = steps.whole(rule, working, terms, amount);
        Self(Explained { value, steps })
    }

    /// Carries on a sum that was worked out elsewhere.
    pub(crate) fn resume(so_far: Explained<i64>) -> Self {
        Self(so_far)
    }

    /// Adds a term. One of 0 leaves no step.
    pub(crate) fn add(&mut self, rule: &'static Rule, amount: i64) {
        self.add_worked(rule, "{+}", &[amount], amount);
    }

    /// Adds a term that has arithmetic of its own.
    pub(crate) fn add_worked(&mut self, rule: &'static Rule, working: &'static str, terms: &[i64], amount: i64) {
        if amount != 0 {
            self.0.value = self.0.steps.whole(rule, working, terms, self.0.value + amount);
        }
    }

    pub(crate) fn finish(self) -> Explained<i64> {
        self.0
    }
}
