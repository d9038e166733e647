//! A game may let players load files from their own copy of it. What is in them joins the pickers.
//!
//! A pick writes its numbers into the link, so that the link opens for someone without the files.

use crate::field::{Choice, FieldSpec, Inputs};

/// What a game declares about its files.
pub struct FileSupport {
    /// Where the browser remembers them. It never changes.
    pub storage_key: &'static str,
    /// What loading them is for.
    pub purpose: &'static str,
    /// Which files, and where to find them.
    pub hint: &'static str,
    pub limit_mb: u32,
    pub empty: fn() -> Box<dyn OwnFiles>,
    /// Reads what [`OwnFiles::to_text`] wrote. `None` if it is damaged, or of a newer version.
    pub restore: fn(&str) -> Option<Box<dyn OwnFiles>>,
}

/// The files that are loaded.
pub trait OwnFiles: Send + Sync {
    /// Reads one file. Either way the answer is a sentence that names it, and a refused file changes nothing.
    fn load(&mut self, name: &str, bytes: &[u8]) -> Result<String, String>;

    /// What is loaded, in a sentence or two. Empty for nothing.
    fn summary(&self) -> String;

    /// The text that the browser remembers.
    fn to_text(&self) -> String;

    /// What the files offer for a field. Each choice says what it [`sets`](Choice::sets).
    fn choices(&self, field: &'static FieldSpec, inputs: &Inputs) -> Vec<Choice>;
}
