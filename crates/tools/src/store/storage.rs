//! What a [`Store`](super::Store) needs of a browser.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Text under keys, and a clock.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// An error is a sentence for the player.
    fn set(&self, key: &str, text: &str) -> Result<(), String>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
}

/// Storage with no browser. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Memory>>);

#[derive(Default)]
struct Memory {
    texts: BTreeMap<String, String>,
    clock: u64,
    is_full: bool,
}

impl MemoryStorage {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.memory().is_full = is_full;
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.memory().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), String> {
        let mut memory = self.memory();
        if memory.is_full {
            return Err("The storage is full.".to_owned());
        }
        memory.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.memory().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.memory().texts.keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        let mut memory = self.memory();
        memory.clock += 1;
        memory.clock
    }
}
