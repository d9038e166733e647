//! MapleStory's monsters, their attacks, the maps that spawn them and the bosses that they make up, as struct literals.

use std::collections::{BTreeMap, BTreeSet};

use crate::maple::{ELEMENTS, ascending_ids, ids};
use crate::table::{self, Row, variant};

pub(crate) fn generate() {
    let known = monsters();
    habits(&known);
    maps(&known);
    bosses(&known);
}

/// Gives every id that names a monster.
fn monsters() -> BTreeSet<i64> {
    let rows = table::read("maple/monsters.csv");
    let mut known: BTreeSet<i64> = ascending_ids(&rows).into_iter().collect();
    let attacks = grouped("maple/monster_attacks.csv", "monster_id", &known);
    let literal = |row: &Row| monster(row, attacks.get(&row.whole("id")).map_or(&[], Vec::as_slice));
    table::write("maple_monsters.rs", slice(rows.iter().map(literal)));

    let mut copies = Vec::new();
    for row in &rows {
        for copy in ids(row, "same_as_ids") {
            if !known.insert(copy) {
                row.fail("same_as_ids", "already listed");
            }
            copies.push((copy, row.whole("id")));
        }
    }
    table::write("maple_monster_copies.rs", format!("&{copies:?}"));
    known
}

fn monster(row: &Row, attacks: &[Row]) -> String {
    let of_kind = |kind| attacks.iter().filter(move |it| it.text("kind") == kind && or_zero(it, "deadly") == 0);
    for (kind, column) in [("touch", "watk"), ("magic", "matk")] {
        if let Some(attack) = of_kind(kind).find(|attack| or_zero(attack, "value") != row.whole(column)) {
            attack.fail("value", &format!("not the monster's {column}"));
        }
    }
    let columns =
        ["id", "level", "hp", "exp", "wdef", "mdef", "avoid", "accuracy", "watk", "matk", "knockback", "fixed_damage"];
    format!(
        "Monster {{ name: {:?}, nicknames: {:?}, {} reactions: Reactions([{}]), boss: {}, undead: {}, touch: {}, \
         strongest_physical_attack: {}, has_magic_attack: {}, buffed: false, listed_moves: {} }}",
        row.text("name"),
        row.text("nicknames"),
        columns.map(|column| format!("{column}: {},", row.whole(column))).concat(),
        reactions(row).join(","),
        row.flag("boss"),
        row.flag("undead"),
        of_kind("touch").next().is_some(),
        of_kind("physical").map(|attack| or_zero(attack, "value")).max().unwrap_or(0),
        of_kind("magic").next().is_some(),
        slice(attacks.iter().map(attack)),
    )
}

fn reactions(row: &Row) -> [&'static str; 6] {
    let mut reactions = ["Reaction::Normal"; 6];
    for pair in row.text("elements").as_bytes().chunks(2) {
        reactions[element(row, "elements", pair[0])] = match pair.get(1) {
            Some(b'1') => "Reaction::Immune",
            Some(b'2') => "Reaction::Strong",
            Some(b'3') => "Reaction::Weak",
            _ => row.fail("elements", "a letter needs 1, 2 or 3 after it"),
        };
    }
    reactions
}

/// Its place in `ELEMENTS`.
fn element(row: &Row, column: &str, letter: u8) -> usize {
    let place = ELEMENTS.iter().position(|(_, own)| *own as u8 == letter);
    place.unwrap_or_else(|| row.fail(column, "not an element's letter"))
}

fn attack(row: &Row) -> String {
    let element =
        row.text("element").bytes().next().map(|it| variant("Element", ELEMENTS[element(row, "element", it)].0));
    let ailment = Some(row.text("disease")).filter(|id| !id.is_empty()).map(|id| variant("Ailment", id));
    format!(
        "Move {{ number: Some({}), kind: {}, power: {}, buff_percent: {}, element: {}, deadly: {}, mp_burn: {}, \
         ailment: {}, ailment_chance: {}, ailment_seconds: {}, jumpable: {} }}",
        row.whole("attack"),
        variant("MonsterAttack", row.text("kind")),
        or_zero(row, "value"),
        row.optional("buff_percent").unwrap_or(100),
        option(element),
        or_zero(row, "deadly") == 1,
        or_zero(row, "mp_burn"),
        option(ailment),
        or_zero(row, "disease_chance"),
        or_zero(row, "disease_s"),
        or_zero(row, "jumpable") == 1,
    )
}

fn habits(monsters: &BTreeSet<i64>) {
    let rows = table::read("maple/monster_habits.csv");
    ascending_ids(&rows);
    let habits = |row: &Row| {
        format!(
            "Habits {{ id: {}, flies: {}, mesos: ({}, {}), leftover_ppm: {}, leftover_price: {} }}",
            listed(row, "id", monsters),
            or_zero(row, "flies") == 1,
            or_zero(row, "meso_min"),
            or_zero(row, "meso_max"),
            or_zero(row, "leftover_ppm"),
            or_zero(row, "leftover_price"),
        )
    };
    table::write("maple_monster_habits.rs", slice(rows.iter().map(habits)));
}

fn maps(monsters: &BTreeSet<i64>) {
    let rows = table::read("maple/maps.csv");
    let known = ascending_ids(&rows).into_iter().collect();
    let [v83, v62] = ["maple/spawns.csv", "maple/spawns_v62.csv"].map(|path| grouped(path, "map_id", &known));
    let spawn = |row: &Row| {
        let timer = match row.optional("respawn_s") {
            None => "Timer::EachWave".to_owned(),
            Some(seconds) => format!("Timer::After({seconds})"),
        };
        let id = listed(row, "monster_id", monsters);
        format!("Spawn {{ monster_id: {id}, points: {}, timer: {timer} }}", row.whole("points"))
    };
    let layout = |sizes: &Row, spawns: &[Row]| {
        let [capacity, spaced] = ["capacity", "spaced_points"].map(|column| or_zero(sizes, column));
        format!(
            "Layout {{ capacity: {capacity}, spaced_points: {spaced}, spawns: {} }}",
            slice(spawns.iter().map(spawn))
        )
    };
    let map = |row: &Row| {
        let id = row.whole("id");
        format!(
            "HuntingMap {{ id: {id}, name: {:?}, street: {:?}, region: {}, min_level: {}, hp_drain: {}, \
             entry: {}, is_underwater: {}, came_after_v62: {}, v83: {}, v62: {} }}",
            row.text("name"),
            row.text("street"),
            variant("Region", row.text("region")),
            or_zero(row, "min_level"),
            or_zero(row, "hp_drain"),
            variant("Entry", Some(row.text("entry")).filter(|id| !id.is_empty()).unwrap_or("open")),
            or_zero(row, "underwater") == 1,
            or_zero(row, "after_v62") == 1,
            layout(row, v83.get(&id).unwrap_or_else(|| row.fail("id", "has no spawns"))),
            option(v62.get(&id).map(|spawns| format!("&{}", layout(&spawns[0], spawns)))),
        )
    };
    table::write("maple_maps.rs", slice(rows.iter().map(map)));
}

fn bosses(monsters: &BTreeSet<i64>) {
    let part = |row: &Row| {
        format!(
            "BossPart {{ name: {:?}, phase: {}, monster_id: {}, cluster: {:?} }}",
            row.text("part"),
            row.whole("phase"),
            listed(row, "monster_id", monsters),
            row.text("together"),
        )
    };
    let boss = |rows: &[Row]| {
        let (id, name) = (rows[0].text("boss_id"), rows[0].text("boss"));
        format!("Boss {{ id: {id:?}, name: {name:?}, parts: {} }}", slice(rows.iter().map(part)))
    };
    let rows = table::read("maple/bosses.csv");
    table::write(
        "maple_bosses.rs",
        slice(rows.chunk_by(|one, next| one.text("boss_id") == next.text("boss_id")).map(boss)),
    );
}

/// A table's rows by the id in `column`, which must be one of `known`.
fn grouped(path: &str, column: &str, known: &BTreeSet<i64>) -> BTreeMap<i64, Vec<Row>> {
    let mut groups: BTreeMap<i64, Vec<Row>> = BTreeMap::new();
    for row in table::read(path) {
        groups.entry(listed(&row, column, known)).or_default().push(row);
    }
    groups
}

fn listed(row: &Row, column: &str, known: &BTreeSet<i64>) -> i64 {
    Some(row.whole(column)).filter(|id| known.contains(id)).unwrap_or_else(|| row.fail(column, "unknown id"))
}

fn or_zero(row: &Row, column: &str) -> i64 {
    row.optional(column).unwrap_or(0)
}

fn option(source: Option<String>) -> String {
    source.map_or_else(|| "None".to_owned(), |source| format!("Some({source})"))
}

fn slice(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(",\n"))
}
