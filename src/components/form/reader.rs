//! Where a reader page gets its text: typed, pasted, chosen or dropped.

use endroll_model::field::{Changes, Totals};
use endroll_model::format;
use endroll_model::page::PageKind;
use endroll_model::reader::Reader;
use endroll_tools::editor::History;
use leptos::ev::ClipboardEvent;
use leptos::prelude::*;

use crate::browser::files::{self, File, Text};
use crate::browser::{clipboard, page};
use crate::components::common::{Alert, FileDrop};
use crate::state::{PageState, Pasted};

/// A browser takes seconds to lay out much more than this in a text area, so a longer paste is read without being shown.
const LONGEST_SHOWN: usize = 200_000;
const MISTAKE: &str = "reader-mistake";

#[derive(Clone, Copy)]
struct Loader {
    reader: &'static Reader,
    state: PageState,
    pasted: Pasted,
    mistake: RwSignal<Option<String>>,
}

#[component]
pub fn ReaderInput() -> impl IntoView {
    let (state, pasted): (PageState, Pasted) = (expect_context(), expect_context());
    let PageKind::Reader(reader) = state.page.kind else { return None };
    let loader = Loader { reader, state, pasted, mistake: RwSignal::default() };
    let open = move |files| leptos::task::spawn_local(loader.open(files));
    files::on_drop_anywhere(open);
    // A file may be dropped far from here.
    Effect::new(move || {
        if loader.mistake.read().is_some() {
            request_animation_frame(|| page::reveal(MISTAKE));
        }
    });
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = clipboard::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            if loader.admits(&text) {
                loader.read(vec![Text::new(&text)], "the pasted text");
            }
        }
    };
    Some(view! {
        <textarea
            name=reader.name
            aria-label=reader.label
            spellcheck="false"
            placeholder=reader.prompt
            prop:value=pasted.text
            on:input=move |event| loader.show(event_target_value(&event))
            on:paste=paste
        />
        <div id=MISTAKE>{move || loader.mistake.get().map(|text| view! { <Alert text /> })}</div>
        <p class="note">{pasted.status}</p>
        <FileDrop label="Open files" hint=format!("or drop them here, up to {} MB in all", reader.limit_mb) take=open />
        <div class="buttons">
            <button class="button" on:click=move |_| loader.show(reader.example.to_owned())>"Try an example"</button>
            <button class="button" on:click=move |_| loader.show(String::new())>"Clear"</button>
        </div>
    })
}

impl Loader {
    /// Several files are read as one, in the order of their names.
    async fn open(self, mut files: Vec<File>) {
        files.sort_by_key(File::name);
        let name = if let [file] = &files[..] { file.name() } else { format::count(files.len() as f64, "file") };
        match self.texts(&files).await {
            _ if files.is_empty() || self.mistake.is_disposed() => {}
            Ok(texts) if texts.iter().all(Text::is_blank) => {
                // The last report would pass for this file's.
                self.show(String::new());
                self.mistake.set(Some(format!("There is nothing to read in {name}.")));
            }
            Ok(texts) => self.read(texts, &name),
            Err(cause) => self.mistake.set(Some(cause)),
        }
    }

    async fn texts(self, files: &[File]) -> Result<Vec<Text>, String> {
        let limit_mb = self.reader.limit_mb;
        if files.len() > 1 && files.iter().map(File::megabytes).sum::<f64>() > limit_mb.into() {
            return Err(format!("Together these files are larger than the limit of {limit_mb} MB."));
        }
        let mut texts = Vec::new();
        for file in files {
            let text = file.text(limit_mb).await?;
            if let Some(refusal) = (self.reader.refusal)(&text.start()) {
                return Err(format!("{}: {refusal}", file.name()));
            }
            texts.push(text);
        }
        Ok(texts)
    }

    fn read(self, texts: Vec<Text>, name: &str) {
        let size = format::decimal((f64::from(texts.iter().map(Text::length).sum::<u32>()) / 1024.0).ceil(), 0);
        self.start_at_top();
        self.pasted.open(texts, format!("Showing {name} ({size} KB of text)."));
    }

    fn show(self, text: String) {
        if self.admits(&text) {
            self.start_at_top();
            self.pasted.show(text);
        }
    }

    /// Text that is refused leaves the text before it in place.
    fn admits(self, text: &str) -> bool {
        self.mistake.set((self.reader.refusal)(text));
        self.mistake.read_untracked().is_none()
    }

    fn start_at_top(self) {
        self.mistake.set(None);
        let cleared: Changes = self.reader.positions.iter().map(|field| field.cleared()).collect();
        self.state.edit(|editor| {
            editor.apply(&cleared, Totals::Keep);
            History::Replace
        });
    }
}
