//! The controls for the player's own game files.

use leptos::prelude::*;

use crate::browser::{files, page};
use crate::components::common::{FileDrop, Outcomes};
use crate::state::LoadedFiles;

const MESSAGES: &str = "file-messages";

/// Takes files that are dropped anywhere on the page, and says near its top what became of each.
#[component]
pub fn FileMessages() -> impl IntoView {
    let loaded = expect_context::<Option<LoadedFiles>>()?;
    files::on_drop_anywhere(move |files| leptos::task::spawn_local(loaded.load(files)));
    let reveal = |(): &(), _: Option<&()>, _| request_animation_frame(|| page::reveal(MESSAGES));
    Effect::watch(move || loaded.messages.track(), reveal, false);
    Some(view! { <Outcomes outcomes=loaded.messages attr:id=MESSAGES /> })
}

#[component]
pub fn FileLoader() -> impl IntoView {
    let loaded = expect_context::<Option<LoadedFiles>>()?;
    let load = move |files| leptos::task::spawn_local(loaded.load(files));
    let summary = Memo::new(move |_| loaded.summary());
    Some(view! {
        <p class="note">{loaded.support.purpose}</p>
        <FileDrop label="Choose files" hint=format!("or drop them here: {}", loaded.support.hint) take=load />
        <Show when=move || !summary.read().is_empty()>
            <div class="buttons">
                <p>{summary}</p>
                <button class="button" on:click=move |_| loaded.forget()>"Forget the files"</button>
            </div>
        </Show>
    })
}
