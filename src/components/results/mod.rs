//! Draws reports.

mod chart;
mod figures;
mod sections;
mod steps;
mod strip;
mod table;
mod table_footer;
mod table_row;
mod words;

pub use figures::{Headline, OtherFigures};
pub use sections::{PageSections, Sections};
pub use words::{Notices, Progress, Sentence};
