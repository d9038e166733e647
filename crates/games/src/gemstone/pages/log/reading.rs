//! Reads one or more log files in slices, and then answers any question about them.

use std::{mem, vec};

use endroll_formulas::gemstone::log::{Log, Reader};
use endroll_model::job::Context;
use endroll_model::reader::Reading;
use endroll_model::report::Report;

use super::figures::{Counts, FIGURES};
use super::{READER, hunt, learn, lists, summary};

const SLICE_BYTES: usize = 128 * 1024;

struct LogReading {
    files: usize,
    unread: vec::IntoIter<String>,
    reader: Option<Reader<'static>>,
    /// All that is read so far.
    log: Log,
    is_blank: bool,
    /// Whether it is the page's own sample, which is nobody's hunt.
    is_example: bool,
}

pub(super) fn open(files: Vec<String>) -> Box<dyn Reading> {
    Box::new(LogReading {
        files: files.len(),
        is_blank: files.iter().all(|file| file.trim().is_empty()),
        is_example: matches!(&files[..], [file] if file.split_whitespace().eq(READER.example.split_whitespace())),
        unread: files.into_iter(),
        reader: None,
        log: Log::default(),
    })
}

impl Reading for LogReading {
    fn advance(&mut self) -> Option<f64> {
        let Some(reader) = &mut self.reader else {
            // The page has refused any file that a reader would.
            self.reader = Reader::new(self.unread.next()?).ok();
            return Some(self.share_done(0.0));
        };
        if reader.advance(SLICE_BYTES) {
            let of_file = reader.progress();
            return Some(self.share_done(of_file));
        }
        self.log.append(self.reader.take()?.finish());
        Some(self.share_done(1.0))
    }

    fn report(&self, Context { inputs, views, .. }: &Context) -> Report {
        let log = &self.log;
        let counts = Counts::of(log, self.is_blank);
        let mut report = match (self.is_blank, counts.is_empty) {
            (true, _) => Report::saying("Paste a log of your own, or try the example."),
            (false, true) => Report {
                sentence: "A roll is a line that starts with UAF:, AS: or CS: and ends in its result.".to_owned(),
                ..Report::saying("No roll or damage could be read in this text.")
            },
            (false, false) => hunt::report(&counts.hunt),
        };
        report.figures = FIGURES.answers(&counts);
        report.sections.extend(learn::sections(log, inputs, self.is_example));
        report = report.followed_by(summary::report(log, inputs, counts.mismatched));
        report.sections.extend(lists::unreadable(log, inputs, views));
        report.sections.extend(lists::rolls(log, inputs, views));
        if report.verdict.is_empty() {
            let of_rolls = Some(mem::take(&mut report.sentence)).filter(|sentence| !sentence.is_empty());
            report.verdict = of_rolls.unwrap_or_else(|| "This log shows no damage that you dealt or took.".to_owned());
        }
        report
    }
}

impl LogReading {
    fn share_done(&self, of_last_file: f64) -> f64 {
        ((self.files - self.unread.len() - 1) as f64 + of_last_file) / self.files as f64
    }
}
