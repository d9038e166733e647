//! The Saved tab: saving a build or a target, and moving them between browsers.

use endroll_model::format::{self, quoted};
use endroll_tools::saved::{Entry, Saved};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::saved_list::SavedList;
use super::settings::Setting;
use crate::browser::files::{self, File};
use crate::components::common::{FileDrop, Outcome, TextInput};
use crate::state::{Sheet, Store};

/// More than any browser's storage can export.
const LARGEST_FILE_MB: u32 = 32;
pub const NAME_BOX: &str = "saved-name";

/// What the last action did or why it failed, a sentence for each of its parts.
pub type Outcomes = RwSignal<Vec<Result<String, String>>>;

#[component]
pub fn SavedPanel() -> impl IntoView {
    let store: Store = expect_context();
    let outcomes = Outcomes::default();
    let export = move |_| {
        if files::save("endroll-saved.json", &Store::text().unwrap_or_else(|| Saved::default().to_json())).is_err() {
            outcomes.set(vec![Err("This browser would not save the file.".to_owned())]);
        }
    };
    let import_all = move |files: Vec<File>| {
        leptos::task::spawn_local(async move {
            let mut said = Vec::new();
            for file in files {
                said.push(import(store, &file).await);
            }
            outcomes.try_set(said);
        });
    };
    view! {
        <Saver outcomes />
        <div class="blocks" aria-live="polite">
            {move || outcomes.get().into_iter().map(|outcome| view! { <Outcome outcome /> }).collect_view()}
        </div>
        <SavedList outcomes />
        <div class="buttons">
            <button class="button" on:click=export>"Export all"</button>
            <FileDrop label="Import" hint="or drop an exported file here" take=import_all />
        </div>
        <p class="note">
            "Endroll asks this browser to keep what you save, but it may not: Safari clears it after 7 days without a visit. "
            "Export a copy to be safe."
        </p>
    }
}

async fn import(store: Store, file: &File) -> Result<String, String> {
    let unreadable = |cause| format!("{} {cause}. Nothing was imported from it.", file.name());
    let Saved { entries } = Saved::from_import(&file.text(LARGEST_FILE_MB).await?).map_err(unreadable)?;
    let total = entries.len();
    let added = store.change(|saved| Ok(saved.add_all(entries)))?;
    let rest = if added < total { "; the rest were here already" } else { "" };
    Ok(format!("Imported {added} of {} from {}{rest}.", format::count(total as f64, "item"), file.name()))
}

/// An entry whose name was taken.
#[derive(Clone)]
struct Clash {
    wanted: Entry,
    /// A build is saved under a numbered name meanwhile, so that nothing is lost if the player moves on.
    numbered: Option<Entry>,
}

#[component]
fn Saver(outcomes: Outcomes) -> impl IntoView {
    let (sheet, store): (Sheet, Store) = (expect_context(), expect_context());
    let name = RwSignal::new(sheet.link.read_untracked().given_name(0).unwrap_or_default());
    let clash = RwSignal::new(None::<Clash>);
    let checked_name = move || match name.get_untracked().trim() {
        "" => Err("Type a name first.".to_owned()),
        _ if sheet.editor.read_untracked().has_mistakes() => {
            Err("Fix the field that is marked first. Nothing was saved.".to_owned())
        }
        name => Ok(name.to_owned()),
    };
    let add = move |wanted: Entry| {
        Ok(match store.add(wanted.clone())? {
            None => format!("{} is already saved.", quoted(&wanted.name)),
            Some(added) if added.name == wanted.name => format!("Saved {}.", quoted(&added.name)),
            Some(added) => {
                let said = format!("{} is taken, so this is saved as {}.", quoted(&wanted.name), quoted(&added.name));
                clash.set(Some(Clash { wanted, numbered: Some(added) }));
                said
            }
        })
    };
    let save_build = move || {
        clash.set(None);
        outcomes.set(vec![checked_name().and_then(|name| add(Entry::build(&name, &sheet.link.read_untracked())))]);
    };
    let save_target = move |_| {
        clash.set(None);
        let entry = checked_name().and_then(|name| Entry::target(&name, sheet.page, &sheet.inputs.read_untracked()));
        let outcome = entry.and_then(|wanted| {
            let is_taken = |saved: &Saved| saved.namesake(&wanted).is_some_and(|kept| *kept != wanted);
            if !store.saved.read_untracked().as_ref().is_ok_and(is_taken) {
                return add(wanted);
            }
            let said = format!("{} is taken. Replace it, or type another name.", quoted(&wanted.name));
            clash.set(Some(Clash { wanted, numbered: None }));
            Ok(said)
        });
        outcomes.set(vec![outcome]);
    };
    let replace = move |_| {
        let Some(Clash { wanted, numbered }) = clash.write().take() else { return };
        let said = format!("Replaced {}.", quoted(&wanted.name));
        outcomes.set(vec![store.change(|saved| {
            numbered.and_then(|numbered| saved.remove(&numbered));
            saved.replace(wanted);
            Ok(said)
        })]);
    };
    // A list ranks targets, and has none of its own to save.
    let own_target = sheet.page.own_target.as_ref().filter(|own| sheet.page.layout.fields().contains(&(own.picker)()));
    view! {
        <div class="settings">
            <Setting label="Name">
                <TextInput
                    text=name
                    attr:id=NAME_BOX
                    on:input=move |event| name.set(event_target_value(&event))
                    on:keydown=move |event: KeyboardEvent| (event.key() == "Enter").then(save_build).unwrap_or_default()
                />
            </Setting>
            <button class="button primary" on:click=move |_| save_build()>"Save build"</button>
            {own_target.map(|own| view! { <button class="button" on:click=save_target>"Save " {own.noun}</button> })}
            <Show when=move || clash.read().is_some()>
                <button class="button" on:click=replace>"Replace the old one"</button>
            </Show>
        </div>
    }
}
