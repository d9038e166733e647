//! Every game's names and pages, as plain data.
//!
//! The site has one program for each game, and a [`Game`] would bring all of its code along. So the menus, the home
//! page and About read this instead.

use endroll_model::link::path_and_keys;
use endroll_model::page::Game;
use serde::{Deserialize, Serialize};

use crate::sample::Sample;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalogue {
    /// In the order of the menu.
    pub games: Vec<ListedGame>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedGame {
    pub id: String,
    pub name: String,
    pub short_name: String,
    pub accent_light: String,
    pub accent_dark: String,
    /// The route that the game's own link leads to.
    pub front: String,
    pub pages: Vec<ListedPage>,
    pub sources: Vec<ListedSource>,
    /// Worked out ahead, for programs that do not hold this game.
    pub sample: Option<Sample>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedPage {
    pub route: String,
    pub title: String,
    pub question: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedSource {
    pub name: String,
    pub url: String,
    pub gives: String,
}

/// The page that an address leads to.
pub struct Found<'a> {
    pub game: &'a ListedGame,
    pub page: &'a ListedPage,
    /// From `#` on, and so safe to link to, whatever the text was.
    pub address: String,
}

impl Catalogue {
    /// Without samples, which take time.
    pub fn of(games: &[&Game]) -> Self {
        Self { games: games.iter().map(|game| ListedGame::of(game)).collect() }
    }

    pub fn with_samples(games: &[&Game]) -> Self {
        let listed = |game: &&Game| ListedGame { sample: Some(Sample::of(game.front)), ..ListedGame::of(game) };
        Self { games: games.iter().map(listed).collect() }
    }

    /// It can stand inside a `<script>`.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default().replace('<', "\\u003c")
    }

    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn find(&self, address: &str) -> Option<Found<'_>> {
        let (path, keys) = path_and_keys(address);
        self.games.iter().find_map(|game| {
            let route = if game.id.eq_ignore_ascii_case(&path) { &game.front } else { &path };
            let page = game.pages.iter().find(|page| page.route.eq_ignore_ascii_case(route))?;
            let address = format!("#/{}{}{keys}", page.route, if keys.is_empty() { "" } else { "?" });
            Some(Found { game, page, address })
        })
    }
}

impl ListedGame {
    fn of(game: &Game) -> Self {
        let pages = game.pages().map(|page| ListedPage {
            route: page.route.into(),
            title: page.title.into(),
            question: page.question.into(),
        });
        let sources = game.sources.iter().map(|it| ListedSource {
            name: it.name.into(),
            url: it.url.into(),
            gives: it.gives.into(),
        });
        Self {
            id: game.id.into(),
            name: game.name.into(),
            short_name: game.short_name.into(),
            accent_light: game.accent.light.into(),
            accent_dark: game.accent.dark.into(),
            front: game.front.route.into(),
            pages: pages.collect(),
            sources: sources.collect(),
            sample: None,
        }
    }
}
