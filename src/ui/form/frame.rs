//! What surrounds every control: its label, its help, the mark of a typed value, and its error.

use endroll_calculators::field::Field;
use leptos::prelude::*;

use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::widgets::{alert, flag, live, nothing, when};

pub fn id(field: &Field) -> String {
    format!("field-{}", field.key)
}

/// For `aria-describedby`.
pub fn description(field: &Field) -> String {
    format!("about-{}", field.key)
}

pub fn badge(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

/// `is_group` is for a set of checkboxes, which no one `<label>` can name.
pub fn frame(sheet: Sheet, field: &'static Field, is_group: bool, control: AnyView) -> AnyView {
    // Text that cannot be seen cannot be mended, so it must not withhold the figures.
    on_cleanup(move || {
        sheet.drafts.try_update(|drafts| drafts.retain(|draft| draft.field != field));
    });
    let is_helping = RwSignal::new(false);
    let is_overridden = flag(move || field.auto.is_some() && is_typed_over_something(sheet, field));
    let is_looked_up = move || field.auto.is_some() && sheet.inputs.read().typed(field).is_none();
    let class = move || match () {
        () if sheet.differs(field) => "field differs",
        () if is_looked_up() => "field looked-up",
        () => "field",
    };
    let help_button = (!field.help.is_empty()).then(|| {
        view! {
            <button
                type="button"
                class="help"
                aria-label=format!("About {}", field.full_label())
                aria-expanded=move || is_helping.get().to_string()
                on:click=move |_| is_helping.update(|is_helping| *is_helping = !*is_helping)
            >
                "?"
            </button>
        }
    });
    let mistake = Memo::new(move |_| sheet.draft(field).and_then(|draft| draft.mistake));
    let owner = (!field.owner.is_empty()).then(|| badge("unseen", format!("{}: ", field.owner)));
    view! {
        <div class=class>
            <div class="label">
                <label id=format!("label-{}", field.key) for=(!is_group).then(|| id(field))>{owner}{field.label}</label>
                {help_button}
                {when(move || is_overridden.get() || sheet.differs(field), move || reset_button(sheet, field))}
            </div>
            {control}
            <div class="about" id=description(field)>
                {live(move || mistake.get().map_or_else(nothing, alert))}
                <p class=move || if is_helping.get() { "note" } else { "unseen" }>{field.help}</p>
            </div>
        </div>
    }
    .into_any()
}

fn is_typed_over_something(sheet: Sheet, field: &Field) -> bool {
    let inputs = sheet.inputs.read();
    inputs.typed(field).is_some() && field.auto.and_then(|auto| auto(&inputs)).is_some()
}

fn reset_button(sheet: Sheet, field: &'static Field) -> AnyView {
    let mark = move || match () {
        () if sheet.differs(field) => "differs",
        () if field.is_observed() => "as seen",
        () => "typed",
    };
    let reset = move |_| {
        sheet.reset(field);
        page::focus(&id(field));
    };
    let label = move || format!("{}: reset {}", mark(), field.full_label());
    view! { <button type="button" class="reset" aria-label=label title="Reset" on:click=reset>{mark}</button> }
        .into_any()
}
