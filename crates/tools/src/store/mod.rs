//! The one way to what the browser keeps: characters, saved builds, own targets and game files.
//!
//! Nothing is lost in silence. A write that fails is held in memory and reported, a damaged value is set aside, and a
//! value from a newer Endroll is left alone. `docs/links.md` lists the keys and their formats.

mod export;
mod storage;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use storage::{MemoryStorage, Storage};

/// What the key of a value that was set aside has in it.
const SET_ASIDE: &str = ".unread.";

/// One tab's view of the storage. Its clones are the same store.
#[derive(Clone)]
pub struct Store {
    storage: Arc<dyn Storage>,
    tab: Arc<Mutex<InThisTab>>,
}

#[derive(Default)]
struct InThisTab {
    /// What the storage refused, by key.
    unwritten: BTreeMap<String, String>,
    /// Why it last refused.
    refusal: String,
    /// Sentences for the player, until they are dismissed.
    news: Vec<String>,
}

/// Why a text could not be read. Each holds the end of a sentence that starts with the text's name.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged(String),
    Newer(String),
}

impl Unreadable {
    pub(crate) fn of_version(version: impl std::fmt::Display) -> Self {
        Self::Newer(format!("is of version {version}, from a newer Endroll"))
    }

    pub fn cause(&self) -> &str {
        let (Self::Damaged(cause) | Self::Newer(cause)) = self;
        cause
    }
}

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Arc::new(storage), tab: Arc::default() }
    }

    /// Reads a value afresh. `name` starts a sentence about it: "A stored character".
    ///
    /// An error means that the key holds something which must not be written over.
    pub fn read<T>(
        &self,
        key: &str,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, String> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let unreadable = match parse(&text) {
            Ok(value) => return Ok(Some(value)),
            Err(unreadable) => unreadable,
        };
        let aside = format!("{key}{SET_ASIDE}{}", self.now());
        if matches!(unreadable, Unreadable::Damaged(_)) && self.storage.set(&aside, &text).is_ok() {
            self.remove(key);
            self.tell(format!("{name} {}. It is set aside, and is part of every export.", unreadable.cause()));
            return Ok(None);
        }
        let sentence = format!("{name} {}. It is left as it is.", unreadable.cause());
        self.tell(sentence.clone());
        Err(sentence)
    }

    /// If the storage refuses, this tab still has the text, and tries again with each later write.
    pub fn write(&self, key: &str, text: String) -> Result<(), String> {
        let InThisTab { unwritten, refusal, .. } = &mut *self.tab();
        unwritten.insert(key.to_owned(), text);
        unwritten.retain(|key, text| self.storage.set(key, text).map_err(|cause| *refusal = cause).is_err());
        if unwritten.contains_key(key) { Err(not_kept(refusal)) } else { Ok(()) }
    }

    pub fn remove(&self, key: &str) {
        self.tab().unwritten.remove(key);
        self.storage.remove(key);
    }

    /// What the player should know about their stored things, a sentence or two for each.
    pub fn problems(&self) -> Vec<String> {
        let tab = self.tab();
        (!tab.unwritten.is_empty()).then(|| not_kept(&tab.refusal)).into_iter().chain(tab.news.clone()).collect()
    }

    /// Forgets the problems that are over.
    pub fn dismiss(&self) {
        self.tab().news.clear();
    }

    pub(crate) fn has_written_all(&self) -> bool {
        self.tab().unwritten.is_empty()
    }

    pub(crate) fn tell(&self, sentence: String) {
        let news = &mut self.tab().news;
        if !news.contains(&sentence) {
            news.push(sentence);
        }
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.tab().unwritten.get(key).cloned().or_else(|| self.storage.get(key))
    }

    pub(crate) fn keys(&self) -> BTreeSet<String> {
        self.storage.keys().into_iter().chain(self.tab().unwritten.keys().cloned()).collect()
    }

    pub(crate) fn now(&self) -> u64 {
        self.storage.now()
    }

    fn tab(&self) -> MutexGuard<'_, InThisTab> {
        self.tab.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn not_kept(cause: &str) -> String {
    format!("{cause} Your latest changes last only until you close or reload this tab. Export to keep them.")
}
