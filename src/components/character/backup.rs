//! Moving everything between browsers, and what the player should know about this one's storage.

use endroll_tools::store::Store;
use leptos::prelude::*;

use crate::browser::files::{self, File};
use crate::components::common::{Alert, FileDrop, Outcomes};
use crate::state::{Kept, Toast};

/// More than any browser's storage can export.
const LARGEST_FILE_MB: u32 = 32;

#[component]
pub fn Backup() -> impl IntoView {
    let kept: Kept = expect_context();
    let outcomes = RwSignal::new(Vec::new());
    let import = move |files: Vec<File>| {
        leptos::task::spawn_local(async move {
            let mut said = Vec::new();
            for file in files {
                said.push(file.text(LARGEST_FILE_MB).await.and_then(|text| kept.import(&file.name(), &text.whole())));
            }
            outcomes.try_set(said);
        });
    };
    view! {
        <div class="buttons">
            <ExportButton />
            <FileDrop label="Import" hint="or drop an export here" take=import />
        </div>
        <Outcomes outcomes />
        <p class="note">
            "An export holds your characters, saved builds, own targets and game files. A browser may clear them: "
            "Safari does after 7 days without a visit."
        </p>
    }
}

#[component]
fn ExportButton() -> impl IntoView {
    let (kept, toast): (Kept, Toast) = (expect_context(), expect_context());
    let export = move |_| {
        if files::save("endroll-saved.json", &kept.with_store(Store::export)).is_err() {
            toast.show("This browser would not save the file.");
        }
    };
    view! { <button class="button" on:click=export>"Export all"</button> }
}

#[component]
pub fn StorageProblems() -> impl IntoView {
    let kept: Kept = expect_context();
    view! {
        <Show when=move || !kept.problems.read().is_empty()>
            <div class="problems">
                <For each=move || kept.problems.get() key=String::clone let:text><Alert text /></For>
                <div class="buttons">
                    <ExportButton />
                    <button class="quiet" on:click=move |_| kept.with_store(Store::dismiss)>"Dismiss"</button>
                </div>
            </div>
        </Show>
    }
}
