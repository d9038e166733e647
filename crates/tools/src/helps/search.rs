//! Finds changes to one field that improve the figure.

use crate::probe::Probe;
use endroll_model::field::{FieldSpec, Range, Value};
use endroll_model::figure::Answer;
use endroll_model::page::Evaluation;
use endroll_model::report::NoticeKind;

/// A gain no larger than this share of the figure is rounding.
pub(super) const ROUNDING: f64 = 1e-9;
/// One no larger than this would be shown as 0.
const TOO_SMALL_TO_SHOW: f64 = 1e-6;

pub(super) struct Search {
    pub(super) probe: Probe,
    pub(super) now: Answer,
}

#[derive(Clone)]
pub(super) struct Change {
    pub(super) to: Value,
    /// For a number: how far it moves.
    pub(super) by: Option<f64>,
    pub(super) answer: Answer,
    /// Infinite where there was no answer before.
    pub(super) gain: f64,
}

impl Search {
    pub(super) fn new(probe: Probe) -> Self {
        Self { now: probe.as_it_stands(), probe }
    }

    /// The best choice, or the nearest number that gains anything.
    pub(super) fn helpful(&self, field: &'static FieldSpec) -> Option<Change> {
        match field.range_for(&self.probe.inputs) {
            Some(range) => self.nearest_number(field, range).filter(|change| self.is_legal(field, change)),
            None => self.best_choice(field),
        }
    }

    /// A buff at its top level, which is how others cast it.
    pub(super) fn at_its_best(&self, field: &'static FieldSpec) -> Option<Change> {
        match field.range_for(&self.probe.inputs) {
            Some(range) => self.if_it_helps(field, range.max.into()).map(|change| Change { by: None, ..change }),
            None => self.best_choice(field),
        }
    }

    /// How far a number must go, the way that `change` goes, to gain as much as `gain`.
    ///
    /// One step is no guide to this: DEX gains little until it makes a whole point of accuracy.
    pub(super) fn matching(&self, field: &'static FieldSpec, change: &Change, gain: f64) -> Option<Change> {
        let (range, by) = (field.range_for(&self.probe.inputs)?, change.by?);
        let first = (by.abs() * range.scale()).round().max(1.0);
        let mut doublings = std::iter::successors(Some(first), |units| Some(units * 2.0));
        self.nearest(field, range, by.signum(), gain * (1.0 - ROUNDING), &mut doublings)
    }

    fn if_it_helps(&self, field: &'static FieldSpec, to: Value) -> Option<Change> {
        let answer = self.probe.at(field, to.clone());
        let (low, high) = answer.bounds()?;
        // A figure that is a range gains what its less improved end does.
        let of_ends = |now: (f64, f64)| self.probe.figure.gain(now.0, low).min(self.probe.figure.gain(now.1, high));
        let gain = self.now.bounds().map_or(f64::INFINITY, of_ends);
        let by = field.range().and(to.number()).map(|to| to - self.probe.inputs.number(field).unwrap_or(0.0));
        (gain > TOO_SMALL_TO_SHOW * high.abs().max(1.0)).then_some(Change { to, by, answer, gain })
    }

    /// Whether the game has nothing more against the build than it has now.
    fn is_legal(&self, field: &'static FieldSpec, change: &Change) -> bool {
        let faults = |it: Evaluation| it.warnings().iter().filter(|notice| notice.kind == NoticeKind::Illegal).count();
        let after = faults(self.probe.evaluation(field, change.to.clone()));
        after == 0 || after <= faults(self.probe.page.evaluate(&self.probe.inputs))
    }

    fn best_choice(&self, field: &'static FieldSpec) -> Option<Change> {
        let alternatives = self.probe.alternatives(field).into_iter().map(|(_, to)| to);
        let advised = alternatives.filter(|to| field.is_advised(&self.probe.inputs, to));
        let helpful = advised.filter_map(|to| self.if_it_helps(field, to));
        best(helpful.filter(|change| self.is_legal(field, change)))
    }

    fn nearest_number(&self, field: &'static FieldSpec, range: Range) -> Option<Change> {
        let from = self.probe.inputs.number(field).unwrap_or(0.0);
        let steps = [from + field.advice.step, from - field.advice.step].map(|to| range.snap(to));
        let one_step = best(steps.into_iter().filter_map(|to| self.if_it_helps(field, to.into())));
        let further = |direction: f64| {
            // Figures move in steps, so look at each nearby value, then close in from the end of the range.
            let nearby = if self.probe.figure.slow { 2 } else { 30 };
            let near = (1..=nearby).map(|more| (field.advice.step * range.scale()).round() + f64::from(more));
            self.nearest(field, range, direction, 0.0, &mut near.chain([f64::INFINITY]))
        };
        one_step.or_else(|| further(1.0)).or_else(|| further(-1.0))
    }

    /// Tries rising `distances`, in the field's finest units, until one gains `enough`, then bisects back.
    fn nearest(
        &self,
        field: &'static FieldSpec,
        range: Range,
        direction: f64,
        enough: f64,
        distances: &mut dyn Iterator<Item = f64>,
    ) -> Option<Change> {
        let (from, end) =
            (self.probe.inputs.number(field).unwrap_or(0.0), if direction > 0.0 { range.max } else { range.min });
        let whole_way = ((end - from).abs() * range.scale()).round();
        let at = |units: f64| {
            let to = range.snap(from + direction * units / range.scale());
            self.if_it_helps(field, to.into()).filter(|change| change.gain >= enough)
        };
        let mut fails = 0.0;
        let (mut found, mut helps) = loop {
            let units = distances.next().filter(|_| fails < whole_way)?.min(whole_way);
            match at(units) {
                Some(change) => break (change, units),
                None => fails = units,
            }
        };
        while helps - fails > 1.0 {
            let middle = ((fails + helps) / 2.0).floor();
            match at(middle) {
                Some(change) => (found, helps) = (change, middle),
                None => fails = middle,
            }
        }
        Some(found)
    }
}

fn best(changes: impl Iterator<Item = Change>) -> Option<Change> {
    changes.reduce(|best, change| if change.gain > best.gain { change } else { best })
}
