//! Opens `endroll.characters` version 1, which held one character for each game, as a link for each page.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Character, Keys, Roster, changes_between};
use crate::store::Unreadable;

const KEY: &str = "endroll.characters";

#[derive(Deserialize)]
struct Version1 {
    version: u32,
    /// The latest last.
    links: Vec<String>,
}

impl Roster {
    /// Makes one character of each game's links. Each link is a step in its history, so none of them is lost.
    ///
    /// A link lacks a key either because its page had none, or because the player had cleared it. `was_cleared` says which.
    pub fn migrate(&mut self, was_cleared: fn(key: &str, route: &str, new_keys: &[&str]) -> bool) {
        let Ok(Some(stored)) = self.store.read(KEY, "The remembered character", parse) else { return };
        let mut by_game: BTreeMap<&str, Character> = BTreeMap::new();
        for address in &stored.links {
            let (route, keys) = address.split_once('?').unwrap_or((address, ""));
            let route = route.trim_start_matches(['#', '/']);
            let game = route.split_once('/').map_or(route, |(game, _)| game);
            let given: Keys =
                form_urlencoded::parse(keys.as_bytes()).into_owned().filter(|(key, _)| key != "v").collect();
            let character = by_game.entry(game).or_insert_with(|| Character::new(game, given.clone()));
            let mut changes = changes_between(&character.keys, &given);
            let is_new = |key: &&String| changes.contains_key(*key);
            let new_keys: Vec<&str> = given.keys().filter(is_new).map(String::as_str).collect();
            changes.retain(|key, text| !text.is_empty() || was_cleared(key, route, &new_keys));
            character.edit(&changes, self.store.now() + character.history.len() as u64);
            character.asked = character.keys.clone();
        }
        if self.add_all(by_game.into_values().collect()).is_ok() && self.store.has_written_all() {
            self.store.remove(KEY);
        }
    }
}

fn parse(text: &str) -> Result<Version1, Unreadable> {
    match serde_json::from_str::<Version1>(text) {
        Ok(stored) if stored.version == 1 => Ok(stored),
        Ok(stored) => Err(Unreadable::of_version(stored.version)),
        Err(_) => Err(Unreadable::Damaged("is damaged".to_owned())),
    }
}
