use crate::table::{self, Row};

const BODY_PARTS: [&str; 9] = ["head", "neck", "eye", "chest", "abdomen", "back", "arm", "hand", "leg"];

pub(crate) fn generate() {
    criticals("unarmed_criticals", &["jab", "punch", "grapple", "kick"], 12);
}

/// Writes an array indexed by table, body part and rank.
fn criticals(name: &str, tables: &[&str], ranks: i64) {
    let rows = table::read(&format!("gemstone/{name}.csv"));
    let find = |table: &str, part: &str, rank: i64| {
        let row = rows
            .iter()
            .find(|row| row.text("table") == table && row.text("location") == part && row.whole("rank") == rank);
        critical(row.unwrap_or_else(|| panic!("{name}.csv has no row for {table}, {part}, rank {rank}")))
    };
    let of_part = |table: &str, part: &str| array((0..ranks).map(|rank| find(table, part, rank)));
    let of_table = |table: &&str| array(BODY_PARTS.iter().map(|part| of_part(table, part)));
    table::write(&format!("{name}.rs"), array(tables.iter().map(of_table)));
}

fn critical(row: &Row) -> String {
    let numbers = ["damage", "stun_rounds", "wound_rank", "added_roundtime"];
    let flags = ["fatal", "knockdown", "amputation", "silence", "slow", "sleep", "disputed"];
    let numbers = numbers.map(|column| format!("{column}: {}", row.whole(column)));
    let flags = flags.map(|column| format!("{column}: {}", row.flag(column)));
    format!("Critical {{ {}, {} }}", numbers.join(", "), flags.join(", "))
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(",\n"))
}
