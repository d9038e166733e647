//! MapleStory's items, potions and skill requirements.

use crate::maple::ascending_ids;
use crate::table::{self, Row, variant};

/// In the order of `Weapon::ALL`.
#[rustfmt::skip]
pub(crate) const WEAPONS: [&str; 17] = [
    "", "sword-1h", "axe-1h", "blunt-1h", "sword-2h", "axe-2h", "blunt-2h", "spear", "polearm",
    "dagger", "claw", "bow", "crossbow", "wand", "staff", "knuckle", "gun",
];

/// In the order of `Bonus::ALL`.
pub(crate) const BONUSES: [&str; 11] =
    ["str", "dex", "int", "luk", "watk", "matk", "acc", "wdef", "mdef", "avoid", "hp"];

pub(crate) fn generate() {
    items();
    potions();
    skill_requirements();
}

fn items() {
    let rows = table::read("maple/equipment.csv");
    let items: String = ascending_ids(&rows).into_iter().zip(&rows).map(|(id, row)| item(id, row)).collect();
    table::write("maple_items.rs", format!("[{items}]"));
}

fn item(id: i64, row: &Row) -> String {
    let number = |column: &str| row.optional(column).unwrap_or(0);
    let weapon = WEAPONS.iter().position(|weapon| *weapon == row.text("weapon_type"));
    let gender = match row.text("gender") {
        "" => "None",
        "m" => "Some(Gender::Male)",
        "f" => "Some(Gender::Female)",
        _ => row.fail("gender", "neither m nor f"),
    };
    // `Item::elemental_percent` gives these percents.
    let element = match row.text("elements") {
        "" => "None",
        "F125 S110 *75" => "Some(Element::Fire)",
        "I125 L110 *75" => "Some(Element::Ice)",
        "L125 I110 *75" => "Some(Element::Lightning)",
        "S125 F110 *75" => "Some(Element::Poison)",
        _ => row.fail("elements", "unknown percents"),
    };
    format!(
        "Item {{ id: {id}, name: {:?}, slot: {}, weapon: Weapon::ALL[{}], speed: {}, level: {}, needs: Stats({:?}), \
         fame: {}, gender: {gender}, is_unique: {}, origin: {}, bonuses: ItemBonuses({:?}), element: {element}, \
         classes: {}, upgrade_slots: {}, nicknames: {:?} }},\n",
        row.text("name"),
        variant("Slot", row.text("slot")),
        weapon.unwrap_or_else(|| row.fail("weapon_type", "unknown word")),
        number("attack_speed"),
        number("req_level"),
        ["req_str", "req_dex", "req_int", "req_luk"].map(number),
        number("req_fame"),
        number("unique") == 1,
        origin(row),
        BONUSES.map(number),
        number("req_job"),
        number("upgrade_slots"),
        row.text("nicknames"),
    )
}

fn origin(row: &Row) -> String {
    format!(
        "Origin {{ source: {}, name: {:?}, place: {:?}, mesos: {:?}, drops_in_a_million: {:?} }}",
        variant("Source", row.text("source")),
        row.text("source_name"),
        row.text("source_place"),
        row.optional("mesos"),
        row.optional("drop_ppm"),
    )
}

fn potions() {
    let potions = table::read("maple/buff_potions.csv").into_iter().map(|row| {
        let bonuses: Vec<i64> = BONUSES[4..10].iter().map(|column| row.optional(column).unwrap_or(0)).collect();
        format!("Potion {{ id: {}, name: {:?}, gives: {bonuses:?} }},\n", row.whole("id"), row.text("name"))
    });
    table::write("maple_potions.rs", format!("&[{}]", potions.collect::<String>()));
}

fn skill_requirements() {
    let rows = table::read("maple/skill_requirements.csv");
    let rows = rows.iter().map(|row| (row.whole("skill_id"), row.whole("requires_id"), row.whole("requires_level")));
    table::write("maple_skill_requirements.rs", format!("&{:?}", rows.collect::<Vec<_>>()));
}
