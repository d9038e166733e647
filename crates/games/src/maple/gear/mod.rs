//! What the totals are built from: base AP, an item in each slot, and potions.

mod loadout;
mod notices;

use endroll_formulas::Named;
use endroll_formulas::maple::Weapon;
use endroll_formulas::maple::gear::{self, Bonus, Gender, Item, ItemBonuses, Piece, Potion, Slot, Stat};
use endroll_model::field::{Change, Changes, Choice, Field, FieldSpec, Inputs, Role, Row, Value, choices_of};
use endroll_model::format;
use endroll_model::layout::Part;
use endroll_model::specs;
pub use loadout::Loadout;
pub(super) use notices::{lack_text, notices, warnings_of_wearing};

use super::attack::ELEMENTAL_WEAPON;
use super::character::{JOB, LEVEL, SPEED, WEAPON};

pub static AP_STR: Field<Option<u16>> = base_stat("ap.str", "Base STR");
pub static AP_DEX: Field<Option<u16>> = base_stat("ap.dex", "Base DEX");
pub static AP_INT: Field<Option<u16>> = base_stat("ap.int", "Base INT");
pub static AP_LUK: Field<Option<u16>> = base_stat("ap.luk", "Base LUK");
pub static AP_TOTAL: Field<u16> = Field::whole("ap.total", "AP in all", 0, 9_999)
    .help("Your four base stats and your free points together. Lower it by any points that you have put into HP or MP.")
    .auto(|inputs| Some(i64::from(gear::ability_points(inputs.get(&JOB), inputs.get(&LEVEL))).into()))
    .role(Role::View);

pub static GENDER: Field<Option<Gender>> =
    Field::lookup("gender", "Gender", gender_choices, Gender::from_id).default_id(ANY_GENDER).role(Role::View);
pub static FAME: Field<Option<i32>> = Field::whole("fame", "Fame", -30_000, 30_000)
    .help("A few items need fame. Left empty, it is taken to be enough.")
    .role(Role::View);

pub static POTION: Field<Option<&Potion>> = potion("potion", "Attack or magic potion").offered(|_, choice| {
    potion_with_id(&choice.id).is_some_and(|it| it.bonuses()[Bonus::Attack] > 0 || it.bonuses()[Bonus::Magic] > 0)
});
pub static ACC_POTION: Field<Option<&Potion>> = potion("acc_potion", "Accuracy potion")
    .offered(|_, choice| potion_with_id(&choice.id).is_some_and(|it| it.bonuses()[Bonus::Accuracy] > 0));

pub static AP: &[&FieldSpec] = specs![AP_STR, AP_DEX, AP_INT, AP_LUK];
pub static FIELDS: &[&FieldSpec] = specs![AP_TOTAL, GENDER, FAME, POTION, ACC_POTION];

/// The item in a slot. The planner ranks items, so the tools give no advice on them.
pub static ITEM: Field<Option<&Item>> = Field::lookup("", "Item", item_choices, item_with_id)
    .detailed(|_, id| item_with_id(id).map(item_text))
    .offered(is_offered)
    .also_sets(with_item)
    .role(Role::Given);

/// Declares a field for each bonus, which shows an average item's until it is typed over.
macro_rules! bonuses {
    ($($name:ident: $bonus:ident, $key:literal, $label:literal;)+) => {
        $(static $name: Field<u16> = Field::whole($key, $label, 0, 999)
            .when(|inputs| inputs.get(&ITEM).is_some_and(|item| item.slot != Slot::Ammo || Bonus::$bonus == Bonus::Attack))
            .auto(|inputs| Some(i64::from(inputs.get(&ITEM)?.bonuses[Bonus::$bonus]).into()))
            .cleared_by(specs![ITEM])
            .role(Role::Given);)+
        pub static BONUSES: &[&FieldSpec] = specs![$($name),+];
        static BY_BONUS: &[(Bonus, &Field<u16>)] = &[$((Bonus::$bonus, &$name)),+];
    };
}

bonuses! {
    STR: Str, "str", "STR";
    DEX: Dex, "dex", "DEX";
    INT: Int, "int", "INT";
    LUK: Luk, "luk", "LUK";
    ATK: Attack, "atk", "ATK";
    MAGIC: Magic, "magic", "Magic";
    ACC: Accuracy, "acc", "Accuracy";
    AVOID: Avoid, "avoid", "Avoidability";
    WDEF: Wdef, "wdef", "Weapon defense";
    MDEF: Mdef, "mdef", "Magic defense";
    HP: Hp, "hp", "HP";
}

/// Declares the rows, what each takes, and their part of the form. Each is `place: "key", "Name", [what it takes];`.
macro_rules! slots {
    ($($place:literal: $key:literal, $name:literal, [$($slot:ident),+];)+) => {
        pub static SLOTS: [Row; [$($place),+].len()] = [$(Row::new($key, $name, OF_A_SLOT).adjusted(named_for_slot)),+];
        const TAKES: &[&[Slot]] = &[$(&[$(Slot::$slot),+]),+];
        pub(super) static PICKERS: [Part; [$($place),+].len()] = [$(Part::In(&SLOTS[$place], PICKER)),+];
    };
}

slots! {
    0: "equip.weapon", "Weapon", [Weapon];
    1: "equip.ammo", "Stars, arrows or bullets", [Ammo];
    2: "equip.hat", "Hat", [Hat];
    3: "equip.face", "Face", [Face];
    4: "equip.eye", "Eyes", [Eye];
    5: "equip.earring", "Earrings", [Earring];
    6: "equip.top", "Top or overall", [Top, Overall];
    7: "equip.bottom", "Bottom", [Bottom];
    8: "equip.shoes", "Shoes", [Shoes];
    9: "equip.gloves", "Gloves", [Gloves];
    10: "equip.shield", "Shield", [Shield];
    11: "equip.cape", "Cape", [Cape];
    12: "equip.pendant", "Pendant", [Pendant];
    13: "equip.belt", "Belt", [Belt];
    14: "equip.medal", "Medal", [Medal];
    15: "equip.ring1", "Ring 1", [Ring];
    16: "equip.ring2", "Ring 2", [Ring];
    17: "equip.ring3", "Ring 3", [Ring];
    18: "equip.ring4", "Ring 4", [Ring];
}

pub static WEAPON_SLOT: &Row = &SLOTS[0];
pub static AMMO_SLOT: &Row = &SLOTS[1];
static OF_A_SLOT: &[&[&FieldSpec]] = &[specs![ITEM], BONUSES];
static PICKER: &[Part] = &[Part::Search(&ITEM.spec), Part::Fold("Its bonuses, if scrolled", &[Part::Fields(BONUSES)])];

const ANY_GENDER: &str = "any";

const fn base_stat(key: &'static str, label: &'static str) -> Field<Option<u16>> {
    Field::whole(key, label, 0, 32_767)
        .help("Without gear or buffs: the first number in the stat window's brackets.")
        .role(Role::Given)
}

const fn potion(key: &'static str, label: &'static str) -> Field<Option<&'static Potion>> {
    Field::lookup(key, label, potion_choices, potion_with_id)
        .help("A potion and a skill that raise the same stat do not stack. The stronger counts.")
        .role(Role::Given)
}

/// The field of a base stat.
pub fn ap(stat: Stat) -> &'static Field<Option<u16>> {
    [&AP_STR, &AP_DEX, &AP_INT, &AP_LUK][stat as usize]
}

fn named_for_slot(original: &'static FieldSpec, copy: &mut FieldSpec) {
    if *original == ITEM.spec {
        copy.label = std::mem::take(&mut copy.owner);
    }
}

/// Whether `item` is worn in this slot.
pub(super) fn takes(slot: &Row, item: &Item) -> bool {
    slots_of(slot).contains(&item.slot)
}

pub(super) fn is_for_rings(slot: &Row) -> bool {
    slots_of(slot) == [Slot::Ring]
}

fn slots_of(slot: &Row) -> &'static [Slot] {
    SLOTS.iter().position(|row| row == slot).map_or(&[], |place| TAKES[place])
}

/// The item that is picked for a slot, if it belongs there.
pub fn item_in(inputs: &Inputs, slot: &'static Row) -> Option<&'static Item> {
    inputs.row(slot).get(&ITEM).filter(|item| takes(slot, item))
}

/// The same, with the bonuses that were typed over it.
fn piece_in(inputs: &Inputs, slot: &'static Row) -> Option<Piece> {
    let mut piece = Piece::from(item_in(inputs, slot)?);
    let inputs = inputs.row(slot);
    for &(bonus, field) in BY_BONUS {
        piece.bonuses[bonus] = inputs.typed_number(field).map_or(piece.bonuses[bonus], i32::from);
    }
    Some(piece)
}

/// The change that puts `item` in a slot, or empties it.
pub(super) fn wearing(slot: &'static Row, item: Option<&Item>) -> Change {
    (slot.field(&ITEM), item.map(|item| item.id.to_string().into()))
}

fn item_with_id(id: &str) -> Option<&'static Item> {
    Item::with_id(id.parse().ok()?)
}

fn potion_with_id(id: &str) -> Option<&'static Potion> {
    Potion::with_id(id.parse().ok()?)
}

/// Items of any level are offered, so that a player can look ahead.
fn is_offered(inputs: &Inputs, choice: &Choice) -> bool {
    let Some((slot, item)) = inputs.current_row().zip(item_with_id(&choice.id)) else { return false };
    let is_fired = || [Weapon::None, item.weapon].contains(&inputs.get(&WEAPON));
    takes(slot, item)
        && item.suits(inputs.get(&JOB))
        && item.gender.zip(inputs.get(&GENDER)).is_none_or(|(needed, own)| needed == own)
        && (item.slot != Slot::Ammo || is_fired())
}

/// A weapon brings its own type, speed and element, and puts away ammunition that it cannot fire.
fn with_item(inputs: &Inputs, id: &Value) -> Changes {
    let Some(item) = item_with_id(&id.link_text()).filter(|item| item.slot == Slot::Weapon) else { return Vec::new() };
    let mut changes = vec![WEAPON.to(Value::of(item.weapon)), SPEED.cleared(), ELEMENTAL_WEAPON.cleared()];
    let is_spare = item_in(inputs, AMMO_SLOT).is_some_and(|ammo| ammo.weapon != item.weapon);
    changes.extend(is_spare.then(|| wearing(AMMO_SLOT, None)));
    changes
}

/// "+46 ATK, +5 LUK", with defenses only where it gives nothing else.
pub(super) fn bonuses_text(bonuses: &ItemBonuses) -> String {
    let listed = |wanted: &[Bonus]| {
        let given = wanted.iter().filter(|&&bonus| bonuses[bonus] != 0);
        let texts =
            given.map(|&it| format!("{} {}", format::signed(bonuses[it].into()), format::mid_sentence(it.name())));
        texts.collect::<Vec<_>>().join(", ")
    };
    let offense =
        listed(&[Bonus::Attack, Bonus::Magic, Bonus::Str, Bonus::Dex, Bonus::Int, Bonus::Luk, Bonus::Accuracy]);
    if offense.is_empty() { listed(&[Bonus::Hp, Bonus::Wdef, Bonus::Mdef, Bonus::Avoid]) } else { offense }
}

/// "Lv 100 · claw · +46 ATK, +5 LUK".
pub(super) fn item_text(item: &Item) -> String {
    let parts = [
        (item.level > 0).then(|| format!("Lv {}", item.level)),
        (item.slot == Slot::Weapon).then(|| format::mid_sentence(item.weapon.name())),
        item.gender.map(|gender| gender.id().to_owned()),
        Some(bonuses_text(&item.bonuses)).filter(|text| !text.is_empty()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn item_choices() -> Vec<Choice> {
    let mut items: Vec<&Item> = Item::all().iter().collect();
    items.sort_by_key(|item| (matches!(item.origin.source, gear::Source::Event | gear::Source::Unknown), item.level));
    items.into_iter().map(|item| Choice::new(item.id.to_string(), item.name)).collect()
}

fn potion_choices() -> Vec<Choice> {
    let choice =
        |it: &Potion| Choice { detail: bonuses_text(&it.bonuses()), ..Choice::new(it.id.to_string(), it.name) };
    Potion::all().iter().map(choice).collect()
}

fn gender_choices() -> Vec<Choice> {
    [vec![Choice::new(ANY_GENDER, "Either")], choices_of::<Gender>()].concat()
}
