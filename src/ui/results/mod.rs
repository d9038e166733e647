//! Draws reports.

mod chart;
mod figures;
mod sections;
mod table;

use endroll_calculators::figure::{Answer, Figure};
use endroll_calculators::link::Link;
use endroll_calculators::report::{Report, Section};
use endroll_calculators::work::{Request, Task};
pub use figures::{headline, output, secondary};
use leptos::prelude::*;
pub use sections::{notices, sections};

use super::widgets::flag;
use super::work::Work;
use crate::sheet::Sheet;

/// A page's own results: the quick report, and the worker's part as it comes.
#[derive(Clone, Copy)]
pub struct Results {
    pub sheet: Sheet,
    quick: Memo<Report>,
    pub slow: Work,
    /// Whether some field holds text that cannot be read.
    pub is_withheld: Memo<bool>,
}

impl Results {
    pub fn new(sheet: Sheet) -> Self {
        let calculator = sheet.calculator;
        let quick = Memo::new(move |_| calculator.quick_report(&sheet.inputs.read()));
        let has_slow_work = flag(move || {
            calculator.figures.iter().any(|figure| figure.slow)
                || quick.read().sections.iter().any(|section| section.later)
        });
        let request = move || {
            has_slow_work.get().then(|| Request {
                pasted: sheet.pasted.get(),
                own_targets: sheet.store.own_targets(calculator).into_iter().map(|target| target.keys).collect(),
                ..Request::new(Task::Page, &Link::of(calculator, sheet.inputs.get()))
            })
        };
        let is_light = move || (calculator.start)(&sheet.inputs.read_untracked()).is_light();
        let slow = Work::on_page_when(Task::Page, Box::new(request), Box::new(is_light));
        Self { sheet, quick, slow, is_withheld: flag(move || !sheet.mistakes().is_empty()) }
    }

    pub fn answer(self, figure: &Figure) -> Answer {
        if figure.slow { self.slow.report.read().answer(figure.name) } else { self.quick.read().answer(figure.name) }
    }

    /// Whether the worker has yet to answer for the inputs as they stand.
    pub fn is_awaited(self, figure: &Figure) -> bool {
        figure.slow && self.slow.is_stale.get()
    }

    /// Whether a figure applies to these inputs, or may yet turn out to.
    pub fn shows(self, figure: &Figure) -> bool {
        self.answer(figure) != Answer::Irrelevant
            || self.is_awaited(figure) && self.slow.report.read().figures.is_empty()
    }

    pub fn sentence(self) -> String {
        let quick = self.quick.read().sentence.clone();
        format!("{quick} {}", self.slow.report.read().sentence).trim().to_owned()
    }

    pub fn notices(self) -> AnyView {
        notices(Box::new(move || [&self.quick.read().notices[..], &self.slow.report.read().notices[..]].concat()))
    }

    /// The quick sections, with the worker's in the places held for them and any others after.
    pub fn sections(self) -> AnyView {
        let merged = move || {
            let (quick, mut late) = (self.quick.read(), self.slow.sections());
            let mut merged: Vec<Section> = Vec::new();
            for section in &quick.sections {
                match late.iter().position(|filled| filled.title == section.title) {
                    Some(index) => merged.push(late.remove(index)),
                    None if section.later => {}
                    None => merged.push(section.clone()),
                }
            }
            merged.extend(late);
            merged
        };
        sections(self.sheet, "card", Box::new(merged), self.slow.is_stale)
    }
}
