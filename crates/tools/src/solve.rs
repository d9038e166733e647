//! The smallest value of a field that reaches a goal, or the largest if the field's minimum reaches it.
//!
//! A figure may rise and then fall as a field grows, so this tries values in order. It bisects only where the field
//! is declared steady. A slow figure's bracket settles most values without the exact work.

use crate::probe::{self, Probe};
use endroll_model::field::{FieldSpec, Range};
use endroll_model::figure::{Answer, Goal, Unit};
use endroll_model::job::Job;
use endroll_model::report::{Block, Cell, Report};

/// The name of the solver's figure.
pub const SOLUTION: &str = "solution";

const TOLERANCE: f64 = 1e-9;
/// Every value up to this far from 0 is tried. Beyond it, as with HP, rungs 2% apart are, and bisected between two.
const FULLY_TRIED: i64 = 10_000;
const RUNG_SPACING: i64 = 50;

pub(crate) struct Solve {
    probe: Probe,
    field: &'static FieldSpec,
    range: Range,
    goal: Goal,
    seeks_largest: bool,
    /// In units of the field's finest step, with the next to try last.
    untried: Vec<i64>,
    total: usize,
    /// The value nearest to `found` that is known to fail.
    failed: Option<i64>,
    found: Option<i64>,
    /// The failure that came closest, with its margin.
    closest: Option<(i64, f64)>,
    /// Failures known only by a bracket, with the best margin that each could have.
    bracketed: Vec<(i64, f64)>,
    is_done: bool,
}

impl Solve {
    pub(crate) fn new(probe: Probe, field: &'static FieldSpec, goal: Goal) -> Option<Self> {
        let range = field.range_for(&probe.inputs)?;
        let units = |value: f64| (value * range.scale()).round() as i64;
        let (min, max) = (units(range.min), units(range.max));
        let untried = rungs(min, max, field.advice.is_steady);
        let mut solve = Self {
            probe,
            field,
            range,
            goal,
            seeks_largest: false,
            total: untried.len(),
            untried,
            failed: None,
            found: None,
            closest: None,
            bracketed: Vec::new(),
            is_done: false,
        };
        // The field's own minimum decides the direction, even where this character cannot go that low.
        solve.seeks_largest = solve.meets_goal(units(field.range()?.min)) && solve.meets_goal(min);
        (solve.closest, solve.bracketed) = Default::default();
        if !solve.seeks_largest {
            solve.untried.reverse();
        }
        Some(solve)
    }

    fn value(&self, units: i64) -> f64 {
        units as f64 / self.range.scale()
    }

    /// How far past the goal a figure is. Short of it is negative.
    fn margin(&self, figure: f64) -> f64 {
        match self.goal {
            Goal::AtLeast(goal) => figure - goal,
            Goal::AtMost(goal) => goal - figure,
        }
    }

    /// The worst and the best margin within a range.
    fn margins(&self, (low, high): (f64, f64)) -> (f64, f64) {
        (self.margin(low).min(self.margin(high)), self.margin(low).max(self.margin(high)))
    }

    fn meets_goal(&mut self, units: i64) -> bool {
        let (figure, evaluation) = (self.probe.figure, self.probe.evaluation(self.field, self.value(units).into()));
        let bracket = figure.slow.then(|| evaluation.bracket(figure)).flatten();
        match bracket.map(|bracket| self.margins(bracket)) {
            Some((worst, _)) if worst >= -TOLERANCE => true,
            Some((_, best)) if best < -TOLERANCE => {
                self.bracketed.push((units, best));
                false
            }
            _ => self.weigh(units, &evaluation.figure(figure)),
        }
    }

    /// Whether an answer meets the goal. Keeps track of the closest.
    fn weigh(&mut self, units: i64, answer: &Answer) -> bool {
        let Some((margin, _)) = answer.bounds().map(|bounds| self.margins(bounds)) else { return false };
        if self.closest.is_none_or(|(_, closest)| margin > closest) {
            self.closest = Some((units, margin));
        }
        margin >= -TOLERANCE
    }

    fn attempt(&mut self, units: i64) {
        *(if self.meets_goal(units) { &mut self.found } else { &mut self.failed }) = Some(units);
    }

    /// Works out exactly the most promising bracketed failure that could beat the closest. False if there is none.
    fn refine_closest(&mut self) -> bool {
        let to_beat = self.closest.map_or(f64::NEG_INFINITY, |(_, margin)| margin + TOLERANCE);
        self.bracketed.retain(|(_, best)| *best > to_beat);
        let promising = self.bracketed.iter().copied().reduce(|one, other| if other.1 > one.1 { other } else { one });
        let Some((units, _)) = promising else { return false };
        self.bracketed.retain(|(other, _)| *other != units);
        self.weigh(units, &self.probe.at(self.field, self.value(units).into()));
        true
    }

    /// "UAF 263", and the figure there.
    fn outcome(&self, units: i64) -> (String, String) {
        let value = self.value(units).into();
        let setting = format!("{} {}", self.label(), self.field.describe(Some(&value)));
        (setting, self.probe.at(self.field, value).text(self.probe.figure.unit))
    }

    fn label(&self) -> String {
        self.field.full_label_for(&self.probe.inputs)
    }

    /// The verdict, and the sentence after it.
    fn wording(&self) -> (String, String) {
        let (figure, label, now) = (self.probe.figure, self.label(), self.probe.as_it_stands());
        if self.found.is_none() && now.bounds().is_some() && self.probe.ignores(self.field) {
            let verdict = format!("{label} does not change “{}”.", figure.label);
            return (verdict, format!("It stays {}.", now.text(figure.unit)));
        }
        // A goal of 150% must not be shown as a chance, which stops at 100%.
        let unit = if figure.unit.is_percent() { Unit::Share } else { figure.unit };
        let goal = match self.goal {
            Goal::AtLeast(goal) => format!("{} or more", unit.text(goal)),
            Goal::AtMost(goal) => format!("{} or less", unit.text(goal)),
        };
        let have = self.field.describe(self.probe.inputs.value(self.field).as_ref());
        let is_met = now.bounds().is_some_and(|now| self.margins(now).0 >= -TOLERANCE);
        match (self.found.map(|units| self.outcome(units)), self.closest) {
            (Some((setting, gives)), _) => {
                let bound = if self.seeks_largest { "or less" } else { "or more" };
                let verdict = if is_met {
                    format!("Already met: it takes {setting} {bound}.")
                } else {
                    format!("You need {setting} {bound}.")
                };
                (
                    verdict,
                    format!("You have {have}. With {setting}, “{}” is {gives}, and your goal is {goal}.", figure.label),
                )
            }
            (None, Some((units, _))) => {
                let (setting, gives) = self.outcome(units);
                (
                    format!("{label} alone cannot get there."),
                    format!("Your goal for “{}” is {goal}. The closest is {gives}, with {setting}.", figure.label),
                )
            }
            (None, None) => (format!("No {label} gives this figure a value."), String::new()),
        }
    }
}

/// The values to try, ascending. For a steady field they double, since bisection finds whatever lies between.
fn rungs(min: i64, max: i64, is_steady: bool) -> Vec<i64> {
    let gap = |units: i64| match units.abs() {
        far if is_steady => far.max(1),
        far @ FULLY_TRIED.. => far / RUNG_SPACING,
        _ => 1,
    };
    std::iter::successors(Some(min), |&units| (units < max).then(|| max.min(units + gap(units)))).collect()
}

impl Job for Solve {
    fn advance(&mut self) -> Option<f64> {
        match (self.found, self.failed) {
            (Some(found), Some(failed)) if found.abs_diff(failed) > 1 => self.attempt(found.midpoint(failed)),
            (Some(_), _) => self.is_done = true,
            (None, _) => match self.untried.pop() {
                Some(units) => self.attempt(units),
                None => self.is_done = !self.refine_closest(),
            },
        }
        (!self.is_done).then(|| 1.0 - self.untried.len() as f64 / self.total as f64)
    }

    fn report(&self) -> Option<Report> {
        if !self.is_done {
            return None;
        }
        let solution = self.found.map(|units| self.value(units));
        let button = solution
            .map(|value| Block::Buttons(vec![Cell::text("Apply it").action(probe::apply(self.field, value.into()))]));
        let farthest = self.found.filter(|_| !self.seeks_largest).map_or(self.range.max, |units| self.value(units));
        let (verdict, sentence) = self.wording();
        let caveat = "Far up this range, values 2% apart were tried, so a narrower exception could be missed.";
        let has_gaps = !self.field.advice.is_steady && farthest * self.range.scale() > FULLY_TRIED as f64;
        Some(Report {
            verdict: self.probe.name_prefix.clone() + &verdict,
            sentence,
            figures: vec![(SOLUTION.to_owned(), Answer::or(solution, "Out of reach"))],
            ..Report::of(button.into_iter().chain(has_gaps.then(|| Block::note(caveat))).collect())
        })
    }
}
