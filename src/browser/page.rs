//! The document itself.

use leptos::ev::PointerEvent;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDetailsElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

#[wasm_bindgen]
extern "C" {
    /// See `public/loader/boot.js`.
    #[wasm_bindgen(js_namespace = endroll, js_name = showCrash)]
    fn show_crash(cause: &str);
}

/// Removes the frame that stood while the wasm loaded, and makes a panic show a message.
pub fn take_over() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn focus(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Scrolls no further than it takes to show the element.
pub fn reveal(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Brings an element to the top of the window, with the focus.
pub fn go_to(id: &str) {
    focus(id);
    document().get_element_by_id(id).inspect(|element| element.scroll_into_view());
}

/// Puts a newly opened page at its top, with the focus where a screen reader should start.
pub fn start_at_heading() {
    focus("heading");
    leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the `<details>` that was toggled is now open.
pub fn is_open(toggle: &Event) -> bool {
    toggle.target().is_some_and(|details| details.unchecked_into::<HtmlDetailsElement>().open())
}

/// How far across its target a pointer is, from 0 to 1.
pub fn share_across(event: &PointerEvent) -> f64 {
    let width = event.target().map_or(1, |target| target.unchecked_into::<Element>().client_width());
    (f64::from(event.offset_x()) / f64::from(width.max(1))).clamp(0.0, 1.0)
}

/// Selects the text of the box that an event happened to.
pub fn select_text(event: &Event) {
    event.target().inspect(|input| input.unchecked_ref::<web_sys::HtmlInputElement>().select());
}
