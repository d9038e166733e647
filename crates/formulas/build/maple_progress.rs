//! MapleStory's EXP tables, its scrolls, and the rules by which HP and MP grow.

use crate::maple::{ascending_ids, ids};
use crate::maple_gear::{BONUSES, WEAPONS};
use crate::table::{self, Row, variant};

pub(crate) fn generate() {
    exp_tables();
    let scrolls = table::read("maple/scrolls.csv");
    let scrolls: String = ascending_ids(&scrolls).into_iter().zip(&scrolls).map(|(id, row)| scroll(id, row)).collect();
    table::write("maple_scrolls.rs", format!("&[{scrolls}]"));
    let lines: String = table::read("maple/hp_rules.csv").iter().map(hp_line).collect();
    table::write("maple_hp_rules.rs", format!("&[{lines}]"));
}

fn exp_tables() {
    let rows = table::read("maple/exp_table.csv");
    if let Some((_, row)) = (1..).zip(&rows).find(|(level, row)| row.whole("level") != *level) {
        row.fail("level", "out of order");
    }
    let tables = ["v83", "v62"].map(|column| rows.iter().map(|row| row.whole(column)).collect::<Vec<_>>());
    table::write("maple_exp_tables.rs", format!("{tables:?}"));
}

fn scroll(id: i64, row: &Row) -> String {
    let number = |column: &str| row.optional(column).unwrap_or(0);
    let effect = match row.text("special") {
        "" => format!("Effect::Adds(ItemBonuses({:?}))", BONUSES.map(number)),
        special => variant("Effect", special),
    };
    let (only_for, slot) = (ids(row, "only_for"), row.text("slot"));
    let fits = match WEAPONS.iter().position(|weapon| *weapon == slot) {
        _ if !only_for.is_empty() => format!("Fits::Only(&{only_for:?})"),
        Some(weapon) => format!("Fits::Weapon(Weapon::ALL[{weapon}])"),
        None if slot == "any" || slot == "accessory" => variant("Fits", slot),
        None => format!("Fits::Slot({})", variant("Slot", slot)),
    };
    format!(
        "Scroll {{ id: {id}, name: {:?}, success: {}, destroy: {}, effect: {effect}, fits: {fits}, is_ordinary: {} }},\n",
        row.text("name"),
        row.whole("success"),
        number("destroy"),
        row.flag("ordinary"),
    )
}

fn hp_line(row: &Row) -> String {
    let number = |column: &str| row.optional(column).unwrap_or(0);
    let roll = |column: String| {
        let text = row.text(&column);
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        format!("Roll({least}, {most})")
    };
    let pool = |pool: &str| {
        let passive = |column| if row.text("passive") == pool { number(column) } else { 0 };
        let rolls =
            ["level", "fresh", "first_job", "second_job"].map(|it| format!("{it}: {}, ", roll(format!("{it}_{pool}"))));
        format!(
            "Gains {{ {} passive_per_level: {}, passive_per_point: {} }}",
            rolls.concat(),
            passive("passive_per_level"),
            passive("passive_per_ap"),
        )
    };
    let columns = [
        "reset_hp",
        "mp_lost",
        "int_divisor",
        "floor_mp_per_level",
        "floor_mp_base",
        "passive_from",
        "passive_needs_sp",
    ];
    format!(
        "LineRules {{ server: {}, line: {}, hp: {}, mp: {}, {} repeats_second_job: {} }},\n",
        variant("HpRules", row.text("server")),
        variant("Line", row.text("line")),
        pool("hp"),
        pool("mp"),
        columns.map(|column| format!("{column}: {}, ", number(column))).concat(),
        row.flag("repeat_at_70_120"),
    )
}
