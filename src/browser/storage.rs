//! What the browser remembers. Every key starts with `endroll.`, since other sites may share the host.

use leptos::ev;
use leptos::prelude::{on_cleanup, window, window_event_listener};
use web_sys::Storage;

const DENIED: &str = "This browser does not let Endroll store anything.";
const FULL: &str = "This browser's storage is full or switched off.";

/// An error is a sentence for the player.
pub fn read(key: &str) -> Result<Option<String>, &'static str> {
    storage()?.get_item(key).map_err(|_| DENIED)
}

pub fn write(key: &str, text: &str) -> Result<(), &'static str> {
    storage()?.set_item(key, text).map_err(|_| FULL)
}

pub fn remove(key: &str) -> Result<(), &'static str> {
    storage()?.remove_item(key).map_err(|_| DENIED)
}

/// Asks the browser not to clear what is stored when it runs short of room. It may refuse.
pub fn ask_to_keep() {
    // Plain HTTP has no such manager.
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        manager.persist().ok();
    }
}

/// What lasts only as long as this tab.
pub fn read_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// Whether it was kept.
pub fn write_for_tab(key: &str, text: &str) -> bool {
    window().session_storage().ok().flatten().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// Calls `changed` whenever another tab writes this key, for as long as the calling component lives.
pub fn watch(key: &'static str, changed: impl Fn() + 'static) {
    let listener = window_event_listener(ev::storage, move |event| {
        if event.key().is_none_or(|written| written == key) {
            changed();
        }
    });
    on_cleanup(move || listener.remove());
}

fn storage() -> Result<Storage, &'static str> {
    window().local_storage().ok().flatten().ok_or(DENIED)
}
