use endroll_calculators::work::Task;
use leptos::prelude::*;

use super::controls::labelled;
use super::{findings, work};
use crate::browser::storage;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::nothing;

/// What was typed on this page in this tab. It can be hundreds of trials, so it outlives the panel and a reload.
pub fn kept(sheet: Sheet) -> String {
    storage::read_for_tab(&key(sheet)).unwrap_or_default()
}

fn key(sheet: Sheet) -> String {
    format!("endroll.hits.{}", sheet.calculator.route)
}

pub fn panel(sheet: Sheet) -> AnyView {
    let text = RwSignal::new(kept(sheet));
    let type_in = move |typed: String| {
        if !storage::write_for_tab(&key(sheet), &typed) {
            sheet.toast.show("This browser will not keep these numbers once the tool is closed.");
        }
        text.set(typed);
    };
    let area = attributes().set("name", "hits").set("spellcheck", false).on_value("input", type_in);
    let area = view! { <textarea {..area.property("value", move || text.get_untracked()).done()} /> };
    let label = "Damage numbers from the game, between spaces, commas or lines. Write MISS for a miss.";
    vec![labelled(label.into_any(), area.into_any()), findings(sheet, work(sheet, Task::Hits, Some(text)), nothing())]
        .into_any()
}
