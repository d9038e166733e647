//! Who a fighter is, and what they wear.

use endroll_formulas::ultima::tables::{self, Character, Entry};
use endroll_formulas::ultima::{DamageType, Effect, Fighter, Member, Set, Status};
use endroll_model::choices;
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::{format, specs};

use super::arms::{comes_with, has_effects};
use super::choices;
use super::rows::{is_a_companion, is_exult, is_in_a_fight, is_struck, strikes};
use super::value_in;
use super::worn::{MOST_ARMOR, worn_total};

pub const MOST_TRAINING_POINTS: u8 = 15 * Member::POINTS_A_LEVEL;
const MOST_HEALTH: i16 = 999;

pub static CHARACTER: Field<Option<&Entry<Character>>> =
    Field::lookup("", "Who", choices!(choices::characters), |id| tables::character(id).ok())
        .also_sets(comes_with)
        .role(Role::Given)
        .named_by(&NAME);
pub static NAME: Field<String> = of_character(Field::text("name", "Name"));
pub static PARTY: Field<bool> = of_character(Field::switch("party", "In the party"))
    .help("Difficulty favors one side and hampers the other.")
    .when(|inputs| !is_in_a_fight(inputs))
    .role(Role::Given)
    .auto(|inputs| picked(&PARTY, inputs));
pub static STRENGTH: Field<u8> = stat("str", "Strength")
    .help("The base value. A third of it is a damage die, and all of it is full health.")
    .auto(|inputs| picked(&STRENGTH, inputs));
pub static COMBAT: Field<u8> = stat("combat", "Combat")
    .help("The base value. Each point is 1/30 to hit or to dodge. The game stops it at 30.")
    .limits(|_| 0.0..=Fighter::MOST_COMBAT.into())
    .auto(|inputs| picked(&COMBAT, inputs));
pub static DEXTERITY: Field<u8> = stat("dex", "Dexterity")
    .help("It shortens the wait between attacks: Dexterity 30 attacks about a fifth more often than 10.")
    .when(|inputs| strikes(inputs) && is_exult(inputs))
    .auto(|inputs| picked(&DEXTERITY, inputs));
pub static INTELLIGENCE: Field<u8> = stat("int", "Intelligence")
    .help("It resists sleep, charm and curse, and drives an attack that does no damage.")
    .when(has_effects)
    .auto(|inputs| picked(&INTELLIGENCE, inputs));
pub static HEALTH: Field<i16> = of_character(Field::whole("health", "Health", -50, MOST_HEALTH as i64))
    .auto(|inputs| picked(&HEALTH, inputs).or_else(|| inputs.value(&STRENGTH)))
    .role(Role::Given);
pub static TRAINING_POINTS: Field<u8> = Field::whole("training", "Training points", 0, MOST_TRAINING_POINTS as i64)
    .default(Member::POINTS_A_LEVEL as f64)
    .help("Each level gives 3.")
    .role(Role::View)
    .when(is_a_companion);
pub static STATUS: Field<Set<Status>> = Field::list("status", "Status", choices!(of Status));

pub static ARMOR: Field<u16> = defense(Field::whole("armor", "Worn armor", 0, MOST_ARMOR as i64))
    .help("The total of everything equipped. It is a die that takes away damage, and never stops a hit.")
    .auto(|inputs| Some(worn_total(inputs).min(MOST_ARMOR).into()))
    .limits(|inputs| {
        0.0..=if is_a_companion(inputs) { tables::most_armor(inputs.get(&super::GAME)).into() } else { f64::INFINITY }
    })
    .total(TotalShift::LikeAuto);
pub static NATURAL_ARMOR: Field<u8> =
    defense(Field::whole("natural_armor", "Natural armor", 0, 255)).auto(|inputs| picked(&NATURAL_ARMOR, inputs));
pub static ARMOR_IMMUNE: Field<Set<DamageType>> =
    defense(Field::list("armor_immune", "Armor is immune to", choices!(of DamageType)));
pub static IMMUNE: Field<Set<DamageType>> =
    defense(Field::list("immune", "Immune to", choices!(of DamageType))).auto(|inputs| picked(&IMMUNE, inputs));
pub static VULNERABLE: Field<Set<DamageType>> =
    defense(Field::list("vulnerable", "Vulnerable to", choices!(of DamageType)))
        .auto(|inputs| picked(&VULNERABLE, inputs));
pub static RESISTS: Field<Set<Effect>> = defense(Field::list("resists", "Immune to effects", choices!(of Effect)))
    .when(|inputs| is_struck(inputs) && has_effects(inputs))
    .auto(|inputs| picked(&RESISTS, inputs));
pub static CANNOT_DIE: Field<bool> = defense(Field::switch("cannot_die", "Cannot die"))
    .when(|inputs| is_struck(inputs) && is_exult(inputs))
    .auto(|inputs| picked(&CANNOT_DIE, inputs));

pub(super) static BODY: &[&FieldSpec] = specs![NAME, PARTY, STRENGTH, COMBAT, DEXTERITY, INTELLIGENCE, HEALTH];
pub(super) static DEFENSES: &[&FieldSpec] =
    specs![ARMOR, NATURAL_ARMOR, ARMOR_IMMUNE, IMMUNE, VULNERABLE, RESISTS, CANNOT_DIE];

static PICKER: &[&FieldSpec] = specs![CHARACTER];

const fn of_character<T>(field: Field<T>) -> Field<T> {
    field.cleared_by(PICKER)
}

const fn stat(key: &'static str, label: &'static str) -> Field<u8> {
    of_character(Field::whole(key, label, 0, 255)).default(10.0)
}

pub(super) const fn defense<T>(field: Field<T>) -> Field<T> {
    of_character(field).when(is_struck)
}

fn picked(field: &FieldSpec, inputs: &Inputs) -> Option<Value> {
    value_in(fighter_values(&inputs.get(&CHARACTER)?.value.fighter), field)
}

/// The fighter that the fields describe, with nothing worn.
pub fn fighter(inputs: &Inputs) -> Fighter {
    let mut fighter = Fighter::new(inputs.get(&STRENGTH), inputs.get(&COMBAT));
    fighter.in_party = inputs.get(&PARTY);
    fighter.dexterity = inputs.get(&DEXTERITY);
    fighter.intelligence = inputs.get(&INTELLIGENCE);
    fighter.health = inputs.typed_number(&HEALTH).or_else(|| inputs.get(&CHARACTER)?.value.fighter.health);
    fighter.status = inputs.get(&STATUS);
    fighter.natural_armor = inputs.get(&NATURAL_ARMOR);
    fighter.immune = inputs.get(&IMMUNE);
    fighter.vulnerable = inputs.get(&VULNERABLE);
    fighter.resists = inputs.get(&RESISTS);
    fighter.cannot_die = inputs.get(&CANNOT_DIE);
    fighter
}

/// A name from a file, as a link can hold it.
pub fn short_name(name: &str) -> String {
    match name.trim().chars().take(FieldSpec::LONGEST_NAME).collect::<String>().trim() {
        "" => "Unnamed".to_owned(),
        name => format::capitalized(name),
    }
}

/// The fields that describe a fighter from a table or a file.
pub fn fighter_values(fighter: &Fighter) -> Changes {
    let mut values = vec![
        PARTY.to(fighter.in_party),
        STRENGTH.to(fighter.strength),
        COMBAT.to(fighter.combat),
        DEXTERITY.to(fighter.dexterity),
        INTELLIGENCE.to(fighter.intelligence),
        NATURAL_ARMOR.to(fighter.natural_armor),
        CANNOT_DIE.to(fighter.cannot_die),
        IMMUNE.to(Value::list(fighter.immune)),
        VULNERABLE.to(Value::list(fighter.vulnerable)),
        RESISTS.to(Value::list(fighter.resists)),
    ];
    values.extend(fighter.health.map(|health| HEALTH.to(health.min(MOST_HEALTH))));
    values
}
