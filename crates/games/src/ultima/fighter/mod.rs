//! A fighter's fields, declared once. Each side of a fight is a row with its own copy of them, so the functions here
//! take the inputs as seen from one row.

mod arms;
mod body;
pub(super) mod notices;
pub(super) mod parts;
mod sides;
mod transfer;
mod worn;

use endroll_model::field::{Changes, FieldSpec, Inputs, Value};
use endroll_model::specs;

pub use arms::*;
pub use body::*;
pub use sides::{ATTACKER, COMPANIONS, DEFENDER, FOES};
pub use transfer::swap_sides;
pub use worn::*;

/// Every field of a fighter.
pub static FIELDS: &[&[&FieldSpec]] =
    &[specs![CHARACTER, STATUS, WEAPON], BODY, WORN, DEFENSES, WEAPON_FIGURES, specs![AMMO], AMMO_FIGURES];

/// Those, and what matters only over a whole fight.
static FIGHT_FIELDS: &[&[&FieldSpec]] = &[
    specs![CHARACTER, STATUS, WEAPON],
    BODY,
    WORN,
    DEFENSES,
    WEAPON_FIGURES,
    specs![WEAPON_SWING, SINGLE_USE, TWO_HANDED, AMMO],
    AMMO_FIGURES,
    specs![TRAINING_POINTS],
];

/// What the fighter is called: by the pick, or else by the row.
pub fn name(inputs: &Inputs) -> String {
    let picked = inputs.get(&CHARACTER).map(|pick| pick.name.to_owned()).or_else(|| inputs.ids(&NAME).pop());
    picked.unwrap_or_else(|| inputs.current_row().map_or("", |row| row.name).to_owned())
}

/// The value that a pick gives one field.
fn value_in(picked: Changes, field: &FieldSpec) -> Option<Value> {
    picked.into_iter().find(|(filled, _)| *filled == field)?.1
}
