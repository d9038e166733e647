//! Attributes and listeners for `view!` to spread: `<input {..attributes.done()} />`.
//!
//! Written inline, each attribute name and each kind of event is a type with code of its own in the wasm. These
//! four kinds serve for all of them.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{self, Event};
use leptos::tachys::html::property::prop;
use wasm_bindgen::{JsCast, JsValue};

use super::Live;

#[derive(Default)]
pub struct Attributes(Vec<AnyAttribute>);

pub fn attributes() -> Attributes {
    Attributes::default()
}

/// What an attribute can hold. `None` leaves it out.
pub trait Text {
    fn text(self) -> Option<String>;
}

impl Attributes {
    pub fn set(self, name: &'static str, value: impl Text) -> Self {
        self.fixed(name, value.text())
    }

    /// Follows the signals that `value` reads.
    pub fn bind<T: Text>(self, name: &'static str, value: impl Fn() -> T + Send + Sync + 'static) -> Self {
        self.live(name, Box::new(move || value().text()))
    }

    /// For what the player can change, and an attribute only starts: `value`, `checked`, `selected`.
    pub fn property<T: Into<JsValue>>(self, name: &'static str, value: impl Fn() -> T + Send + Sync + 'static) -> Self {
        self.live_property(name, Box::new(move || value().into()))
    }

    pub fn on<E: JsCast>(self, event: &'static str, handle: impl Fn(E) + 'static) -> Self {
        self.listener(event, Box::new(move |event| handle(event.unchecked_into())))
    }

    /// For an event whose details do not matter.
    pub fn upon(self, event: &'static str, handle: impl Fn() + 'static) -> Self {
        self.listener(event, Box::new(move |_| handle()))
    }

    /// Gives a control's value as it changes.
    pub fn on_value(self, event: &'static str, handle: impl Fn(String) + 'static) -> Self {
        self.listener(event, Box::new(move |event| handle(leptos::prelude::event_target_value(&event))))
    }

    pub fn done(self) -> Vec<AnyAttribute> {
        self.0
    }

    fn fixed(self, name: &'static str, value: Option<String>) -> Self {
        self.with(custom_attribute(name, value).into_any_attr())
    }

    fn live(self, name: &'static str, value: Live<Option<String>>) -> Self {
        self.with(custom_attribute(name, value).into_any_attr())
    }

    fn live_property(self, name: &'static str, value: Live<JsValue>) -> Self {
        self.with(prop(name, value).into_any_attr())
    }

    fn listener(self, event: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        self.with(ev::on(ev::Custom::<Event>::new(event), handle).into_any_attr())
    }

    fn with(mut self, attribute: AnyAttribute) -> Self {
        self.0.push(attribute);
        self
    }
}

impl Text for String {
    fn text(self) -> Option<String> {
        Some(self)
    }
}

impl Text for &str {
    fn text(self) -> Option<String> {
        Some(self.to_owned())
    }
}

/// As ARIA wants it: "true" or "false".
impl Text for bool {
    fn text(self) -> Option<String> {
        if self { "true" } else { "false" }.text()
    }
}

impl Text for f64 {
    fn text(self) -> Option<String> {
        Some(self.to_string())
    }
}

impl<T: Text> Text for Option<T> {
    fn text(self) -> Option<String> {
        self?.text()
    }
}
