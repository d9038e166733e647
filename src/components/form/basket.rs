//! A list that is too long for checkboxes: a search adds to it, and what it holds stands under the box.

use endroll_model::field::{Choice, FieldSpec, Kind};
use leptos::prelude::*;

use super::combobox::SearchBox;
use super::control::{Control, Frame};
use crate::browser::page;

#[component]
pub fn Basket(field: &'static FieldSpec) -> impl IntoView {
    let control = Control::new(field);
    let held = move || {
        let mut ids = control.ids();
        ids.dedup();
        ids.iter().filter_map(|id| field.choice_by_id(id)).collect::<Vec<_>>()
    };
    let take = |control: Control, choice: Choice| match choice.sets.is_empty() {
        true => add(control, &choice.id),
        false => control.state.apply(&choice.sets),
    };
    view! {
        <Frame control>
            <div class="basket">
                <SearchBox control picked=String::new() take placeholder="Type to add" />
                <ul class="chips"><For each=held key=|choice| choice.id.as_str() let:choice><Held control choice /></For></ul>
            </div>
        </Frame>
    }
}

#[component]
fn Held(control: Control, choice: &'static Choice) -> impl IntoView {
    let count = move || control.ids().iter().filter(|id| **id == choice.id).count();
    let take_one = move |_| {
        let mut ids = untrack(|| control.ids());
        ids.iter().position(|id| *id == choice.id).map(|place| ids.remove(place));
        if !ids.contains(&choice.id) {
            page::focus(&control.id());
        }
        control.set_ids(ids);
    };
    let (label, is_bag) = (choice.label.as_str(), matches!(control.field.kind, Kind::Bag(_)));
    view! {
        <li class="chip">
            {label}
            <button aria-label=format!("Remove {label}") on:click=take_one>{if is_bag { "−" } else { "×" }}</button>
            {is_bag.then(|| view! {
                <b>{count}</b>
                <button aria-label=format!("One more {label}") on:click=move |_| add(control, &choice.id)>"+"</button>
            })}
        </li>
    }
}

fn add(control: Control, id: &str) {
    control.set_ids([untrack(|| control.ids()), vec![id.to_owned()]].concat());
}
