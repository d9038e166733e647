//! A report from the worker, as signals.

use std::rc::Rc;

use endroll_calculators::report::{Report, Section};
use endroll_calculators::work::{Reply, Request, Task};
use leptos::prelude::*;

use super::attributes::attributes;
use super::widgets::{effect, when};
use crate::browser::worker;

#[derive(Clone, Copy, PartialEq)]
pub struct Work {
    /// The latest report. While it is stale, it answers an earlier request.
    pub report: RwSignal<Report>,
    pub is_stale: RwSignal<bool>,
    /// The share done, while work goes on.
    progress: RwSignal<Option<f64>>,
}

impl Work {
    /// Asks again whenever a signal that `request` reads changes. With no request, the report is stale.
    pub fn new(task: Task, request: Box<dyn Fn() -> Option<Request>>) -> Self {
        Self::on_page_when(task, request, Box::new(|| false))
    }

    /// As [`new`](Self::new), but answers at once, without the worker, whenever `is_light` holds.
    pub fn on_page_when(
        task: Task,
        request: Box<dyn Fn() -> Option<Request>>,
        is_light: Box<dyn Fn() -> bool>,
    ) -> Self {
        let work = Self { report: RwSignal::default(), is_stale: RwSignal::new(true), progress: RwSignal::new(None) };
        effect(move || {
            let request = request();
            work.is_stale.set(true);
            work.progress.set(request.as_ref().map(|_| 0.0));
            match request {
                Some(request) if is_light() => {
                    worker::cancel(task);
                    work.take(Reply { task, progress: None, report: Some(request.run()) });
                }
                Some(request) => worker::ask(request, Rc::new(move |reply| work.take(reply))),
                None => worker::cancel(task),
            }
        });
        on_cleanup(move || worker::cancel(task));
        work
    }

    fn take(self, reply: Reply) {
        self.progress.set(reply.progress);
        if let Some(report) = reply.report {
            self.report.set(report);
            self.is_stale.set(false);
        }
    }

    /// The report's sections, marked as the worker's.
    pub fn sections(self) -> Vec<Section> {
        self.report.read().sections.iter().map(|section| Section { later: true, ..section.clone() }).collect()
    }

    pub fn is_running(self) -> bool {
        self.progress.get().is_some()
    }

    /// The style sheet keeps it unseen for a moment, so that quick work does not flicker.
    pub fn progress_bar(self) -> AnyView {
        let done = move || self.progress.get().filter(|done| *done > 0.0);
        let bar =
            move || view! { <progress {..attributes().set("aria-label", "Working").bind("value", done).done()} /> };
        when(move || self.is_running(), move || bar().into_any())
    }
}
