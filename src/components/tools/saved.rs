//! The Saved tab: saving a build or a target, and the list of those.

use endroll_model::format::quoted;
use endroll_tools::saved::Entry;
use leptos::prelude::*;

use super::saved_list::SavedList;
use crate::components::character::shown_name;
use crate::components::common::Outcomes;
use crate::state::{Kept, PageState};

pub const SAVE_BUTTON: &str = "save-build";

/// What the last action did, or why it failed.
pub type Said = RwSignal<Vec<Result<String, String>>>;

#[component]
pub fn SavedPanel() -> impl IntoView {
    let said = Said::default();
    view! {
        <Saver said />
        <Outcomes outcomes=said />
        <SavedList said />
        <p class="note">"A build is saved under the name above. Export and Import are under Manage."</p>
    }
}

/// An entry whose name was taken. It is saved under a numbered name meanwhile, so nothing is lost if the player moves on.
#[derive(Clone)]
struct Clash {
    wanted: Entry,
    numbered: Entry,
}

#[component]
fn Saver(said: Said) -> impl IntoView {
    let (state, kept): (PageState, Kept) = (expect_context(), expect_context());
    let (page, clash) = (state.page, RwSignal::new(None::<Clash>));
    let add = move |wanted: Entry| {
        if state.open.read_untracked().editor().has_mistakes() {
            return Err("Fix the field that is marked first. Nothing was saved.".to_owned());
        }
        Ok(match kept.with_saved(|saved| saved.add(wanted.clone()))? {
            None => format!("{} is already saved.", quoted(&wanted.name)),
            Some(added) if added.name == wanted.name => format!("Saved {}.", quoted(&added.name)),
            Some(numbered) => {
                let text =
                    format!("{} is taken, so this is saved as {}.", quoted(&wanted.name), quoted(&numbered.name));
                clash.set(Some(Clash { wanted, numbered }));
                text
            }
        })
    };
    let save = move |entry: Result<Entry, String>| {
        clash.set(None);
        said.set(vec![entry.and_then(add)]);
    };
    let save_build = move |_| save(Ok(untrack(|| Entry::build(&shown_name(state), &state.link.read()))));
    let save_target = move |_| save(Entry::target(page, &state.inputs.read_untracked()));
    let replace = move |_| {
        let Some(Clash { wanted, numbered }) = clash.write().take() else { return };
        let text = format!("Replaced {}.", quoted(&wanted.name));
        let outcome = kept.with_saved(|list| {
            list.change(|saved| {
                saved.entries.retain(|entry| *entry != numbered);
                saved.replace(wanted);
                Ok(text)
            })
        });
        said.set(vec![outcome]);
    };
    let own_targets =
        page.game.own_targets.filter(|own| own.refusal.is_some() && page.layout.fields().contains(&(own.picker)()));
    view! {
        <div class="settings">
            <button class="button primary" id=SAVE_BUTTON on:click=save_build>"Save build"</button>
            {own_targets.map(|own| view! { <button class="button" on:click=save_target>"Save " {own.kinds[0]}</button> })}
            <Show when=move || clash.read().is_some()>
                <button class="button" on:click=replace>"Replace the old one"</button>
            </Show>
        </div>
    }
}
