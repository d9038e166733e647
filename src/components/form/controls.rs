//! The control for each kind of field.
//!
//! With `autocomplete="off"`, the browser does not save every control in its history each time the address changes.

use endroll_model::field::{Choice, FieldSpec, Kind, Range};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::control::{Control, Frame};
use crate::components::common::{Options, TextInput};
use crate::state::Controls;

#[component]
pub fn FieldControl(field: &'static FieldSpec) -> impl IntoView {
    let control = Control::new(field);
    view! {
        <Frame control is_group=matches!(field.kind, Kind::List(_) | Kind::Bag(_))>
            {match field.kind {
                Kind::Switch => view! { <Switch control /> }.into_any(),
                Kind::Choice(_) => view! { <Select control /> }.into_any(),
                Kind::List(_) | Kind::Bag(_) => view! { <Checkboxes control /> }.into_any(),
                Kind::Number(_) | Kind::NumberOr(..) | Kind::Text => view! { <TextBox control /> }.into_any(),
            }}
        </Frame>
    }
}

/// A number that can be typed, dragged or rolled. `sides` says how high it rolls, if not to its own maximum.
#[component]
pub fn Die(field: &'static FieldSpec, sides: Option<&'static FieldSpec>) -> impl IntoView {
    let control = Control::new(field);
    let (min, most) = field.range().map_or((0.0, 0.0), |range| (range.min, range.max));
    let max = move || sides.and_then(|sides| control.state.inputs.read().number(sides)).unwrap_or(most);
    let roll = move |_| control.set(Some((min + (js_sys::Math::random() * (untrack(max) - min + 1.0)).floor()).into()));
    view! {
        <Frame control>
            <div class="die">
                <TextBox control />
                <input
                    type="range"
                    aria-label=format!("{} slider", field.label)
                    min=min
                    max=max
                    prop:value=move || control.text()
                    on:input=move |event| control.choose(&event_target_value(&event))
                />
                <button class="button" on:click=roll>"Roll"</button>
            </div>
        </Frame>
    }
}

/// A skill or a buff: a switch that sets its top level, and a box for any other.
#[component]
pub fn Level(field: &'static FieldSpec) -> impl IntoView {
    let control = Control::new(field);
    let switch = move |event| {
        let top = field.range_for(&control.state.inputs.read_untracked()).map_or(1.0, |range| range.max.max(1.0));
        control.set(Some(if event_target_checked(&event) { top } else { 0.0 }.into()));
    };
    view! {
        <Frame control>
            <input
                class="switch"
                type="checkbox"
                autocomplete="off"
                aria-label=move || format!("{} is on", control.shown.read().label)
                prop:checked=move || control.number().is_some_and(|level| level > 0.0)
                on:change=switch
            />
            <TextBox control />
        </Frame>
    }
}

#[component]
fn TextBox(control: Control) -> impl IntoView {
    let Control { field, shown, .. } = control;
    // A phone's number pad has no minus sign and no letters.
    let keyboard = match field.kind {
        Kind::Number(Range { min: 0.0.., places: 0, .. }) => "numeric",
        Kind::Number(Range { min: 0.0.., .. }) => "decimal",
        _ => "text",
    };
    view! {
        <div class="box">
            <TextInput
                text=Signal::derive(move || control.text())
                {..}
                id=control.id()
                name=move || control.name()
                inputmode=keyboard
                placeholder=move || shown.read().placeholder.clone()
                aria-describedby=control.part_id("about")
                aria-invalid=move || shown.read().mistake.is_some().then_some("true")
                on:input=move |event| control.type_in(event_target_value(&event))
                on:keydown=move |event| step_with_arrows(control, &event)
                on:blur=move |_| control.finish_typing()
            />
            <span class="unit">{field.unit}</span>
        </div>
    }
}

fn step_with_arrows(control: Control, event: &KeyboardEvent) {
    let direction = match event.key().as_str() {
        "ArrowUp" => 1.0,
        "ArrowDown" => -1.0,
        _ => return,
    };
    let Some(range) = control.field.range() else { return };
    event.prevent_default();
    let step = control.field.advice.step.min(1.0) * if event.shift_key() { 10.0 } else { 1.0 };
    let stepped = range.snap(untrack(|| control.number()).unwrap_or(0.0) + direction * step);
    control.type_in(stepped.to_string());
}

#[component]
fn Switch(control: Control) -> impl IntoView {
    view! {
        <input
            class="switch"
            type="checkbox"
            autocomplete="off"
            id=control.id()
            name=move || control.name()
            aria-describedby=control.part_id("about")
            prop:checked=move || control.number() == Some(1.0)
            on:change=move |event| control.set(Some(event_target_checked(&event).into()))
        />
    }
}

fn offered(field: &'static FieldSpec) -> ReadSignal<Vec<&'static Choice>> {
    expect_context::<Controls>().follow(move |_, inputs| field.offered_choices(inputs))
}

#[component]
fn Select(control: Control) -> impl IntoView {
    let (field, offered) = (control.field, offered(control.field));
    let picked = Memo::new(move |_| control.text());
    let empty_label = Memo::new(move |_| {
        let may_be_empty = field.default_value().is_none() && (!field.is_auto() || picked.read().is_empty());
        may_be_empty.then_some(if field.is_auto() { "Not set" } else { "None" })
    });
    let options = move || {
        let empty = empty_label.get().map(|label| Choice::new("", label));
        view! { <Options choices=empty.into_iter().chain(offered.get().into_iter().cloned()).collect() picked /> }
    };
    view! {
        <select
            autocomplete="off"
            id=control.id()
            name=move || control.name()
            aria-describedby=control.part_id("about")
            on:change=move |event| control.choose(&event_target_value(&event))
        >
            {options}
        </select>
    }
}

#[component]
fn Checkboxes(control: Control) -> impl IntoView {
    let checkbox = move |choice: &'static Choice| {
        let toggle = move |event| {
            let mut ids = untrack(|| control.ids());
            ids.retain(|id| *id != choice.id);
            ids.extend(event_target_checked(&event).then(|| choice.id.clone()));
            control.set_ids(ids);
        };
        view! {
            <label class="chip">
                <input
                    type="checkbox"
                    autocomplete="off"
                    name=move || control.name()
                    value=choice.id.as_str()
                    prop:checked=move || control.ids().contains(&choice.id)
                    on:change=toggle
                />
                {choice.label.as_str()}
            </label>
        }
    };
    let offered = offered(control.field);
    let group = move |run: &[&'static Choice]| {
        let heading = (!run[0].group.is_empty()).then(|| view! { <span class="chip-group">{run[0].group}</span> });
        view! { {heading} {run.iter().copied().map(checkbox).collect_view()} }
    };
    view! {
        <div class="chips" role="group" id=control.id() tabindex="-1" aria-labelledby=control.part_id("label")>
            {move || offered.read().chunk_by(|one, next| one.group == next.group).map(group).collect_view()}
        </div>
    }
}
