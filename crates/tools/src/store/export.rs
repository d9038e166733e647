//! One file with everything that the player would lose: the saved list's own JSON, with more members.

use std::collections::BTreeMap;

use endroll_model::format;
use serde::{Deserialize, Serialize};

use super::{SET_ASIDE, Store, Unreadable};
use crate::roster::{self, Character, Roster};
use crate::saved::{self, Saved, SavedList};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct BesideEntries {
    characters: Vec<Character>,
    /// What was read from the player's game files, by its key in the storage.
    files: BTreeMap<String, String>,
    /// What this Endroll could not read, for a person to mend. An import ignores it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unread: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Export {
    #[serde(flatten)]
    saved: Saved,
    #[serde(flatten)]
    rest: BesideEntries,
}

fn holds_files(key: &str) -> bool {
    key.starts_with("endroll.") && key.ends_with(".files")
}

fn is_unread(key: &str, text: &str) -> bool {
    match key {
        _ if key.contains(SET_ASIDE) => key.starts_with("endroll."),
        saved::KEY => Saved::from_json(text).is_err(),
        _ => roster::id_in(key).is_some() && Character::from_json(text).is_err(),
    }
}

impl Store {
    /// Indented, so that a person can read it.
    pub fn export(&self) -> String {
        let saved = Saved::of(SavedList::open(self.clone()).entries().to_vec());
        let characters = Roster::open(self.clone()).all().cloned().collect();
        let texts = || self.keys().into_iter().filter_map(|key| Some((key.clone(), self.text(&key)?)));
        let files = texts().filter(|(key, _)| holds_files(key)).collect();
        let unread = texts().filter(|(key, text)| is_unread(key, text)).collect();
        let export = Export { saved, rest: BesideEntries { characters, files, unread } };
        // A name that really holds the replacement letter must import again.
        serde_json::to_string_pretty(&export).unwrap_or_default().replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
    }

    /// Adds what is not here already, and never overwrites. Either way the answer is a sentence that names the file.
    pub fn import(&self, file: &str, text: &str) -> Result<String, String> {
        let refused = |unreadable: Unreadable| format!("{file} {}. Nothing was imported from it.", unreadable.cause());
        let (Saved { entries, .. }, BesideEntries { characters, mut files, .. }) = read(text).map_err(refused)?;
        files.retain(|key, _| holds_files(key));
        let (new_files, held): (Vec<_>, Vec<_>) = files.into_iter().partition(|(key, _)| self.text(key).is_none());
        let total = entries.len() + characters.len() + new_files.len() + held.len();
        let mut added = Roster::open(self.clone()).add_all(characters)?;
        added += SavedList::open(self.clone()).change(|saved| Ok(saved.add_all(entries)))?;
        for (key, text) in new_files {
            self.write(&key, text)?;
            added += 1;
        }
        let rest = match held.iter().any(|(key, text)| self.text(key).as_ref() != Some(text)) {
            true => "; the game files that are loaded here stay, so forget them first to take the file's",
            false if added < total => "; the rest were here already",
            false => "",
        };
        Ok(format!("Imported {added} of {} from {file}{rest}.", format::count(total as f64, "item")))
    }
}

fn read(text: &str) -> Result<(Saved, BesideEntries), Unreadable> {
    // The browser puts this letter where it met bytes that are neither UTF-8 nor UTF-16.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Unreadable::Damaged("has letters that are not in UTF-8. Save it again as UTF-8".to_owned()));
    }
    let saved = Saved::from_json(text)?;
    let incomplete = |_| Unreadable::Damaged("is damaged: a character is incomplete".to_owned());
    let rest: BesideEntries = serde_json::from_str(text).map_err(incomplete)?;
    rest.characters.iter().try_for_each(Character::check_version)?;
    Ok((saved, rest))
}
