//! Controls for a tool's own settings, which are not fields of the page.

use endroll_model::field::{Choice, number};
use endroll_model::link::Study;
use leptos::prelude::*;

use crate::components::common::{Alert, Options, TextInput};

#[component]
pub fn Setting(#[prop(into)] label: Signal<String>, children: Children) -> impl IntoView {
    view! { <label class="setting"><span class="label">{label}</span>{children()}</label> }
}

#[component]
pub fn SelectSetting(
    label: &'static str,
    name: &'static str,
    choices: Memo<Vec<Choice>>,
    /// The id of the choice in force.
    picked: Signal<String>,
    #[prop(into)] pick: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <Setting label>
            <select name=name on:change=move |event| pick.run((event_target_value(&event),))>
                {move || view! { <Options choices=choices.get() picked /> }}
            </select>
        </Setting>
    }
}

#[component]
pub fn NumberSetting(
    label: &'static str,
    #[prop(into)] name: Signal<&'static str>,
    value: Signal<Option<f64>>,
    /// The value is from 0 to 1, and is typed from 0 to 100.
    #[prop(into, optional)]
    is_percent: Signal<bool>,
    #[prop(into)] set: Callback<(Option<f64>,)>,
) -> impl IntoView {
    // Rounded, so that 0.95 and 95% turn into each other exactly.
    let scaled =
        move |value: f64, factor: f64| if is_percent.get() { (value * factor * 1e12).round() / 1e12 } else { value };
    let read = move |text: &str| {
        let text = Some(text).filter(|text| !text.trim().is_empty());
        text.map(|text| number::parse(text, Study::ANY_NUMBER, "%").map(|value| scaled(value, 0.01))).transpose()
    };
    let typed = RwSignal::new(String::new());
    // What was typed stays for as long as it means the value in force.
    let text = Memo::new(move |_| match typed.get() {
        typed if read(&typed).unwrap_or(None) == value.get() => typed,
        _ => value.get().map(|value| scaled(value, 100.0).to_string()).unwrap_or_default(),
    });
    let type_in = move |event| {
        let text = event_target_value(&event);
        set.run((untrack(|| read(&text)).unwrap_or(None),));
        typed.set(text);
    };
    view! {
        <Setting label=Signal::derive(move || format!("{label}{}", if is_percent.get() { ", %" } else { "" }))>
            <TextInput text {..} name=move || name.get() on:input=type_in />
        </Setting>
        {move || read(&text.read()).err().map(|text| view! { <Alert text /> })}
    }
}
