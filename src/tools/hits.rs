use endroll_calculators::work::Task;
use leptos::prelude::*;

use super::controls::labelled;
use super::{findings, work};
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::nothing;

/// What was pasted outlives the panel, so that closing it by mistake loses nothing.
pub fn panel(sheet: Sheet) -> AnyView {
    let text = sheet.hits;
    let area =
        attributes().set("name", "hits").set("spellcheck", false).on_value("input", move |typed| text.set(typed));
    let area = view! { <textarea {..area.property("value", move || text.get_untracked()).done()} /> };
    let label = "Damage numbers from the game, between spaces, commas or lines. Write MISS for a miss.";
    vec![labelled(label.into_any(), area.into_any()), findings(sheet, work(sheet, Task::Hits, Some(text)), nothing())]
        .into_any()
}
