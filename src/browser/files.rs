//! Files in and out. None of them leaves the player's machine.

use std::time::Duration;

use js_sys::{Array, JsString, Promise, Uint8Array};
use leptos::ev;
use leptos::prelude::{document, on_cleanup, set_timeout, window_event_listener};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, FileList, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

/// A file that the player chose or dropped.
pub struct File(web_sys::File);

impl File {
    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn megabytes(&self) -> f64 {
        self.0.size() / 1024.0 / 1024.0
    }

    /// An error is a sentence that names the file and the cause.
    pub async fn bytes(&self, limit_mb: u32) -> Result<Vec<u8>, String> {
        self.check_size(limit_mb)?;
        let buffer = JsFuture::from(self.0.array_buffer()).await.map_err(|_| self.unreadable())?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }

    /// As UTF-8, or as UTF-16 if a byte order mark says so.
    pub async fn text(&self, limit_mb: u32) -> Result<Text, String> {
        self.check_size(limit_mb)?;
        read_as_text(&self.0).await.map_err(|_| self.unreadable())
    }

    fn check_size(&self, limit_mb: u32) -> Result<(), String> {
        let is_too_large = self.megabytes() > limit_mb.into();
        if is_too_large { Err(format!("{} is larger than the limit of {limit_mb} MB.", self.name())) } else { Ok(()) }
    }

    fn unreadable(&self) -> String {
        format!("{} could not be read.", self.name())
    }
}

async fn read_as_text(file: &Blob) -> Result<Text, JsValue> {
    let reader = FileReader::new()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        reader.set_onload(Some(&resolve));
        reader.set_onerror(Some(&reject));
    });
    reader.read_as_text(file)?;
    JsFuture::from(loaded).await?;
    Ok(Text(reader.result()?.dyn_into()?))
}

/// Text that stays on the browser's side, since copying a long log into the page's wasm would hold the page up.
pub struct Text(pub(super) JsString);

impl Text {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn length(&self) -> u32 {
        self.0.length()
    }

    pub fn is_blank(&self) -> bool {
        self.0.trim().length() == 0
    }

    /// Enough to tell what kind of file it is.
    pub fn start(&self) -> String {
        self.0.slice(0, 1024).into()
    }

    pub fn whole(&self) -> String {
        (&self.0).into()
    }
}

/// The files of a file input's `change`. The input is emptied, so that the same file can be chosen again.
pub fn chosen(change: &Event) -> Vec<File> {
    let Some(input) = change.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return Vec::new() };
    let files = listed(input.files());
    input.set_value("");
    files
}

pub fn dropped(drop: &DragEvent) -> Vec<File> {
    listed(drop.data_transfer().and_then(|transfer| transfer.files()))
}

/// A file that misses its target must not replace the page.
pub fn ignore_stray_drops() {
    let ignore = |drag: DragEvent| {
        if drag.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0)) {
            drag.prevent_default();
        }
    };
    window_event_listener(ev::dragover, ignore);
    window_event_listener(ev::drop, ignore);
}

/// Takes the files that are dropped anywhere on the page, for as long as the calling component lives.
pub fn on_drop_anywhere(take: impl Fn(Vec<File>) + 'static) {
    let listener = window_event_listener(ev::drop, move |drop| {
        let files = dropped(&drop);
        if !files.is_empty() {
            take(files);
        }
    });
    on_cleanup(move || listener.remove());
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or_else(Vec::new, |files| (0..files.length()).filter_map(|index| files.get(index)).map(File).collect())
}

/// Offers text as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}
