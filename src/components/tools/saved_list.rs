//! What is saved: each entry opens, and can be renamed or deleted.

use endroll_games::GAMES;
use endroll_model::format::quoted;
use endroll_model::link::Link;
use endroll_tools::saved::{BUILD, Entry};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::saved::{NAME_BOX, Outcomes};
use super::settings::Setting;
use crate::browser::page;
use crate::components::common::{Alert, TextInput};
use crate::state::{Sheet, Store};

const RENAME_BOX: &str = "saved-rename";
/// A longer list is drawn this many at a time.
const ENTRIES_AT_A_TIME: usize = 200;

#[component]
pub fn SavedList(outcomes: Outcomes) -> impl IntoView {
    let store: Store = expect_context();
    let (renaming, most_shown) = (RwSignal::new(None::<Entry>), RwSignal::new(ENTRIES_AT_A_TIME));
    let count = move || store.saved.read().as_ref().map(|saved| saved.entries.len()).ok();
    let entries = move || {
        store.saved.read().iter().flat_map(|saved| &saved.entries).take(most_shown.get()).cloned().collect::<Vec<_>>()
    };
    let undo = move |_| {
        let Some((place, entry)) = store.deleted.read_untracked().last().cloned() else { return };
        let restored = store.change(|saved| Ok(saved.insert(place, entry.clone()).unwrap_or(entry)));
        if restored.is_ok() {
            store.deleted.write().pop();
        }
        outcomes.set(vec![restored.map(|entry| format!("Restored {}.", quoted(&entry.name)))]);
    };
    let row = move |entry: Entry| {
        let entry = StoredValue::new(entry);
        view! {
            <li class="settings">
                <Show when=move || renaming.read().as_ref() == Some(&*entry.read_value()) fallback=move || view! { <Listing entry renaming outcomes /> }>
                    <RenameForm entry renaming outcomes />
                </Show>
            </li>
        }
    };
    view! {
        {move || store.saved.read().as_ref().err().map(|cause| view! { <Unreadable cause=cause.clone() outcomes /> })}
        <Show when=move || count() == Some(0)>
            <p class="note">"Nothing is saved in this browser yet."</p>
        </Show>
        <ul class="saved"><For each=entries key=Entry::clone children=row /></ul>
        <div class="buttons">
            <Show when=move || count().is_some_and(|count| count > most_shown.get())>
                <button class="button" on:click=move |_| *most_shown.write() += ENTRIES_AT_A_TIME>"Show more"</button>
            </Show>
            <Show when=move || !store.deleted.read().is_empty()>
                <button class="button" on:click=undo>"Undo delete"</button>
            </Show>
        </div>
    }
}

#[component]
fn Listing(entry: StoredValue<Entry>, renaming: RwSignal<Option<Entry>>, outcomes: Outcomes) -> impl IntoView {
    let (sheet, store): (Sheet, Store) = (expect_context(), expect_context());
    let Entry { kind, name, link } = entry.get_value();
    // An imported link is anybody's text, so only one that leads to a page of ours is followed.
    let opened = Link::parse(&link, GAMES).filter(|_| link.starts_with("#/"));
    let picker = sheet.page.own_target.as_ref().map(|own| (own.picker)());
    let title = match (&opened, entry.read_value().as_target(sheet.page, GAMES).zip(picker)) {
        (_, Some((target, picker))) => {
            let changes = [vec![picker.cleared()], target.sets].concat();
            let pick = move |_| sheet.edit_with_history(|editor| editor.fill(&changes));
            view! { <button class="choose" on:click=pick>{name.clone()}</button> }.into_any()
        }
        (Some(_), None) => view! { <a class="choose" href=link>{name.clone()}</a> }.into_any(),
        (None, None) => view! { <p>{name.clone()}</p> }.into_any(),
    };
    let about = match opened.map(|link| link.page) {
        Some(page) if kind == BUILD => format!("{}, {}", page.game.short_name, page.title),
        Some(page) => format!("{} {kind}", page.game.short_name),
        None => "This copy of Endroll cannot open it".to_owned(),
    };
    let rename = move |_| {
        renaming.set(Some(entry.get_value()));
        request_animation_frame(|| page::focus(RENAME_BOX));
    };
    let delete = move |event: MouseEvent| {
        // The second click of a double-click lands on the next entry's button.
        if event.detail() > 1 {
            return;
        }
        let entry = entry.get_value();
        let removed = store.change(|saved| Ok(saved.remove(&entry)));
        outcomes.set(vec![removed.clone().map(|_| format!("Deleted {}.", quoted(&entry.name)))]);
        store.deleted.write().extend(removed.ok().flatten().map(|place| (place, entry)));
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
fn RenameForm(entry: StoredValue<Entry>, renaming: RwSignal<Option<Entry>>, outcomes: Outcomes) -> impl IntoView {
    let store: Store = expect_context();
    let name = RwSignal::new(entry.read_value().name.clone());
    let close = move || {
        renaming.set(None);
        page::focus(NAME_BOX);
    };
    let rename = move || {
        let renamed = match name.get_untracked().trim() {
            "" => Err("Type a name first.".to_owned()),
            name => store.change(|saved| saved.rename(&entry.read_value(), name)),
        };
        if renamed.is_ok() {
            close();
        }
        outcomes.set(vec![renamed.map(|()| "Renamed.".to_owned())]);
    };
    let press = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" => rename(),
        "Escape" => close(),
        _ => {}
    };
    view! {
        <Setting label="New name">
            <TextInput text=name attr:id=RENAME_BOX on:input=move |event| name.set(event_target_value(&event)) on:keydown=press />
        </Setting>
        <button class="button" on:click=move |_| rename()>"Rename"</button>
        <button class="quiet" on:click=move |_| close()>"Cancel"</button>
    }
}

#[component]
fn Unreadable(cause: String, outcomes: Outcomes) -> impl IntoView {
    let store: Store = expect_context();
    let set_aside = move |_| {
        outcomes.set(vec![store.set_aside().map(|()| "It is set aside, and still in this browser.".to_owned())]);
    };
    view! {
        <Alert text=cause />
        {Store::text().map(|_| view! { <div class="buttons"><button class="button" on:click=set_aside>"Set it aside and start afresh"</button></div> })}
    }
}
