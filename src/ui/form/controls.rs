//! The control for each kind of field.

use endroll_calculators::field::{Choice, Field, Kind, Range, Value};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::frame::frame;
use super::state::Control;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{button, group, live, options, span, text_input};

pub fn plain(control: Control) -> AnyView {
    let inside = match control.field.kind {
        Kind::Switch => switch(control),
        Kind::Choice(_) => select(control),
        Kind::List(_) => checkboxes(control),
        Kind::Number(_) | Kind::NumberOr(..) | Kind::Text => text_box(control),
    };
    frame(control, inside)
}

/// A number that can be typed, dragged or rolled.
pub fn die(control: Control, sides: Option<&'static Field>) -> AnyView {
    let Control { sheet, field, shown } = control;
    let Some(Range { min, max, .. }) = field.range() else { return plain(control) };
    let max = move || sides.map_or(max, |sides| sheet.inputs.read().number(sides));
    let slider = attributes()
        .set("type", "range")
        .set("aria-label", format!("{} slider", field.label))
        .set("min", min)
        .bind("max", max)
        .property("value", move || shown.read().value.as_ref().and_then(Value::number))
        .on_value("input", move |text| control.choose(&text));
    let rolled = move || min + (js_sys::Math::random() * (untrack(max) - min + 1.0)).floor();
    let roll = button("button", "Roll", move || sheet.set(field, Some(rolled().into())));
    frame(control, group("die", vec![text_box(control), view! { <input {..slider.done()} /> }.into_any(), roll]))
}

fn text_box(control: Control) -> AnyView {
    let Control { sheet, field, shown } = control;
    let tidy = move || {
        // A box can lose the focus by being removed along with its page.
        if shown.try_read_untracked().is_some_and(|shown| shown.mistake.is_none()) {
            sheet.forget_drafts(&vec![(field, None)]);
        }
    };
    let input = control
        .identity()
        .set("inputmode", keyboard(field))
        .bind("placeholder", move || shown.read().placeholder.clone())
        .bind("aria-invalid", move || shown.read().mistake.is_some().then_some(true))
        .on_value("input", move |text| sheet.type_in(field, text))
        .on("keydown", move |event| step_with_arrows(control, &event))
        .upon("blur", tidy);
    let input = text_input(input, Box::new(move |_| Some(shown.read().text.clone())));
    group("box", vec![input, span("unit", field.unit)])
}

/// A phone's number pad has no minus sign and no letters.
fn keyboard(field: &Field) -> &'static str {
    match field.kind {
        Kind::Number(Range { min: 0.0.., places: 0, .. }) => "numeric",
        Kind::Number(Range { min: 0.0.., .. }) => "decimal",
        _ => "text",
    }
}

fn step_with_arrows(Control { sheet, field, .. }: Control, event: &KeyboardEvent) {
    let direction = match event.key().as_str() {
        "ArrowUp" => 1.0,
        "ArrowDown" => -1.0,
        _ => return,
    };
    let Some(range) = field.range() else { return };
    event.prevent_default();
    let step = field.step.min(1.0) * if event.shift_key() { 10.0 } else { 1.0 };
    let stepped = range.snap(sheet.inputs.read_untracked().number(field) + direction * step);
    sheet.set(field, Some(stepped.into()));
}

fn switch(control: Control) -> AnyView {
    let input = control
        .identity()
        .set("type", "checkbox")
        .property("checked", move || control.shown.read().value == Some(true.into()))
        .on("change", move |event| control.sheet.set(control.field, Some(event_target_checked(&event).into())));
    view! { <input class="switch" {..input.done()} /> }.into_any()
}

fn select(control: Control) -> AnyView {
    let (field, offered) = (control.field, control.offered());
    let list = live(move || {
        let picked = control.shown.read().text.clone();
        let can_be_empty =
            field.default.is_empty() && field.choice_by_id("").is_none() && (field.auto.is_none() || picked.is_empty());
        let none = Choice::new("", "None");
        options(&can_be_empty.then_some(&none).into_iter().chain(offered.get()).collect::<Vec<_>>(), &picked)
    });
    let select = control.identity().on_value("change", move |id| control.choose(&id));
    view! { <select {..select.done()}>{list}</select> }.into_any()
}

fn checkboxes(control: Control) -> AnyView {
    let checkbox = move |choice: &'static Choice| {
        let toggle = move |event| {
            let mut ids = control.sheet.inputs.read_untracked().words(control.field);
            ids.retain(|id| *id != choice.id);
            ids.extend(event_target_checked(&event).then(|| choice.id.clone()));
            control.choose(&Value::Words(ids).link_text());
        };
        let input = control
            .named()
            .set("type", "checkbox")
            .set("value", choice.id.as_str())
            .property("checked", move || control.is_picked(choice))
            .on("change", toggle);
        view! { <label class="chip"><input {..input.done()} />{choice.label.as_str()}</label> }.into_any()
    };
    let offered = control.offered();
    let boxes = live(move || offered.get().into_iter().map(checkbox).collect::<Vec<_>>().into_any());
    let chips = attributes().set("role", "group").set("aria-labelledby", control.part_id("label"));
    view! { <div class="chips" {..chips.done()}>{boxes}</div> }.into_any()
}
