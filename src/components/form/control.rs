//! What every control has: its state, and the frame with its label, help, error and remark.

use endroll_model::field::{FieldSpec, Value};
use endroll_tools::editor::{Editor, Origin, Shown};
use leptos::prelude::*;

use crate::browser::page;
use crate::components::common::{Alert, aria};
use crate::state::{Controls, PageState, Results};

/// The most characters of a value that fit in a button beside a label.
const SHORT_VALUE: usize = 5;

#[derive(Clone, Copy)]
pub struct Control {
    pub state: PageState,
    pub field: &'static FieldSpec,
    pub shown: ReadSignal<Shown>,
}

impl Control {
    pub fn new(field: &'static FieldSpec) -> Self {
        let shown = expect_context::<Controls>().follow(move |editor, inputs| editor.shown(field, inputs));
        Self { state: expect_context(), field, shown }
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
        self.state.edit(|editor| editor.set(self.field, value));
    }

    pub fn type_in(self, text: String) {
        self.state.edit(|editor| editor.type_in(self.field, text));
    }

    pub fn finish_typing(self) {
        // A box can lose the focus by being removed along with its page.
        self.state.open.try_update(|open| open.finish_typing(self.field));
    }

    /// The ids that a list holds.
    pub fn ids(self) -> Vec<String> {
        self.shown.read().value.as_ref().map(|value| value.ids().to_vec()).unwrap_or_default()
    }

    pub fn set_ids(self, ids: Vec<String>) {
        self.choose(&Value::Words(ids).link_text());
    }

    /// Sets the field from the value of an option or a slider.
    pub fn choose(self, text: &str) {
        self.set(self.field.parse(text).ok().flatten());
    }
}

#[component]
pub fn Frame(control: Control, #[prop(optional)] is_group: bool, children: Children) -> impl IntoView {
    let Control { state, field, shown } = control;
    on_cleanup(move || {
        state.open.try_maybe_update(|open| (open.abandon(field), ()));
    });
    let needs = expect_context::<Results>().needs;
    let request = Memo::new(move |_| needs.read().iter().find(|it| it.key == field.key).map(|it| it.request.clone()));
    let class = move || match shown.read().origin {
        _ if request.read().is_some() => "field needed",
        Origin::Differs => "field differs",
        Origin::LookedUp | Origin::Guessed => "field filled",
        Origin::Plain | Origin::TypedOver(_) => "field",
    };
    // No one `<label>` can name a set of checkboxes, so their group points at it instead.
    let names = (!is_group).then(|| control.id());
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
                <Mark control />
            </div>
            {children()}
            <div class="about" id=control.part_id("about")>
                <Messages control />
                {move || request.get().map(|request| view! { <p class="unseen">{request}</p> })}
                <p class=move || if is_helping.get() { "note" } else { "unseen" }>{field.help}</p>
            </div>
        </div>
    }
}

/// Marks a guess, or a value that was typed over another and can be taken away.
#[component]
fn Mark(control: Control) -> impl IntoView {
    let Control { field, shown, .. } = control;
    let button = move |text: String| {
        let label = format!("{text} for {}", field.full_label());
        view! { <button class="reset" aria-label=label on:click=move |_| reset(control)>{text}</button> }.into_any()
    };
    move || match shown.get() {
        Shown { unexplained: Some(_), .. } => ().into_any(),
        Shown { origin: Origin::Differs, .. } => button("Same as A".to_owned()),
        Shown { origin: Origin::TypedOver(looked_up), .. } if looked_up.len() <= SHORT_VALUE => {
            button(format!("Reset to {looked_up}"))
        }
        Shown { origin: Origin::TypedOver(_), .. } => button("Reset".to_owned()),
        Shown { origin: Origin::Guessed, .. } => view! { <span class="badge guess">"guess"</span> }.into_any(),
        Shown { .. } => ().into_any(),
    }
}

fn reset(control: Control) {
    control.state.edit(|editor| editor.reset(control.field));
    page::focus(&control.id());
}

/// What is wrong with the text, or what the last change did besides, or what of a total is unexplained.
#[component]
fn Messages(control: Control) -> impl IntoView {
    let undo = move |_| {
        control.state.edit_with_history(Editor::undo);
        page::focus(&control.id());
    };
    move || {
        match control.shown.get() {
        Shown { mistake: Some(text), .. } => view! { <Alert text /> }.into_any(),
        Shown { remark: Some((text, can_undo)), .. } => {
            let button = can_undo.then(|| view! { <button class="quiet" on:click=undo>"Undo"</button> });
            view! { <p class="remark">{text} " " {button}</p> }.into_any()
        }
        Shown { unexplained: Some(text), .. } => {
            view! { <p class="remark">{text} " " <button class="quiet" on:click=move |_| reset(control)>"Drop it"</button></p> }
                .into_any()
        }
        Shown { .. } => ().into_any(),
    }
    }
}
