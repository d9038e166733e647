//! What the browser remembers. Every key starts with `endroll.`, since other sites may share the host.

use endroll_tools::store::Storage;
use leptos::ev;
use leptos::prelude::{on_cleanup, window, window_event_listener};

const DENIED: &str = "This browser does not let Endroll store anything.";
const FULL: &str = "This browser's storage is full or switched off.";

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), String> {
        Ok(local().ok_or(DENIED)?.set_item(key, text).map_err(|_| FULL)?)
    }

    fn remove(&self, key: &str) {
        local().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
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

/// Calls `changed` with the key that another tab wrote, or `None` if it cleared them all, while the calling component lives.
pub fn watch(changed: impl Fn(Option<String>) + 'static) {
    let listener = window_event_listener(ev::storage, move |event| changed(event.key()));
    on_cleanup(move || listener.remove());
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
