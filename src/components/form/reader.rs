//! Where a reader page gets its text: typed, pasted, chosen or dropped.

use endroll_model::field::{Changes, Totals};
use endroll_model::format;
use endroll_model::page::PageKind;
use endroll_model::reader::Reader;
use endroll_tools::editor::History;
use leptos::ev::ClipboardEvent;
use leptos::prelude::*;

use crate::browser::clipboard;
use crate::browser::files::{self, Contents, File};
use crate::components::common::{Alert, FileDrop};
use crate::state::{PageState, Pasted};

/// A browser takes seconds to lay out much more than this in a text area, so a longer paste is read without being shown.
const LONGEST_SHOWN: usize = 200_000;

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
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = clipboard::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            if loader.admits(text.as_bytes()) {
                loader.read(vec![Contents::of_text(&text)], "the pasted text");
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
        {move || loader.mistake.get().map(|text| view! { <Alert text /> })}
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
        match self.contents(&files).await {
            _ if files.is_empty() || self.mistake.is_disposed() => {}
            Ok(contents) => self.read(contents, &name),
            Err(cause) => self.mistake.set(Some(cause)),
        }
    }

    async fn contents(self, files: &[File]) -> Result<Vec<Contents>, String> {
        let limit_mb = self.reader.limit_mb;
        if files.len() > 1 && files.iter().map(File::megabytes).sum::<f64>() > limit_mb.into() {
            return Err(format!("Together these files are larger than the limit of {limit_mb} MB."));
        }
        let mut contents = Vec::new();
        for file in files {
            let bytes = file.contents(limit_mb).await?;
            if let Some(refusal) = (self.reader.refusal)(&bytes.start()) {
                return Err(format!("{}: {refusal}", file.name()));
            }
            contents.push(bytes);
        }
        let names: Vec<String> = files.iter().map(File::name).collect();
        let is_empty = contents.iter().all(|file| file.size() == 0);
        if is_empty {
            Err(format!("There is nothing in {}: it is empty.", format::listed(&names)))
        } else {
            Ok(contents)
        }
    }

    fn read(self, contents: Vec<Contents>, name: &str) {
        let size = format::decimal((f64::from(contents.iter().map(Contents::size).sum::<u32>()) / 1024.0).ceil(), 0);
        self.start_at_top();
        self.pasted.open(contents, format!("Showing {name} ({size} KB)."));
    }

    fn show(self, text: String) {
        if self.admits(text.as_bytes()) {
            self.start_at_top();
            self.pasted.show(text);
        }
    }

    /// Text that is refused leaves the text before it in place.
    fn admits(self, bytes: &[u8]) -> bool {
        self.mistake.set((self.reader.refusal)(bytes));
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
