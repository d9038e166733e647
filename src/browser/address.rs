//! The address bar and the history.

use std::cell::RefCell;
use std::time::Duration;

use endroll_tools::roster::Id;
use leptos::ev;
use leptos::prelude::{set_timeout, window, window_event_listener};
use wasm_bindgen::JsValue;

/// Safari throws after 100 writes in 30 seconds, which one drag of a slider would pass.
const BETWEEN_WRITES: Duration = Duration::from_millis(400);

#[derive(Default)]
struct Writer {
    waiting: Option<Entry>,
    is_resting: bool,
}

/// One place in the tab's history.
struct Entry {
    address: String,
    mark: Option<Id>,
    /// The address that it is to replace. If that has changed meanwhile, the player has gone elsewhere.
    over: String,
}

thread_local!(static WRITER: RefCell<Writer> = RefCell::default());

/// The address from `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The character that was on show at this place in the history. It outlasts a reload, and is never part of a link.
pub fn mark() -> Option<Id> {
    window().history().ok()?.state().ok()?.as_string()?.parse().ok()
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
pub fn replace(address: String, mark: Option<Id>) {
    let is_resting = WRITER.with_borrow_mut(|writer| {
        writer.waiting = Some(Entry { address, mark, over: current() });
        std::mem::replace(&mut writer.is_resting, true)
    });
    if !is_resting {
        flush();
        set_timeout(wake, BETWEEN_WRITES);
    }
}

/// Adds a history entry for the page as it now stands.
pub fn push(address: &str, mark: Option<Id>) {
    flush();
    if address != current() || mark != self::mark() {
        window().history().and_then(|history| history.push_state_with_url(&state_of(mark), "", Some(address))).ok();
    }
}

/// Follows a link.
pub fn go(address: &str) {
    flush();
    window().location().set_hash(address).ok();
}

fn wake() {
    if let Some(Entry { address, mark, .. }) = WRITER.take().waiting.filter(|entry| entry.over == current()) {
        replace(address, mark);
    }
}

fn flush() {
    let waiting = WRITER.with_borrow_mut(|writer| writer.waiting.take());
    if let Some(Entry { address, mark, .. }) = waiting.filter(|entry| entry.over == current()) {
        // If the browser refuses, the address lags; Copy link works from the inputs.
        window().history().and_then(|history| history.replace_state_with_url(&state_of(mark), "", Some(&address))).ok();
    }
}

fn state_of(mark: Option<Id>) -> JsValue {
    mark.map_or(JsValue::NULL, |id| id.to_string().into())
}
