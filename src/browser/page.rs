//! The document itself.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, FocusOptions, HtmlDetailsElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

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

/// Opens every fold around a control, and gives it the focus.
pub fn open_and_focus(id: &str) {
    let Some(control) = document().get_element_by_id(id) else { return };
    while let Some(fold) = control.closest("details:not([open])").ok().flatten() {
        fold.unchecked_into::<HtmlDetailsElement>().set_open(true);
    }
    focus(id);
}

/// Scrolls only if the element's top is out of view or under the figures' bar, or so low that little shows below it.
pub fn reveal_top(id: &str) {
    let Some(element) = document().get_element_by_id(id) else { return };
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    if !(height * 0.15..height * 0.7).contains(&element.get_bounding_client_rect().top()) {
        element.scroll_into_view();
    }
}

/// Puts a newly opened page at its top, with the focus where a screen reader should start.
pub fn start_at_heading() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    catch_focus_later("heading");
    focus("heading");
}

/// Gives an element the focus if what had it has left the page.
pub fn catch_focus_later(id: &'static str) {
    request_animation_frame(move || {
        let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if let Some(element) = document().get_element_by_id(id).filter(|_| is_lost) {
            focus_in_place(element);
        }
    });
}

/// Moves the focus from a button that is about to go to the group of controls around it.
pub fn focus_next_to(click: &MouseEvent) {
    let button = click.target().map(JsCast::unchecked_into::<Element>);
    if let Some(group) = button.and_then(|button| button.closest("fieldset").ok()?) {
        focus_in_place(group);
    }
}

fn focus_in_place(element: Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_into::<HtmlElement>().focus_with_options(&options).ok();
}

/// Whether the `<details>` that was toggled is now open.
pub fn is_open(toggle: &Event) -> bool {
    toggle.target().is_some_and(|details| details.unchecked_into::<HtmlDetailsElement>().open())
}

/// Whether an event happened outside an element. One whose target has left the page did not.
pub fn is_outside(event: &Event, element: &Element) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Node>().ok());
    target.is_some_and(|target| target.is_connected() && !element.contains(Some(&target)))
}

/// A time in milliseconds since 1970, as the player's browser writes it.
pub fn local_time(time: u64) -> String {
    js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &JsValue::UNDEFINED).into()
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
