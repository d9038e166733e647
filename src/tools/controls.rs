//! Controls for a tool's own settings, which are not fields of the calculator.

use endroll_calculators::field::{Choice, number};
use endroll_calculators::link::Tools;
use leptos::prelude::*;

use crate::ui::widgets::{alert, effect, live, nothing, options};

type Source<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn labelled(label: AnyView, control: AnyView) -> AnyView {
    view! { <label class="setting"><span class="label">{label}</span>{control}</label> }.into_any()
}

/// `state` gives the choices, and the id of the one picked.
pub fn select(
    label: &'static str,
    name: &'static str,
    state: Source<(Vec<Choice>, String)>,
    pick: Box<dyn Fn(String)>,
) -> AnyView {
    let state = Memo::new(move |_| state());
    let list = live(move || state.with(|(choices, picked)| options(&choices.iter().collect::<Vec<_>>(), picked)));
    let control = view! { <select name=name on:change=move |event| pick(event_target_value(&event))>{list}</select> };
    labelled(label.into_any(), control.into_any())
}

/// What a number box shows.
pub struct Number {
    pub label: &'static str,
    pub name: &'static str,
    pub value: Option<f64>,
    /// The value is from 0 to 1, and is typed from 0 to 100.
    pub is_percent: bool,
}

pub fn number_box(state: Source<Number>, set: Box<dyn Fn(Option<f64>)>) -> AnyView {
    let state = StoredValue::new(state);
    let state = move || state.with_value(|state| state());
    let scale = move || if state().is_percent { 100.0 } else { 1.0 };
    let (input, mistake) = (NodeRef::<leptos::html::Input>::new(), RwSignal::new(String::new()));
    // Rounded, so that 0.95 and 95% turn into each other exactly.
    let tidy = |value: f64| (value * 1e12).round() / 1e12;
    let read = move |text: &str| match text.trim() {
        "" => Ok(None),
        text => number::parse(text, Tools::ANY_NUMBER, "%").map(|typed| Some(tidy(typed / untrack(scale)))),
    };
    effect(move || {
        let (value, scale) = (state().value, scale());
        if let Some(input) = input.get().filter(|input| read(&input.value()).unwrap_or(None) != value) {
            input.set_value(&value.map(|value| tidy(value * scale).to_string()).unwrap_or_default());
            mistake.set(String::new());
        }
    });
    let type_in = move |event| {
        let typed = read(&event_target_value(&event));
        mistake.set(typed.clone().err().unwrap_or_default());
        set(typed.unwrap_or(None));
    };
    let control =
        view! { <input type="text" autocomplete="off" node_ref=input name=move || state().name on:input=type_in /> };
    let label = live(move || format!("{}{}", state().label, if state().is_percent { ", %" } else { "" }).into_any());
    let message = live(move || if mistake.read().is_empty() { nothing() } else { alert(mistake.get()) });
    vec![labelled(label, control.into_any()), message].into_any()
}
