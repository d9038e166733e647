//! The answer in words, and the ways to share it.

use endroll_tools::share;
use leptos::prelude::*;

use crate::browser::address;
use crate::components::common::CopyButton;
use crate::components::results::{Notices, Progress, Sentence};
use crate::state::{Results, Sheet};

/// The verdict and its sentence, with the warnings that belong beside the figures.
#[component]
pub fn Verdict() -> impl IntoView {
    let results: Results = expect_context();
    let words = Memo::new(move |_| results.words());
    let warnings = Signal::derive(move || words.read().notices.iter().filter(|it| it.is_warning).cloned().collect());
    view! {
        <div class="answer">
            <Progress work=results.slow />
            <Sentence report=words attr:data-stale=move || results.slow.is_running() />
            <Notices notices=warnings />
        </div>
    }
}

#[component]
pub fn Sharing() -> impl IntoView {
    let (sheet, results): (Sheet, Results) = (expect_context(), expect_context());
    let link = move || address::absolute(&sheet.link.read().to_string());
    let result = move || {
        let mut words = results.words();
        if let Some(tool) = results.tool_words() {
            words = words.followed_by(tool);
        }
        share::result_text(&sheet.link.read(), &words, &link())
    };
    let snippet = move || share::embed_snippet(&sheet.link.read(), &address::absolute(""));
    view! {
        <div class="buttons sharing">
            <CopyButton class="button primary" label="Copy link" done="Link copied" text=link />
            <CopyButton class="button" label="Copy result" done="Result copied" text=result />
            <CopyButton class="quiet" label="Copy embed code" done="Embed code copied" text=snippet />
        </div>
    }
}
