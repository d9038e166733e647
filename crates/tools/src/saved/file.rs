//! The format of saved builds. The browser's store and an exported file are the same JSON: see `docs/links.md`.

use serde::{Deserialize, Serialize};

use super::{Entry, Saved};

const FORMAT: &str = "endroll-saved";
/// Raise it only with a migration from the version before.
const VERSION: u32 = 1;

/// What every version starts with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: f64,
}

#[derive(Deserialize)]
struct Version1 {
    entries: Vec<Entry>,
}

#[derive(Serialize)]
struct Written<'a> {
    format: &'a str,
    version: u32,
    entries: &'a [Entry],
}

impl Saved {
    /// An error completes the sentence "It …".
    pub fn from_json(text: &str) -> Result<Self, String> {
        let foreign = || "is not a list of Endroll's saved builds".to_owned();
        let header: Header = serde_json::from_str(text)
            .map_err(|error| if error.is_data() { foreign() } else { "is damaged: it is not valid JSON".to_owned() })?;
        if header.format != FORMAT || header.version < VERSION.into() {
            return Err(foreign());
        }
        if header.version > VERSION.into() {
            return Err(format!("is of version {}, from a newer Endroll", header.version));
        }
        let file: Version1 = serde_json::from_str(text).map_err(|_| "is damaged: an entry is incomplete")?;
        Ok(Self { entries: file.entries })
    }

    /// As [`from_json`](Self::from_json), for a file that the browser has turned into text.
    pub fn from_import(text: &str) -> Result<Self, String> {
        // The browser puts this letter where it met bytes that are neither UTF-8 nor UTF-16.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err("has letters that are not in UTF-8. Save it again as UTF-8".to_owned());
        }
        Self::from_json(text)
    }

    /// Indented, so that a person can read it.
    pub fn to_json(&self) -> String {
        let written = Written { format: FORMAT, version: VERSION, entries: &self.entries };
        // A name that really holds the replacement letter must import again.
        serde_json::to_string_pretty(&written).unwrap_or_default().replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
    }
}
