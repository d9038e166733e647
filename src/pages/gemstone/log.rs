use std::cell::RefCell;
use std::mem;

use endroll_calculators::format;
use endroll_calculators::gemstone::log::{self, CALCULATOR, FIRST_ROLL, FIRST_UNREADABLE, LIST, WHOSE};
use leptos::ev::{ClipboardEvent, DragEvent};
use leptos::prelude::*;

use crate::browser::clipboard;
use crate::browser::files::{self, File};
use crate::pages::{Layout, Shape};
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::form::Group;
use crate::ui::form::Part::{Custom, Fields};
use crate::ui::widgets::{alert, button, file_drop, group, live, nothing, paragraph};

pub static LAYOUT: Layout = Layout {
    calculator: &CALCULATOR,
    shape: Shape::Above,
    groups: &[Group { title: "Your log", parts: &[Custom(loader), Fields(&[&WHOSE, &LIST])] }],
};

const PROMPT: &str =
    "Paste a hunt here, or a single roll such as\nUAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171";

/// A browser takes seconds to lay out much more than this in a text area, so a longer paste is read without being shown.
const LONGEST_SHOWN: usize = 200_000;

/// A log, and what to call it if it is not in the text area.
#[derive(Default)]
struct Loaded {
    bytes: Vec<u8>,
    name: Option<String>,
}

thread_local! {
    /// Outlives the page, so that Back from a calculator finds the log still there. It is never stored.
    /// While the page is open, the sheet has the bytes.
    static LOADED: RefCell<Loaded> = RefCell::default();
}

#[derive(Clone, Copy)]
struct Loader {
    sheet: Sheet,
    /// What the text area holds.
    shown: RwSignal<String>,
    status: RwSignal<String>,
    mistake: RwSignal<Option<String>>,
}

fn loader(sheet: Sheet) -> AnyView {
    let loader =
        Loader { sheet, shown: RwSignal::default(), status: RwSignal::default(), mistake: RwSignal::default() };
    loader.show(LOADED.take());
    on_cleanup(move || {
        let bytes = sheet.pasted.try_update_untracked(mem::take).unwrap_or_default();
        LOADED.with_borrow_mut(|loaded| loaded.bytes = bytes);
    });
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = clipboard::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            loader.load(text.into_bytes(), Some("the pasted text".to_owned()));
        }
    };
    let drop = move |event: DragEvent| {
        let files = files::dropped(&event);
        if !files.is_empty() {
            event.prevent_default();
            loader.open(files);
        }
    };
    let buttons = vec![
        button("button", "Try an example", move || loader.load(log::EXAMPLE.into(), None)),
        button("button", "Clear", move || loader.load(Vec::new(), None)),
    ];
    let area = attributes()
        .set("name", "log")
        .set("aria-label", "Game log")
        .set("spellcheck", false)
        .set("placeholder", PROMPT)
        .property("value", move || loader.shown.get())
        .on_value("input", move |text| loader.load(text.into_bytes(), None))
        .on("paste", paste)
        .on("drop", drop);
    vec![
        view! { <textarea {..area.done()} /> }.into_any(),
        live(move || loader.mistake.get().map_or_else(nothing, alert)),
        live(move || paragraph("note", loader.status.get())),
        file_drop("Open a log file", "or drop one here, up to 50 MB", move |files| loader.open(files)),
        group("buttons", buttons),
    ]
    .into_any()
}

impl Loader {
    fn open(self, files: Vec<File>) {
        leptos::task::spawn_local(async move {
            let read = match &files[..] {
                [] => return,
                [file] => file.read(log::LIMIT_MB).await.map(|bytes| (bytes, file.name())),
                _ => Err("Open one log at a time.".to_owned()),
            };
            match read {
                _ if self.mistake.is_disposed() => {}
                Ok((bytes, name)) => self.load(bytes, Some(name)),
                Err(cause) => self.mistake.set(Some(cause)),
            }
        });
    }

    /// A log that is refused leaves the one before it in place.
    fn load(self, bytes: Vec<u8>, name: Option<String>) {
        self.mistake.set(log::refusal(&bytes));
        if self.mistake.read_untracked().is_none() {
            self.sheet.edit(vec![(&FIRST_ROLL, None), (&FIRST_UNREADABLE, None)]);
            self.show(Loaded { bytes, name });
        }
    }

    fn show(self, Loaded { bytes, name }: Loaded) {
        let size = format::decimal((bytes.len() as f64 / 1024.0).ceil(), 0);
        self.shown.set(if name.is_some() { String::new() } else { String::from_utf8_lossy(&bytes).into_owned() });
        self.status
            .set(name.as_ref().map_or_else(String::new, |name| format!("Showing the rolls in {name} ({size} KB).")));
        self.sheet.pasted.set(bytes);
        LOADED.set(Loaded { bytes: Vec::new(), name });
    }
}
