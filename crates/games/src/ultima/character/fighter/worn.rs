//! What a fighter wears.

use endroll_formulas::ultima::Spot;
use endroll_formulas::ultima::tables::{self, ArmorPiece, Entry, Slot};
use endroll_model::field::{Field, FieldSpec, Inputs, Value};
use endroll_model::{choices, specs};

use super::arms::{TWO_HANDED, WEAPON};
use super::body::{CHARACTER, defense};
use super::choices::{self, NONE, entry};
use super::{outfit, own_items};

pub const MOST_ARMOR: u16 = 999;

/// A place on the body, and the armor that goes there.
pub type Place = Field<Option<&'static Entry<ArmorPiece>>>;

/// Declares a place: its key, its label, the armor that fits, and what a fighter brings there.
macro_rules! place {
    ($name:ident, $key:literal, $label:literal, [$($slot:ident),+], $brought:expr) => {
        pub static $name: Place =
            defense(Field::lookup($key, $label, choices!(|| choices::armor(&[$(Slot::$slot),+])), |id| entry(tables::ARMOR, id)))
                .offered(|inputs, choice| choice.id != NONE || inputs.value(&$name).is_some())
                .auto($brought);
    };
}

place!(HEAD, "armor.head", "Head", [Head], |inputs| starting(inputs, Slot::Head));
place!(NECK, "armor.neck", "Neck", [Neck], |inputs| starting(inputs, Slot::Neck));
place!(TORSO, "armor.torso", "Torso", [Torso], |inputs| starting(inputs, Slot::Torso));
place!(HANDS, "armor.hands", "Hands", [Hands], |inputs| starting(inputs, Slot::Hands));
place!(LEGS, "armor.legs", "Legs", [Legs], |inputs| starting(inputs, Slot::Legs)
    .filter(|_| inputs.get(&ELSEWHERE).is_none()));
place!(FEET, "armor.feet", "Feet", [Feet], |inputs| starting(inputs, Slot::Feet));
place!(OFF_HAND, "armor.off_hand", "Off hand", [Shield, Weapon], starting_shield);
place!(WEAPON_HAND, "armor.weapon_hand", "Weapon hand", [Shield, Weapon], guarding_weapon);
place!(BELT, "armor.belt", "Belt", [Belt, Shield, Weapon], |inputs| starting(inputs, Slot::Belt));
place!(BACK, "armor.back", "Back", [Shield, Weapon], |_| None);
place!(LEFT_RING, "armor.left_ring", "Left ring", [Ring], |inputs| starting(inputs, Slot::Ring));
place!(RIGHT_RING, "armor.right_ring", "Right ring", [Ring], |_| None);
place!(CLOAK, "armor.cloak", "Cloak", [Cloak], |inputs| starting(inputs, Slot::Cloak));
place!(EARS, "armor.ears", "Ears", [Ears], |inputs| starting(inputs, Slot::Ears));
/// Links may name leg armor here. The form offers it under Legs.
pub static ELSEWHERE: Place =
    defense(Field::lookup("armor.other", "Also on the legs", choices!(|| choices::armor(&[Slot::Legs])), |id| {
        entry(tables::ARMOR, id)
    }))
    .when(|inputs| inputs.typed(&ELSEWHERE).is_some());
pub static EXTRA_ARMOR: Field<u16> = defense(Field::whole("armor.extra", "Further armor", 0, MOST_ARMOR as i64))
    .help("The protection of pieces that you do not name.");
pub static OWN_ARMOR: Field<String> =
    defense(Field::notation("armor.own", "Pieces that the lists lack", own_items::check)).help(own_items::HELP);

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
    EXTRA_ARMOR,
    OWN_ARMOR
];

/// The field of each spot.
pub(super) static PLACES: [(Spot, &Place); 14] = [
    (Spot::Head, &HEAD),
    (Spot::Neck, &NECK),
    (Spot::Torso, &TORSO),
    (Spot::Hands, &HANDS),
    (Spot::Legs, &LEGS),
    (Spot::Feet, &FEET),
    (Spot::OffHand, &OFF_HAND),
    (Spot::WeaponHand, &WEAPON_HAND),
    (Spot::Belt, &BELT),
    (Spot::BackShield, &BACK),
    (Spot::LeftRing, &LEFT_RING),
    (Spot::RightRing, &RIGHT_RING),
    (Spot::Cloak, &CLOAK),
    (Spot::Ears, &EARS),
];

/// A character wears what a new game gives them, unless their own armor takes its place.
fn starting(inputs: &Inputs, slot: Slot) -> Option<Value> {
    let worn = inputs.get(&CHARACTER)?.value.worn;
    let piece = worn.iter().filter_map(|id| entry(tables::ARMOR, id)).find(|piece| piece.value.slot == slot)?;
    own_items::read(&inputs.get(&OWN_ARMOR)).iter().all(|own| own.slot != slot).then(|| piece.id.into())
}

fn starting_shield(inputs: &Inputs) -> Option<Value> {
    starting(inputs, Slot::Shield).filter(|_| !inputs.get(&TWO_HANDED))
}

/// The sword of defense is armor too.
fn guarding_weapon(inputs: &Inputs) -> Option<Value> {
    let weapon = inputs.get(&WEAPON)?;
    Some(entry(tables::ARMOR, weapon.id)?.id.into())
}

/// The protection of the picked pieces, and of any further armor.
pub fn worn_total(inputs: &Inputs) -> u16 {
    outfit(inputs).0.armor().protection.saturating_add(inputs.get(&EXTRA_ARMOR))
}
