//! A report's verdict and notices, and the bar that shows that one is on its way.

use endroll_model::report::{Notice, Report};
use leptos::prelude::*;

use crate::state::Work;

#[component]
pub fn Sentence(#[prop(into)] report: Signal<Report>) -> impl IntoView {
    view! {
        <p class="sentence" hidden=move || report.read().text().is_empty()>
            <strong class="verdict">{move || report.read().verdict.clone()}</strong>
            " "
            <span class:supporting=move || !report.read().verdict.is_empty()>{move || report.read().sentence.clone()}</span>
        </p>
    }
}

#[component]
pub fn Notices(notices: Signal<Vec<Notice>>) -> impl IntoView {
    let notice = |notice: Notice| {
        let is_warning = notice.is_warning();
        view! { <p class="notice" class:warning=is_warning>{notice.text}</p> }
    };
    view! { <div class="notices">{move || notices.get().into_iter().map(notice).collect_view()}</div> }
}

/// The style sheet keeps it unseen for a moment, so that quick work does not flicker.
#[component]
pub fn Progress(work: Work) -> impl IntoView {
    view! {
        <Show when=move || work.is_running()>
            <progress aria-label="Working" value=move || work.progress.get().filter(|done| *done > 0.0) />
        </Show>
    }
}
