//! The address bar and the history.

use std::cell::RefCell;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::{set_timeout, window, window_event_listener};
use wasm_bindgen::JsValue;

/// Safari throws after 100 writes in 30 seconds, which one drag of a slider would pass.
const BETWEEN_WRITES: Duration = Duration::from_millis(400);

#[derive(Default)]
struct Writer {
    waiting: Option<String>,
    is_resting: bool,
}

thread_local!(static WRITER: RefCell<Writer> = RefCell::default());

/// The address from `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of a page of this site, for sharing.
pub fn absolute(address: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{address}", href.split('#').next().unwrap_or_default())
}

/// Calls `moved` when a link, Back, Forward or the player changes the address.
pub fn watch(moved: impl Fn(String) + 'static) {
    window_event_listener(ev::hashchange, move |_| {
        WRITER.with_borrow_mut(|writer| writer.waiting = None);
        moved(current());
    });
    // Each of these may come just before the page is left, and the last edit belongs in its history entry.
    window_event_listener(ev::focusout, |_| flush());
    window_event_listener(ev::pointerdown, |_| flush());
    window_event_listener(ev::beforeunload, |_| flush());
}

/// Rewrites the current history entry, at once or after a short rest.
pub fn replace(address: String) {
    let is_resting = WRITER.with_borrow_mut(|writer| {
        writer.waiting = Some(address);
        std::mem::replace(&mut writer.is_resting, true)
    });
    if !is_resting {
        flush();
        set_timeout(wake, BETWEEN_WRITES);
    }
}

/// Adds a history entry for the page as it now stands.
pub fn push(address: &str) {
    flush();
    if address != current() {
        window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address))).ok();
    }
}

/// Follows a link.
pub fn go(address: &str) {
    flush();
    window().location().set_hash(address).ok();
}

fn wake() {
    if let Some(address) = WRITER.take().waiting {
        replace(address);
    }
}

fn flush() {
    if let Some(address) = WRITER.with_borrow_mut(|writer| writer.waiting.take()) {
        // If the browser refuses, the address lags; Copy link works from the inputs.
        window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address))).ok();
    }
}
