//! The pages that need no script: one for each game, and one for each page of tables.

use endroll_model::link::Link;
use endroll_model::page::{Game, Page, PageKind};
use endroll_tools::sample::Sample;
use maud::{DOCTYPE, Markup, html};

use crate::blocks;
use crate::site::Site;

/// The security policy allows no inline style, so even the games' accents need a file.
pub(crate) const STYLE_SHEET: &str = "plain.css";

pub(crate) struct PlainPage {
    /// Beside `index.html`, so that relative addresses are the same in both.
    pub(crate) file: String,
    pub(crate) heading: String,
    description: String,
    picture: String,
    game: &'static Game,
    /// The live page that it stands for.
    live: &'static Page,
}

impl PlainPage {
    /// A game with no `preview-ID.png` among the site's files gets the site's own picture.
    pub(crate) fn all(games: &[&'static Game], has_file: impl Fn(&str) -> bool) -> Vec<Self> {
        let mut pages = Vec::new();
        for &game in games {
            let picture = Some(format!("preview-{}.png", game.id)).filter(|name| has_file(name));
            let page = |name: &str, heading, description, live| Self {
                file: file_of(name),
                heading,
                description,
                picture: picture.clone().unwrap_or_else(|| "preview.png".to_owned()),
                game,
                live,
            };
            let subject = if game.character.is_some() { game.name } else { game.front.title };
            pages.push(page(game.id, format!("{subject} calculator"), game.summary.to_owned(), game.front));
            pages.extend(game.pages().filter(|page| is_tables(page)).map(|tables| {
                let heading = format!("{} {}", game.name, tables.title.to_lowercase());
                page(tables.route, heading, tables.summary.to_owned(), tables)
            }));
        }
        pages
    }

    pub(crate) fn html(&self, site: &Site) -> Markup {
        let (content, button) = match is_tables(self.live) {
            true => (tables(self.live), "Sort and search these tables"),
            false => (questions(self.game), "Open the calculator"),
        };
        html! {
            (DOCTYPE)
            html lang="en" {
                (self.head(site))
                body { div class={ "site accented " (self.game.id) } {
                    header .masthead {
                        a .brand href="./" { span { "Endroll" } }
                        nav aria-label="Game" { a href=(file_of(self.game.id)) { (self.game.short_name) } }
                    }
                    main {
                        .hero {
                            h1 { (self.heading) }
                            p .lead { (self.description) }
                            .buttons { a .button.primary href={ "./#/" (self.live.route) } { (button) } }
                        }
                        (content)
                    }
                    footer { p { "A fan tool, unconnected with the games' owners." } a href="./#/about" { "About and sources" } }
                } }
            }
        }
    }

    fn head(&self, site: &Site) -> Markup {
        html! {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(site.security_policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (self.heading) " · Endroll" }
                meta name="description" content=(self.description);
                meta property="og:type" content="website";
                meta property="og:title" content=(self.heading);
                meta property="og:description" content=(self.description);
                meta property="og:image" content=(site.address_of(&self.picture));
                meta name="twitter:card" content="summary_large_image";
                meta name="referrer" content="no-referrer";
                meta name="color-scheme" content="light dark";
                (site.canonical(&self.file))
                link rel="icon" href="icon.svg" type="image/svg+xml";
                @for sheet in &site.style_sheets { link rel="stylesheet" href=(sheet); }
                link rel="stylesheet" href=(STYLE_SHEET);
            }
        }
    }
}

pub(crate) fn style_sheet(games: &[&Game]) -> String {
    let rule = |Game { id, accent, .. }: &&Game| {
        format!(".site.{id} {{ --accent-light: {}; --accent-dark: {}; }}\n", accent.light, accent.dark)
    };
    include_str!("plain.css").to_owned() + &games.iter().map(rule).collect::<String>()
}

/// From a route, or a game's id.
fn file_of(name: &str) -> String {
    format!("{}.html", name.replace('/', "-"))
}

fn is_tables(page: &Page) -> bool {
    matches!(page.kind, PageKind::Reference(_))
}

/// Each of a game's questions, with the answer to its first example.
fn questions(game: &Game) -> Markup {
    html! {
        .directory { @for page in game.pages() { (question(page)) } }
        @if !game.sources.is_empty() {
            .prose {
                h2 { "Sources" }
                ul { @for it in game.sources { li { (blocks::source(it.name, it.url)) ": " (it.gives) "." } } }
            }
        }
    }
}

fn question(page: &'static Page) -> Markup {
    let address = match is_tables(page) {
        true => file_of(page.route),
        false => format!("./#/{}", page.route),
    };
    let sample = (page.is_calculation() && !page.examples.is_empty()).then(|| Sample::of(page));
    html! {
        section .card.game {
            h2 { a href=(address) { (page.question) } }
            p { (page.summary) }
            @if let Some(sample) = sample.filter(|sample| !sample.verdict.is_empty()) {
                a .sample href={ "./" (sample.address) } {
                    small { (sample.name) } " " strong { (sample.verdict) } " "
                    span .sample-figures {
                        @for (label, text) in sample.figures.iter().take(3) { span { small { (label) } " " b { (text) } } " " }
                    }
                }
            }
        }
    }
}

/// The tables that the live page opens with.
fn tables(page: &'static Page) -> Markup {
    let mut report = page.quick_report(&Link::opening(page).inputs());
    report.sections.retain(|section| section.blocks.iter().any(|block| block.as_chart().is_none()));
    html! {
        nav .examples.index aria-label="Tables on this page" {
            @for section in &report.sections { a href={ "#" (section.id) } { (section.title) } " " }
        }
        .plain-tables {
            @if !report.text().is_empty() { p { (report.text()) } }
            @for section in &report.sections { (blocks::section(section)) }
        }
    }
}
