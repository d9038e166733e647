//! The files that the player has loaded from their own copy of the open page's game.

use endroll_model::field::{Choice, FieldSpec, Inputs};
use endroll_model::own_files::{FileSupport, OwnFiles};
use endroll_tools::store::Unreadable;
use leptos::prelude::*;

use super::Kept;
use crate::browser::files::File;

#[derive(Clone, Copy)]
pub struct LoadedFiles {
    pub support: &'static FileSupport,
    kept: Kept,
    files: RwSignal<Box<dyn OwnFiles>>,
    /// A sentence for each file of the last batch: what was read, or why it was refused.
    pub messages: RwSignal<Vec<Result<String, String>>>,
}

impl LoadedFiles {
    /// Reads what the browser keeps, now and whenever another tab changes it.
    pub fn new(support: &'static FileSupport) -> Self {
        let kept: Kept = expect_context();
        let files = RwSignal::new(read(kept, support));
        Effect::watch(move || kept.changed_elsewhere.track(), move |(), _, _| files.set(read(kept, support)), false);
        Self { support, kept, files, messages: RwSignal::default() }
    }

    pub fn summary(self) -> String {
        self.files.read().summary()
    }

    pub fn choices(self, field: &'static FieldSpec, inputs: &Inputs) -> Vec<Choice> {
        self.files.read().choices(field, inputs)
    }

    /// It finishes even if the player leaves the page meanwhile.
    pub async fn load(self, chosen: Vec<File>) {
        let (mut files, mut said) = (read(self.kept, self.support), Vec::new());
        for file in chosen {
            let bytes = file.bytes(self.support.limit_mb).await;
            said.push(bytes.and_then(|bytes| files.load(&file.name(), &bytes)));
        }
        if said.iter().any(Result::is_ok) {
            // The page shows the store's problems.
            self.kept.with_store(|store| store.write(self.support.storage_key, files.to_text())).ok();
        }
        self.files.try_set(files);
        self.messages.try_set(said);
    }

    pub fn forget(self) {
        self.kept.with_store(|store| store.remove(self.support.storage_key));
        self.files.set((self.support.empty)());
        self.messages.set(Vec::new());
    }
}

fn read(kept: Kept, support: &FileSupport) -> Box<dyn OwnFiles> {
    let unreadable = || Unreadable::Damaged("is damaged, or from a newer Endroll".to_owned());
    let parse = |text: &str| (support.restore)(text).ok_or_else(unreadable);
    let stored = kept.with_store(|store| store.read(support.storage_key, "What was read from your game files", parse));
    stored.ok().flatten().unwrap_or_else(support.empty)
}
