//! Small pieces that every page uses. They take boxed closures, so that each is in the wasm once.

use endroll_calculators::field::Choice;
use leptos::prelude::*;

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

/// Content that exists only while `condition` holds, and is left alone until that changes.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let holds = flag(condition);
    live(move || if holds.get() { untrack(&draw) } else { nothing() })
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
    let text: String = text.into();
    view! { <p class=class>{text}</p> }.into_any()
}

/// A message about bad input, which screen readers announce.
pub fn alert(text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <p class="alert" role="alert">{text}</p> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn button(class: &'static str, label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    fn boxed(class: &'static str, label: String, press: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| press()>{label}</button> }.into_any()
    }
    boxed(class, label.into(), Box::new(press))
}

pub fn anchor(class: &'static str, href: impl Into<String>, label: impl Into<String>) -> AnyView {
    let (href, label): (String, String) = (href.into(), label.into());
    view! { <a class=class href=href>{label}</a> }.into_any()
}

/// A fold whose content costs nothing until it is opened.
pub fn fold(class: &'static str, summary: AnyView, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn around(class: &'static str, summary: AnyView, is_open: RwSignal<bool>, content: AnyView) -> AnyView {
        let toggle = move |event| is_open.set(page::is_open(&event));
        view! { <details class=class on:toggle=toggle><summary>{summary}</summary>{content}</details> }.into_any()
    }
    let is_open = RwSignal::new(false);
    around(class, summary, is_open, when(move || is_open.get(), draw))
}

/// A button that opens files, inside an area that takes dropped ones.
pub fn file_drop(label: &'static str, hint: &'static str, take: impl Fn(Vec<File>) + 'static) -> AnyView {
    fn boxed(label: &'static str, hint: &'static str, take: std::rc::Rc<dyn Fn(Vec<File>)>) -> AnyView {
        let take_dropped = take.clone();
        let drop = move |event: leptos::ev::DragEvent| {
            event.prevent_default();
            take_dropped(files::dropped(&event));
        };
        view! {
            <div class="file-drop" on:dragover=|event| event.prevent_default() on:drop=drop>
                <label class="button">
                    {label} <input type="file" multiple class="unseen" on:change=move |event| take(files::chosen(&event)) />
                </label>
                <span>{hint}</span>
            </div>
        }
        .into_any()
    }
    boxed(label, hint, std::rc::Rc::new(take))
}

/// The inside of a `<select>`.
pub fn options(choices: &[&Choice], picked: &str) -> AnyView {
    let option = |choice: &&Choice| {
        view! { <option value=choice.id.clone() prop:selected=choice.id == picked>{choice.label.clone()}</option> }
    };
    let run = |run: &[&Choice]| {
        let options = run.iter().map(option).collect_view();
        match run[0].group {
            "" => options.into_any(),
            heading => view! { <optgroup label=heading>{options}</optgroup> }.into_any(),
        }
    };
    choices.chunk_by(|one, other| one.group == other.group).map(run).collect_view().into_any()
}

/// A button that stays pressed.
pub fn toggle(label: &'static str, is_pressed: Memo<bool>, press: Box<dyn Fn()>) -> AnyView {
    let pressed = move || is_pressed.get().to_string();
    view! { <button type="button" class="button" aria-pressed=pressed on:click=move |_| press()>{label}</button> }
        .into_any()
}
