//! Packs MapleStory's items, potions and skill requirements. `src/maple/gear` reads them back.

use crate::maple::{Packed, ascending_ids};
use crate::table::{self, Row};

/// In the order of `Slot::ALL`.
#[rustfmt::skip]
const SLOTS: [&str; 17] = [
    "weapon", "ammo", "hat", "face", "eye", "earring", "top", "overall", "bottom", "shoes", "gloves", "shield", "cape",
    "pendant", "belt", "medal", "ring",
];

/// In the order of `Weapon::ALL`.
#[rustfmt::skip]
const WEAPONS: [&str; 17] = [
    "", "sword-1h", "axe-1h", "blunt-1h", "sword-2h", "axe-2h", "blunt-2h", "spear", "polearm",
    "dagger", "claw", "bow", "crossbow", "wand", "staff", "knuckle", "gun",
];

/// An elemental weapon's percents. They favor the elements in the order of `Element::ALL`.
const ELEMENTS: [&str; 5] = ["", "F125 S110 *75", "I125 L110 *75", "L125 I110 *75", "S125 F110 *75"];

/// In the order of `Bonus::ALL`.
const BONUSES: [&str; 10] = ["str", "dex", "int", "luk", "watk", "matk", "acc", "wdef", "mdef", "avoid"];
const REQUIREMENTS: [&str; 7] = ["req_level", "req_str", "req_dex", "req_int", "req_luk", "req_fame", "req_job"];

pub(crate) fn generate() {
    items();
    potions();
    skill_requirements();
}

fn items() {
    let rows = table::read("maple/equipment.csv");
    let mut packed = Packed::default();
    packed.differences(ascending_ids(&rows));
    packed.differences(places(&rows, "slot", &SLOTS));
    packed.differences(places(&rows, "weapon_type", &WEAPONS));
    packed.differences(places(&rows, "gender", &["", "m", "f"]));
    packed.numbers(places(&rows, "elements", &ELEMENTS));
    packed.numbers(places(&rows, "source", &["found", "shop", "rare"]));
    for column in ["attack_speed", "unique"].iter().chain(&REQUIREMENTS).chain(&BONUSES) {
        packed.numbers(rows.iter().map(|row| row.optional(column).unwrap_or(0)));
    }
    table::write("maple_items.bin", packed.0);
    table::write("maple_items.txt", rows.iter().map(|row| row.text("name")).collect::<Vec<_>>().join("\n"));
}

fn potions() {
    let potions = table::read("maple/buff_potions.csv").into_iter().map(|row| {
        let bonuses: Vec<i64> = BONUSES[4..].iter().map(|column| row.optional(column).unwrap_or(0)).collect();
        format!("Potion {{ id: {}, name: {:?}, gives: {bonuses:?} }},\n", row.whole("id"), row.text("name"))
    });
    table::write("maple_potions.rs", format!("&[{}]", potions.collect::<String>()));
}

fn skill_requirements() {
    let rows = table::read("maple/skill_requirements.csv");
    let rows = rows.iter().map(|row| (row.whole("skill_id"), row.whole("requires_id"), row.whole("requires_level")));
    table::write("maple_skill_requirements.rs", format!("&{:?}", rows.collect::<Vec<_>>()));
}

/// For each row, where its cell stands among `choices`.
fn places(rows: &[Row], column: &str, choices: &[&str]) -> Vec<i64> {
    let place = |row: &Row| choices.iter().position(|choice| *choice == row.text(column));
    rows.iter().map(|row| place(row).unwrap_or_else(|| row.fail(column, "unknown word")) as i64).collect()
}
