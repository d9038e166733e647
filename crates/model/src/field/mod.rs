//! A field is declared once, with its type. Its control, its validation, its place in links and what tools do with it
//! all follow.
//!
//! Rules read a [`Field<T>`] and get a `T`. The form, links and tools handle every field alike, by its [`FieldSpec`].

mod choice;
mod declare;
mod inputs;
mod kind;
mod needs;
pub mod number;
mod row;
mod search;
mod spec;
mod typed;
mod value;

pub use choice::{Choice, Choices, choices_of};
pub use inputs::{Change, Changes, Inputs, Totals};
pub use kind::{Kind, Options, Range};
pub use needs::Needs;
pub use row::Row;
pub use search::search;
pub use spec::{Advice, FieldSpec, Role, Subject, TotalShift, TypedAs};
pub use typed::{Field, Number};
pub use value::{Fallback, Value};
