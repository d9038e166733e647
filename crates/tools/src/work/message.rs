//! What the page and the worker say to each other.

use endroll_model::link::{Link, Study};
use endroll_model::report::{Report, TableView};
use serde::{Deserialize, Serialize};

/// What is asked for. Each task has one request under way at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Task {
    /// The page's own slow figures and sections.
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
    /// The player's own targets, each as an address.
    pub own_targets: Vec<String>,
    /// The text of Check my hits.
    pub hits: String,
    /// How the player wants the tables that are too long to send.
    pub views: Vec<TableView>,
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

impl Request {
    /// It holds no other tool's keys, so that opening one tool does not restart the rest.
    pub fn new(task: Task, link: &Link) -> Self {
        let (mut link, study) = (link.clone(), link.study);
        link.study = match task {
            Task::Page | Task::Compare if link.page.is_list() => Study { figure: study.figure, ..Study::default() },
            Task::Page | Task::Compare | Task::Hits => Study::default(),
            Task::Helps => Study { figure: study.figure, ..Study::default() },
            Task::Sweep => Study { helps: false, solve: None, goal: None, ..study },
            Task::Solve => Study { helps: false, sweep: None, sweep_from: None, sweep_to: None, ..study },
        };
        Self { task, link: link.to_string(), ..Self::default() }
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
