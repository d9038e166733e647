//! A page that reads text which the player pastes or drops. The text never enters a link, and is never stored.

use std::cell::RefCell;
use std::rc::Rc;

use crate::calculation::AnyFigures;
use crate::field::FieldSpec;
use crate::job::{Context, Job};
use crate::report::Report;

pub struct Reader {
    /// The text area's name, label and placeholder.
    pub name: &'static str,
    pub label: &'static str,
    pub prompt: &'static str,
    pub example: &'static str,
    pub limit_mb: u32,
    /// Why this text would be refused, in a sentence. Of a file, it gets only the start.
    pub refusal: fn(&str) -> Option<String>,
    /// The fields that point into the text, which a new text clears.
    pub positions: &'static [&'static FieldSpec],
    pub open: fn(files: Vec<String>) -> Box<dyn Reading>,
    /// Those that its report holds.
    pub figures: &'static dyn AnyFigures,
}

/// Files that are read once, and then answer any number of questions.
pub trait Reading {
    /// As [`Job::advance`].
    fn advance(&mut self) -> Option<f64>;

    /// Asked only once all is read.
    fn report(&self, context: &Context) -> Report;
}

/// The files that the player gave last, and what has been made of them.
#[derive(Default)]
pub struct ReaderFiles {
    unread: RefCell<Vec<String>>,
    reading: RefCell<Option<Box<dyn Reading>>>,
}

impl ReaderFiles {
    pub fn new(files: Vec<String>) -> Self {
        Self { unread: files.into(), reading: RefCell::default() }
    }
}

impl Reader {
    pub(crate) fn job(&self, context: Context, files: Rc<ReaderFiles>) -> Box<dyn Job> {
        files.reading.borrow_mut().get_or_insert_with(|| (self.open)(files.unread.take()));
        Box::new(ReaderJob { context, files, is_read: false })
    }
}

struct ReaderJob {
    context: Context,
    files: Rc<ReaderFiles>,
    is_read: bool,
}

impl Job for ReaderJob {
    fn advance(&mut self) -> Option<f64> {
        let progress = self.files.reading.borrow_mut().as_mut()?.advance();
        self.is_read = progress.is_none();
        progress
    }

    fn report(&self) -> Option<Report> {
        Some(self.files.reading.borrow().as_ref().filter(|_| self.is_read)?.report(&self.context))
    }
}
