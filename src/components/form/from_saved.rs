//! Fills fields from one of the player's saved builds.

use endroll_games::GAMES;
use endroll_model::field::{Changes, Choice, Row};
use endroll_model::layout::ReadBuild;
use leptos::prelude::*;

use crate::components::common::Options;
use crate::state::{Sheet, Store, Toast};

#[component]
pub fn FromSaved(label: &'static str, read: ReadBuild, row: Option<&'static Row>) -> impl IntoView {
    let (sheet, store, toast): (Sheet, Store, Toast) = (expect_context(), expect_context(), expect_context());
    let builds = Memo::new(move |_| {
        store.saved.with(|saved| saved.as_ref().map(|it| it.builds_of(sheet.page.game, GAMES)).unwrap_or_default())
    });
    // Setting it again puts the list back on its prompt.
    let picked = RwSignal::new(String::new());
    let apply = move |event| {
        let chosen = event_target_value(&event);
        let Some((name, build)) = builds.get_untracked().into_iter().find(|(name, _)| *name == chosen) else { return };
        match read(&name, &build, &sheet.inputs.get_untracked()) {
            Ok(changes) => {
                let changes: Changes = changes
                    .into_iter()
                    .map(|(field, value)| (row.map_or(field, |row| row.field(field)), value))
                    .collect();
                sheet.edit_with_history(|editor| editor.fill(&changes));
            }
            Err(cause) => toast.show(&cause),
        }
        picked.set(String::new());
    };
    let options = move || {
        let mut choices = vec![Choice::new("", format!("{label}…"))];
        choices.extend(builds.get().into_iter().map(|(name, _)| Choice::new(name.clone(), name)));
        view! { <Options choices picked /> }
    };
    view! {
        <Show when=move || !builds.read().is_empty()>
            <select aria-label=label on:change=apply>{options}</select>
        </Show>
    }
}
