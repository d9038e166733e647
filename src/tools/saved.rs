//! Saved builds and the player's own targets: save, open, rename, delete with undo, export and import.

use endroll_calculators::format::{self, quoted};
use endroll_calculators::link::Link;
use endroll_calculators::report::Action;
use endroll_calculators::tools::saved::{BUILD, Entry, Saved};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::labelled;
use super::saved_file;
use super::store::Store;
use crate::browser::files::{self, File};
use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{
    alert, anchor, announcing, block, button, file_drop, group, live, nothing, paragraph, text_input, when,
};

const LARGEST_FILE_MB: u32 = 4;
const NAME_BOX: &str = "saved-name";
const RENAME_BOX: &str = "saved-rename";

#[derive(Clone, Copy)]
struct Panel {
    sheet: Sheet,
    /// What the last action did, or why it failed.
    outcome: RwSignal<Result<String, String>>,
    /// The latest last, each with the place that it had.
    deleted: RwSignal<Vec<(usize, Entry)>>,
    renaming: RwSignal<Option<Entry>>,
}

pub fn panel(sheet: Sheet) -> AnyView {
    let panel = Panel {
        sheet,
        outcome: RwSignal::new(Ok(String::new())),
        deleted: RwSignal::default(),
        renaming: RwSignal::default(),
    };
    let outcome = live(move || panel.outcome.get().map_or_else(alert, |done| paragraph("note", done)));
    let undo =
        when(move || !panel.deleted.read().is_empty(), move || button("button", "Undo delete", move || panel.undo()));
    let list = live(move || {
        match sheet.store.get() {
        Ok(saved) if saved.entries.is_empty() => paragraph("note", "Nothing is saved in this browser yet."),
        Ok(saved) => {
            view! { <ul class="saved">{saved.entries.into_iter().map(|entry| panel.row(entry)).collect::<Vec<_>>()}</ul> }
                .into_any()
        }
        Err(cause) => panel.unreadable(cause),
    }
    });
    let transfer = vec![
        button("button", "Export all", move || panel.export()),
        file_drop("Import", "or drop an exported file here", move |files| {
            files.into_iter().for_each(|file| panel.import(file))
        }),
    ];

    vec![panel.saver(), announcing("buttons", vec![outcome, undo]), list, group("buttons", transfer)].into_any()
}

/// A box for a name, with what Enter and Escape do.
fn name_box(
    id: &'static str,
    label: &'static str,
    name: RwSignal<String>,
    [submit, cancel]: [Box<dyn Fn()>; 2],
) -> AnyView {
    let press = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" => submit(),
        "Escape" => cancel(),
        _ => {}
    };
    let input = attributes().set("id", id).on_value("input", move |typed| name.set(typed)).on("keydown", press);
    labelled(label.into_any(), text_input(input, Box::new(move |_| Some(name.get()))))
}

impl Panel {
    /// `change` gives the message for when it works.
    fn change(self, change: &mut dyn FnMut(&mut Saved) -> String) -> bool {
        let mut message = String::new();
        let written = self.sheet.store.change(&mut |saved| message = change(saved));
        let has_worked = written.is_ok();
        self.outcome.set(written.map(|()| message));
        has_worked
    }

    fn with_name(self, name: RwSignal<String>, use_name: &dyn Fn(&str)) {
        match name.get_untracked().trim() {
            "" => self.outcome.set(Err("Type a name first.".to_owned())),
            name => use_name(name),
        }
    }

    fn saver(self) -> AnyView {
        let (sheet, name) = (self.sheet, RwSignal::new(String::new()));
        let save = move |entry: fn(Sheet, &str) -> Option<Entry>| {
            self.with_name(name, &|name| {
                let Some(entry) = untrack(|| entry(sheet, name)) else { return };
                self.change(&mut |saved| match (saved.add(entry.clone()), saved.entries.last()) {
                    (true, Some(added)) => format!("Saved {}.", quoted(&added.name)),
                    _ => format!("{} is already saved.", quoted(name)),
                });
            });
        };
        let save_build = move || save(|sheet, name| Some(Entry::build(name, &sheet.link.read())));
        let save_target = move || save(|sheet, name| Entry::target(name, sheet.calculator, &sheet.inputs.read()));
        let target =
            sheet.calculator.own_target.as_ref().map(|own| button("button", format!("Save {}", own.noun), save_target));
        let parts = vec![
            name_box(NAME_BOX, "Name", name, [Box::new(save_build), Box::new(|| {})]),
            button("button primary", "Save build", save_build),
        ];
        group("settings", parts.into_iter().chain(target).collect())
    }

    fn row(self, entry: Entry) -> AnyView {
        let parts =
            if self.renaming.read().as_ref() == Some(&entry) { self.rename_form(entry) } else { self.listing(entry) };
        view! { <li class="settings">{parts}</li> }.into_any()
    }

    fn listing(self, entry: Entry) -> Vec<AnyView> {
        // An imported link is anybody's text, so only one that leads to a calculator is followed.
        let link = Link::parse(&entry.link).filter(|_| entry.link.starts_with("#/"));
        let target = Saved { entries: vec![entry.clone()] }.own_targets(self.sheet.calculator).pop();
        let picker = self.sheet.calculator.own_target.as_ref().map(|own| own.picker.key);
        let name = match (&link, target.zip(picker)) {
            (_, Some((target, picker))) => button("choose", &entry.name, move || {
                self.sheet.act(&Action::Set(format!("{picker}=&{}", target.keys)))
            }),
            (Some(_), None) => anchor("choose", &entry.link, &entry.name),
            (None, None) => paragraph("", &entry.name),
        };
        let about = match link.map(|link| link.calculator) {
            Some(page) if entry.kind == BUILD => format!("{}, {}", page.game.short_name, page.title),
            Some(page) => format!("{} {}", page.game.short_name, entry.kind),
            None => "This copy of Endroll cannot open it".to_owned(),
        };
        let (deleted, named) =
            (entry.clone(), attributes().set("role", "group").set("aria-label", entry.name.as_str()));
        let rename = move || {
            self.renaming.set(Some(entry.clone()));
            request_animation_frame(|| page::focus(RENAME_BOX));
        };
        let buttons = vec![button("quiet", "Rename", rename), button("quiet", "Delete", move || self.delete(&deleted))];
        vec![group("entry", vec![name, paragraph("note", about)]), block(named.set("class", "buttons"), buttons)]
    }

    fn rename_form(self, entry: Entry) -> Vec<AnyView> {
        let name = RwSignal::new(entry.name.clone());
        let close = move || {
            self.renaming.set(None);
            page::focus(NAME_BOX);
        };
        let rename = move || {
            self.with_name(name, &|name| {
                let renamed = self.change(&mut |saved| {
                    saved.rename(&entry, name);
                    "Renamed.".to_owned()
                });
                renamed.then(close);
            });
        };
        vec![
            name_box(RENAME_BOX, "New name", name, [Box::new(rename.clone()), Box::new(close)]),
            button("button", "Rename", rename),
            button("quiet", "Cancel", close),
        ]
    }

    fn delete(self, entry: &Entry) {
        let mut place = None;
        let has_worked = self.change(&mut |saved| {
            place = saved.remove(entry);
            format!("Deleted {}.", quoted(&entry.name))
        });
        self.deleted.write().extend(place.filter(|_| has_worked).map(|place| (place, entry.clone())));
    }

    fn undo(self) {
        let Some((place, entry)) = self.deleted.read_untracked().last().cloned() else { return };
        let has_worked = self.change(&mut |saved| {
            saved.insert(place, entry.clone());
            format!("Restored {}.", quoted(&entry.name))
        });
        if has_worked {
            self.deleted.write().pop();
        }
    }

    fn export(self) {
        if files::save("endroll-saved.json", &Store::text().unwrap_or_else(|| saved_file::write(&Saved::default())))
            .is_err()
        {
            self.outcome.set(Err("This browser would not save the file.".to_owned()));
        }
    }

    fn import(self, file: File) {
        leptos::task::spawn_local(async move {
            let unreadable = |cause: String| format!("{} {cause}. Nothing was imported.", file.name());
            match file.read(LARGEST_FILE_MB).await.and_then(|bytes| saved_file::read(&bytes).map_err(unreadable)) {
                Ok(Saved { entries }) => drop(self.change(&mut |saved| {
                    let added = entries.iter().filter(|&entry| saved.add(entry.clone())).count();
                    let total = format::count(entries.len() as f64, "item");
                    format!(
                        "Imported {added} of {total}{}.",
                        if added < entries.len() { "; the rest were here already" } else { "" }
                    )
                })),
                Err(cause) => self.outcome.set(Err(cause)),
            }
        });
    }

    fn unreadable(self, cause: String) -> AnyView {
        let set_aside = move || {
            self.outcome
                .set(self.sheet.store.set_aside().map(|()| "It is set aside, and still in this browser.".to_owned()))
        };
        let remedy = if Store::text().is_some() {
            button("button", "Set it aside and start afresh", set_aside)
        } else {
            nothing()
        };
        vec![alert(cause), group("buttons", vec![remedy])].into_any()
    }
}
