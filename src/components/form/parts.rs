//! The parts of a layout.

use endroll_model::field::{Changes, FieldSpec, Inputs, Kind, Row};
use endroll_model::layout::{Part, fields_in};
use endroll_model::page::Page;
use endroll_tools::editor::Editor;
use leptos::prelude::*;

use super::basket::Basket;
use super::combobox::Combobox;
use super::controls::{Die, FieldControl, Level};
use super::offers::{FigureChoice, FromOwnFiles, FromRoster, Offer};
use super::own_files::FileLoader;
use super::paste::PasteBox;
use super::reader::ReaderInput;
use super::rows::Rows;
use super::slots::SlotGrid;
use crate::browser::page;
use crate::state::{Controls, PageState, Results};

/// Inside the rest of the sheet: the fields that the page itself has a control for.
#[derive(Clone, Copy)]
pub struct AlreadyShown(StoredValue<Vec<&'static FieldSpec>>);

impl AlreadyShown {
    pub fn on(page: &Page) -> Self {
        Self(StoredValue::new(page.layout.fields()))
    }
}

/// Shows its children while any of these fields matters, and always if there are none.
#[component]
pub fn IfRelevant(mut fields: Vec<&'static FieldSpec>, children: ChildrenFn) -> impl IntoView {
    let has_none = fields.is_empty();
    if let Some(AlreadyShown(shown)) = use_context() {
        shown.with_value(|shown| fields.retain(|field| !shown.contains(field)));
    }
    if has_none || fields.iter().any(|field| field.is_always_relevant()) {
        return children();
    }
    let controls: Controls = expect_context();
    let matters = controls.follow(move |_, inputs| fields.iter().any(|field| field.is_relevant(inputs)));
    view! { <Show when=move || matters.get()>{children()}</Show> }.into_any()
}

/// In a `row`, the parts stand for that row's copies of their fields.
#[component]
pub fn Parts(parts: &'static [Part], row: Option<&'static Row>) -> impl IntoView {
    let part = |part: &'static Part| {
        view! { <IfRelevant fields=fields_in(std::slice::from_ref(part), row)><OnePart part row /></IfRelevant> }
    };
    parts.iter().map(part).collect_view().into_any()
}

#[component]
fn OnePart(part: &'static Part, row: Option<&'static Row>) -> impl IntoView {
    let state: PageState = expect_context();
    let own = move |field: &'static FieldSpec| row.map_or(field, |row| row.field(field));
    let is_rest_of_sheet = use_context::<AlreadyShown>().is_some();
    match *part {
        Part::OwnFiles | Part::FromOwnFiles(..) if is_rest_of_sheet => ().into_any(),
        Part::Hidden(_) => ().into_any(),
        Part::Fields(fields) => {
            let is_narrow = fields.len() == 3 && fields.iter().all(|field| field.range().is_some());
            let control = |field| view! { <IfRelevant fields=vec![field]><FieldControl field /></IfRelevant> };
            let controls = fields.iter().copied().map(own).map(control).collect_view();
            view! { <div class="fields" class:three=is_narrow>{controls}</div> }.into_any()
        }
        Part::Levels(fields) => {
            let level = |field| view! { <IfRelevant fields=vec![field]><Level field /></IfRelevant> };
            view! { <div class="levels">{fields.iter().copied().map(own).map(level).collect_view()}</div> }.into_any()
        }
        Part::Wide(field) => view! { <FieldControl field=own(field) /> }.into_any(),
        Part::Die(field, sides) => view! { <Die field=own(field) sides /> }.into_any(),
        Part::Search(field) if matches!(field.kind, Kind::List(_) | Kind::Bag(_)) => {
            view! { <Basket field=own(field) /> }.into_any()
        }
        Part::Search(field) => view! { <Combobox field=own(field) /> }.into_any(),
        Part::Fold(title, parts) => view! { <Fold title parts row /> }.into_any(),
        Part::Note(text) => view! { <p class="note">{text}</p> }.into_any(),
        Part::Button(label, changes) => view! { <ChangeButton label changes /> }.into_any(),
        Part::ButtonForAll(label, changes) => {
            let press = move |_| state.edit_with_history(|editor| editor.edit_each(changes));
            view! { <div class="buttons"><button class="button" on:click=press>{label}</button></div> }.into_any()
        }
        Part::Paste(paste) => view! { <PasteBox paste /> }.into_any(),
        Part::In(row, parts) => view! { <Parts parts row=Some(row) /> }.into_any(),
        Part::Rows(add, rows, parts) => view! { <Rows add rows parts /> }.into_any(),
        Part::Slots(slots) => view! { <SlotGrid slots /> }.into_any(),
        Part::Offer(label, choices) => view! { <Offer label choices row /> }.into_any(),
        Part::FromRoster(label, read) => view! { <FromRoster label read row /> }.into_any(),
        Part::Figure(label, figures) => view! { <FigureChoice label figures /> }.into_any(),
        Part::ReaderInput => view! { <ReaderInput /> }.into_any(),
        Part::OwnFiles => view! { <FileLoader /> }.into_any(),
        Part::FromOwnFiles(label, field) => view! { <FromOwnFiles label field=own(field) /> }.into_any(),
    }
}

#[component]
fn Fold(title: &'static str, parts: &'static [Part], row: Option<&'static Row>) -> impl IntoView {
    let fields = fields_in(parts, row);
    let (keys, results): (Vec<_>, Results) = (fields.iter().map(|field| field.key).collect(), expect_context());
    let filled = expect_context::<Controls>().follow(move |editor, inputs| badge(&fields, editor, inputs));
    let badge = Signal::derive(move || {
        let is_needed = results.needs.read().iter().any(|needs| keys.contains(&needs.key.as_str()));
        if is_needed { Some(("badge needed", "needs a value".to_owned())) } else { filled.get() }
    });
    view! {
        <details class="fold">
            <summary>{title} " " {move || badge.get().map(|(class, text)| view! { <span class=class>{text}</span> })}</summary>
            <div class="parts"><Parts parts row /></div>
        </details>
    }
}

/// The class and the text of what a fold says about the fields inside it.
fn badge(fields: &[&'static FieldSpec], editor: &Editor, inputs: &Inputs) -> Option<(&'static str, String)> {
    if editor.mistakes().iter().any(|field| fields.contains(field)) {
        return Some(("badge wrong", "needs fixing".to_owned()));
    }
    let set = fields.iter().filter(|field| inputs.typed(field).is_some() && field.is_relevant(inputs)).count();
    (set > 0).then(|| ("badge", format!("{set} filled in")))
}

#[component]
fn ChangeButton(label: &'static str, changes: fn(&Inputs) -> Changes) -> impl IntoView {
    let state: PageState = expect_context();
    let press = move |event| {
        // The button goes once there is nothing left to change, and the focus must not go with it.
        page::focus_next_to(&event);
        let changes = changes(&state.inputs.read_untracked());
        state.apply(&changes);
    };
    view! {
        <Show when=move || !changes(&state.inputs.read()).is_empty()>
            <div class="buttons"><button class="button" on:click=press>{label}</button></div>
        </Show>
    }
}
