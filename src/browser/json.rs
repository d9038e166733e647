//! JSON by way of the browser's own parser. A parser in the wasm would cost 11 KB.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub struct Json(JsValue);

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    pub fn object(members: &[(&str, JsValue)]) -> JsValue {
        let object = Object::new();
        for (key, value) in members {
            Reflect::set(&object, &(*key).into(), value).ok();
        }
        object.into()
    }

    pub fn list(items: Vec<JsValue>) -> JsValue {
        items.into_iter().collect::<Array>().into()
    }

    /// Indented, so that a person can read it.
    pub fn write(value: &JsValue) -> String {
        JSON::stringify_with_replacer_and_space(value, &JsValue::NULL, &2.into()).map(String::from).unwrap_or_default()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.member(key)?.as_string()
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.member(key)?.as_f64()
    }

    pub fn items(&self, key: &str) -> Option<Vec<Self>> {
        Some(self.member(key)?.dyn_ref::<Array>()?.iter().map(Self).collect())
    }

    fn member(&self, key: &str) -> Option<JsValue> {
        Reflect::get(&self.0, &key.into()).ok()
    }
}
