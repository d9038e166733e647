//! The player's own characters, which the browser remembers, and each page as it was left on this visit.

use endroll_games::GAMES;
use endroll_model::field::Inputs;
use endroll_model::link::Link;
use endroll_model::page::{Game, Page};
use endroll_tools::visits::Visits;
use leptos::prelude::*;

use crate::browser::storage;

const KEY: &str = "endroll.characters";

#[derive(Clone, Copy)]
pub struct Characters {
    own: RwSignal<Visits>,
    visited: RwSignal<Visits>,
    /// The player's character that another took the place of on this visit.
    replaced: RwSignal<Option<Link>>,
    /// Earlier states of the player's characters, which Back can lead to.
    earlier: StoredValue<Vec<Inputs>>,
}

impl Characters {
    pub(super) fn open() -> Self {
        let own = RwSignal::new(stored().unwrap_or_default());
        storage::watch(KEY, move || own.set(stored().unwrap_or_default()));
        Self { own, visited: RwSignal::default(), replaced: RwSignal::default(), earlier: StoredValue::default() }
    }

    /// The player's character on this page, if they have one.
    pub fn own(self, page: &'static Page) -> Option<Link> {
        self.own.read().link_to(page).filter(|_| page.has_character())
    }

    /// Whether editing this link makes it the player's: it is theirs already, or an example, or blank.
    pub fn may_adopt(self, link: &Link) -> bool {
        let first = link.build(0);
        [Inputs::default(), Link::blank(link.page).build(0)].contains(&first)
            || link.page.game.pages.iter().any(|page| Link::of(page, first.clone()).is_example())
            || self.own.read_untracked().holds_character_of(link)
            || self.earlier.read_value().contains(&first)
    }

    /// The character of this game that the player had before their latest one, to go back to.
    pub fn replaced(self, game: &Game) -> Option<Link> {
        self.replaced.get().filter(|link| link.page.game == game)
    }

    /// Makes a link the player's character. If it is not an edit of the one that they had, that one stays within reach.
    pub fn adopt_edit(self, before: &Link, link: &Link) {
        let had = untrack(|| self.own(link.page));
        if let Some(had) = had.filter(|_| !self.own.read_untracked().holds_character_of(before)) {
            self.keep_for_back(&had);
            self.replaced.set(Some(had));
        }
        self.adopt(link);
    }

    pub fn adopt(self, link: &Link) {
        self.own.write().remember(Link::of(link.page, link.build(0)));
        // A newer Endroll's characters are left as they are. A failure is no loss: the link still holds everything.
        if stored().is_some() {
            storage::write(KEY, &self.own.read_untracked().to_text()).ok();
        }
    }

    pub(super) fn keep_for_back(self, link: &Link) {
        self.earlier.write_value().push(link.build(0));
    }

    pub fn visit(self, link: Link) {
        self.visited.write().remember(link);
    }

    /// Where the menu leads for a game: to the page that was left last, or else to its first.
    pub fn address_of_game(self, game: &'static Game) -> String {
        self.visited.read().latest_in(game).map_or_else(|| format!("#/{}", game.pages[0].route), Link::to_string)
    }

    /// Where the menu leads for a page.
    pub fn address_of_page(self, page: &'static Page) -> String {
        let visited = self.visited.read();
        visited.link_from(page, || self.own(page)).map_or_else(|| format!("#/{}", page.route), |link| link.to_string())
    }
}

/// `None` if what is stored cannot be read.
fn stored() -> Option<Visits> {
    storage::read(KEY).ok()?.map_or_else(|| Some(Visits::default()), |text| Visits::from_text(&text, GAMES))
}
