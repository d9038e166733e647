//! The fields that the fight, gear and trainer pages share, and the typed fight that they make.

use endroll_formulas::ultima::fight::{Combatant, Fight, Side};
use endroll_model::field::{Field, FieldSpec, Inputs, Role, Row};
use endroll_model::specs;

use crate::ultima::fighter::{COMPANIONS, FOES, SINGLE_USE, WEAPON_SWING, ammo, fighter, weapon};
use crate::ultima::rules::{DIFFICULTY, GAME};

pub const MOST_GOLD: u32 = 99_999;

pub static FIRST: Field<Side> = Field::choice("first", "First in a tie", "party")
    .help("Whose blow lands first when both fall on the same frame. In the game it can be either.")
    .role(Role::Given);
pub static WHO: Field<u8> = Field::whole("who", "Companion to advise", 1, 8).default(1.0).role(Role::View);
pub static GOLD: Field<u32> = Field::whole("gold", "Gold to spend", 0, MOST_GOLD as i64)
    .default(100.0)
    .help("A trainer wants you to have more than the price.")
    .role(Role::Given);

pub(super) static ALL: &[&[&FieldSpec]] = &[specs![DIFFICULTY, FIRST, GAME, WHO, GOLD]];
pub(super) static ROWS: &[&[Row]] = &[&COMPANIONS, &FOES];

/// The inputs as seen from each row that is in use.
pub(super) fn in_use(inputs: &Inputs, rows: &'static [Row]) -> Vec<Inputs> {
    rows.iter().filter(|row| inputs.has_row(row)).map(|row| inputs.row(row)).collect()
}

pub(super) fn combatant(inputs: &Inputs) -> Combatant {
    Combatant::new(fighter(inputs), weapon(inputs))
        .with_ammo(ammo(inputs))
        .with_swing(inputs.get(&WEAPON_SWING))
        .with_single_use(inputs.get(&SINGLE_USE))
}

/// The fight, or else the sentence that asks for the side that is empty.
pub(super) fn fight(inputs: &Inputs) -> Result<Fight, &'static str> {
    let [party, foes] = [&COMPANIONS, &FOES].map(|rows| in_use(inputs, rows).iter().map(combatant).collect::<Vec<_>>());
    match (party.is_empty(), foes.is_empty()) {
        (true, true) => Err("Pick a companion and a foe."),
        (true, false) => Err("Pick a companion."),
        (false, true) => Err("Pick a foe."),
        (false, false) => {
            Ok(Fight::new(party, foes).with_difficulty(inputs.get(&DIFFICULTY)).with_first(inputs.get(&FIRST)))
        }
    }
}
