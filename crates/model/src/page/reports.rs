//! Puts a page's report together: the quick part on the keystroke, and the slow part in the worker.

use std::rc::Rc;

use super::{Evaluation, Page, PageKind};
use crate::calculation::Calculation;
use crate::field::Inputs;
use crate::figure::Answer;
use crate::job::{Context, Job};
use crate::reader::ReaderFiles;
use crate::report::Report;

impl Page {
    /// Everything that the page shows on the keystroke.
    pub fn quick_report(&self, inputs: &Inputs) -> Report {
        let evaluation = self.evaluate(inputs);
        let report = match (&self.kind, evaluation.needs()) {
            (_, Some(needs)) => Report::asking(needs.clone()),
            (PageKind::Calculator(_), _) => evaluation.calculation().map(Calculation::report).unwrap_or_default(),
            (PageKind::List(list), _) => (list.report)(inputs).unwrap_or_else(Report::asking),
            (PageKind::Reader(_), _) => Report::default(),
            (PageKind::Reference(report), _) => report(inputs),
        };
        self.completed(report, inputs, &evaluation, false)
    }

    pub fn has_slow_work(&self) -> bool {
        match self.kind {
            PageKind::Calculator(_) => self.figures().iter().any(|figure| figure.slow),
            PageKind::List(_) | PageKind::Reader(_) => true,
            PageKind::Reference(_) => false,
        }
    }

    /// Whether the slow work is small enough this time to skip the worker.
    pub fn is_light(&self, inputs: &Inputs) -> bool {
        self.evaluate(inputs).calculation().is_some_and(Calculation::is_light)
    }

    /// Everything that the worker adds.
    pub fn slow_job(&self, context: Context, files: Rc<ReaderFiles>) -> Box<dyn Job> {
        let evaluation = self.evaluate(&context.inputs);
        match &self.kind {
            PageKind::Calculator(_) => evaluation.calculation().and_then(Calculation::long_job).unwrap_or_else(|| {
                let report = evaluation.calculation().map(Calculation::slow_report).unwrap_or_default();
                Box::new(self.completed(report, &context.inputs, &evaluation, true))
            }),
            PageKind::List(list) => match (list.report)(&context.inputs) {
                Ok(_) => (list.job)(&context),
                Err(needs) => {
                    let figures = self.figures().into_iter().map(|figure| figure.is(Answer::Needs(needs.clone())));
                    Box::new(Report { figures: figures.collect(), ..Report::default() })
                }
            },
            PageKind::Reader(reader) => reader.job(context, files),
            PageKind::Reference(_) => Box::new(Report::default()),
        }
    }

    fn completed(&self, mut report: Report, inputs: &Inputs, evaluation: &Evaluation, slow: bool) -> Report {
        let figures = self.figures().into_iter().filter(|figure| figure.slow == slow);
        report.figures = figures.map(|figure| figure.is(evaluation.figure(figure))).collect();
        // Each other rule set costs as much as the answer, so it waits for the last report.
        if slow || !self.has_slow_work() {
            report.notices.extend(self.other_rule_sets(inputs, evaluation));
        }
        report.drop_dull_charts();
        report
    }
}
