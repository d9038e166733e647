//! Tools that help a player decide. Each is written once, against [`Calculation`](crate::calculator::Calculation).

mod compare;
mod helps;
pub mod hits;
mod probe;
pub mod saved;
mod solve;
mod sweep;

use self::probe::Probe;
use crate::link::Link;
use crate::report::Report;
use crate::work::{Job, Request, Task};

/// The name of the solver's figure.
pub const SOLUTION: &str = "solution";

/// The job for a request. A tool whose question is incomplete reports nothing.
pub(crate) fn start(link: &Link, request: Request) -> Box<dyn Job> {
    let tools = link.tools;
    let calculation = || (link.calculator.start)(&link.inputs());
    let job = || -> Option<Box<dyn Job>> {
        Some(match request.task {
            Task::Page => {
                calculation().long_job(request).unwrap_or_else(|| Box::new(link.calculator.slow_report(&link.inputs())))
            }
            Task::Compare => Box::new(compare::Compare::new(link)),
            Task::Helps => Box::new(helps::Helps::new(Probe::new(link, link.shown())?)),
            Task::Sweep => Box::new(sweep::Sweep::new(link, tools.sweep?)?),
            Task::Solve => Box::new(solve::Solve::new(Probe::new(link, link.shown())?, tools.solve?, tools.goal?)?),
            Task::Hits => Box::new(hits::check(&String::from_utf8_lossy(&request.pasted), calculation().damage())),
        })
    };
    job().unwrap_or_else(|| Box::new(Report::default()))
}
