//! The masthead, the footer and the toast.

use endroll_model::page::Game;
use endroll_tools::catalogue::ListedGame;
use leptos::prelude::*;

use crate::browser::page;
use crate::games::catalogue;
use crate::state::{Kept, Toast};

#[component]
pub fn Masthead(game: Signal<Option<&'static Game>>) -> impl IntoView {
    let link = |listed: &'static ListedGame| {
        let current = move || game.get().is_some_and(|game| game.id == listed.id).then_some("true");
        view! { <a href=format!("#/{}", listed.front) aria-current=current>{listed.short_name.as_str()}</a> }
    };
    view! {
        <button class="skip" on:click=|_| page::focus("heading")>"Skip to the content"</button>
        <header class="masthead">
            <a class="brand" href="#/"><span>"Endroll"</span></a>
            <nav aria-label="Games">{catalogue().games.iter().map(link).collect_view()}</nav>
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
    let (toast, kept): (Toast, Kept) = (expect_context(), expect_context());
    let undo_button = move |(character, step)| {
        let undo = move |_| {
            kept.undo(character, step);
            toast.show("Undone.");
        };
        view! { <button on:click=undo>"Undo"</button> }
    };
    let message = move || toast.message().map(|it| view! { <p class="toast">{it.text} {it.undo.map(undo_button)}</p> });
    view! { <div aria-live="polite">{message}</div> }
}
