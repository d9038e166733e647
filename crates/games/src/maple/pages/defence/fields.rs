//! Which of the monster's attacks the figures are for.

use std::collections::BTreeSet;

use endroll_formulas::Named;
use endroll_formulas::maple::{Monster, MonsterAttack};
use endroll_model::field::{Choice, Field, Inputs, Role, choices_of};
use endroll_model::{choices, specs};

use crate::maple::character::passives;
use crate::maple::target::{self, MONSTER};

const STRONGEST: &str = "strongest";

pub static HIT_BY: Field<Option<MonsterAttack>> =
    Field::lookup("hit_by", "Kind of attack", choices!(kinds), MonsterAttack::from_id)
        .default_id(STRONGEST)
        .offered(|inputs, choice| {
            MonsterAttack::from_id(&choice.id).is_none_or(|it| target::monster(inputs).power(it).is_some())
        })
        .cleared_by(specs![MONSTER])
        .role(Role::Given)
        .of_target();
/// Its number in the game's data, where 0 is the touch. It wins over [`HIT_BY`].
pub static ATTACK: Field<Option<u8>> =
    Field::lookup("monster.attack", "One attack, by number", choices!(numbers), |id| id.parse().ok())
        .help("Its number in the game's data. Choosing a row of the table sets it.")
        .default_id(STRONGEST)
        .offered(|inputs, choice| choice.id.parse().ok().is_none_or(|number| has_attack(inputs, number)))
        .when(|inputs| inputs.typed(&MONSTER).is_some() || inputs.typed(&ATTACK).is_some())
        .cleared_by(specs![MONSTER, HIT_BY])
        .role(Role::Given)
        .of_target();
pub static RESISTS_SPELL: Field<bool> = Field::switch("resists_spell", "Resist all of its spells")
    .help("Without this, your resistance counts only against a listed element that it covers.")
    .when(|inputs| inputs.is_on(&passives::RESISTANCE))
    .cleared_by(specs![MONSTER])
    .role(Role::Given);

fn has_attack(inputs: &Inputs, number: u8) -> bool {
    target::monster(inputs).moves().iter().any(|it| it.number == Some(number))
}

fn kinds() -> Vec<Choice> {
    [vec![Choice::new(STRONGEST, "Its strongest")], choices_of::<MonsterAttack>()].concat()
}

fn numbers() -> Vec<Choice> {
    let numbers: BTreeSet<u8> = Monster::all().iter().flat_map(Monster::moves).filter_map(|it| it.number).collect();
    let numbered = numbers.into_iter().map(|number| Choice::new(number.to_string(), numbered(number)));
    std::iter::once(Choice::new(STRONGEST, "Its strongest")).chain(numbered).collect()
}

pub(super) fn numbered(number: u8) -> String {
    if number == 0 { MonsterAttack::Touch.name().to_owned() } else { format!("Attack {number}") }
}
