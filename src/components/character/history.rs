//! A character's recent changes, each of which it can be put back before.

use endroll_tools::editor::History;
use endroll_tools::roster::Id;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::common::LazyFold;
use crate::state::{Kept, PageState, Toast};

#[component]
pub fn EarlierStates(id: Id) -> impl IntoView {
    let (state, kept): (PageState, Kept) = (expect_context(), expect_context());
    let steps = move || {
        let roster = kept.roster.read();
        let character = roster.get(id)?;
        let steps = character.history.iter().enumerate().rev();
        let row = |(step, time)| view! { <Change id step time changes=character.describe(step, state.page) /> };
        Some(steps.map(|(place, step)| (place, step.time)).map(row).collect_view())
    };
    let has_history = Memo::new(move |_| kept.roster.read().get(id).is_some_and(|it| !it.history.is_empty()));
    view! {
        <Show when=move || has_history.get()>
            <LazyFold summary=|| view! { <h2>"History"</h2> }>
                <ul class="restorable">{steps}</ul>
            </LazyFold>
        </Show>
    }
}

#[component]
fn Change(id: Id, step: usize, time: u64, changes: String) -> impl IntoView {
    let (state, toast): (PageState, Toast) = (expect_context(), expect_context());
    let restore = move |_| {
        state.change(History::Push, |open, roster| {
            roster.go_back(id, step);
            open.follow(roster);
        });
        toast.show("Restored. History can undo this too.");
        page::focus(super::SWITCHER);
    };
    view! {
        <li>
            <span>{changes} <small>{page::local_time(time)}</small></span>
            <button class="quiet" on:click=restore>"Restore to before"</button>
        </li>
    }
}
