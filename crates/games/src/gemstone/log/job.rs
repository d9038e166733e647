//! Reads one or more log files in slices, and keeps what it read for the next question about them.

use std::rc::Rc;

use endroll_formulas::gemstone::log::{Log, Reader};
use endroll_model::field::Inputs;
use endroll_model::job::{Job, ListView, Pasted};
use endroll_model::report::{Notice, Report};

use super::figures::{self, Counts};
use super::{hunt, learn, lists, summary};

const SLICE_BYTES: usize = 128 * 1024;
const NO_ROLLS: &str =
    "No roll could be read. A roll is a line that starts with UAF:, AS: or CS: and ends in its result.";

struct Reading {
    inputs: Inputs,
    pasted: Rc<Pasted>,
    /// How many files are done.
    done: usize,
    reader: Option<Reader<'static>>,
    /// All that is read so far.
    log: Log,
    views: Vec<ListView>,
}

pub(super) fn start(inputs: &Inputs, pasted: Rc<Pasted>) -> Box<dyn Job> {
    Box::new(Reading { inputs: inputs.clone(), pasted, done: 0, reader: None, log: Log::default(), views: Vec::new() })
}

impl Job for Reading {
    fn advance(&mut self) -> Option<f64> {
        let files = &self.pasted.files;
        let Some(file) = files.get(self.done).filter(|_| self.pasted.read.get().is_none()) else {
            self.pasted.read.get_or_init(|| Box::new(std::mem::take(&mut self.log)));
            return None;
        };
        // The page has refused any file that a reader would.
        let mut reader = self.reader.take().or_else(|| Reader::new(file.clone()).ok());
        if reader.as_mut().is_some_and(|reader| reader.advance(SLICE_BYTES)) {
            self.reader = reader;
        } else {
            reader.into_iter().for_each(|reader| self.log.append(reader.finish()));
            self.done += 1;
        }
        Some((self.done as f64 + self.reader.as_ref().map_or(0.0, Reader::progress)) / files.len() as f64)
    }

    fn report(&self) -> Option<Report> {
        let log: &Log = self.pasted.read.get()?.downcast_ref()?;
        let counts = Counts::of(log);
        let rolls = summary::report(log, &self.inputs, counts.mismatched);
        let mut report = hunt::report(&counts.hunt);
        report.sections.extend(learn::section(log));
        report = report.followed_by(rolls);
        if log.rolls.is_empty()
            && log.events.is_empty()
            && !self.pasted.files.iter().flatten().all(u8::is_ascii_whitespace)
        {
            report.notices.push(Notice::warning(NO_ROLLS));
        }
        report.figures = figures::ALL.iter().map(|figure| figure.entry(&counts)).collect();
        report.sections.extend(lists::unreadable(log, &self.inputs, &self.views));
        report.sections.extend(lists::rolls(log, &self.inputs, &self.views));
        Some(report)
    }

    fn arrange(&mut self, views: &[ListView]) {
        self.views = views.to_vec();
    }
}
