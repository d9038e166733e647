//! What every control has: its state, and the frame with its label, help, error and remark.

use endroll_model::field::{FieldSpec, Kind, Value};
use endroll_tools::editor::{Editor, Origin, Shown};
use leptos::prelude::*;

use crate::browser::page;
use crate::components::common::{Alert, aria};
use crate::state::{Controls, Sheet};

#[derive(Clone, Copy)]
pub struct Control {
    pub sheet: Sheet,
    pub field: &'static FieldSpec,
    pub shown: ReadSignal<Shown>,
}

impl Control {
    pub fn new(field: &'static FieldSpec) -> Self {
        let shown = expect_context::<Controls>().follow(move |editor, inputs| editor.shown(field, inputs));
        Self { sheet: expect_context(), field, shown }
    }

    pub fn id(self) -> String {
        self.part_id("field")
    }

    /// The id of one of its parts: "label", "about".
    pub fn part_id(self, part: &str) -> String {
        format!("{part}-{}", self.field.key)
    }

    pub fn name(self) -> String {
        self.shown.read().name.clone()
    }

    pub fn text(self) -> String {
        self.shown.read().text.clone()
    }

    pub fn number(self) -> Option<f64> {
        self.shown.read().value.as_ref()?.number()
    }

    pub fn set(self, value: Option<Value>) {
        self.sheet.edit(|editor| editor.set(self.field, value));
    }

    /// Sets the field from the value of an option or a slider.
    pub fn choose(self, text: &str) {
        self.set(self.field.parse(text).ok().flatten());
    }
}

#[component]
pub fn Frame(control: Control, children: Children) -> impl IntoView {
    let Control { sheet, field, shown } = control;
    on_cleanup(move || {
        sheet.editor.try_maybe_update(|editor| (editor.abandon(field), ()));
    });
    let class = move || match shown.read().origin {
        Origin::Differs => "field differs",
        Origin::LookedUp => "field looked-up",
        Origin::Unknown(_) => "field unknown",
        Origin::Plain | Origin::TypedOver => "field",
    };
    // No one `<label>` can name a set of checkboxes, so their group points at it instead.
    let names = (!matches!(field.kind, Kind::List(_))).then(|| control.id());
    let owner = (!field.owner.is_empty()).then(|| view! { <span class="unseen">{field.owner} ": "</span> });
    let is_helping = RwSignal::new(false);
    let help_button = (!field.help.is_empty()).then(|| {
        view! {
            <button
                class="help"
                aria-label=format!("About {}", field.full_label())
                aria-expanded=move || aria(is_helping.get())
                on:click=move |_| is_helping.set(!is_helping.get())
            >
                "?"
            </button>
        }
    });
    view! {
        <div class=class>
            <div class="label">
                <label id=control.part_id("label") for=names>{owner}{move || shown.read().label}</label>
                {help_button}
                <ResetButton control />
            </div>
            {children()}
            <div class="about" id=control.part_id("about")>
                <Messages control />
                <p class=move || if is_helping.get() { "note" } else { "unseen" }>{field.help}</p>
            </div>
        </div>
    }
}

/// Marks a value that was typed over another, and takes it away.
#[component]
fn ResetButton(control: Control) -> impl IntoView {
    let Control { sheet, field, shown } = control;
    let reset = move |_| {
        sheet.edit(|editor| editor.reset(field));
        page::focus(&control.id());
    };
    move || {
        let mark = match shown.read().origin {
            Origin::Differs => "differs",
            Origin::TypedOver => "typed",
            Origin::Plain | Origin::LookedUp | Origin::Unknown(_) => return None,
        };
        let label = format!("{mark}: reset {}", field.full_label());
        Some(view! { <button class="reset" title="Reset" aria-label=label on:click=reset>{mark}</button> })
    }
}

/// What is wrong with the text, or what is asked for, or what the last change did besides.
#[component]
fn Messages(control: Control) -> impl IntoView {
    let other_way = move |_| {
        control.sheet.edit_with_history(Editor::take_other_way);
        page::focus(&control.id());
    };
    move || match control.shown.get() {
        Shown { mistake: Some(text), .. } => view! { <Alert text /> }.into_any(),
        Shown { origin: Origin::Unknown(request), .. } => view! { <p class="notice warning">{request}</p> }.into_any(),
        Shown { remark: Some((text, button)), .. } => {
            view! { <p class="remark">{text} " " <button class="quiet" on:click=other_way>{button}</button></p> }
                .into_any()
        }
        Shown { .. } => ().into_any(),
    }
}
