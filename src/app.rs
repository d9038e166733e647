//! The root component: what lasts from page to page, and which screen the address asks for.

use endroll_model::link::Route;
use endroll_model::page::Page;
use leptos::prelude::*;

use crate::browser::{address, files, loader, page};
use crate::components::{About, Footer, GamePage, Home, Masthead, Refusal, Toasts};
use crate::games::games;
use crate::state::{self, Kept};

/// A route without its inputs. The screen is rebuilt only when this changes, so a new link keeps folds and focus.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Screen {
    Home,
    About,
    Page { page: &'static Page, is_embedded: bool },
    Refused(String),
}

impl Screen {
    fn of(route: &Route) -> Self {
        match route {
            Route::Home => Self::Home,
            Route::About => Self::About,
            Route::Bare(page) => Self::Page { page, is_embedded: false },
            Route::Link(link, _) => Self::Page { page: link.page, is_embedded: link.embed },
            Route::Refused(refusal) => Self::Refused(refusal.sentence.clone()),
        }
    }
}

#[component]
pub fn App() -> impl IntoView {
    state::provide();
    files::ignore_stray_drops();
    let route = RwSignal::new(Route::parse(&address::current(), games()));
    let (is_shown, kept): (_, Kept) = (RwSignal::new(loader::is_shown()), expect_context());
    address::watch(move |address| {
        let was_shown = is_shown.get_untracked();
        if loader::is_shown() != was_shown {
            is_shown.set(!was_shown);
        }
        if loader::is_shown() {
            if !was_shown {
                // What another game's program stores in this same tab fires no event.
                kept.refresh(None);
            }
            route.set(Route::parse(&address, games()));
        }
    });
    Effect::watch(move || is_shown.track(), |(), _, _| page::start_at_heading(), false);
    view! { <Show when=move || is_shown.get()><Site route /></Show> }
}

#[component]
fn Site(route: RwSignal<Route>) -> impl IntoView {
    let screen = Memo::new(move |_| Screen::of(&route.read()));
    let game =
        Signal::derive(move || if let Screen::Page { page, .. } = screen.get() { Some(page.game) } else { None });
    let has_frame = move || !matches!(screen.get(), Screen::Page { is_embedded: true, .. });
    let accent = move || game.get().map(|game| game.accent);
    Effect::watch(move || screen.track(), |(), _, _| page::start_at_heading(), false);
    // Keyed, so that a page is drawn afresh. Otherwise it would reuse the last page's boxes, and their listeners.
    let draw = move |screen| match screen {
        Screen::Home => view! { <Home /> }.into_any(),
        Screen::About => view! { <About /> }.into_any(),
        Screen::Page { page, is_embedded } => view! { <GamePage page route is_embedded /> }.into_any(),
        Screen::Refused(why) => view! { <Refusal why /> }.into_any(),
    };

    view! {
        <div class="site accented" style=("--accent-light", move || accent().map(|it| it.light)) style=("--accent-dark", move || accent().map(|it| it.dark))>
            <Show when=has_frame>
                <Masthead game />
            </Show>
            <main>
                <For each=move || [screen.get()] key=Screen::clone children=draw />
            </main>
            <Show when=has_frame>
                <Footer />
            </Show>
            <Toasts />
        </div>
    }
}
