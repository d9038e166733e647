//! What Endroll's pages are made of. This crate knows no game, no tool and no browser.
//!
//! ```text
//! link text ⇄ typed fields → rules → figures and report
//! ```

pub mod calculation;
pub mod field;
pub mod figure;
pub mod format;
pub mod job;
pub mod layout;
pub mod link;
pub mod own_files;
pub mod page;
pub mod reader;
pub mod report;

/// A list of fields or figures of any types: `specs![STR, WEAPON]`.
#[macro_export]
macro_rules! specs {
    ($($item:expr),* $(,)?) => { &[$(&$item.spec),*] };
}
