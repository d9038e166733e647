//! The masthead, the footer and the toast.

use crate::GAMES;
use endroll_model::page::Game;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::Toast;

#[component]
pub fn Masthead(game: Signal<Option<&'static Game>>) -> impl IntoView {
    let link = |&listed: &&'static Game| {
        let current = move || (game.get() == Some(listed)).then_some("true");
        view! { <a href=format!("#/{}", listed.front.route) aria-current=current>{listed.short_name}</a> }
    };
    view! {
        <button class="skip" on:click=|_| page::focus("heading")>"Skip to the content"</button>
        <header class="masthead">
            <a class="brand" href="#/"><span>"Endroll"</span></a>
            <nav aria-label="Games">{GAMES.iter().map(link).collect_view()}</nav>
        </header>
    }
}

#[component]
pub fn Footer() -> impl IntoView {
    view! {
        <footer>
            <p>"A fan tool, unconnected with the games' owners. Nothing you type leaves your browser."</p>
            <a href="#/about">"About and sources"</a>
        </footer>
    }
}

#[component]
pub fn Toasts() -> impl IntoView {
    let toast: Toast = expect_context();
    view! { <div aria-live="polite">{move || toast.message().map(|text| view! { <p class="toast">{text}</p> })}</div> }
}
