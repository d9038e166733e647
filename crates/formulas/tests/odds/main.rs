//! The kill-odds engine against outside figures and slow, obvious twins.

mod brackets;
mod long_fights;
mod short_fights;
mod stages;
mod totals;
mod twin;
mod wide_tables;
