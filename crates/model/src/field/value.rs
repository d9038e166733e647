//! What a field holds, and how text becomes that.

use endroll_formulas::Named;
use serde::{Deserialize, Serialize};

use super::{Changes, FieldSpec, Kind, number};
use crate::format::{self, quoted};

/// An empty list, where leaving the key out would mean the looked-up one.
const NO_ITEMS: &str = "none";

/// What a field holds. A switch is the number 0 or 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(f64),
    Word(String),
    Words(Vec<String>),
}

/// A field's neutral default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fallback {
    None,
    Number(f64),
    Id(&'static str),
}

impl Value {
    /// One of an enum's variants.
    pub fn of(choice: impl Named) -> Self {
        choice.id().into()
    }

    /// Any of an enum's variants.
    pub fn list(choices: impl IntoIterator<Item: Named>) -> Self {
        Self::Words(choices.into_iter().map(|choice| choice.id().to_owned()).collect())
    }

    /// The id of a choice, the ids of a list, or a text.
    pub fn ids(&self) -> &[String] {
        match self {
            Self::Number(_) => &[],
            Self::Word(word) => std::slice::from_ref(word),
            Self::Words(words) => words,
        }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// As it stands in a link, and in a text box.
    pub fn link_text(&self) -> String {
        match self {
            Self::Number(number) => (number + 0.0).to_string(),
            Self::Word(word) => word.clone(),
            Self::Words(words) if words.is_empty() => NO_ITEMS.to_owned(),
            Self::Words(words) => words.join(","),
        }
    }
}

impl FieldSpec {
    pub const LONGEST_NAME: usize = 80;

    /// Reads link text. Blank text is `None`, and an error is a sentence for the player.
    pub fn parse(&'static self, text: &str) -> Result<Option<Value>, String> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        Ok(Some(match self.kind {
            Kind::NumberOr(_, word) if text.eq_ignore_ascii_case(word) => word.into(),
            Kind::Number(range) | Kind::NumberOr(range, _) => {
                number::parse(&(self.form.typed_as)(text)?.0, range, self.unit)?.into()
            }
            Kind::Switch => switch(text)?.into(),
            Kind::Choice(_) => Value::Word(self.known_id(text)?),
            Kind::List(_) | Kind::Bag(_) => self.known_ids(text)?,
            Kind::Text => (self.form.check_text)(text).map(|()| text.into())?,
        }))
    }

    /// As [`parse`](Self::parse), with whatever else the text tells. The field's own change comes last.
    pub fn parse_all(&'static self, text: &str) -> Result<Changes, String> {
        let value = self.parse(text)?;
        let also_read = if value.is_some() { (self.form.typed_as)(text.trim())?.1 } else { Vec::new() };
        Ok([self.for_siblings(also_read), vec![(self, value)]].concat())
    }

    pub fn default_value(&self) -> Option<Value> {
        match self.default {
            Fallback::None => matches!(self.kind, Kind::List(_) | Kind::Bag(_)).then(|| Value::Words(Vec::new())),
            Fallback::Number(number) => Some(number.into()),
            Fallback::Id(id) => Some(id.into()),
        }
    }

    /// A value in the player's words.
    pub fn describe(&'static self, value: Option<&Value>) -> String {
        let label = |id: &String| self.choice_by_id(id).map_or_else(|| id.clone(), |choice| choice.label.clone());
        match value {
            Some(Value::Number(on)) if matches!(self.kind, Kind::Switch) => {
                if *on == 0.0 { "Off" } else { "On" }.to_owned()
            }
            Some(Value::Number(number)) => {
                let gap = if self.unit.len() > 1 { " " } else { "" };
                format!("{}{gap}{}", format::decimal(*number, 4), self.unit)
            }
            Some(Value::Word(id)) => label(id),
            Some(Value::Words(ids)) if !ids.is_empty() => ids.iter().map(label).collect::<Vec<_>>().join(", "),
            Some(Value::Words(_)) | None => "None".to_owned(),
        }
    }

    pub(super) fn check_name(name: &str) -> Result<(), String> {
        let fits = name.chars().count() <= Self::LONGEST_NAME;
        if fits { Ok(()) } else { Err(format!("A name can have {} characters at most.", Self::LONGEST_NAME)) }
    }

    fn known_id(&'static self, id: &str) -> Result<String, String> {
        const WORTH_LISTING: usize = 16;
        self.choice_by_id(id).map(|choice| choice.id.clone()).ok_or_else(|| match self.choices() {
            few if few.len() <= WORTH_LISTING => {
                let ids: Vec<&str> = few.iter().map(|choice| choice.id.as_str()).collect();
                format!("{} is not one of: {}.", quoted(id), ids.join(", "))
            }
            _ => format!("{} is not in the list.", quoted(id)),
        })
    }

    /// In the list's own order, so that equal lists give equal links.
    fn known_ids(&'static self, text: &str) -> Result<Value, String> {
        let items = text.split(',').map(str::trim).filter(|item| !item.is_empty() && *item != NO_ITEMS);
        let named = items.map(|item| self.known_id(item)).collect::<Result<Vec<_>, _>>()?;
        let most = if matches!(self.kind, Kind::Bag(_)) { usize::MAX } else { 1 };
        let ids = self.choices().iter().flat_map(|choice| named.iter().filter(|id| **id == choice.id).take(most));
        Ok(Value::Words(ids.cloned().collect()))
    }
}

fn switch(text: &str) -> Result<bool, String> {
    match text {
        "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(format!("{} is neither 0 nor 1.", quoted(text))),
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

macro_rules! from_whole_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}

from_whole_numbers!(u8, u16, u32, u64, i8, i16, i32, i64);

impl From<String> for Value {
    fn from(word: String) -> Self {
        Self::Word(word)
    }
}

impl From<bool> for Value {
    fn from(on: bool) -> Self {
        Self::Number(f64::from(u8::from(on)))
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}
