//! A fighter's fields, declared once. Each side of a fight is a row with its own copy of them, so the functions here
//! take the inputs as seen from one row.

mod arms;
mod body;
mod sides;

use endroll_model::field::{Changes, FieldSpec, Value};
use endroll_model::specs;

pub use arms::*;
pub use body::*;
pub use sides::{ATTACKER, DEFENDER, swap_sides};

/// Every field of a fighter.
pub static FIELDS: &[&[&FieldSpec]] =
    &[specs![CHARACTER, STATUS, WEAPON], BODY, WORN, DEFENSES, WEAPON_FIGURES, specs![AMMO], AMMO_FIGURES];

/// The value that a pick gives one field.
fn value_in(picked: Changes, field: &FieldSpec) -> Option<Value> {
    picked.into_iter().find(|(filled, _)| *filled == field)?.1
}
