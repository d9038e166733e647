//! What choosing a cell, a button or a point of a chart does.

use serde::{Deserialize, Serialize};

use crate::field::{Change, FieldSpec, Totals, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Sets fields of the open page.
    Apply(Edits, Totals),
    /// Goes to an address, from `#` on.
    Open(String),
    /// Keeps targets in this browser, each in place of its namesake.
    Save(Vec<SavedTarget>),
    /// Does each in turn.
    All(Vec<Action>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTarget {
    /// One of [`OwnTargets::kinds`](crate::page::OwnTargets::kinds).
    pub kind: String,
    pub name: String,
    /// An address that holds its numbers.
    pub link: String,
}

/// Changes in a form that the worker can send: each field goes by its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edits(Vec<(String, Option<Value>)>);

impl Action {
    pub fn apply(changes: &[Change], totals: Totals) -> Self {
        Self::Apply(Edits::of(changes), totals)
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
