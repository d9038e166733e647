//! The weapon in hand, and an item in each slot.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, Gender, Item, ItemBonuses, Outfit, Piece, Slot, Source};
use endroll_formulas::maple::plan::{FittingRoom, LEAST_GAIN};
use endroll_formulas::maple::{Skill, Total, Weapon};
use endroll_model::field::{Change, Changes, Choice, Field, FieldSpec, Inputs, Role, Row, Value, choices_of};
use endroll_model::format::{self, mid_sentence};
use endroll_model::layout::{Part, Slots};
use endroll_model::{choices, specs};

use super::build::Build;
use super::{JOB, attack, glyphs};

pub static WEAPON: Field<Weapon> = Field::choice("weapon", "Weapon type", choices!(of Weapon), "none")
    .auto(|inputs| Some(Value::of(typed_piece(inputs, WEAPON_SLOT)?.item.weapon)))
    .guess(|inputs| Some(Value::of(Build::guessed(inputs)?.character.weapon_type())))
    .offered(can_wield)
    .also_sets(with_weapon_type);
pub static SPEED: Field<u8> =
    Field::lookup("speed", "Weapon speed", choices!(speed_choices), |id| id.parse().unwrap_or_default())
        .help("As the weapon's tooltip gives it, before any booster.")
        .default_id("6")
        .auto(|inputs| Some(typed_piece(inputs, WEAPON_SLOT)?.item.speed.to_string().into()))
        .guess(|inputs| Some(item_in(inputs, WEAPON_SLOT)?.speed.to_string().into()))
        .when(attack::depends_on_speed);

pub static GENDER: Field<Option<Gender>> = Field::lookup("gender", "Gender", choices!(gender_choices), Gender::from_id)
    .default_id(ANY_GENDER)
    .role(Role::View);
pub static FAME: Field<Option<i32>> = Field::whole("fame", "Fame", -30_000, 30_000)
    .help("A few items need fame. Left empty, it is taken to be enough.")
    .role(Role::View);

/// The item in a slot. The planner ranks items, so the tools give no advice on them.
pub static ITEM: Field<Option<&Item>> = Field::lookup("", "Item", choices!(item_choices), item_with_id)
    .guess(guessed_item)
    .detailed(detail)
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
            .also_sets(keeping_the_item)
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

/// Declares the rows, and what each takes. Each is `"key", "Name", [what it takes];`.
macro_rules! slots {
    ($($key:literal, $name:literal, [$($slot:ident),+];)+) => {
        pub static SLOTS: [Row; [$($key),+].len()] = [$(Row::new($key, $name, OF_A_SLOT).adjusted(named_for_slot)),+];
        const TAKES: &[&[Slot]] = &[$(&[$(Slot::$slot),+]),+];
    };
}

slots! {
    "equip.weapon", "Weapon", [Weapon];
    "equip.ammo", "Stars, arrows or bullets", [Ammo];
    "equip.hat", "Hat", [Hat];
    "equip.face", "Face", [Face];
    "equip.eye", "Eyes", [Eye];
    "equip.earring", "Earrings", [Earring];
    "equip.top", "Top or overall", [Top, Overall];
    "equip.bottom", "Bottom", [Bottom];
    "equip.shoes", "Shoes", [Shoes];
    "equip.gloves", "Gloves", [Gloves];
    "equip.shield", "Shield", [Shield];
    "equip.cape", "Cape", [Cape];
    "equip.pendant", "Pendant", [Pendant];
    "equip.belt", "Belt", [Belt];
    "equip.medal", "Medal", [Medal];
    "equip.ring1", "Ring 1", [Ring];
    "equip.ring2", "Ring 2", [Ring];
    "equip.ring3", "Ring 3", [Ring];
    "equip.ring4", "Ring 4", [Ring];
}

pub static WEAPON_SLOT: &Row = &SLOTS[0];
pub static AMMO_SLOT: &Row = &SLOTS[1];
/// The fields of one item.
pub static OF_A_SLOT: &[&[&FieldSpec]] = &[specs![ITEM], BONUSES];
pub static PICKER: &[Part] =
    &[Part::Search(&ITEM.spec), Part::Fold("Its stats, if scrolled", &[Part::Fields(BONUSES)])];

pub static GRID: Slots =
    Slots { rows: &SLOTS, picker: &ITEM.spec, glyph: |row| glyphs::of(slots_of(row)[0]), parts: PICKER };

const ANY_GENDER: &str = "any";

fn named_for_slot(original: &'static FieldSpec, copy: &mut FieldSpec) {
    if *original == ITEM.spec {
        copy.label = std::mem::take(&mut copy.owner);
    }
}

/// Whether `item` can go in this row. A row that is no slot takes any.
pub fn takes(row: &Row, item: &Item) -> bool {
    slots_of(row).contains(&item.slot)
}

fn slots_of(row: &Row) -> &'static [Slot] {
    SLOTS.iter().position(|slot| slot == row).map_or(Slot::ALL, |place| TAKES[place])
}

/// The item that is picked or guessed for a slot, if it belongs there.
pub fn item_in(inputs: &Inputs, slot: &'static Row) -> Option<&'static Item> {
    inputs.row(slot).get(&ITEM).filter(|item| takes(slot, item))
}

/// The item that the player picked for a row, with the bonuses that they typed over it.
pub fn typed_piece(inputs: &Inputs, row: &'static Row) -> Option<Piece> {
    let inputs = inputs.has_row(row).then(|| inputs.row(row))?;
    inputs.typed(&ITEM)?;
    let mut piece = Piece::from(item_in(&inputs, row)?);
    for &(bonus, field) in BY_BONUS {
        piece.bonuses[bonus] = inputs.typed_number(field).map_or(piece.bonuses[bonus], i32::from);
    }
    Some(piece)
}

/// The changes that make the slots hold `wanted`.
pub(super) fn changes_to(inputs: &Inputs, wanted: &Outfit) -> Changes {
    let mut left = wanted.pieces.clone();
    let mut take = |fits: &dyn Fn(&Piece) -> bool| left.iter().position(fits).map(|place| left.remove(place));
    let held = |slot| typed_piece(inputs, slot).or_else(|| item_in(inputs, slot).map(Piece::from));
    let mut stays =
        |slot| held(slot).is_some_and(|held| take(&|it| (it.item, it.bonuses) == (held.item, held.bonuses)).is_some());
    let open: Vec<&'static Row> = SLOTS.iter().filter(|&slot| !stays(slot)).collect();

    let mut changes = Changes::new();
    for slot in open {
        let Some(piece) = take(&|it| takes(slot, it.item)) else {
            changes.extend(held(slot).map(|_| slot.field(&ITEM).cleared()));
            continue;
        };
        changes.push(slot.field(&ITEM).to(piece.item.id.to_string()));
        let scrolled = BY_BONUS.iter().filter(|(bonus, _)| piece.bonuses[*bonus] != piece.item.bonuses[*bonus]);
        changes.extend(scrolled.map(|&(bonus, field)| slot.field(field).to(i64::from(piece.bonuses[bonus]))));
    }
    changes
}

pub fn item_with_id(id: &str) -> Option<&'static Item> {
    Item::with_id(id.parse().ok()?)
}

fn guessed_item(inputs: &Inputs) -> Option<Value> {
    let slot = inputs.current_row().filter(|row| [WEAPON_SLOT, AMMO_SLOT].contains(row))?;
    let build = Build::guessed(inputs)?;
    let piece = build.character.outfit.pieces.iter().find(|piece| piece.is_guess && takes(slot, piece.item))?;
    Some(piece.item.id.to_string().into())
}

/// Typing over a guessed item's bonus makes it the player's own, so that no later guess replaces it.
fn keeping_the_item(inputs: &Inputs, _: &Value) -> Changes {
    Vec::from_iter(guessed_item(inputs).map(|id| ITEM.to(id)))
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

/// Whether the job has a weapon of this type, and the skill or another of the job's own goes with it.
fn can_wield(inputs: &Inputs, choice: &Choice) -> bool {
    let (job, weapon) = (inputs.get(&JOB), Weapon::from_id(&choice.id).unwrap_or_default());
    let suits_skill = attack::skill(inputs).is_none_or(|skill| skill.works_with(weapon));
    if weapon == Weapon::None {
        // A weapon's attack goes with the weapon, so bare hands would only seem to add to it.
        let character = &Build::of(inputs).character;
        return suits_skill
            && character.total(Total::Attack)
                <= Some(character.loadout().bonuses.total_attack(&ItemBonuses::default()));
    }
    let is_made_for_it = |skill: &Skill| skill.works_with(weapon) && !skill.works_with(Weapon::Wand);
    Item::all().iter().any(|item| item.slot == Slot::Weapon && item.weapon == weapon && item.suits(job))
        && (suits_skill || job.skills().any(is_made_for_it))
}

/// A weapon brings its own type, speed and element, and puts away ammunition that it cannot fire.
fn with_item(inputs: &Inputs, id: &Value) -> Changes {
    let Some(item) = item_with_id(&id.link_text()).filter(|_| inputs.current_row() == Some(WEAPON_SLOT)) else {
        return Vec::new();
    };
    let mut changes = vec![WEAPON.cleared(), SPEED.cleared(), attack::ELEMENTAL_WEAPON.cleared()];
    changes.extend(put_away(inputs, AMMO_SLOT, item.weapon));
    changes
}

/// Another type of weapon puts away the one in hand, and its ammunition.
fn with_weapon_type(inputs: &Inputs, weapon: &Value) -> Changes {
    let weapon = Weapon::from_id(&weapon.link_text()).unwrap_or_default();
    [WEAPON_SLOT, AMMO_SLOT].into_iter().filter_map(|slot| put_away(inputs, slot, weapon)).collect()
}

fn put_away(inputs: &Inputs, slot: &'static Row, weapon: Weapon) -> Option<Change> {
    typed_piece(inputs, slot).filter(|piece| piece.item.weapon != weapon).map(|_| slot.field(&ITEM).cleared())
}

/// "+4.2% DPS · Lv 100 · claw · +46 ATK". The gain is that of an item scrolled like the one that it replaces.
fn detail(inputs: &Inputs, id: &str) -> Option<String> {
    let (item, build) = (item_with_id(id)?, Build::of(inputs));
    let goal = build.usual_goal(inputs);
    let mut room = FittingRoom::new(&build.character, goal);
    let gain = room.try_on(room.scrolled_alike(item)).map(|tried| tried.gain).filter(|gain| gain.abs() > LEAST_GAIN);
    let gain = gain.map(|gain| format!("{} {} · ", format::signed_percent(gain), mid_sentence(goal.measure.name())));
    Some(gain.unwrap_or_default() + &item_text(item))
}

/// "+46 ATK, +5 LUK", with defenses only where it gives nothing else.
pub fn bonuses_text(bonuses: &ItemBonuses) -> String {
    let listed = |wanted: &[Bonus]| {
        let given = wanted.iter().filter(|&&bonus| bonuses[bonus] != 0);
        let texts = given.map(|&it| format!("{} {}", format::signed(bonuses[it].into()), mid_sentence(it.name())));
        texts.collect::<Vec<_>>().join(", ")
    };
    let offense =
        listed(&[Bonus::Attack, Bonus::Magic, Bonus::Str, Bonus::Dex, Bonus::Int, Bonus::Luk, Bonus::Accuracy]);
    if offense.is_empty() { listed(&[Bonus::Hp, Bonus::Wdef, Bonus::Mdef, Bonus::Avoid]) } else { offense }
}

/// "Lv 100 · claw · +46 ATK, +5 LUK".
pub fn item_text(item: &Item) -> String {
    let parts = [
        (item.level > 0).then(|| format!("Lv {}", item.level)),
        (item.slot == Slot::Weapon).then(|| mid_sentence(item.weapon.name())),
        item.gender.map(|gender| gender.id().to_owned()),
        Some(bonuses_text(&item.bonuses)).filter(|text| !text.is_empty()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn item_choices() -> Vec<Choice> {
    let mut items: Vec<&Item> = Item::all().iter().collect();
    items.sort_by_key(|item| (matches!(item.origin.source, Source::Event | Source::Unknown), item.level));
    items
        .into_iter()
        .map(|item| Choice { nicknames: item.nicknames, ..Choice::new(item.id.to_string(), item.name) })
        .collect()
}

fn speed_choices() -> Vec<Choice> {
    let names = ["Faster", "Faster", "Fast", "Fast", "Normal", "Slow", "Slow", "Slower"];
    (2..).zip(names).map(|(speed, name): (u8, _)| Choice::new(speed.to_string(), format!("{name} ({speed})"))).collect()
}

fn gender_choices() -> Vec<Choice> {
    [vec![Choice::new(ANY_GENDER, "Either")], choices_of::<Gender>()].concat()
}
