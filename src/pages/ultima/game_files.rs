//! The controls for the player's own game files, and the copy of them that this tab holds.

use std::cell::{Cell, RefCell};

use endroll_calculators::field::Choice;
use endroll_calculators::link;
use endroll_calculators::report::Action;
use endroll_calculators::ultima::OwnFiles;
use leptos::prelude::*;

use crate::browser::files::File;
use crate::browser::storage;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{alert, button, file_drop, group, live, nothing, options, paragraph};

const STORAGE_KEY: &str = "endroll.ultima.files";
const LIMIT_MB: u32 = 4;
const HINT: &str =
    "or drop them here: WEAPONS.DAT, AMMO.DAT, ARMOR.DAT, MONSTERS.DAT and TEXT.FLX, from the STATIC folder.";
const UNREADABLE: &str =
    "The game files that this browser remembered are damaged, or from a newer Endroll. Loading files replaces them.";

thread_local! {
    static FILES: RefCell<OwnFiles> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// Storage refused what is loaded, so it must not be read back over it.
    static IS_UNSAVED: Cell<bool> = const { Cell::new(false) };
}

/// A sentence for each file of the last batch: what was read, or why it was refused.
type Messages = RwSignal<Vec<Result<String, String>>>;

/// What the files add to a picker.
pub fn offered(choices: fn(&OwnFiles) -> Vec<Choice>) -> Vec<Choice> {
    CHANGED.with(Track::track);
    FILES.with_borrow(choices)
}

pub fn loader(_: Sheet) -> AnyView {
    let messages = Messages::default();
    restore(messages);
    storage::watch(STORAGE_KEY, move || restore(messages));
    let message = |message: Result<String, String>| message.map_or_else(alert, |read| paragraph("note", read));
    let held = move || {
        CHANGED.with(Track::track);
        match FILES.with_borrow(OwnFiles::summary) {
            summary if summary.is_empty() => nothing(),
            summary => group(
                "buttons",
                vec![paragraph("", summary), button("button", "Forget the files", move || forget(messages))],
            ),
        }
    };
    let parts = vec![
        paragraph(
            "note",
            "Load your copy's files to pick any creature or item by name. They never leave this browser.",
        ),
        file_drop("Choose files", HINT, move |files| leptos::task::spawn_local(load(files, messages))),
        live(move || messages.get().into_iter().map(message).collect::<Vec<_>>().into_any()),
        live(held),
    ];
    parts.into_any()
}

pub fn armor_picker(sheet: Sheet) -> AnyView {
    let wear = move |id: String| {
        let changes = FILES.with_borrow(|files| files.wear(&id, &sheet.inputs.read_untracked()));
        sheet.act(&Action::Vary(link::keys(&changes)));
        sheet.toast.show("Added to further armor");
        CHANGED.with(Notify::notify);
    };
    live(move || {
        let (prompt, pieces) = (Choice::new("", "Add a piece from your files…"), offered(OwnFiles::armor));
        if pieces.is_empty() {
            return nothing();
        }
        let list = options(&[&prompt].into_iter().chain(&pieces).collect::<Vec<_>>(), "");
        let select = attributes().set("aria-label", "Add armor from your files").on_value("change", wear);
        view! { <select {..select.done()}>{list}</select> }.into_any()
    })
}

fn replace(files: OwnFiles) {
    FILES.set(files);
    CHANGED.with(Notify::notify);
}

fn restore(messages: Messages) {
    if IS_UNSAVED.get() {
        return;
    }
    match storage::read(STORAGE_KEY).ok().flatten().map(|text| OwnFiles::from_text(&text)) {
        Some(None) => messages.set(vec![Err(UNREADABLE.to_owned())]),
        remembered => replace(remembered.flatten().unwrap_or_default()),
    }
}

async fn load(files: Vec<File>, messages: Messages) {
    let mut said = Vec::new();
    for file in files {
        let bytes = file.read(LIMIT_MB).await;
        said.push(bytes.and_then(|bytes| FILES.with_borrow_mut(|files| files.load(&file.name(), &bytes))));
    }
    if said.iter().any(Result::is_ok) {
        let refusal = storage::write(STORAGE_KEY, &FILES.with_borrow(OwnFiles::to_text)).err();
        IS_UNSAVED.set(refusal.is_some());
        said.extend(refusal.map(|cause| Err(format!("{cause} The files work until you close or reload this tab."))));
        CHANGED.with(Notify::notify);
    }
    // The player may have left the page while the files were read.
    messages.try_set(said);
}

fn forget(messages: Messages) {
    let refusal = storage::remove(STORAGE_KEY).err().filter(|_| !IS_UNSAVED.get());
    IS_UNSAVED.set(false);
    replace(OwnFiles::default());
    messages.set(refusal.map(|cause| Err(cause.to_owned())).into_iter().collect());
}
