//! The answer in words, and the ways to share it.

use endroll_model::field::Needs;
use endroll_tools::share;
use leptos::prelude::*;

use crate::browser::{address, page};
use crate::components::common::{CopyButton, Menu};
use crate::components::results::{Notices, Progress, Sentence};
use crate::state::{PageState, Results};

/// The verdict and its sentence, with the warnings that belong beside the figures.
#[component]
pub fn Verdict() -> impl IntoView {
    let results: Results = expect_context();
    let words = Memo::new(move |_| results.words());
    let warnings = Signal::derive(move || words.read().notices.iter().filter(|it| it.is_warning()).cloned().collect());
    view! {
        <div class="answer" id="answer" tabindex="-1">
            <Progress work=results.slow />
            <Sentence report=words attr:data-stale=move || results.slow.is_running() />
            <Notices notices=warnings />
        </div>
    }
}

/// Asks once for each unknown value, and leads to its control.
#[component]
pub fn Requests() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let request = move |needs: Needs| {
        let is_here = state.page.layout.fields().iter().any(|field| field.key == needs.key);
        let text = match results.words().verdict == needs.request {
            true if is_here => "Take me there".to_owned(),
            true => "Open the sheet".to_owned(),
            false => needs.request,
        };
        match state.page.character().filter(|_| !is_here) {
            Some(character) => {
                view! { <a href=move || state.open.read().address_of(character.sheet)>{text}</a> }.into_any()
            }
            None => {
                let go = move |_| page::open_and_focus(&format!("field-{}", needs.key));
                view! { <button on:click=go>{text}</button> }.into_any()
            }
        }
    };
    view! { <div class="requests">{move || results.needs.get().into_iter().map(request).collect_view()}</div> }
}

#[component]
pub fn Sharing() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let link = move || address::absolute(&state.link.read().to_string());
    let result = move || {
        let mut words = results.words();
        if let Some(tool) = results.tool_words() {
            words = words.followed_by(tool);
        }
        share::result_text(&state.link.read(), &words, &link())
    };
    let snippet = move || share::embed_snippet(&state.link.read(), &address::absolute(""));
    view! {
        <Menu label="Share">
            <CopyButton class="button" label="Copy link" done="Link copied" text=link />
            <CopyButton class="button" label="Copy result" done="Result copied" text=result />
            <CopyButton class="button" label="Copy embed code" done="Embed code copied" text=snippet />
        </Menu>
    }
}
