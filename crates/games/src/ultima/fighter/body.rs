//! Who a fighter is, and what they wear.

use endroll_formulas::ultima::tables::{self, ArmorPiece, Character, Entry, Slot};
use endroll_formulas::ultima::{DamageType, Effect, Fighter, Set, Status};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::specs;

use super::arms::has_effects;
use super::sides::{is_struck, strikes};
use super::value_in;
use crate::ultima::pickers::{self, entry};
use crate::ultima::rules::is_exult;

type Piece = Option<&'static Entry<ArmorPiece>>;

pub static CHARACTER: Field<Option<&Entry<Character>>> =
    Field::lookup("", "Character or creature", pickers::characters, |id| entry(tables::CHARACTERS, id))
        .role(Role::Given)
        .named_by(&NAME);
pub static NAME: Field<String> = of_character(Field::text("name", "Name"));
pub static PARTY: Field<bool> = of_character(Field::switch("party", "In the party"))
    .help("Difficulty favors one side and hampers the other.")
    .role(Role::Given)
    .auto(|inputs| picked(&PARTY, inputs));
pub static STRENGTH: Field<u8> = stat("str", "Strength")
    .help("The base value. A third of it is a damage die, and all of it is full health.")
    .auto(|inputs| picked(&STRENGTH, inputs));
pub static COMBAT: Field<u8> = stat("combat", "Combat")
    .help("The base value. Each point is 1/30 to hit or to dodge.")
    .auto(|inputs| picked(&COMBAT, inputs));
pub static DEXTERITY: Field<u8> = stat("dex", "Dexterity")
    .help("It only shortens the wait between attacks.")
    .when(|inputs| strikes(inputs) && is_exult(inputs))
    .auto(|inputs| picked(&DEXTERITY, inputs));
pub static INTELLIGENCE: Field<u8> = stat("int", "Intelligence")
    .help("It resists sleep, charm and curse, and drives an attack that does no damage.")
    .when(has_effects)
    .auto(|inputs| picked(&INTELLIGENCE, inputs));
pub static HEALTH: Field<i16> = of_character(Field::whole("health", "Health", -50, 999))
    .auto(|inputs| picked(&HEALTH, inputs).or_else(|| inputs.value(&STRENGTH)))
    .role(Role::Given);
pub static STATUS: Field<Set<Status>> = Field::list("status", "Status");

pub static ARMOR: Field<u16> = defense(Field::whole("armor", "Worn armor", 0, 999))
    .help("The total of everything equipped. It is a die that takes away damage, and never stops a hit.")
    .auto(|inputs| Some(worn_total(inputs).min(999).into()))
    .total(TotalShift::LikeAuto);
pub static NATURAL_ARMOR: Field<u8> =
    defense(Field::whole("natural_armor", "Natural armor", 0, 255)).auto(|inputs| picked(&NATURAL_ARMOR, inputs));
pub static ARMOR_IMMUNE: Field<Set<DamageType>> = defense(Field::list("armor_immune", "Armor is immune to"));
pub static IMMUNE: Field<Set<DamageType>> =
    defense(Field::list("immune", "Immune to")).auto(|inputs| picked(&IMMUNE, inputs));
pub static VULNERABLE: Field<Set<DamageType>> =
    defense(Field::list("vulnerable", "Vulnerable to")).auto(|inputs| picked(&VULNERABLE, inputs));
pub static RESISTS: Field<Set<Effect>> = defense(Field::list("resists", "Immune to effects"))
    .when(|inputs| is_struck(inputs) && has_effects(inputs))
    .auto(|inputs| picked(&RESISTS, inputs));
pub static CANNOT_DIE: Field<bool> = defense(Field::switch("cannot_die", "Cannot die"))
    .when(|inputs| is_struck(inputs) && is_exult(inputs))
    .auto(|inputs| picked(&CANNOT_DIE, inputs));

pub static HEAD: Field<Piece> = worn("armor.head", "Head", || pickers::armor(&[Slot::Head]));
pub static NECK: Field<Piece> = worn("armor.neck", "Neck", || pickers::armor(&[Slot::Neck]));
pub static TORSO: Field<Piece> = worn("armor.torso", "Torso", || pickers::armor(&[Slot::Torso]));
pub static HANDS: Field<Piece> = worn("armor.hands", "Hands", || pickers::armor(&[Slot::Hands]));
pub static LEGS: Field<Piece> = worn("armor.legs", "Legs", || pickers::armor(&[Slot::Legs]));
pub static FEET: Field<Piece> = worn("armor.feet", "Feet", || pickers::armor(&[Slot::Feet]));
pub static OFF_HAND: Field<Piece> =
    worn("armor.off_hand", "Off hand", || pickers::armor(&[Slot::Shield, Slot::Weapon]));
pub static WEAPON_HAND: Field<Piece> =
    worn("armor.weapon_hand", "Weapon hand", || pickers::armor(&[Slot::Shield, Slot::Weapon]));
pub static BELT: Field<Piece> =
    worn("armor.belt", "Belt", || pickers::armor(&[Slot::Belt, Slot::Shield, Slot::Weapon]));
pub static BACK: Field<Piece> = worn("armor.back", "Back", || pickers::armor(&[Slot::Shield, Slot::Weapon]));
pub static LEFT_RING: Field<Piece> = worn("armor.left_ring", "Left ring", || pickers::armor(&[Slot::Ring]));
pub static RIGHT_RING: Field<Piece> = worn("armor.right_ring", "Right ring", || pickers::armor(&[Slot::Ring]));
pub static CLOAK: Field<Piece> = worn("armor.cloak", "Cloak", || pickers::armor(&[Slot::Cloak]));
pub static EARS: Field<Piece> = worn("armor.ears", "Ears", || pickers::armor(&[Slot::Ears]));
pub static ELSEWHERE: Field<Piece> = worn("armor.other", "Elsewhere", || pickers::armor(&[Slot::Other]));
pub static EXTRA_ARMOR: Field<u16> = defense(Field::whole("armor.extra", "Further armor", 0, 999))
    .help("The protection of pieces that these lists lack.");

pub(super) static BODY: &[&FieldSpec] = specs![NAME, PARTY, STRENGTH, COMBAT, DEXTERITY, INTELLIGENCE, HEALTH];
/// What adds up to worn armor.
pub static WORN: &[&FieldSpec] = specs![
    HEAD,
    NECK,
    TORSO,
    HANDS,
    LEGS,
    FEET,
    OFF_HAND,
    WEAPON_HAND,
    BELT,
    BACK,
    LEFT_RING,
    RIGHT_RING,
    CLOAK,
    EARS,
    ELSEWHERE,
    EXTRA_ARMOR
];
pub(super) static DEFENSES: &[&FieldSpec] =
    specs![ARMOR, NATURAL_ARMOR, ARMOR_IMMUNE, IMMUNE, VULNERABLE, RESISTS, CANNOT_DIE];

static PICKER: &[&FieldSpec] = specs![CHARACTER];

const fn of_character<T>(field: Field<T>) -> Field<T> {
    field.cleared_by(PICKER)
}

const fn stat(key: &'static str, label: &'static str) -> Field<u8> {
    of_character(Field::whole(key, label, 0, 255)).default(10.0)
}

const fn defense<T>(field: Field<T>) -> Field<T> {
    of_character(field).when(is_struck)
}

/// A place on the body, and the armor that goes there.
const fn worn(key: &'static str, label: &'static str, pieces: fn() -> Vec<Choice>) -> Field<Piece> {
    defense(Field::lookup(key, label, pieces, |id| entry(tables::ARMOR, id)))
}

fn picked(field: &FieldSpec, inputs: &Inputs) -> Option<Value> {
    value_in(fighter_values(&inputs.get(&CHARACTER)?.value.fighter), field)
}

/// The protection of the picked pieces, and of any further armor.
pub fn worn_total(inputs: &Inputs) -> u16 {
    let slots = [
        &HEAD,
        &NECK,
        &TORSO,
        &HANDS,
        &LEGS,
        &FEET,
        &OFF_HAND,
        &WEAPON_HAND,
        &BELT,
        &BACK,
        &LEFT_RING,
        &RIGHT_RING,
        &CLOAK,
        &EARS,
        &ELSEWHERE,
    ];
    let pieces = slots.into_iter().filter_map(|slot| inputs.get(slot));
    pieces.map(|piece| u16::from(piece.value.protection)).sum::<u16>() + inputs.get(&EXTRA_ARMOR)
}

/// The fighter that the fields describe.
pub fn fighter(inputs: &Inputs) -> Fighter {
    let mut fighter = Fighter::new(inputs.get(&STRENGTH), inputs.get(&COMBAT));
    fighter.in_party = inputs.get(&PARTY);
    fighter.dexterity = inputs.get(&DEXTERITY);
    fighter.intelligence = inputs.get(&INTELLIGENCE);
    fighter.health = inputs.typed_number(&HEALTH).or_else(|| inputs.get(&CHARACTER)?.value.fighter.health);
    fighter.status = inputs.get(&STATUS);
    fighter.armor = inputs.get(&ARMOR);
    fighter.natural_armor = inputs.get(&NATURAL_ARMOR);
    fighter.armor_immune = inputs.get(&ARMOR_IMMUNE);
    fighter.immune = inputs.get(&IMMUNE);
    fighter.vulnerable = inputs.get(&VULNERABLE);
    fighter.resists = inputs.get(&RESISTS);
    fighter.cannot_die = inputs.get(&CANNOT_DIE);
    fighter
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
    values.extend(fighter.health.map(|health| HEALTH.to(health)));
    values
}
