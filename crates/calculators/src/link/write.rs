use std::fmt;

use super::{BUILD_NAMES, BUILD_PREFIXES, Link, VERSION};
use crate::field::{Field, Value};

/// The address, from `#` on.
impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}?v={VERSION}", self.calculator.route)?;
        for field in self.calculator.all_fields() {
            if let Some(value) = self.first.typed(field) {
                write!(out, "&{}", pair(field, Some(value)))?;
            }
        }
        for (prefix, changes) in BUILD_PREFIXES[1..].iter().zip(&self.others) {
            for (field, value) in changes {
                write!(out, "&{prefix}{}", pair(field, value.as_ref()))?;
            }
        }
        if self.others.last().is_some_and(Vec::is_empty) {
            write!(out, "&builds={}", self.build_count())?;
        }
        if self.shown > 0 {
            write!(out, "&show={}", BUILD_NAMES[self.shown].to_ascii_lowercase())?;
        }
        self.tools.pairs().try_for_each(|(key, text)| write!(out, "&{key}={text}"))
    }
}

/// Changes as link keys: `right=cestus&left=`.
pub fn keys(changes: &[(&'static Field, Option<Value>)]) -> String {
    changes.iter().map(|(field, value)| pair(field, value.as_ref())).collect::<Vec<_>>().join("&")
}

fn pair(field: &Field, value: Option<&Value>) -> String {
    let text = value.map(Value::link_text).unwrap_or_default();
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    format!("{}={}", field.key, encoded.replace("%2C", ","))
}
