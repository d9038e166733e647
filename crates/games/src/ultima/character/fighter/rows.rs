//! The rows that fighters stand in: the two sides of one attack, and the eight a side of a whole fight.
//!
//! Attacker and defender both have every field, so that swapping them loses nothing.

use endroll_formulas::ultima::RuleSet;
use endroll_formulas::ultima::tables::Game;
use endroll_model::field::{Fallback, Field, FieldSpec, Inputs, Role, Row, Subject, Value};
use endroll_model::{choices, specs};

use super::*;
use crate::ultima::rules::RULES;

pub static ATTACKER: Row = Row::new("attacker", "Attacker", FIELDS).adjusted(|original, copy| {
    if *original == *PARTY {
        copy.default = Fallback::Number(1.0);
    }
    // The attacker's weapon and ammunition have keys with no prefix: `weapon.damage`.
    if is_of_arms(original) {
        copy.key = original.key;
    }
    copy.owner = owner(original, ["Weapon", "Ammunition"]).unwrap_or(copy.owner);
});

pub static DEFENDER: Row = Row::new("defender", "Defender", FIELDS).adjusted(|original, copy| {
    make_target(copy);
    copy.owner = owner(original, ["Defender's weapon", "Defender's ammunition"]).unwrap_or(copy.owner);
});

pub static COMPANIONS: [Row; 8] = [
    companion("party.1", "Companion 1"),
    companion("party.2", "Companion 2"),
    companion("party.3", "Companion 3"),
    companion("party.4", "Companion 4"),
    companion("party.5", "Companion 5"),
    companion("party.6", "Companion 6"),
    companion("party.7", "Companion 7"),
    companion("party.8", "Companion 8"),
];

pub static FOES: [Row; 8] = [
    foe("foe.1", "Foe 1"),
    foe("foe.2", "Foe 2"),
    foe("foe.3", "Foe 3"),
    foe("foe.4", "Foe 4"),
    foe("foe.5", "Foe 5"),
    foe("foe.6", "Foe 6"),
    foe("foe.7", "Foe 7"),
    foe("foe.8", "Foe 8"),
];

pub static GAME: Field<Game> = Field::choice("game", "Game", choices!(of Game), "black-gate")
    .help("Whose items and trainers to use.")
    .role(Role::View)
    .auto(|inputs| game_of_picks(inputs).map(Value::of));

/// The tools advise on stats only. Gear has a page of its own, which knows what a person can carry.
const fn companion(key: &'static str, name: &'static str) -> Row {
    Row::new(key, name, FIGHT_FIELDS).named_by(own_name).adjusted(|original, copy| {
        if copy.advice.role == Role::Yours && !specs![STRENGTH, DEXTERITY, COMBAT].contains(&original) {
            copy.advice.role = Role::Given;
        }
    })
}

const fn foe(key: &'static str, name: &'static str) -> Row {
    Row::new(key, name, FIGHT_FIELDS).named_by(own_name).adjusted(|_, copy| make_target(copy))
}

fn make_target(field: &mut FieldSpec) {
    field.subject = Subject::Target;
    if field.advice.role == Role::Yours {
        field.advice.role = Role::Given;
    }
}

/// A companion from The Black Gate can travel on to Serpent Isle, so any pick from there decides.
fn game_of_picks(inputs: &Inputs) -> Option<Game> {
    let picks = COMPANIONS
        .iter()
        .chain(&FOES)
        .filter(|row| inputs.has_row(row))
        .filter_map(|row| inputs.row(row).get(&CHARACTER));
    picks.map(|pick| pick.game).max_by_key(|&game| game == Game::SerpentIsle)
}

/// The inputs as seen from each row that has someone in it.
pub fn in_use(inputs: &Inputs, rows: &'static [Row]) -> Vec<Inputs> {
    rows.iter().filter(|row| inputs.has_row(row)).map(|row| inputs.row(row)).collect()
}

/// A whole fight always follows current Exult.
pub(super) fn is_exult(inputs: &Inputs) -> bool {
    is_in_a_fight(inputs) || inputs.get(&RULES) == RuleSet::Exult
}

pub(super) fn is_a_companion(inputs: &Inputs) -> bool {
    inputs.current_row().is_some_and(|row| COMPANIONS.contains(row))
}

/// Whether this fighter is in a whole fight, and not in one attack.
pub(super) fn is_in_a_fight(inputs: &Inputs) -> bool {
    inputs.current_row().is_some_and(|row| *row != ATTACKER && *row != DEFENDER)
}

fn is_of_arms(field: &FieldSpec) -> bool {
    [WEAPON_FIGURES, AMMO_FIGURES, specs![WEAPON, AMMO]].iter().any(|group| group.contains(&field))
}

fn owner(field: &FieldSpec, [weapon, ammo]: [&'static str; 2]) -> Option<&'static str> {
    WEAPON_FIGURES.contains(&field).then_some(weapon).or(AMMO_FIGURES.contains(&field).then_some(ammo))
}

/// Whether this fighter's weapon matters.
pub(super) fn strikes(inputs: &Inputs) -> bool {
    inputs.current_row() != Some(&DEFENDER)
}

/// Whether this fighter's armor matters.
pub(super) fn is_struck(inputs: &Inputs) -> bool {
    inputs.current_row() != Some(&ATTACKER)
}
