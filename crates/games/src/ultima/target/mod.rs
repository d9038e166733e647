//! What the party is up against: the foes of a whole fight, and the creatures that the player has saved.

use endroll_formulas::ultima::fight::{Encounter, Side};
use endroll_model::field::{Field, Inputs, Needs, Role};
use endroll_model::layout::Group;
use endroll_model::layout::Part::{Fields, Fold, Rows};
use endroll_model::page::OwnTargets;
use endroll_model::{choices, specs};

use super::character::fighter::{CHARACTER, DEFENDER, FOES, in_use, known_weapon, member, parts, someone};
use super::rules::DIFFICULTY;

pub static FIRST: Field<Side> = Field::choice("first", "Who strikes first in a tie", choices!(of Side), "party")
    .help("Whose blow lands first when both fall on the same frame. In the game it can be either.")
    .role(Role::Given);

pub(super) static GROUP: Group = Group {
    title: "Foes",
    parts: &[Rows("Add a foe", &FOES, parts::FIGHTER), Fold("Difficulty", &[Fields(specs![DIFFICULTY, FIRST])])],
};

pub(super) static OWN_CREATURES: OwnTargets = OwnTargets {
    kinds: &["creature"],
    picker: || DEFENDER.field(&CHARACTER),
    fills: |field| field,
    refusal: Some(|inputs| (!inputs.has_row(&DEFENDER)).then(|| "Pick or type a defender first.".to_owned())),
};

/// The foes that the fields describe, if there is one and every weapon is known.
pub fn encounter(inputs: &Inputs) -> Result<Encounter, Needs> {
    let foes = in_use(inputs, &FOES);
    if foes.is_empty() {
        return Err(someone(inputs, &FOES[0], "a foe"));
    }
    foes.iter().try_for_each(known_weapon)?;
    let foes = foes.iter().map(|foe| member(foe).combatant()).collect();
    Ok(Encounter::new(foes).with_difficulty(inputs.get(&DIFFICULTY)).with_first(inputs.get(&FIRST)))
}
