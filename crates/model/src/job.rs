//! Slow work, done a little at a time, so that the worker can report progress and drop what has gone stale.

use crate::field::Inputs;
use crate::figure::FigureSpec;
use crate::report::{Report, TableView};

pub trait Job {
    /// Does a few milliseconds of work, if it can. Gives the share done, or `None` once it is all done.
    fn advance(&mut self) -> Option<f64>;

    /// What there is to show so far, if it is worth showing yet. Once done, there always is.
    fn report(&self) -> Option<Report>;

    /// Does all of the work at once.
    fn finish(&mut self) -> Report {
        while self.advance().is_some() {}
        self.report().unwrap_or_default()
    }
}

/// What a page's job is asked.
#[derive(Clone, Default)]
pub struct Context {
    pub inputs: Inputs,
    /// The targets that the player has saved in this browser.
    pub own_targets: Vec<Inputs>,
    /// The link's `figure`: what to make best, where the page has a [`Part::Figure`](crate::layout::Part::Figure).
    pub figure: Option<&'static FigureSpec>,
    /// How the player wants each [long table](crate::report::Table::long).
    pub views: Vec<TableView>,
}

/// Gives a search progress and cancelling: takes one row at each step, and words them all at the end.
///
/// ```
/// use endroll_model::job;
/// use endroll_model::report::Report;
///
/// let squares = (1..=4).map(|side| side * side);
/// let mut job = job::collect(squares, |areas| Report::saying(format!("{} in all.", areas.iter().sum::<i32>())));
/// assert_eq!(job.advance(), Some(0.25));
/// assert_eq!(job.finish().verdict, "30 in all.");
/// ```
pub fn collect<Row: 'static>(
    search: impl Iterator<Item = Row> + 'static,
    report: impl Fn(&[Row]) -> Report + 'static,
) -> Box<dyn Job> {
    collect_showing(search, move |rows, is_done| is_done.then(|| report(rows)))
}

/// As [`collect`], for a search whose best so far is worth showing. `report` is told whether the rows are all there.
pub fn collect_showing<Row: 'static>(
    search: impl Iterator<Item = Row> + 'static,
    report: impl Fn(&[Row], bool) -> Option<Report> + 'static,
) -> Box<dyn Job> {
    Box::new(Collecting { search: Box::new(search), rows: Vec::new(), is_done: false, report: Box::new(report) })
}

/// One job after another. Their reports are [joined](Report::followed_by) as each comes.
pub fn in_turn(jobs: Vec<Box<dyn Job>>) -> Box<dyn Job> {
    Box::new(InTurn { jobs, done: Vec::new() })
}

type Wording<Row> = Box<dyn Fn(&[Row], bool) -> Option<Report>>;

struct Collecting<Row> {
    search: Box<dyn Iterator<Item = Row>>,
    rows: Vec<Row>,
    is_done: bool,
    report: Wording<Row>,
}

impl<Row> Job for Collecting<Row> {
    fn advance(&mut self) -> Option<f64> {
        let row = if self.is_done { None } else { self.search.next() };
        self.is_done = row.is_none();
        self.rows.push(row?);
        let (at_least, at_most) = self.search.size_hint();
        Some(self.rows.len() as f64 / self.rows.len().saturating_add(at_most.unwrap_or(at_least + 1)) as f64)
    }

    fn report(&self) -> Option<Report> {
        (self.report)(&self.rows, self.is_done)
    }
}

struct InTurn {
    jobs: Vec<Box<dyn Job>>,
    /// The reports of those that are done.
    done: Vec<Report>,
}

impl Job for InTurn {
    fn advance(&mut self) -> Option<f64> {
        let job = self.jobs.get_mut(self.done.len())?;
        let share = job.advance().unwrap_or_else(|| {
            self.done.push(job.report().unwrap_or_default());
            0.0
        });
        Some((self.done.len() as f64 + share) / self.jobs.len() as f64)
    }

    fn report(&self) -> Option<Report> {
        let under_way = self.jobs.get(self.done.len()).and_then(|job| job.report());
        self.done.iter().cloned().chain(under_way).reduce(Report::followed_by)
    }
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
