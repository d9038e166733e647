//! What a tool has found: its verdict first, then its notices and tables.

use endroll_tools::tool::Tool;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::results::{Notices, Progress, Sections, Sentence};
use crate::state::Results;

/// `children` stand between the verdict and the tables: a tool's settings.
#[component]
pub fn Findings(tool: Tool, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let work = expect_context::<Results>().work_of(tool)?;
    let notices = Signal::derive(move || work.report.read().notices.clone());
    // Applying a row can take it out of its table. The focus then stays in the panel.
    let was_chosen = StoredValue::new(false);
    Effect::new(move || {
        if !work.is_stale.get() && was_chosen.get_value() {
            was_chosen.set_value(work.progress.get_untracked().is_some());
            page::catch_focus_later(tool.id());
        }
    });
    Some(view! {
        <div class="findings" class:stale=move || work.is_stale.get()>
            <Progress work />
            <Sentence report=work.report />
            <Notices notices />
        </div>
        {children.map(|settings| settings())}
        <div class="findings blocks" on:click=move |_| was_chosen.set_value(true)>
            <Sections report=work.report is_stale=work.is_stale />
        </div>
    })
}
