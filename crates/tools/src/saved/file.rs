//! The format of saved builds. The browser's store and an exported file are the same JSON: see `docs/links.md`.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::store::Unreadable;

const FORMAT: &str = "endroll-saved";
/// Raise it only with a migration from the version before.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    header: Header,
    pub entries: Vec<Entry>,
    /// What was last deleted or replaced, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) removed: Vec<Removed>,
}

/// What every version starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Header {
    format: String,
    version: serde_json::Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Removed {
    /// Where it stood in the list.
    pub(super) place: usize,
    pub(super) entry: Entry,
}

impl Saved {
    pub fn of(entries: Vec<Entry>) -> Self {
        Self { header: Header { format: FORMAT.to_owned(), version: VERSION.into() }, entries, removed: Vec::new() }
    }

    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        let foreign = || damaged("is not a list of Endroll's saved builds");
        let header: Header = serde_json::from_str(text)
            .map_err(|error| if error.is_data() { foreign() } else { damaged("is damaged: it is not valid JSON") })?;
        let version = header.version.as_f64().unwrap_or_default();
        if header.format != FORMAT || version < VERSION.into() {
            return Err(foreign());
        }
        if version > VERSION.into() {
            return Err(Unreadable::of_version(version));
        }
        serde_json::from_str(text).map_err(|_| damaged("is damaged: an entry is incomplete"))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Default for Saved {
    fn default() -> Self {
        Self::of(Vec::new())
    }
}
