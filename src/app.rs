//! The shell: the menus, and which page the address asks for.

use std::cell::Cell;

use endroll_calculators::CALCULATORS;
use endroll_calculators::calculator::{Calculator, Game};
use endroll_calculators::link::Route;
use leptos::prelude::*;

use crate::browser::{address, page};
use crate::pages;
use crate::ui::attributes::attributes;
use crate::ui::toast;
use crate::ui::widgets::{anchor, anchor_with, button, effect, live, navigation, paragraph, span};
use crate::visits::Visits;

/// A route without its inputs. The page is rebuilt only when this changes, so a new link keeps folds and focus.
#[derive(Clone, PartialEq)]
enum Place {
    Home,
    About,
    Calculator(&'static Calculator),
    Refused(String),
}

impl Place {
    fn of(route: &Route) -> Self {
        match route {
            Route::Home => Self::Home,
            Route::About => Self::About,
            Route::Calculator(link, _) => Self::Calculator(link.calculator),
            Route::Refused(why) => Self::Refused(why.clone()),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Home => "Endroll: exact combat odds for classic RPGs".to_owned(),
            Self::About => "About · Endroll".to_owned(),
            Self::Calculator(calculator) => format!("{} · {} · Endroll", calculator.title, calculator.game.name),
            Self::Refused(_) => "This link does not open · Endroll".to_owned(),
        }
    }

    fn game(&self) -> Option<&'static Game> {
        if let Self::Calculator(calculator) = self { Some(calculator.game) } else { None }
    }
}

pub fn app() -> impl IntoView {
    let route = RwSignal::new(Route::parse(&address::current()));
    address::watch(move |address| route.set(Route::parse(&address)));
    let place = Memo::new(move |_| Place::of(&route.read()));
    let game_id = move || place.read().game().map(|game| game.id);
    let toasts = toast::provide();
    let visits = Visits::default();

    let is_first_page = Cell::new(true);
    effect(move || {
        page::set_title(&place.read().title());
        if !is_first_page.replace(false) {
            request_animation_frame(page::start_at_heading);
        }
    });

    let content = move || match place.get() {
        Place::Home => pages::home::page(),
        Place::About => pages::about::page(),
        Place::Calculator(calculator) => untrack(|| pages::calculator::page(calculator, route, visits)),
        Place::Refused(why) => pages::home::refusal(why),
    };
    let game_link = |first: &'static Calculator| {
        let current = move || (game_id() == Some(first.game.id)).then_some(true);
        let link = attributes().bind("href", move || visits.address_of_game(first)).bind("aria-current", current);
        anchor_with(link, vec![first.game.short_name.into_any()])
    };
    let first_pages = CALCULATORS.chunk_by(|one, other| one.game.id == other.game.id).map(|pages| pages[0]);

    view! {
        <div class="site" {..attributes().bind("data-game", game_id).done()}>
            {button("skip", "Skip to the content", || page::focus("heading"))}
            <header class="masthead">
                {anchor_with(attributes().set("class", "brand").set("href", "#/"), vec![span("", "Endroll")])}
                {navigation("", "Games", first_pages.map(game_link).collect())}
            </header>
            <main>{live(content)}</main>
            <footer>
                {paragraph("", "A fan tool, unconnected with the games' owners. Nothing you type leaves your browser.")}
                {anchor("", "#/about", "About and sources")}
            </footer>
            {toasts}
        </div>
    }
}
