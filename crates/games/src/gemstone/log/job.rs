//! Reads one or more log files in slices, and keeps what it read for the next question about them.

use endroll_formulas::gemstone::log::{Log, Reader};
use endroll_model::job::Context;
use endroll_model::reader::Reading;
use endroll_model::report::{Notice, Report};

use super::figures::{self, Counts};
use super::{hunt, learn, lists, summary};

const SLICE_BYTES: usize = 128 * 1024;
const NO_ROLLS: &str =
    "No roll could be read. A roll is a line that starts with UAF:, AS: or CS: and ends in its result.";

struct LogReading {
    files: Vec<String>,
    /// How many files are done.
    done: usize,
    reader: Option<Reader<'static>>,
    /// All that is read so far.
    log: Log,
}

pub(super) fn open(files: Vec<String>) -> Box<dyn Reading> {
    Box::new(LogReading { files, done: 0, reader: None, log: Log::default() })
}

impl Reading for LogReading {
    fn advance(&mut self) -> Option<f64> {
        let files = &self.files;
        let file = files.get(self.done)?;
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

    fn report(&self, Context { inputs, views, .. }: &Context) -> Report {
        let log = &self.log;
        let counts = Counts::of(log);
        let rolls = summary::report(log, inputs, counts.mismatched);
        let mut report = hunt::report(&counts.hunt);
        report.sections.extend(learn::section(log));
        report = report.followed_by(rolls);
        if log.rolls.is_empty() && log.events.is_empty() && !self.files.iter().all(|file| file.trim().is_empty()) {
            report.notices.push(Notice::warning(NO_ROLLS));
        }
        report.figures = figures::ALL.iter().map(|figure| figure.entry(&counts)).collect();
        report.sections.extend(lists::unreadable(log, inputs, views));
        report.sections.extend(lists::rolls(log, inputs, views));
        report
    }
}
