//! Draws reports.

mod chart;
mod figures;
mod sections;
mod steps;
mod table;
mod words;

pub use figures::{Headline, OtherFigures};
pub use sections::{PageSections, Sections};
pub use words::{Notices, Progress, Sentence};
