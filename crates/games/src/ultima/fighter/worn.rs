//! What a fighter wears.

use std::sync::LazyLock;

use endroll_formulas::ultima::tables::{self, ArmorPiece, Entry, Slot};
use endroll_model::field::{Field, FieldSpec, Inputs, Value};
use endroll_model::specs;

use super::arms::{TWO_HANDED, WEAPON};
use super::body::{CHARACTER, defense};
use super::sides::is_in_a_fight;
use crate::ultima::pickers::{self, NONE, entry};

/// A place on the body, and the armor that goes there.
pub type Place = Field<Option<&'static Entry<ArmorPiece>>>;

/// Declares a place: its key, its label, the armor that fits, and what a fighter brings there.
macro_rules! place {
    ($name:ident, $key:literal, $label:literal, [$($slot:ident),+], $brought:expr) => {
        pub static $name: Place =
            defense(Field::lookup($key, $label, || pickers::armor(&[$(Slot::$slot),+]), |id| entry(tables::ARMOR, id)))
                .offered(|inputs, choice| choice.id != NONE || inputs.value(&$name).is_some())
                .auto($brought);
    };
}

place!(HEAD, "armor.head", "Head", [Head], |inputs| starting(inputs, Slot::Head));
place!(NECK, "armor.neck", "Neck", [Neck], |inputs| starting(inputs, Slot::Neck));
place!(TORSO, "armor.torso", "Torso", [Torso], |inputs| starting(inputs, Slot::Torso));
place!(HANDS, "armor.hands", "Hands", [Hands], |inputs| starting(inputs, Slot::Hands));
place!(LEGS, "armor.legs", "Legs", [Legs], |inputs| starting(inputs, Slot::Legs));
place!(FEET, "armor.feet", "Feet", [Feet], |inputs| starting(inputs, Slot::Feet));
place!(OFF_HAND, "armor.off_hand", "Off hand", [Shield, Weapon], starting_shield);
place!(WEAPON_HAND, "armor.weapon_hand", "Weapon hand", [Shield, Weapon], guarding_weapon);
place!(BELT, "armor.belt", "Belt", [Belt, Shield, Weapon], |inputs| starting(inputs, Slot::Belt));
place!(BACK, "armor.back", "Back", [Shield, Weapon], |_| None);
place!(LEFT_RING, "armor.left_ring", "Left ring", [Ring], |inputs| starting(inputs, Slot::Ring));
place!(RIGHT_RING, "armor.right_ring", "Right ring", [Ring], |_| None);
place!(CLOAK, "armor.cloak", "Cloak", [Cloak], |inputs| starting(inputs, Slot::Cloak));
place!(EARS, "armor.ears", "Ears", [Ears], |inputs| starting(inputs, Slot::Ears));
place!(ELSEWHERE, "armor.other", "Elsewhere", [Other], |inputs| starting(inputs, Slot::Other));
pub static EXTRA_ARMOR: Field<u16> = defense(Field::whole("armor.extra", "Further armor", 0, 999))
    .help("The protection of pieces that these lists lack.");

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

/// In a whole fight, a character wears what a new game gives them.
fn starting(inputs: &Inputs, slot: Slot) -> Option<Value> {
    let worn = is_in_a_fight(inputs).then(|| inputs.get(&CHARACTER))??.value.worn;
    let piece = worn.iter().filter_map(|id| entry(tables::ARMOR, id)).find(|piece| piece.value.slot == slot)?;
    Some(piece.id.into())
}

fn starting_shield(inputs: &Inputs) -> Option<Value> {
    starting(inputs, Slot::Shield).filter(|_| !inputs.get(&TWO_HANDED))
}

/// The sword of defense is armor too.
fn guarding_weapon(inputs: &Inputs) -> Option<Value> {
    let weapon = inputs.get(&WEAPON).filter(|_| is_in_a_fight(inputs))?;
    Some(entry(tables::ARMOR, weapon.id)?.id.into())
}

/// The protection of the picked pieces, and of any further armor.
pub fn worn_total(inputs: &Inputs) -> u16 {
    let places = [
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
    let has_room = |place: &&Place| place.spec != OFF_HAND.spec || !inputs.get(&TWO_HANDED);
    let pieces = places.into_iter().filter(has_room).filter_map(|place| inputs.get(place));
    pieces.map(|piece| u16::from(piece.value.protection)).sum::<u16>() + inputs.get(&EXTRA_ARMOR)
}

/// The best piece in every place at once. Advice asks for no more.
pub(super) static MOST_WORN: LazyLock<u16> = LazyLock::new(|| {
    let best_in = |place: &&'static FieldSpec| {
        let pieces = place.choices().iter().filter_map(|choice| entry(tables::ARMOR, &choice.id));
        pieces.map(|piece| u16::from(piece.value.protection)).max()
    };
    WORN.iter().filter_map(best_in).sum()
});
