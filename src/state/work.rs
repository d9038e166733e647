//! A report from the worker, as signals.

use endroll_model::report::Report;
use endroll_tools::work::{Reply, Request, Runner, Task};
use leptos::prelude::*;

use crate::browser::worker;
use crate::games::games;

#[derive(Clone, Copy)]
pub struct Work {
    task: Task,
    /// The latest report. While it is stale, it answers an earlier request.
    pub report: RwSignal<Report>,
    pub is_stale: RwSignal<bool>,
    /// The share done, while work goes on.
    pub progress: RwSignal<Option<f64>>,
}

impl Work {
    pub(super) fn new(task: Task) -> Self {
        on_cleanup(move || worker::cancel(task));
        Self { task, report: RwSignal::default(), is_stale: RwSignal::new(true), progress: RwSignal::new(None) }
    }

    /// With no request, the report stays stale.
    pub(super) fn ask(self, request: Option<Request>) {
        self.is_stale.set(true);
        self.progress.set(request.as_ref().map(|_| 0.0));
        match request {
            Some(request) => worker::ask(request, move |reply| self.take(reply)),
            None => worker::cancel(self.task),
        }
    }

    /// Answers at once, without the worker.
    pub(super) fn do_now(self, request: &Request) {
        worker::cancel(self.task);
        self.take(Reply { task: self.task, progress: None, report: Some(Runner::new(games()).run(request)) });
    }

    fn take(self, reply: Reply) {
        self.progress.set(reply.progress);
        if let Some(report) = reply.report {
            self.report.set(report);
            self.is_stale.set(false);
        }
    }

    pub fn is_running(self) -> bool {
        self.progress.read().is_some()
    }
}
