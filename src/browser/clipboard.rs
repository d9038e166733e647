use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the text reached the clipboard. Browsers refuse on plain HTTP, and players can too.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The plain text that is being pasted.
pub fn pasted(paste: &web_sys::ClipboardEvent) -> Option<String> {
    paste.clipboard_data()?.get_data("text/plain").ok()
}
