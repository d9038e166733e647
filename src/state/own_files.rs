//! The files that players load from their own copies of the games.

use endroll_games::GAMES;
use endroll_model::field::{Choice, FieldSpec, Inputs};
use endroll_model::own_files::{FileSupport, OwnFiles};
use endroll_model::page::Game;
use leptos::prelude::*;

use crate::browser::files::File;
use crate::browser::storage;

const UNREADABLE: &str =
    "The game files that this browser remembered are damaged, or from a newer Endroll. Loading files replaces them.";

/// For each game that takes files.
#[derive(Clone)]
pub struct AllOwnFiles(Vec<(&'static Game, LoadedFiles)>);

/// One game's files.
#[derive(Clone, Copy)]
pub struct LoadedFiles {
    pub support: &'static FileSupport,
    files: RwSignal<Box<dyn OwnFiles>>,
    /// A sentence for each file of the last batch: what was read, or why it was refused.
    pub messages: RwSignal<Vec<Result<String, String>>>,
    /// Storage refused what is loaded, so it must not be read back over it.
    is_unsaved: StoredValue<bool>,
}

impl AllOwnFiles {
    pub(super) fn new() -> Self {
        let of_game = |game: &&'static Game| {
            let support = game.own_files?;
            let files = RwSignal::new((support.empty)());
            Some((
                *game,
                LoadedFiles { support, files, messages: RwSignal::default(), is_unsaved: StoredValue::default() },
            ))
        };
        Self(GAMES.iter().filter_map(of_game).collect())
    }

    pub fn of(&self, game: &Game) -> Option<LoadedFiles> {
        self.0.iter().find(|(owner, _)| *owner == game).map(|(_, files)| *files)
    }
}

impl LoadedFiles {
    /// Reads what the browser remembers, now and whenever another tab changes it, while the calling component lives.
    pub fn follow_storage(self) {
        self.messages.set(Vec::new());
        self.restore();
        storage::watch(self.support.storage_key, move || self.restore());
    }

    pub fn summary(self) -> String {
        self.files.read().summary()
    }

    pub fn choices(self, field: &'static FieldSpec, inputs: &Inputs) -> Vec<Choice> {
        self.files.read().choices(field, inputs)
    }

    fn restore(self) {
        if self.is_unsaved.get_value() {
            return;
        }
        match storage::read(self.support.storage_key).ok().flatten().map(|text| (self.support.restore)(&text)) {
            Some(None) => self.messages.set(vec![Err(UNREADABLE.to_owned())]),
            remembered => self.files.set(remembered.flatten().unwrap_or_else(self.support.empty)),
        }
    }

    pub async fn load(self, files: Vec<File>) {
        let mut said = Vec::new();
        for file in files {
            let contents = file.contents(self.support.limit_mb).await;
            said.push(contents.and_then(|contents| self.files.write().load(&file.name(), &contents.to_vec())));
        }
        if said.iter().any(Result::is_ok) {
            let refusal = storage::write(self.support.storage_key, &self.files.read_untracked().to_text()).err();
            self.is_unsaved.set_value(refusal.is_some());
            said.extend(
                refusal.map(|cause| Err(format!("{cause} The files work until you close or reload this tab."))),
            );
        }
        self.messages.set(said);
    }

    pub fn forget(self) {
        let refusal = storage::remove(self.support.storage_key).err().filter(|_| !self.is_unsaved.get_value());
        self.is_unsaved.set_value(false);
        self.files.set((self.support.empty)());
        self.messages.set(refusal.map(|cause| Err(cause.to_owned())).into_iter().collect());
    }
}
