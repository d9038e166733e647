//! The one way to say that something is unknown.

use serde::{Deserialize, Serialize};

use super::{Field, FieldSpec, Inputs};
use crate::format::mid_sentence;

/// A value that nobody knows. What rests on it is withheld, and the form asks for it at its control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Needs {
    /// The key of the field to fill in.
    pub key: String,
    /// What follows "Needs" in a cell: "the target's armor".
    pub name: String,
    /// The sentence that asks for it: "Pick a creature, or type its UDF."
    pub request: String,
}

impl Inputs {
    /// Asks for a field. Seen from a row, that is the row's copy.
    pub fn needs(&self, field: &'static FieldSpec, request: impl Into<String>) -> Needs {
        let field = self.in_row(field);
        let name = match (field.owner, mid_sentence(field.label)) {
            ("", label) => label,
            (owner, label) => format!("the {}'s {label}", mid_sentence(owner)),
        };
        Needs { key: field.key.to_owned(), name, request: request.into() }
    }

    /// The value of a field that may be empty, or else the request for it.
    pub fn require<T>(&self, field: &'static Field<Option<T>>, request: impl Into<String>) -> Result<T, Needs> {
        self.get(field).ok_or_else(|| self.needs(field, request))
    }
}
