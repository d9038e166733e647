//! Slow work, done a little at a time, so that the worker can report progress and drop what has gone stale.

use std::any::Any;
use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use crate::report::Report;

pub trait Job {
    /// Does a few milliseconds of work, if it can. Gives the share done, or `None` once it is all done.
    fn advance(&mut self) -> Option<f64>;

    /// What there is to show so far, if it is worth showing yet. Once done, there always is.
    fn report(&self) -> Option<Report>;

    /// Tells a job that sends long lists a stretch at a time how the player wants them.
    fn arrange(&mut self, _views: &[ListView]) {}
}

/// How the player wants a [long list](crate::report::Table::stretch_of).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListView {
    pub list: String,
    pub search: String,
    /// A column, and whether it descends.
    pub order: Option<(usize, bool)>,
    pub wants_csv: bool,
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

/// What the player pasted or dropped on a reader page. It never enters a link, and is never stored.
#[derive(Default)]
pub struct Pasted {
    pub files: Vec<Vec<u8>>,
    /// What a job has made of the files, so that the next job need not read them again.
    pub read: OnceCell<Box<dyn Any>>,
}

impl Pasted {
    pub fn new(files: Vec<Vec<u8>>) -> Self {
        Self { files, read: OnceCell::new() }
    }
}
