//! Gear as a grid. Opening a tile shows that slot's search and numbers.

use endroll_model::field::Row;
use endroll_model::layout::{Slots, fields_in};
use leptos::prelude::*;

use super::parts::{IfRelevant, Parts};
use crate::browser::page;
use crate::state::Controls;

#[component]
pub fn SlotGrid(slots: &'static Slots) -> impl IntoView {
    let chosen = RwSignal::new(None);
    let tile = move |row: &'static Row| {
        view! { <IfRelevant fields=vec![row.field(slots.picker)]><Tile slots row chosen /></IfRelevant> }
    };
    view! { <div class="slots">{slots.rows.iter().map(tile).collect_view()}</div> }
}

#[component]
fn Tile(slots: &'static Slots, row: &'static Row, chosen: RwSignal<Option<&'static Row>>) -> impl IntoView {
    let (picker, fields) = (row.field(slots.picker), fields_in(slots.parts, Some(row)));
    let held = expect_context::<Controls>().follow(move |editor, inputs| {
        let has_numbers = fields.iter().any(|field| inputs.typed(field).is_some());
        let name = picker.picked_name(inputs).or_else(|| has_numbers.then(|| "Your numbers".to_owned()));
        let is_guess = inputs.typed(picker).is_none() && picker.guessed_value(inputs).is_some();
        (name, is_guess, editor.mistakes().iter().any(|field| field.row() == Some(row)))
    });
    let toggle = move |event| match page::is_open(&event) {
        true => chosen.set(Some(row)),
        false => chosen.update(|chosen| _ = chosen.take_if(|chosen| *chosen == row)),
    };
    let focus_search = move |_| request_animation_frame(move || page::focus(&format!("field-{}", picker.key)));
    view! {
        <details
            class="slot"
            class:worn=move || held.read().0.is_some()
            class:guessed=move || held.read().1
            class:wrong=move || held.read().2
            prop:open=move || chosen.get() == Some(row)
            on:toggle=toggle
        >
            <summary on:click=focus_search>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=(slots.glyph)(row) /></svg>
                <small>{row.name} {move || held.read().1.then_some(", a guess")}</small>
                <span>{move || held.get().0}</span>
            </summary>
            <div class="parts"><Parts parts=slots.parts row=Some(row) /></div>
        </details>
    }
}
