//! Files in and out. None of them leaves the player's machine.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, FileList, HtmlAnchorElement, HtmlInputElement, Url};

/// A file that the player chose or dropped.
pub struct File(web_sys::File);

impl File {
    pub fn name(&self) -> String {
        self.0.name()
    }

    /// An error is a sentence that names the file and the cause.
    pub async fn read(&self, limit_mb: u32) -> Result<Vec<u8>, String> {
        if self.0.size() > f64::from(limit_mb) * 1024.0 * 1024.0 {
            return Err(format!("{} is larger than the limit of {limit_mb} MB.", self.name()));
        }
        let bytes = JsFuture::from(self.0.array_buffer()).await;
        bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()).map_err(|_| format!("{} could not be read.", self.name()))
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
