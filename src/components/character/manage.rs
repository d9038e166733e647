//! Adding, copying, deleting and restoring characters.

use endroll_model::format::quoted;
use endroll_model::link::Link;
use endroll_model::page::CharacterSpec;
use endroll_tools::roster::Id;
use leptos::prelude::*;

use super::backup::Backup;
use super::history::EarlierStates;
use super::{SWITCHER, shown_name};
use crate::browser::{address, page};
use crate::components::common::Menu;
use crate::state::{Kept, PageState, Toast};

#[component]
pub fn Manage(character: &'static CharacterSpec) -> impl IntoView {
    let (state, kept, toast): (PageState, Kept, Toast) = (expect_context(), expect_context(), expect_context());
    let on_show = Memo::new(move |_| state.open.read().id());
    let copy = move |_| {
        if let Some(Ok(copy)) = on_show.get_untracked().map(|id| kept.with_roster(|roster| roster.copy(id))) {
            state.switch_to(copy);
            toast.show("This is the copy.");
        }
    };
    let delete = move |click: leptos::ev::MouseEvent| {
        // The second click of a double-click would delete the character that takes this one's place.
        let Some(id) = on_show.get_untracked().filter(|_| click.detail() <= 1) else { return };
        toast.show(&format!("Deleted {}. Manage can restore it.", quoted(&untrack(|| shown_name(state)))));
        kept.with_roster(|roster| roster.delete(id));
        address::go(&format!("#/{}", state.page.route));
        page::focus(SWITCHER);
    };
    // Until then, a page that takes files has one file input, its own, for scripts and assistive tools to find.
    let was_opened = RwSignal::new(false);
    view! {
        <Menu label="Manage" on:toggle=move |_| was_opened.set(true)>
            <div class="buttons">
                <a class="button" href=Link::blank(character.sheet).to_string()>"New " {character.noun}</a>
                <Show when=move || on_show.get().is_some()>
                    <button class="button" on:click=copy>"Copy"</button>
                    <button class="button" on:click=delete>"Delete"</button>
                </Show>
            </div>
            {move || on_show.get().map(|id| view! { <EarlierStates id /> })}
            <Deleted />
            <Show when=move || was_opened.get()><Backup /></Show>
        </Menu>
    }
}

#[component]
fn Deleted() -> impl IntoView {
    let (state, kept): (PageState, Kept) = (expect_context(), expect_context());
    let deleted = Memo::new(move |_| {
        let roster = kept.roster.read();
        roster.deleted_in(state.page.game.id).into_iter().map(|(id, it)| (id, it.name().to_owned())).collect::<Vec<_>>()
    });
    let row = move |(id, name): (Id, String)| {
        let restore = move |_| {
            kept.with_roster(|roster| roster.restore(id));
            state.switch_to(id);
            page::focus(SWITCHER);
        };
        let label = format!("Restore {name}");
        view! { <li><span>{name}</span><button class="quiet" aria-label=label on:click=restore>"Restore"</button></li> }
    };
    view! {
        <Show when=move || !deleted.read().is_empty()>
            <h2>"Deleted"</h2>
            <ul class="restorable"><For each=move || deleted.get() key=Clone::clone children=row /></ul>
        </Show>
    }
}
