//! What choosing a cell, a button or a point of a chart does.

use serde::{Deserialize, Serialize};

use crate::field::{Change, FieldSpec, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Sets fields. No typed total moves.
    Set(Edits),
    /// Sets fields, and moves typed totals with their parts.
    Vary(Edits),
    /// Goes to an address, from `#` on.
    Open(String),
    /// Keeps what was measured in this browser, and opens the player's character with it.
    Learn(Lesson),
}

/// What a reader page measured. It holds addresses, and so plain numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub targets: Vec<LearnedTarget>,
    /// An address whose keys are laid over the player's character on that page.
    pub character: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnedTarget {
    /// A [`Learned::kind`](crate::page::Learned::kind).
    pub kind: String,
    pub name: String,
    pub link: String,
}

/// Changes in a form that the worker can send: each field goes by its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edits(Vec<(String, Option<Value>)>);

impl Action {
    pub fn set(changes: &[Change]) -> Self {
        Self::Set(Edits::of(changes))
    }

    pub fn vary(changes: &[Change]) -> Self {
        Self::Vary(Edits::of(changes))
    }

    /// `link` is a [`Link`](crate::link::Link).
    pub fn open(link: &impl ToString) -> Self {
        Self::Open(link.to_string())
    }
}

impl Edits {
    fn of(changes: &[Change]) -> Self {
        Self(changes.iter().map(|(field, value)| (field.key.to_owned(), value.clone())).collect())
    }

    pub(super) fn of_key(key: &str, value: Value) -> Self {
        Self(vec![(key.to_owned(), Some(value))])
    }

    /// The changes again, or `None` if `find` lacks one of the fields.
    pub fn changes(&self, find: impl Fn(&str) -> Option<&'static FieldSpec>) -> Option<Vec<Change>> {
        self.0.iter().map(|(key, value)| Some((find(key)?, value.clone()))).collect()
    }
}
