//! The bar that says whose numbers are on show, and all that can be done with a character.

mod backup;
mod history;
mod manage;

use endroll_model::field::Choice;
use endroll_model::page::{CharacterSpec, NAME};
use endroll_tools::editor::History;
use endroll_tools::open_page::{OpenPage, Whose};
use leptos::prelude::*;

pub use self::backup::StorageProblems;
use self::manage::Manage;
use super::common::{Alert, Options, TextInput};
use super::form::Control;
use crate::browser::page;
use crate::state::{Kept, PageState};

const SWITCHER: &str = "character";

#[component]
pub fn CharacterBar(character: &'static CharacterSpec) -> impl IntoView {
    let state: PageState = expect_context();
    let numbers = Memo::new(move |_| (character.key_numbers)(&state.inputs.read()));
    let number = |(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    let to_sheet = move || state.open.read().address_of(character.sheet);
    view! {
        <section class="who card" aria-label=format!("The {} on show", character.noun)>
            <div class="naming"><NameBox /><Switcher noun=character.noun /></div>
            <dl class="key-numbers">{move || numbers.get().into_iter().map(number).collect_view()}</dl>
            <Ownership noun=character.noun />
            <div class="buttons">
                {(!state.page.is_sheet()).then(|| view! { <a class="button" href=to_sheet aria-label=format!("Edit {}", character.noun)>"Edit"<span class="on-desktop">"\u{a0}" {character.noun}</span></a> })}
                <Manage character />
            </div>
        </section>
    }
}

/// The one name box. In a comparison it names the build on show.
#[component]
fn NameBox() -> impl IntoView {
    let control = Control::new(&NAME);
    let state = control.state;
    let placeholder = move || match state.build.get() {
        0 => state.title(),
        build => state.link.read().name(build),
    };
    view! {
        <TextInput
            text=Signal::derive(move || control.text())
            {..}
            id=control.id()
            name=move || control.name()
            aria-label=NAME.label
            placeholder=placeholder
            on:input=move |event| control.type_in(event_target_value(&event))
            on:blur=move |_| control.finish_typing()
        />
        {move || control.shown.get().mistake.map(|text| view! { <Alert text /> })}
    }
}

#[component]
fn Switcher(noun: &'static str) -> impl IntoView {
    let (state, kept): (PageState, Kept) = (expect_context(), expect_context());
    let picked = Memo::new(move |_| state.open.read().id().map(|id| id.to_string()).unwrap_or_default());
    let choices = Memo::new(move |_| {
        let unkept = picked.read().is_empty().then(|| Choice::new("", format!("Not kept: {}", shown_name(state))));
        let names = kept.roster.read().names(state.page.game.id).into_iter();
        unkept.into_iter().chain(names.map(|(id, name)| Choice::new(id.to_string(), name))).collect::<Vec<_>>()
    });
    let switch = move |event| event_target_value(&event).parse().map(|id| state.switch_to(id)).unwrap_or_default();
    view! {
        <div class="switcher">
            <select id=SWITCHER name=SWITCHER aria-label=format!("Switch {noun}") autocomplete="off" on:change=switch>
                {move || view! { <Options choices=choices.get() picked /> }}
            </select>
        </div>
    }
}

/// Says whose the numbers are, unless they are the player's own.
#[component]
fn Ownership(noun: &'static str) -> impl IntoView {
    let state: PageState = expect_context();
    let keep = move |_| {
        state.change(History::Replace, OpenPage::keep);
        page::focus(SWITCHER);
    };
    move || {
        let text = match state.whose.get() {
            Whose::Mine(_) => return None,
            Whose::Blank => {
                return Some(view! { <p class="whose">"A new " {noun} ". It is kept as you type."</p> }.into_any());
            }
            Whose::Example(_) => "An example.".to_owned(),
            Whose::Link => format!("{}, from a link.", shown_name(state)),
        };
        Some(
            view! { <p class="whose">{text} " " <button class="quiet" on:click=keep>"Keep as mine"</button></p> }
                .into_any(),
        )
    }
}

/// The name that the first build was given, or else its title.
pub fn shown_name(state: PageState) -> String {
    state.link.read().given_name(0).unwrap_or_else(|| state.title())
}
