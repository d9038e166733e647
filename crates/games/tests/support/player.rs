//! One browser tab, with its storage.

use endroll_games::GAMES;
use endroll_model::link::{Link, Route};
use endroll_model::report::Action;
use endroll_tools::editor::{Editor, History};
use endroll_tools::open_page::OpenPage;
use endroll_tools::roster::Roster;
use endroll_tools::saved::{SavedList, TypedFacts};
use endroll_tools::store::{MemoryStorage, Store};

use super::{Opened, enter};

pub(crate) struct Player {
    pub(crate) storage: MemoryStorage,
    pub(crate) store: Store,
    pub(crate) roster: Roster,
    pub(crate) page: OpenPage,
}

impl Player {
    /// A newcomer at this address.
    pub(crate) fn at(address: &str) -> Self {
        Self::with(MemoryStorage::default(), address)
    }

    pub(crate) fn with(storage: MemoryStorage, address: &str) -> Self {
        let store = Store::new(storage.clone());
        let mut roster = Roster::open(store.clone());
        roster.migrate(endroll_games::was_cleared);
        let page = OpenPage::open(&Route::parse(address, GAMES), None, &mut roster).unwrap();
        Self { storage, store, roster, page }
    }

    /// The same browser after a restart, or in another tab.
    pub(crate) fn new_tab(&self, address: &str) -> Self {
        Self::with(self.storage.clone(), address)
    }

    pub(crate) fn open(&mut self, address: &str) -> &mut Self {
        self.page = OpenPage::open(&Route::parse(address, GAMES), None, &mut self.roster).unwrap();
        self
    }

    /// Follows the menu to a route such as `maple/maps`.
    pub(crate) fn go_to(&mut self, route: &str) -> &mut Self {
        let page = self.link().page.game.pages().find(|page| page.route == route).unwrap();
        self.open(&self.page.address_of(page))
    }

    pub(crate) fn start_blank(&mut self) -> &mut Self {
        self.open(&Link::blank(self.link().page).to_string())
    }

    /// Sets controls one after another: `right=cestus&mm=95`.
    #[track_caller]
    pub(crate) fn enter(&mut self, keys: &str) -> &mut Self {
        for key in keys.split('&') {
            self.edit(|editor| enter(editor, key));
        }
        self
    }

    /// Presses a button, or chooses a cell.
    pub(crate) fn act(&mut self, action: &Action) -> &mut Self {
        match action {
            Action::Apply(edits, totals) => self.edit(|editor| editor.apply_edits(edits, *totals)),
            Action::Open(address) => _ = self.open(address),
            Action::Save(targets) => SavedList::open(self.store.clone()).save_targets(targets).unwrap(),
            Action::All(actions) => actions.iter().for_each(|action| _ = self.act(action)),
        }
        self
    }

    pub(crate) fn link(&self) -> &Link {
        self.page.link()
    }

    /// What is set for a key on the page, as a link has it.
    #[track_caller]
    pub(crate) fn typed(&self, key: &str) -> Option<String> {
        self.link().inputs().typed(self.link().page.field(key).unwrap()).map(|value| value.link_text())
    }

    pub(crate) fn sees(&self) -> Opened {
        Opened::of(self.link().clone())
    }

    /// The names in the switcher.
    pub(crate) fn characters(&self) -> Vec<String> {
        self.roster.names(self.link().page.game.id).into_iter().map(|(_, name)| name).collect()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let before = self.link().clone();
        self.page.edit(&mut self.roster, |editor| {
            change(editor);
            History::Replace
        });
        if let Some(facts) = TypedFacts::between(&before, self.link()) {
            SavedList::open(self.store.clone()).keep_facts(&facts, GAMES).unwrap();
        }
    }
}
