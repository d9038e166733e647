//! Reads a log in slices.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use endroll_formulas::gemstone::log::{Log, Reader};

use super::{FOUND, MISMATCHED, UNREADABLE, lists, summary};
use crate::figure::Answer;
use crate::inputs::Inputs;
use crate::report::{Notice, Report};
use crate::work::Job;

const SLICE_BYTES: usize = 128 * 1024;
const NO_ROLLS: &str =
    "No roll could be read. A roll is a line that starts with UAF:, AS: or CS: and ends in its result.";

thread_local! {
    /// The log read last, under the hash of its bytes, so that turning a page does not read it again.
    static LAST: RefCell<Option<(u64, Rc<Log>)>> = const { RefCell::new(None) };
}

struct Reading {
    inputs: Inputs,
    hash: u64,
    is_blank: bool,
    reader: Option<Reader<'static>>,
    log: Option<Rc<Log>>,
}

pub(super) fn start(inputs: Inputs, bytes: Vec<u8>) -> Box<dyn Job> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    let hash = hasher.finish();
    let is_blank = bytes.iter().all(u8::is_ascii_whitespace);
    let log = LAST.take().filter(|(last, _)| *last == hash).map(|(_, log)| log);
    match log.is_none().then(|| Reader::new(bytes)).transpose() {
        Ok(reader) => Box::new(Reading { inputs, hash, is_blank, reader, log }),
        Err(cause) => Box::new(Report { notices: vec![Notice::warning(cause.to_string())], ..Report::default() }),
    }
}

impl Job for Reading {
    fn advance(&mut self) -> Option<f64> {
        if let Some(mut reader) = self.reader.take() {
            if reader.advance(SLICE_BYTES) {
                return Some(self.reader.insert(reader).progress());
            }
            self.log = Some(Rc::new(reader.finish()));
        }
        LAST.set(self.log.clone().map(|log| (self.hash, log)));
        None
    }

    fn report(&self) -> Option<Report> {
        let log = self.log.as_deref()?;
        let mismatched = log.mismatched();
        let counts = [(&FOUND, log.rolls.len()), (&MISMATCHED, mismatched), (&UNREADABLE, log.unreadable.len())];
        let mut report = summary::report(log, &self.inputs, mismatched);
        if log.rolls.is_empty() && !self.is_blank {
            report.notices.push(Notice::warning(NO_ROLLS));
        }
        report.figures = counts.map(|(figure, count)| (figure.name.to_owned(), Answer::Is(count as f64))).into();
        report.sections.extend(lists::unreadable(log, &self.inputs));
        report.sections.extend(lists::rolls(log, &self.inputs));
        Some(report)
    }
}
