//! One browser tab.

use endroll_model::link::Route;
use endroll_tools::editor::{Editor, History};
use endroll_tools::open_page::OpenPage;
use endroll_tools::roster::Roster;
use endroll_tools::store::{MemoryStorage, Store};

use crate::toy::{FIGHT, GAMES};

pub(crate) struct Tab {
    pub(crate) storage: MemoryStorage,
    pub(crate) store: Store,
    pub(crate) roster: Roster,
    pub(crate) page: OpenPage,
}

impl Tab {
    pub(crate) fn new(storage: &MemoryStorage, address: &str) -> Self {
        let store = Store::new(storage.clone());
        let mut roster = Roster::open(store.clone());
        let page = OpenPage::open(&Route::parse(address, GAMES), None, &mut roster).unwrap();
        Self { storage: storage.clone(), store, roster, page }
    }

    /// A newcomer's.
    pub(crate) fn at(address: &str) -> Self {
        Self::new(&MemoryStorage::default(), address)
    }

    /// The same browser after a restart, or beside this tab.
    pub(crate) fn another(&self, address: &str) -> Self {
        Self::new(&self.storage, address)
    }

    pub(crate) fn open(&mut self, address: &str) -> &mut Self {
        self.page = OpenPage::open(&Route::parse(address, GAMES), None, &mut self.roster).unwrap();
        self
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Editor) -> History) {
        self.page.edit(&mut self.roster, change);
    }

    /// Types into boxes one after another, a letter at a time: `str=12&weapon=axe`.
    pub(crate) fn enter(&mut self, keys: &str) -> &mut Self {
        for (key, text) in keys.split('&').map(|pair| pair.split_once('=').unwrap()) {
            let field = FIGHT.field(key).unwrap();
            for length in text.len().min(1)..=text.len() {
                self.edit(|editor| editor.type_in(field, text[..length].to_owned()));
            }
            self.page.finish_typing(field);
        }
        self
    }

    /// The keys of the link on show.
    pub(crate) fn keys(&self) -> String {
        self.page.link().to_string().split_once("v=1").unwrap().1.trim_start_matches('&').to_owned()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.roster.names("toy").into_iter().map(|(_, name)| name).collect()
    }
}
