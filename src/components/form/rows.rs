//! Fields that repeat, such as the fighters of a party.

use endroll_model::field::{Changes, FieldSpec, Row};
use endroll_model::layout::Part;
use leptos::prelude::*;

use super::parts::Parts;
use crate::browser::page;
use crate::state::Sheet;

/// The rows in use, and a button that adds an empty one.
#[component]
pub fn Rows(add: &'static str, rows: &'static [Row], parts: &'static [Part]) -> impl IntoView {
    let sheet: Sheet = expect_context();
    // A row with nothing set is in no link, so only the form knows that it was added.
    let added = RwSignal::new(Vec::<&'static Row>::new());
    let shown = Memo::new(move |_| {
        let in_use = |row: &&'static Row| sheet.inputs.read().has_row(row) || added.read().contains(row);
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
        let remove = move |event| {
            page::focus_next_to(&event);
            added.write().retain(|other| *other != row);
            let cleared: Changes = row.fields().iter().map(FieldSpec::cleared).collect();
            sheet.edit_with_history(|editor| editor.fill(&cleared));
        };
        view! {
            <div class="parts row" role="group" aria-label=row.name>
                <div class="row-heading">
                    <h3>{row.name}</h3>
                    <button class="quiet" aria-label=format!("Remove {}", row.name) on:click=remove>"Remove"</button>
                </div>
                <Parts parts row=Some(row) />
            </div>
        }
    };
    view! {
        <For each=move || shown.get() key=|row| row.key children=one_row />
        <Show when=move || free().is_some()>
            <div class="buttons"><button class="button" on:click=add_row>{add}</button></div>
        </Show>
    }
}
