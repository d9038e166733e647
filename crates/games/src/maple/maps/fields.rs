//! Which map, and how the player hunts there.

use endroll_formulas::maple::{Hunt, HuntingMap, Member, Party, Respawn};
use endroll_model::field::{Choice, Field, FieldSpec, Inputs, Role, Value};
use endroll_model::specs;

use crate::maple::attack::TARGETS;
use crate::maple::character::LEVEL;

/// Guesses at a usual map. No source measures either.
const USUAL_IN_REACH: u32 = 3;
const USUAL_WALK_SECONDS: f64 = 3.0;
/// At its top level.
const HOLY_SYMBOL_PERCENT: u32 = 50;

pub static MAP: Field<Option<&HuntingMap>> =
    Field::lookup("map", "Look at one map", map_choices, |id| HuntingMap::with_id(id.parse().ok()?))
        .help("Left empty, the figures are for your best map.")
        .role(Role::View);
pub static RESPAWN: Field<Respawn> = Field::choice("respawn", "Monsters respawn", "official")
    .help("The official game refills a map every 7 seconds. Servers that are built on Cosmic do so every 10.")
    .role(Role::Given);
pub static IN_REACH: Field<u32> = Field::whole("in_reach", "Monsters in reach", 1, 15)
    .default(1.0)
    .help(
        "How many you can attack from one spot. Left empty, it is the monsters that your skill hits, or a guess of 3.",
    )
    .auto(|inputs| Some(Value::from(inputs.typed_number(&TARGETS).unwrap_or(USUAL_IN_REACH))))
    .role(Role::Given);
pub static WALK: Field<f64> = Field::decimal("walk", "Walk to the next spot", 0.0, 600.0, 1)
    .help("With looting, buffing and waiting. Left empty, it is a guess of 3 seconds.")
    .unit("s")
    .auto(|_| Some(USUAL_WALK_SECONDS.into()))
    .role(Role::Given);
pub static HOLY_SYMBOL: Field<bool> =
    Field::switch("holy_symbol", "Holy Symbol").help("At its top level: 50% more EXP in a party, and 10% alone.");
pub static PARTY_SIZE: Field<u8> =
    Field::whole("party_size", "Party size", 1, 6).help("With you.").default(1.0).role(Role::Given);
pub static PARTY_LEVEL: Field<u32> = Field::whole("party_level", "The others' level", 1, 255)
    .default(1.0)
    .auto(|inputs| inputs.value(&LEVEL))
    .when(has_party)
    .role(Role::Given);
pub static PARTY_IDLE: Field<bool> = Field::switch("party_idle", "Only I attack")
    .help("Otherwise each member kills as fast as you do.")
    .when(has_party)
    .role(Role::Given);

pub static ALL: &[&FieldSpec] = specs![MAP, RESPAWN, IN_REACH, WALK, HOLY_SYMBOL, PARTY_SIZE, PARTY_LEVEL, PARTY_IDLE];

fn has_party(inputs: &Inputs) -> bool {
    inputs.get(&PARTY_SIZE) > 1
}

fn map_choices() -> Vec<Choice> {
    let choice = |map: &HuntingMap| Choice {
        group: map.region,
        detail: map.street.to_owned(),
        nicknames: map.street,
        ..Choice::new(map.id.to_string(), name(map))
    };
    let mut choices: Vec<Choice> = HuntingMap::all().iter().map(choice).collect();
    choices.sort_by_key(|choice| choice.group);
    choices
}

/// With a number where an earlier map of its street has the same name.
pub(super) fn name(map: &HuntingMap) -> String {
    let earlier = HuntingMap::all().iter().take_while(|other| other.id < map.id);
    match earlier.filter(|other| (other.name, other.street) == (map.name, map.street)).count() {
        0 => map.name.to_owned(),
        namesakes => format!("{} ({})", map.name, namesakes + 1),
    }
}

pub(super) fn hunt(inputs: &Inputs) -> Hunt {
    let other = if inputs.get(&PARTY_IDLE) { Member::idle } else { Member::attacking };
    let mut members = vec![Member::attacking(inputs.get(&LEVEL))];
    members.resize(inputs.get(&PARTY_SIZE).into(), other(inputs.get(&PARTY_LEVEL)));
    let mut party = Party::new(members);
    party.holy_symbol = if inputs.get(&HOLY_SYMBOL) { HOLY_SYMBOL_PERCENT } else { 0 };
    Hunt::new(party, inputs.get(&IN_REACH), inputs.get(&WALK))
}
