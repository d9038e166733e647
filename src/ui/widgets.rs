//! Small pieces that every page uses. They box their closures, so that each is in the wasm once.

use std::rc::Rc;

use endroll_calculators::field::Choice;
use leptos::ev::DragEvent;
use leptos::prelude::*;

use super::attributes::{Attributes, attributes};
use crate::browser::files::{self, File};
use crate::browser::page;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Content that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    boxed(Box::new(draw))
}

pub fn text(read: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || read().into_any())
}

/// Content that exists only while `condition` holds, and is left alone until that changes.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn boxed(holds: Memo<bool>, draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        live(move || if holds.get() { untrack(&draw) } else { nothing() })
    }
    boxed(flag(condition), Box::new(draw))
}

/// A condition that wakes its readers only when it flips.
pub fn flag(condition: impl Fn() -> bool + Send + Sync + 'static) -> Memo<bool> {
    fn boxed(condition: Box<dyn Fn() -> bool + Send + Sync>) -> Memo<bool> {
        Memo::new(move |_| condition())
    }
    boxed(Box::new(condition))
}

/// Runs now, and again whenever a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn boxed(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn owned(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    owned(class, text.into())
}

pub fn span(class: &'static str, text: impl Into<String>) -> AnyView {
    fn owned(class: &'static str, text: String) -> AnyView {
        view! { <span class=class>{text}</span> }.into_any()
    }
    owned(class, text.into())
}

/// A message about bad input, which screen readers announce.
pub fn alert(text: impl Into<String>) -> AnyView {
    fn owned(text: String) -> AnyView {
        view! { <p class="alert" {..attributes().set("role", "alert").done()}>{text}</p> }.into_any()
    }
    owned(text.into())
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    block(attributes().set("class", class), children)
}

pub fn block(attributes: Attributes, children: Vec<AnyView>) -> AnyView {
    view! { <div {..attributes.done()}>{children}</div> }.into_any()
}

/// Where a screen reader hears what appears, once it has finished speaking.
pub fn announcing(class: &'static str, children: Vec<AnyView>) -> AnyView {
    block(attributes().set("class", class).set("aria-live", "polite"), children)
}

/// A page's `h1`, where the focus starts.
pub fn heading(children: Vec<AnyView>) -> AnyView {
    view! { <h1 {..attributes().set("id", "heading").set("tabindex", "-1").done()}>{children}</h1> }.into_any()
}

pub fn navigation(class: &'static str, label: &str, links: Vec<AnyView>) -> AnyView {
    view! { <nav {..attributes().set("aria-label", label).done()} class=class>{links}</nav> }.into_any()
}

pub fn button(class: &'static str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    button_with(class, label.into(), attributes().upon("click", press))
}

/// A button that stays pressed.
pub fn toggle(label: &'static str, is_pressed: Memo<bool>, press: Box<dyn Fn()>) -> AnyView {
    button_with(
        "button",
        label.into(),
        attributes().bind("aria-pressed", move || is_pressed.get()).upon("click", press),
    )
}

fn button_with(class: &'static str, label: String, attributes: Attributes) -> AnyView {
    view! { <button {..attributes.done()} class=class>{label}</button> }.into_any()
}

pub fn anchor(class: &'static str, href: impl Into<String>, label: impl Into<String>) -> AnyView {
    anchor_with(attributes().set("class", class).set("href", href.into()), vec![label.into().into_any()])
}

pub fn anchor_with(attributes: Attributes, children: Vec<AnyView>) -> AnyView {
    view! { <a {..attributes.done()}>{children}</a> }.into_any()
}

/// Given what a box holds, says what it should hold, or `None` to leave it be.
pub type Wanted = Box<dyn Fn(&str) -> Option<String>>;

/// A text box that follows `wanted`. It is never rebuilt or given the text that it has, so the caret stays put.
pub fn text_input(attributes: Attributes, wanted: Wanted) -> AnyView {
    let input = NodeRef::<leptos::html::Input>::new();
    effect(move || {
        let Some(input) = input.get() else { return };
        if let Some(text) = wanted(&input.value()).filter(|text| *text != input.value()) {
            input.set_value(&text);
        }
    });
    let attributes = attributes.set("type", "text").set("autocomplete", "off").set("spellcheck", false);
    view! { <input {..attributes.done()} node_ref=input /> }.into_any()
}

/// A fold whose content costs nothing until it is opened.
pub fn fold(class: &'static str, summary: AnyView, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn around(class: &'static str, summary: AnyView, is_open: RwSignal<bool>, content: AnyView) -> AnyView {
        let details = attributes().on("toggle", move |event| is_open.set(page::is_open(&event)));
        view! { <details {..details.done()} class=class><summary>{summary}</summary>{content}</details> }.into_any()
    }
    let is_open = RwSignal::new(false);
    around(class, summary, is_open, when(move || is_open.get(), draw))
}

/// A button that opens files, inside an area that takes dropped ones.
pub fn file_drop(label: &'static str, hint: &'static str, take: impl Fn(Vec<File>) + 'static) -> AnyView {
    fn boxed(label: &'static str, hint: &'static str, take: Rc<dyn Fn(Vec<File>)>) -> AnyView {
        let take_dropped = take.clone();
        let drop = move |event: DragEvent| {
            event.prevent_default();
            take_dropped(files::dropped(&event));
        };
        let area = attributes().set("class", "file-drop").on("dragover", |event: DragEvent| event.prevent_default());
        let input =
            attributes().set("type", "file").set("multiple", "").on("change", move |event| take(files::chosen(&event)));
        let chooser = view! { <label class="button">{label}<input class="unseen" {..input.done()} /></label> };
        block(area.on("drop", drop), vec![chooser.into_any(), span("", hint)])
    }
    boxed(label, hint, Rc::new(take))
}

/// The inside of a `<select>`.
pub fn options(choices: &[&Choice], picked: &str) -> AnyView {
    let option = |choice: &&Choice| {
        let option = attributes().set("value", choice.id.as_str());
        view! { <option {..option.done()} prop:selected=choice.id == picked>{choice.label.clone()}</option> }.into_any()
    };
    let run = |run: &[&Choice]| {
        let options: Vec<AnyView> = run.iter().map(option).collect();
        match run[0].group {
            "" => options.into_any(),
            heading => {
                view! { <optgroup {..attributes().set("label", heading).done()}>{options}</optgroup> }.into_any()
            }
        }
    };
    choices.chunk_by(|one, other| one.group == other.group).map(run).collect::<Vec<_>>().into_any()
}
