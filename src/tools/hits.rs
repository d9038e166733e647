use endroll_calculators::work::Task;
use leptos::prelude::*;

use super::controls::labelled;
use super::{findings, work};
use crate::sheet::Sheet;
use crate::ui::widgets::nothing;

/// What was pasted outlives the panel, so that closing it by mistake loses nothing.
pub fn panel(sheet: Sheet) -> AnyView {
    let text = sheet.hits;
    let area = view! {
        <textarea
            name="hits"
            spellcheck="false"
            prop:value=text.get_untracked()
            on:input=move |event| text.set(event_target_value(&event))
        />
    };
    let label = "Damage numbers from the game, between spaces, commas or lines. Write MISS for a miss.";
    vec![labelled(label.into_any(), area.into_any()), findings(sheet, work(sheet, Task::Hits, Some(text)), nothing())]
        .into_any()
}
