//! What surrounds every control: its label, its help, the mark of a typed value, and its error.

use endroll_calculators::field::Kind;
use leptos::prelude::*;

use super::state::{Control, Origin};
use crate::browser::page;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{alert, live, nothing, span, when};

pub fn frame(control: Control, inside: AnyView) -> AnyView {
    let Control { sheet, field, shown } = control;
    // Text that cannot be seen cannot be mended, so it must not withhold the figures.
    on_cleanup(move || {
        sheet.drafts.try_update(|drafts| drafts.retain(|draft| draft.field != field));
    });
    let class = move || match shown.read().origin {
        Origin::Differs => "field differs",
        Origin::LookedUp => "field looked-up",
        Origin::Plain | Origin::TypedOver => "field",
    };
    // No one `<label>` can name a set of checkboxes, so their group points at it instead.
    let names = (!matches!(field.kind, Kind::List(_))).then(|| control.id());
    let label = attributes().set("id", control.part_id("label")).set("for", names);
    let owner = if field.owner.is_empty() { nothing() } else { span("unseen", format!("{}: ", field.owner)) };
    let can_reset = move || matches!(shown.read().origin, Origin::Differs | Origin::TypedOver);
    let is_helping = RwSignal::new(false);
    let help = attributes().bind("class", move || if is_helping.get() { "note" } else { "unseen" });
    view! {
        <div {..attributes().bind("class", class).done()}>
            <div class="label">
                <label {..label.done()}>{owner}{field.label}</label>
                {if field.help.is_empty() { nothing() } else { help_button(control, is_helping) }}
                {when(can_reset, move || reset_button(control))}
            </div>
            {inside}
            <div class="about" {..attributes().set("id", control.part_id("about")).done()}>
                {live(move || shown.read().mistake.as_ref().map_or_else(nothing, alert))}
                <p {..help.done()}>{field.help}</p>
            </div>
        </div>
    }
    .into_any()
}

fn help_button(control: Control, is_helping: RwSignal<bool>) -> AnyView {
    let button = attributes()
        .set("aria-label", format!("About {}", control.field.full_label()))
        .bind("aria-expanded", move || is_helping.get())
        .upon("click", move || is_helping.set(!is_helping.get_untracked()));
    view! { <button class="help" {..button.done()}>"?"</button> }.into_any()
}

fn reset_button(control: Control) -> AnyView {
    let Control { sheet, field, shown } = control;
    let mark = move || match shown.read().origin {
        Origin::Differs => "differs",
        _ if field.is_observed() => "as seen",
        _ => "typed",
    };
    let reset = move || {
        sheet.reset(field);
        page::focus(&control.id());
    };
    let label = move || format!("{}: reset {}", mark(), field.full_label());
    let button = attributes().set("title", "Reset").bind("aria-label", label).upon("click", reset);
    view! { <button class="reset" {..button.done()}>{live(move || mark().into_any())}</button> }.into_any()
}
