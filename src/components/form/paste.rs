//! A box for text from the game, which fills in fields.

use endroll_model::layout::Paste;
use endroll_tools::editor::History;
use leptos::prelude::*;

use crate::components::common::Outcome;
use crate::state::PageState;

#[component]
pub fn PasteBox(paste: &'static Paste) -> impl IntoView {
    let state: PageState = expect_context();
    let outcome = RwSignal::new(None::<Result<String, String>>);
    let read = move |event| {
        let text = event_target_value(&event);
        let fill = |(changes, said): (Vec<_>, String)| {
            state.change(History::Push, |open, roster| open.describe(roster, &changes));
            said
        };
        outcome.set((!text.trim().is_empty()).then(|| (paste.read)(&text).map(fill)));
    };
    view! {
        <label>
            <span class="label">{paste.label}</span>
            <textarea name=paste.name spellcheck="false" on:input=read />
        </label>
        <div aria-live="polite">{move || outcome.get().map(|outcome| view! { <Outcome outcome /> })}</div>
    }
}
