//! From a [`Link`] to its address.

use std::fmt;

use super::{BUILD_LETTERS, BUILD_PREFIXES, Link, VERSION};
use crate::field::Value;

/// The address, from `#` on.
impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}?v={VERSION}", self.page.route)?;
        let mut typed: Vec<_> = self.first.all_typed().filter(|(field, _)| self.page.has(field)).collect();
        typed.sort_by_key(|(field, _)| self.page.place_of(field));
        for (field, value) in typed {
            write!(out, "&{}={}", field.key, encoded(&value.link_text()))?;
        }
        for (prefix, changes) in BUILD_PREFIXES[1..].iter().zip(&self.others) {
            for (field, value) in changes {
                let text = value.as_ref().map(Value::link_text).unwrap_or_default();
                write!(out, "&{prefix}{}={}", field.key, encoded(&text))?;
            }
        }
        let of_the_link = [
            self.others.last().is_some_and(Vec::is_empty).then(|| ("builds", self.build_count().to_string())),
            (self.shown > 0).then(|| ("show", BUILD_LETTERS[self.shown].to_ascii_lowercase())),
            self.own_targets.then(|| ("own_targets", "1".to_owned())),
            (!self.section.is_empty()).then(|| ("section", encoded(&self.section))),
            self.embed.then(|| ("embed", "1".to_owned())),
        ];
        let mut pairs = of_the_link.into_iter().flatten().chain(self.study.pairs());
        pairs.try_for_each(|(key, text)| write!(out, "&{key}={text}"))
    }
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).map(|piece| if piece == "%2C" { "," } else { piece }).collect()
}
