//! A fighter's fields, declared once. Each companion and each foe is a row with its own copy of them, so the functions
//! here take the inputs as seen from one row.

mod arms;
mod body;
pub(crate) mod choices;
mod gear;
pub(crate) mod notices;
pub(crate) mod own_items;
pub(crate) mod parts;
mod rows;
mod worn;

use endroll_formulas::ultima::Member;
use endroll_model::field::{Changes, FieldSpec, Inputs, Needs, Row, Value};
use endroll_model::specs;

pub use arms::*;
pub use body::*;
pub use gear::{gear_changes, outfit};
pub use rows::{ATTACKER, COMPANIONS, DEFENDER, FOES, GAME, in_use};
pub use worn::*;

/// Every field of a fighter in one attack.
pub static FIELDS: &[&[&FieldSpec]] =
    &[specs![CHARACTER, STATUS, WEAPON], BODY, WORN, DEFENSES, WEAPON_FIGURES, specs![AMMO], AMMO_FIGURES];

/// Those, and what matters only over a whole fight.
static FIGHT_FIELDS: &[&[&FieldSpec]] = &[
    specs![CHARACTER, STATUS, WEAPON],
    BODY,
    WORN,
    DEFENSES,
    WEAPON_FIGURES,
    specs![WEAPON_SWING, SINGLE_USE, TWO_HANDED, FIRES, AMMO],
    AMMO_FIGURES,
    specs![TRAINING_POINTS],
];

/// The fighter that the fields describe, with what they can wear of their gear.
pub fn member(inputs: &Inputs) -> Member {
    let (outfit, _) = outfit(inputs);
    let unnamed = match inputs.typed_number(&ARMOR) {
        Some(total) => i32::from(total) - i32::from(outfit.armor().protection),
        None => inputs.get(&EXTRA_ARMOR).into(),
    };
    let mut member = Member::new(name(inputs), fighter(inputs).with_armor_immune(inputs.get(&ARMOR_IMMUNE)))
        .with_outfit(outfit)
        .with_unnamed_armor(unnamed.try_into().unwrap_or(i16::MIN))
        .with_training_points(inputs.get(&TRAINING_POINTS));
    member.has_unknown_weapon = known_weapon(inputs).is_err();
    member
}

/// Asks for an empty row to be filled. `who` is "a foe".
pub fn someone(inputs: &Inputs, row: &'static Row, who: &str) -> Needs {
    Needs { name: who.to_owned(), ..inputs.row(row).needs(&CHARACTER, format!("Pick {who}.")) }
}

/// What the fighter is called: by the pick, or else by the row.
pub fn name(inputs: &Inputs) -> String {
    own_name(inputs).unwrap_or_else(|| inputs.current_row().map_or("", |row| row.name).to_owned())
}

pub fn own_name(inputs: &Inputs) -> Option<String> {
    inputs.get(&CHARACTER).map(|pick| pick.name.to_owned()).or_else(|| inputs.ids(&NAME).pop())
}

/// The value that a pick gives one field.
fn value_in(picked: Changes, field: &FieldSpec) -> Option<Value> {
    picked.into_iter().find(|(filled, _)| *filled == field)?.1
}
