//! Starts a job for each request, and works on it a slice at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use endroll_model::job::{Context, Job};
use endroll_model::link::Link;
use endroll_model::page::Game;
use endroll_model::reader::ReaderFiles;
use endroll_model::report::Report;

use super::{Message, Reply, Request, Task};
use crate::compare::Compare;
use crate::helps::Helps;
use crate::hits;
use crate::probe::Probe;
use crate::solve::Solve;
use crate::sweep::Sweep;

/// Long enough to outweigh a round trip, short enough that a newer request hardly waits.
const SLICE_MS: f64 = 30.0;

pub struct Runner {
    games: &'static [&'static Game],
    files: Rc<ReaderFiles>,
    paused: BTreeMap<Task, Box<dyn Job>>,
}

impl Runner {
    pub fn new(games: &'static [&'static Game]) -> Self {
        Self { games, files: Rc::default(), paused: BTreeMap::new() }
    }

    /// Keeps a reader page's files for the requests that follow.
    pub fn paste(&mut self, files: Vec<String>) {
        self.files = Rc::new(ReaderFiles::new(files));
    }

    /// Works for one slice. `now` gives the time in milliseconds.
    pub fn handle(&mut self, message: Message, now: &dyn Fn() -> f64) -> Reply {
        let deadline = now() + SLICE_MS;
        let (task, job) = match message {
            Message::Start(request) => {
                self.paused.remove(&request.task);
                (request.task, self.start(&request))
            }
            Message::Continue(task) => (task, self.paused.remove(&task)),
        };
        let mut job = job.unwrap_or_else(|| Box::new(Report::default()));
        let mut progress = job.advance();
        while progress.is_some() && now() < deadline {
            progress = job.advance();
        }
        let report = job.report();
        if progress.is_some() {
            self.paused.insert(task, job);
        }
        Reply { task, progress, report }
    }

    /// Does all of the work at once.
    pub fn run(&self, request: &Request) -> Report {
        self.start(request).map(|mut job| job.finish()).unwrap_or_default()
    }

    /// `None` where a tool's question is incomplete.
    fn start(&self, request: &Request) -> Option<Box<dyn Job>> {
        let link = Link::parse(&request.link, self.games)?;
        let (page, study, inputs) = (link.page, link.study, link.inputs());
        let own_targets = request.own_targets.iter().filter_map(|address| Link::parse(address, self.games));
        let context = Context {
            inputs: inputs.clone(),
            own_targets: own_targets.map(|target| target.inputs()).collect(),
            figure: study.figure,
            views: request.views.clone(),
        };
        Some(match request.task {
            Task::Page => page.slow_job(context, self.files.clone()),
            Task::Compare => Box::new(Compare::new(link, context)),
            Task::Helps => Box::new(Helps::new(Probe::new(&link, link.shown())?)),
            Task::Sweep => Box::new(Sweep::new(&link, study.sweep?)?),
            Task::Solve => Box::new(Solve::new(Probe::new(&link, link.shown())?, study.solve?, study.goal?)?),
            Task::Hits => Box::new(hits::check(&request.hits, page.evaluate(&inputs).damage())),
        })
    }
}
