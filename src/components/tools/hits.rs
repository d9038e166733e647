//! Check my hits: numbers from the game, laid over the prediction.

use endroll_tools::tool::Tool;
use leptos::prelude::*;

use super::findings::Findings;
use super::settings::Setting;
use crate::state::{PageState, Results, Toast};

#[component]
pub fn HitsPanel() -> impl IntoView {
    let (state, results, toast): (PageState, Results, Toast) = (expect_context(), expect_context(), expect_context());
    let type_in = move |event| {
        if !results.set_hits(event_target_value(&event)) {
            toast.show("This browser will not keep these numbers once you leave the page.");
        }
    };
    view! {
        <div class="row-heading">
            <h2>{Tool::Hits.title()}</h2>
            <button class="quiet" on:click=move |_| state.toggle_tool(Tool::Hits)>"Close"</button>
        </div>
        <Findings tool=Tool::Hits>
            <Setting label="Damage numbers from the game, between spaces, commas or lines. Write MISS for a miss.">
                <textarea name="hits" spellcheck="false" prop:value=results.hits.get_untracked() on:input=type_in />
            </Setting>
            <p class="note">"A link does not hold these numbers, as there can be thousands. Copy result shares the verdict."</p>
        </Findings>
    }
}
