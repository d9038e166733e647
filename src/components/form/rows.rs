//! Fields that repeat, such as the fighters of a party.

use endroll_model::field::{Changes, FieldSpec, Row};
use endroll_model::layout::{Part, fields_in};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::parts::Parts;
use crate::browser::page;
use crate::state::PageState;

/// The rows in use, and a button that adds an empty one.
#[component]
pub fn Rows(add: &'static str, rows: &'static [Row], parts: &'static [Part]) -> impl IntoView {
    let state: PageState = expect_context();
    // A row with nothing set is in no link, so only the form knows that it was added.
    let added = RwSignal::new(Vec::<&'static Row>::new());
    let shown = Memo::new(move |_| {
        let in_use = |row: &&'static Row| state.inputs.read().has_row(row) || added.read().contains(row);
        let shown: Vec<&'static Row> = rows.iter().filter(in_use).collect();
        if shown.is_empty() { rows.iter().take(1).collect() } else { shown }
    });
    let free = move || rows.iter().find(|row| !shown.read().contains(row));
    let add_row = move |_| {
        let Some(row) = untrack(free) else { return };
        added.set([shown.get_untracked(), vec![row]].concat());
        request_animation_frame(move || page::focus(&format!("field-{}", row.fields()[0].key)));
    };
    let one_row = move |row: &'static Row| {
        let remove = move |click: MouseEvent| {
            // The second click of a double-click lands on the next row's button.
            if click.detail() <= 1 {
                page::focus_next_to(&click);
                added.write().retain(|other| *other != row);
                state.apply(&row.fields().iter().map(FieldSpec::cleared).collect::<Changes>());
            }
        };
        let name = move || {
            let picked = fields_in(parts, Some(row)).first().and_then(|field| field.picked_name(&state.inputs.read()));
            picked.unwrap_or_else(|| row.name.to_owned())
        };
        view! {
            <div class="row" role="group" aria-label=name>
                <Parts parts row=Some(row) />
                <button class="remove" title="Remove" aria-label=move || format!("Remove {}", name()) on:click=remove>"×"</button>
            </div>
        }
    };
    view! {
        <div class="rows"><For each=move || shown.get() key=|row| row.key children=one_row /></div>
        <Show when=move || free().is_some()>
            <div class="buttons"><button class="button" on:click=add_row>{add}</button></div>
        </Show>
    }
}
