//! The control for each kind of field.

use endroll_calculators::field::{Choice, Field, Kind, Range, Value};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::frame::{self, frame};
use crate::sheet::Sheet;
use crate::ui::widgets::{button, effect, group, live, options};

pub fn control(sheet: Sheet, field: &'static Field) -> AnyView {
    match field.kind {
        Kind::Switch => frame(sheet, field, false, switch(sheet, field)),
        Kind::Choice(_) => frame(sheet, field, false, select(sheet, field)),
        Kind::List(_) => frame(sheet, field, true, checkboxes(sheet, field)),
        Kind::Number(_) | Kind::NumberOr(..) | Kind::Numbers(_) | Kind::Text => {
            frame(sheet, field, false, text_box(sheet, field))
        }
    }
}

/// A number that can be typed, dragged or rolled.
pub fn die(sheet: Sheet, field: &'static Field, sides: Option<&'static Field>) -> AnyView {
    let Some(Range { min, max, .. }) = field.range() else { return control(sheet, field) };
    let max = move || sides.map_or(max, |sides| sheet.inputs.read().number(sides));
    let slider = view! {
        <input
            type="range"
            aria-label=format!("{} slider", field.label)
            min=min.to_string()
            max=move || max().to_string()
            prop:value=move || sheet.inputs.read().number(field).to_string()
            on:input=move |event| sheet.set(field, field.parse(&event_target_value(&event)).ok().flatten())
        />
    };
    let roll =
        move || sheet.set(field, Some((min + (js_sys::Math::random() * (untrack(max) - min + 1.0)).floor()).into()));
    frame(
        sheet,
        field,
        false,
        group("die", vec![text_box(sheet, field), slider.into_any(), button("button", "Roll", roll)]),
    )
}

fn text_box(sheet: Sheet, field: &'static Field) -> AnyView {
    let input = NodeRef::<leptos::html::Input>::new();
    let text_of = move |value: Option<Value>| value.map(|value| field.typed_text(&value)).unwrap_or_default();
    effect(move || {
        let text = sheet.draft(field).map_or_else(|| text_of(sheet.inputs.read().value(field)), |draft| draft.text);
        // Writing the same text back would move the caret.
        if let Some(input) = input.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
    });
    let is_wrong = move || sheet.draft(field).is_some_and(|draft| draft.mistake.is_some());
    let tidy = move |_| {
        // A box can lose the focus by being removed along with its page.
        if !sheet.drafts.is_disposed() && !untrack(is_wrong) {
            sheet.forget_drafts(&vec![(field, None)]);
        }
    };
    view! {
        <div class="box">
            <input
                type="text"
                node_ref=input
                id=frame::id(field)
                name=move || sheet.name(field.key)
                inputmode=keyboard(field)
                autocomplete="off"
                spellcheck="false"
                placeholder=move || text_of(sheet.inputs.read().untyped_value(field))
                aria-describedby=frame::description(field)
                aria-invalid=move || is_wrong().then_some("true")
                on:input=move |event| sheet.type_in(field, event_target_value(&event))
                on:keydown=move |event| step_with_arrows(sheet, field, &event)
                on:blur=tidy
            />
            <span class="unit">{field.unit}</span>
        </div>
    }
    .into_any()
}

/// A phone's number pad has no minus sign and no letters.
fn keyboard(field: &Field) -> &'static str {
    match field.kind {
        Kind::Number(Range { min: 0.0.., places: 0, .. }) => "numeric",
        Kind::Number(Range { min: 0.0.., .. }) => "decimal",
        _ => "text",
    }
}

fn step_with_arrows(sheet: Sheet, field: &'static Field, event: &KeyboardEvent) {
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

fn switch(sheet: Sheet, field: &'static Field) -> AnyView {
    view! {
        <input
            type="checkbox"
            class="switch"
            id=frame::id(field)
            name=move || sheet.name(field.key)
            aria-describedby=frame::description(field)
            prop:checked=move || sheet.inputs.read().is_on(field)
            on:change=move |event| sheet.set(field, Some(event_target_checked(&event).into()))
        />
    }
    .into_any()
}

fn select(sheet: Sheet, field: &'static Field) -> AnyView {
    let offered = Memo::new(move |_| {
        let inputs = sheet.inputs.read();
        (field.offered_choices(&inputs), inputs.word(field))
    });
    let list = live(move || {
        let (choices, picked) = offered.get();
        let can_be_empty =
            field.default.is_empty() && field.choice_by_id("").is_none() && (field.auto.is_none() || picked.is_empty());
        let none = Choice::new("", "None");
        options(&can_be_empty.then_some(&none).into_iter().chain(choices).collect::<Vec<_>>(), &picked)
    });
    view! {
        <select
            id=frame::id(field)
            name=move || sheet.name(field.key)
            aria-describedby=frame::description(field)
            on:change=move |event| sheet.set(field, field.parse(&event_target_value(&event)).ok().flatten())
        >
            {list}
        </select>
    }
    .into_any()
}

fn checkboxes(sheet: Sheet, field: &'static Field) -> AnyView {
    let checkbox = move |choice: &'static Choice| {
        let toggle = move |event| {
            let mut ids = sheet.inputs.read_untracked().words(field);
            ids.retain(|id| *id != choice.id);
            ids.extend(event_target_checked(&event).then(|| choice.id.clone()));
            sheet.set(field, field.parse(&Value::Words(ids).link_text()).ok().flatten());
        };
        view! {
            <label class="chip">
                <input
                    type="checkbox"
                    name=move || sheet.name(field.key)
                    value=choice.id.as_str()
                    prop:checked=move || sheet.inputs.read().words(field).contains(&choice.id)
                    on:change=toggle
                />
                {choice.label.as_str()}
            </label>
        }
    };
    let offered = Memo::new(move |_| field.offered_choices(&sheet.inputs.read()));
    view! {
        <div class="chips" role="group" aria-labelledby=format!("label-{}", field.key)>
            {live(move || offered.get().into_iter().map(checkbox).collect_view().into_any())}
        </div>
    }
    .into_any()
}
