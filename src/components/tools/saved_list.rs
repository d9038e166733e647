//! What is saved: each entry opens, and can be renamed or deleted.

use endroll_model::format::quoted;
use endroll_tools::saved::{BUILD, Entry};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::saved::{SAVE_BUTTON, Said};
use super::settings::Setting;
use crate::browser::page;
use crate::components::common::TextInput;
use crate::games::catalogue;
use crate::state::{Kept, PageState};

const RESAVE_BUTTON: &str = "saved-rename";
/// A longer list is drawn this many at a time.
const ENTRIES_AT_A_TIME: usize = 200;

#[component]
pub fn SavedList(said: Said) -> impl IntoView {
    let kept: Kept = expect_context();
    let (renaming, most_shown) = (RwSignal::new(None::<Entry>), RwSignal::new(ENTRIES_AT_A_TIME));
    let count = move || kept.saved.read().entries().len();
    let entries = move || kept.saved.read().entries().iter().take(most_shown.get()).cloned().collect::<Vec<_>>();
    let undo = move |_| {
        let restored =
            kept.with_saved(|list| list.change(|saved| Ok(saved.restore().ok_or("Nothing is left to restore.")?)));
        said.set(vec![restored.map(|entry| format!("Restored {}.", quoted(&entry.name)))]);
        page::catch_focus_later("saved");
    };
    let undo_button = move || {
        let label = format!("Undo: bring back {}", quoted(&kept.saved.read().saved().last_removed()?.name));
        Some(view! { <button class="button" on:click=undo>{label}</button> })
    };
    let row = move |entry: Entry| {
        let entry = StoredValue::new(entry);
        view! {
            <li class="settings">
                <Show when=move || renaming.read().as_ref() == Some(&*entry.read_value()) fallback=move || view! { <Listing entry renaming said /> }>
                    <RenameForm entry renaming said />
                </Show>
            </li>
        }
    };
    view! {
        <Show when=move || count() == 0>
            <p class="note">"Nothing is saved in this browser yet."</p>
        </Show>
        <ul class="saved"><For each=entries key=Entry::clone children=row /></ul>
        <div class="buttons">
            <Show when=move || { count() > most_shown.get() }>
                <button class="button" on:click=move |_| *most_shown.write() += ENTRIES_AT_A_TIME>"Show more"</button>
            </Show>
            {undo_button}
        </div>
    }
}

#[component]
fn Listing(entry: StoredValue<Entry>, renaming: RwSignal<Option<Entry>>, said: Said) -> impl IntoView {
    let (state, kept): (PageState, Kept) = (expect_context(), expect_context());
    let Entry { kind, name, link } = entry.get_value();
    // An imported link is anybody's text, so only one that leads to a page of ours is followed.
    let opened = catalogue().find(&link);
    let own = state.page.game.own_targets.filter(|own| own.kinds.contains(&kind.as_str()));
    let picker = own.map(|own| (own.picker)()).filter(|picker| state.page.layout.fields().contains(picker));
    let title = match (&opened, picker) {
        (Some(_), Some(picker)) => {
            let pick = move |_| {
                let targets = untrack(|| kept.own_targets(state.page.game));
                let target = targets.into_iter().find(|target| target.label == entry.read_value().name);
                target.inspect(|target| state.apply(&[vec![picker.cleared()], target.sets.clone()].concat()));
            };
            view! { <button class="choose" on:click=pick>{name.clone()}</button> }.into_any()
        }
        (Some(opened), None) => view! { <a class="choose" href=opened.address.clone()>{name.clone()}</a> }.into_any(),
        (None, _) => view! { <p>{name.clone()}</p> }.into_any(),
    };
    let about = match opened {
        Some(found) if kind == BUILD => format!("{}, {}", found.game.short_name, found.page.title),
        Some(found) => format!("{} {kind}", found.game.short_name),
        None => "This copy of Endroll cannot open it".to_owned(),
    };
    let rename = move |_| {
        renaming.set(Some(entry.get_value()));
        request_animation_frame(|| page::focus(RESAVE_BUTTON));
    };
    let delete = move |event: MouseEvent| {
        // The second click of a double-click lands on the next entry's button.
        if event.detail() > 1 {
            return;
        }
        let entry = entry.get_value();
        let removed = kept.with_saved(|list| list.change(|saved| Ok(saved.remove(&entry))));
        said.set(vec![removed.map(|_| format!("Deleted {}.", quoted(&entry.name)))]);
        page::catch_focus_later("saved");
    };
    view! {
        <div class="entry">{title}<p class="note">{about}</p></div>
        <div class="buttons" role="group" aria-label=name>
            <button class="quiet" on:click=rename>"Rename"</button>
            <button class="quiet" on:click=delete>"Delete"</button>
        </div>
    }
}

#[component]
fn RenameForm(entry: StoredValue<Entry>, renaming: RwSignal<Option<Entry>>, said: Said) -> impl IntoView {
    let kept: Kept = expect_context();
    let name = RwSignal::new(entry.read_value().name.clone());
    let close = move || {
        renaming.set(None);
        page::focus(SAVE_BUTTON);
    };
    let rename = move || {
        let renamed = match name.get_untracked().trim() {
            "" => Err("Type a name first.".to_owned()),
            name => kept.with_saved(|list| list.change(|saved| saved.rename(&entry.read_value(), name))),
        };
        if renamed.is_ok() {
            close();
        }
        said.set(vec![renamed.map(|()| "Renamed.".to_owned())]);
    };
    let press = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" => {
            // Or the same key would press the button that takes the focus.
            event.prevent_default();
            rename();
        }
        "Escape" => close(),
        _ => {}
    };
    view! {
        <Setting label="New name">
            <TextInput text=name attr:id=RESAVE_BUTTON on:input=move |event| name.set(event_target_value(&event)) on:keydown=press />
        </Setting>
        <button class="button" on:click=move |_| rename()>"Rename"</button>
        <button class="quiet" on:click=move |_| close()>"Cancel"</button>
    }
}
