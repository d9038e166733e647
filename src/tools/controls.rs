//! Controls for a tool's own settings, which are not fields of the calculator.

use endroll_calculators::field::{Choice, number};
use endroll_calculators::link::Tools;
use leptos::prelude::*;

use crate::ui::Live;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{alert, live, nothing, options, text, text_input};

pub fn labelled(label: AnyView, control: AnyView) -> AnyView {
    view! { <label class="setting"><span class="label">{label}</span>{control}</label> }.into_any()
}

/// `state` gives the choices, and the id of the one picked.
pub fn select(
    label: &'static str,
    name: &'static str,
    state: Live<(Vec<Choice>, String)>,
    pick: Box<dyn Fn(String)>,
) -> AnyView {
    let state = Memo::new(move |_| state());
    let list = live(move || state.with(|(choices, picked)| options(&choices.iter().collect::<Vec<_>>(), picked)));
    let control = view! { <select {..attributes().set("name", name).on_value("change", pick).done()}>{list}</select> };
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

pub fn number_box(state: impl Fn() -> Number + Copy + Send + Sync + 'static, set: Box<dyn Fn(Option<f64>)>) -> AnyView {
    let mistake = RwSignal::new(String::new());
    let wanted = move |typed: &str| {
        let number = state();
        (number.read(typed).unwrap_or(None) != number.value).then(|| {
            mistake.set(String::new());
            number.text()
        })
    };
    let type_in = move |typed: String| {
        let read = untrack(state).read(&typed);
        mistake.set(read.clone().err().unwrap_or_default());
        set(read.unwrap_or(None));
    };
    let input =
        text_input(attributes().bind("name", move || state().name).on_value("input", type_in), Box::new(wanted));
    let label = text(move || format!("{}{}", state().label, if state().is_percent { ", %" } else { "" }));
    let message = live(move || if mistake.read().is_empty() { nothing() } else { alert(mistake.get()) });
    vec![labelled(label, input), message].into_any()
}

impl Number {
    fn read(&self, typed: &str) -> Result<Option<f64>, String> {
        let typed = Some(typed).filter(|typed| !typed.trim().is_empty());
        typed
            .map(|typed| number::parse(typed, Tools::ANY_NUMBER, "%").map(|value| self.scaled(value, 0.01)))
            .transpose()
    }

    fn text(&self) -> String {
        self.value.map(|value| self.scaled(value, 100.0).to_string()).unwrap_or_default()
    }

    /// Rounded, so that 0.95 and 95% turn into each other exactly.
    fn scaled(&self, value: f64, factor: f64) -> f64 {
        if self.is_percent { (value * factor * 1e12).round() / 1e12 } else { value }
    }
}
