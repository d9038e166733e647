//! Draws a page's layout as controls.

mod basket;
mod combobox;
mod control;
mod controls;
mod offers;
mod own_files;
mod parts;
mod paste;
mod reader;
mod rows;
mod slots;

use std::time::Duration;

use endroll_model::layout::{Group, fields_in};
use endroll_model::page::CharacterSpec;
use leptos::context::Provider;
use leptos::prelude::*;

pub use self::control::Control;
pub use self::own_files::FileMessages;
use self::parts::{AlreadyShown, IfRelevant, Parts};
use super::tools::BuildTabs;
use crate::browser::page;
use crate::state::{Controls, PageState};

#[component]
pub fn Form() -> impl IntoView {
    let state: PageState = expect_context();
    let is_comparing = move || state.link.read().build_count() > 1;
    let in_form = state.page.layout.fields();
    let has_more = |character: &&CharacterSpec| character.sheet.layout.fields().iter().any(|it| !in_form.contains(it));
    let sheet = state.page.character().filter(|_| state.page.is_calculation()).filter(has_more);
    view! {
        <div class="form" id="form" tabindex="-1">
            <Show when=is_comparing>
                <BuildTabs />
            </Show>
            <Groups groups=state.page.layout.groups />
            {sheet.map(|character| view! { <RestOfSheet character /> })}
        </div>
    }
}

#[component]
fn Groups(groups: &'static [Group]) -> impl IntoView {
    let group = |&Group { title, parts }: &Group| {
        view! {
            <IfRelevant fields=fields_in(parts, None)>
                <fieldset class="card" tabindex="-1">
                    <legend><h2>{title}</h2></legend>
                    <Parts parts row=None />
                </fieldset>
            </IfRelevant>
        }
    };
    groups.iter().map(group).collect_view()
}

/// Whatever of the character the page does not lay out, folded away, so that any of it can be tried and compared.
#[component]
fn RestOfSheet(character: &'static CharacterSpec) -> impl IntoView {
    /// It is many controls, so they wait until the answer is on the page.
    const DRAWN_AFTER: Duration = Duration::from_millis(300);
    let state: PageState = expect_context();
    let (is_open, is_drawn) = (RwSignal::new(false), RwSignal::new(false));
    set_timeout(move || _ = is_drawn.try_set(true), DRAWN_AFTER);
    let groups = move || {
        view! {
            <Provider value=Controls::new(state, is_open.into())>
                <Provider value=AlreadyShown::on(state.page)><Groups groups=character.sheet.layout.groups /></Provider>
            </Provider>
        }
    };
    view! {
        <details class="card rest-of-sheet" on:toggle=move |event| is_open.set(page::is_open(&event))>
            <summary>"The rest of this " {character.noun}</summary>
            <p class="note">"Totals that you typed move with a change here. On the sheet, they stay."</p>
            <Show when=move || is_drawn.get()>{groups}</Show>
        </details>
    }
}
