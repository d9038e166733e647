//! Slow work, cut into slices so that the worker can report progress and drop what has gone stale.
//!
//! The page sends a [`Message`] and gets one [`Reply`]. While the reply has progress, it asks for another slice.

use serde::{Deserialize, Serialize};

use crate::link::Link;
use crate::report::Report;

/// Long enough to outweigh a round trip, short enough that a newer request hardly waits.
const SLICE_MS: f64 = 30.0;

/// What is asked for. Each task has one request under way at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The calculator's own slow figures and sections.
    #[default]
    Page,
    Compare,
    Helps,
    Sweep,
    Solve,
    Hits,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    /// An address, from `#` on.
    pub link: String,
    /// The player's own targets, as link keys.
    pub own_targets: Vec<String>,
    /// What never goes in a link: pasted numbers, a log. It comes last, or the encoder would double its buffer.
    #[serde(with = "in_one_piece")]
    pub pasted: Vec<u8>,
}

/// Left to itself, serde takes bytes one call at a time, which holds the page up for a log of many megabytes.
mod in_one_piece {
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(bytes)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        <&[u8]>::deserialize(from).map(<[u8]>::to_vec)
    }
}

/// Work that is done a little at a time.
pub trait Job {
    /// Does a few milliseconds of work, if it can. Gives the share done, or `None` once it is all done.
    fn advance(&mut self) -> Option<f64>;

    /// What there is to show so far, if it is worth showing yet. Once done, there always is.
    fn report(&self) -> Option<Report>;
}

/// A job that was done when it was made.
impl Job for Report {
    fn advance(&mut self) -> Option<f64> {
        None
    }

    fn report(&self) -> Option<Report> {
        Some(self.clone())
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    Start(Request),
    Continue(Task),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub task: Task,
    /// The share done, or `None` once it is all done.
    pub progress: Option<f64>,
    pub report: Option<Report>,
}

/// Holds the jobs under way.
#[derive(Default)]
pub struct Runner {
    jobs: Vec<(Task, Box<dyn Job>)>,
}

impl Runner {
    /// Works for one slice. `now` gives the time in milliseconds.
    pub fn handle(&mut self, message: Message, now: &dyn Fn() -> f64) -> Reply {
        let deadline = now() + SLICE_MS;
        let (Message::Start(Request { task, .. }) | Message::Continue(task)) = message;
        let paused = self.jobs.iter().position(|(held, _)| *held == task).map(|index| self.jobs.swap_remove(index).1);
        let mut job = match message {
            Message::Start(request) => request.start(),
            Message::Continue(_) => paused.unwrap_or_else(|| Box::new(Report::default())),
        };
        let mut progress = job.advance();
        while progress.is_some() && now() < deadline {
            progress = job.advance();
        }
        let report = job.report();
        if progress.is_some() {
            self.jobs.push((task, job));
        }
        Reply { task, progress, report }
    }
}

impl Request {
    /// It holds no other tool's keys, so that opening one tool does not restart the rest.
    pub fn new(task: Task, link: &Link) -> Self {
        let mut link = link.clone();
        link.tools = link.tools.read_by(task);
        Self { task, link: link.to_string(), ..Self::default() }
    }

    /// Does all of the work at once.
    pub fn run(self) -> Report {
        let mut job = self.start();
        while job.advance().is_some() {}
        job.report().unwrap_or_default()
    }

    fn start(self) -> Box<dyn Job> {
        match Link::parse(&self.link) {
            Some(link) => crate::tools::start(&link, self),
            None => Box::new(Report::default()),
        }
    }
}

impl Message {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Reply {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
