//! Small pieces that many components use.

use endroll_model::field::Choice;
use leptos::ev::{self, DragEvent, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::files::{self, File};
use crate::browser::{clipboard, page};
use crate::state::Toast;

/// A message about bad input, which screen readers announce.
#[component]
pub fn Alert(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="alert" role="alert">{text}</p> }
}

/// What an action did, or why it failed.
#[component]
pub fn Outcome(outcome: Result<String, String>) -> impl IntoView {
    match outcome {
        Ok(done) => view! { <p class="note">{done}</p> }.into_any(),
        Err(text) => view! { <Alert text /> }.into_any(),
    }
}

/// What the last action did or why it failed, a sentence for each of its parts.
#[component]
pub fn Outcomes(#[prop(into)] outcomes: Signal<Vec<Result<String, String>>>) -> impl IntoView {
    let each = move || outcomes.get().into_iter().map(|outcome| view! { <Outcome outcome /> }).collect_view();
    view! { <div class="outcomes" aria-live="polite">{each}</div> }
}

/// Names the browser's tab.
#[component]
pub fn Title(#[prop(into)] text: Signal<String>) -> impl IntoView {
    Effect::new(move || page::set_title(&text.read()));
}

/// A text box that follows `text`. It is never given the text that it already has, so the caret stays put.
#[component]
pub fn TextInput(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        if let Some(input) = input.get().filter(|input| *text.read() != input.value()) {
            input.set_value(&text.read());
        }
    });
    view! { <input type="text" autocomplete="off" spellcheck="false" node_ref=input /> }
}

/// The inside of a `<select>`.
#[component]
pub fn Options(choices: Vec<Choice>, #[prop(into)] picked: Signal<String>) -> impl IntoView {
    let option = move |choice: &Choice| {
        let id = choice.id.clone();
        view! { <option value=choice.id.clone() prop:selected=move || *picked.read() == id>{choice.label.clone()}</option> }
    };
    let group = |run: &[Choice]| {
        let options = run.iter().map(option).collect_view();
        match run[0].group {
            "" => options.into_any(),
            heading => view! { <optgroup label=heading>{options}</optgroup> }.into_any(),
        }
    };
    choices.chunk_by(|one, other| one.group == other.group).map(group).collect_view()
}

/// A fold whose content costs nothing until it is opened.
#[component]
pub fn LazyFold(#[prop(into)] summary: ViewFn, children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <details on:toggle=move |event| is_open.set(page::is_open(&event))>
            <summary>{summary.run()}</summary>
            <Show when=move || is_open.get()>{children()}</Show>
        </details>
    }
}

/// A button with a panel under it, which Escape or a click elsewhere closes.
#[component]
pub fn Menu(label: &'static str, children: Children) -> impl IntoView {
    let (menu, button) = (NodeRef::<leptos::html::Details>::new(), NodeRef::<leptos::html::Summary>::new());
    let clicks = window_event_listener(ev::click, move |click| {
        menu.get_untracked().filter(|menu| page::is_outside(&click, menu)).inspect(|menu| menu.set_open(false));
    });
    on_cleanup(move || clicks.remove());
    let press = move |event: KeyboardEvent| {
        if let Some((menu, button)) = menu.get().zip(button.get()).filter(|_| event.key() == "Escape") {
            menu.set_open(false);
            button.focus().ok();
        }
    };
    view! {
        <details class="menu" node_ref=menu on:keydown=press>
            <summary class="button" node_ref=button>{label}</summary>
            <div class="panel">{children()}</div>
        </details>
    }
}

/// A button that opens files, inside an area that takes dropped ones.
#[component]
pub fn FileDrop(
    label: &'static str,
    #[prop(into)] hint: String,
    #[prop(into)] take: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let take_dropped = move |event: DragEvent| {
        event.prevent_default();
        event.stop_propagation();
        take.run((files::dropped(&event),));
    };
    view! {
        <div class="file-drop" on:drop=take_dropped>
            <label class="button">
                {label}
                <input class="unseen" type="file" multiple on:change=move |event| take.run((files::chosen(&event),)) />
            </label>
            <span>{hint}</span>
        </div>
    }
}

/// Copies text. If the browser refuses, it shows the text to copy by hand.
#[component]
pub fn CopyButton(
    label: &'static str,
    /// What the toast says.
    done: &'static str,
    class: &'static str,
    #[prop(into)] text: Callback<(), String>,
) -> impl IntoView {
    let (toast, refused) = (expect_context::<Toast>(), RwSignal::new(None::<String>));
    let copy = move |_| {
        let text = untrack(|| text.run(()));
        leptos::task::spawn_local(async move {
            let is_copied = clipboard::copy(&text).await;
            refused.try_set((!is_copied).then_some(text));
            if is_copied {
                toast.show(done);
            }
        });
    };
    view! {
        <button class=class on:click=copy>{label}</button>
        <Show when=move || refused.read().is_some()>
            <div class="by-hand">
                <Alert text="This browser would not copy it. Copy it from here:" />
                <p class="game-text">{refused}</p>
            </div>
        </Show>
    }
}

/// "true" or "false", as ARIA wants it.
pub fn aria(is_so: bool) -> &'static str {
    if is_so { "true" } else { "false" }
}
