use crate::table::{self, Row};

const BODY_PARTS: [&str; 9] = ["head", "neck", "eye", "chest", "abdomen", "back", "arm", "hand", "leg"];
const ARMOR_GROUPS: [&str; 5] = ["cloth", "leather", "scale", "chain", "plate"];
const DAMAGE_TYPES: [&str; 3] = ["slash", "crush", "puncture"];

/// The columns of `creature_defenses.csv`, each with its `Defense`.
const DEFENSES: [(&str, &str); 16] = [
    ("udf", "Udf"),
    ("melee_ds", "MeleeDs"),
    ("ranged_ds", "RangedDs"),
    ("bolt_ds", "BoltDs"),
    ("mns_td", "Td(Circle::MinorSpiritual)"),
    ("mjs_td", "Td(Circle::MajorSpiritual)"),
    ("cle_td", "Td(Circle::Cleric)"),
    ("mne_td", "Td(Circle::MinorElemental)"),
    ("mje_td", "Td(Circle::MajorElemental)"),
    ("ran_td", "Td(Circle::Ranger)"),
    ("sor_td", "Td(Circle::Sorcerer)"),
    ("wiz_td", "Td(Circle::Wizard)"),
    ("bar_td", "Td(Circle::Bard)"),
    ("emp_td", "Td(Circle::Empath)"),
    ("mnm_td", "Td(Circle::MinorMental)"),
    ("pal_td", "Td(Circle::Paladin)"),
];

pub(crate) fn generate() {
    criticals("unarmed_criticals", &["jab", "punch", "grapple", "kick"], 12);
    criticals("weapon_criticals", &DAMAGE_TYPES, 10);
    weapons();
    creatures();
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

fn weapons() {
    let rows = table::read("gemstone/weapons.csv");
    table::write("gemstone_weapons.rs", array(rows.iter().map(weapon)));
}

fn weapon(row: &Row) -> String {
    let (name, types) = (row.text("name"), row.text("damage_types"));
    let (skill, agreement) = (variant(row.text("skill")), variant(row.text("agreement")));
    let dfs = ARMOR_GROUPS.map(|group| row.whole(&format!("df_{group}")));
    let avds: Option<Vec<i64>> = [1].into_iter().chain(5..=20).map(|asg| row.optional(&format!("avd_{asg}"))).collect();
    let roundtimes = row.optional("roundtime").map(|base| (base, row.whole("min_roundtime")));
    let described = types.replace('=', " ").replace(';', "%, ") + if types.is_empty() { "" } else { "%" };
    format!(
        "Weapon {{ name: {name:?}, skill: Skill::{skill}, agreement: Agreement::{agreement}, dfs: {dfs:?}, \
         avds: {avds:?}, roundtimes: {roundtimes:?}, damage_types: {described:?}, shares: {:?}, \
         id: {:?}, nicknames: {:?} }}",
        shares(row),
        row.text("id"),
        row.text("nicknames")
    )
}

/// Thousandths of slash, crush and puncture. `None` if the weapon deals anything else, or nobody says what it deals.
fn shares(row: &Row) -> Option<[u16; 3]> {
    let mut shares = [0; 3];
    for share in row.text("damage_types").split(';') {
        let (kind, percent) = share.split_once('=')?;
        let percent: f64 = percent.parse().unwrap_or_else(|_| row.fail("damage_types", "not a percent"));
        shares[DAMAGE_TYPES.iter().position(|known| *known == kind)?] = (percent * 10.0).round() as u16;
    }
    if shares.iter().sum::<u16>() != 1000 {
        row.fail("damage_types", "does not add up to 100");
    }
    Some(shares)
}

fn creatures() {
    let [rows, defenses, attacks, areas] = ["creatures", "creature_defenses", "creature_attacks", "areas"]
        .map(|name| table::read(&format!("gemstone/{name}.csv")));
    let weapons = table::read("gemstone/weapons.csv");
    let creature = |row: &Row| {
        let is_own = |other: &&Row| other.text("creature") == row.text("id");
        let attacks = array(attacks.iter().filter(is_own).map(|attack| creature_attack(attack, &weapons)));
        creature(row, &defenses.iter().filter(is_own).collect::<Vec<_>>(), &attacks)
    };
    table::write("gemstone_creatures.rs", array(rows.iter().map(creature)));
    for row in defenses.iter().chain(&attacks) {
        position(&rows, row, "creature", row.text("creature"));
    }
    table::write("gemstone_areas.rs", array(areas.iter().map(|row| area(row, &rows))));
}

fn creature(row: &Row, defenses: &[&Row], attacks: &str) -> String {
    let seen = |source: &str, column: &str| {
        defenses.iter().find(|row| row.text("source") == source).and_then(|row| range(row, column))
    };
    let in_force = |column: &str| seen("bestiary", column).or(seen("measured", column));
    let disputed = |column: &str| seen("bestiary", column).and(seen("measured", column));
    let sightings = |read: &dyn Fn(&str) -> Option<(i64, i64)>| {
        array(DEFENSES.iter().filter_map(|(column, defense)| {
            read(column).map(|(min, max)| format!("Sighting {{ defense: Defense::{defense}, min: {min}, max: {max} }}"))
        }))
    };
    format!(
        "Creature {{ id: {:?}, name: {:?}, level: {:?}, armor: {}, natural_armor: {}, max_hp: {:?}, \
         non_corporeal: {}, crit_immune: {}, attacks: &{attacks}, defenses: &{}, remeasured: &{} }}",
        row.text("id"),
        row.text("name"),
        row.optional("level"),
        option(row.optional("asg").map(|asg| format!("Armor::listed({asg})"))),
        row.optional("natural_armor") == Some(1),
        row.optional("max_hp"),
        row.flag("non_corporeal"),
        row.flag("crit_immune"),
        sightings(&in_force),
        sightings(&disputed),
    )
}

/// A cell of `108..114`, or of one number.
fn range(row: &Row, column: &str) -> Option<(i64, i64)> {
    let text = Some(row.text(column)).filter(|text| !text.is_empty())?;
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    let ends = min.parse().ok().zip(max.parse().ok()).filter(|(min, max)| min <= max);
    Some(ends.unwrap_or_else(|| row.fail(column, "not a range")))
}

fn creature_attack(row: &Row, weapons: &[Row]) -> String {
    let weapon = Some(row.text("weapon")).filter(|id| !id.is_empty()).map(|id| position(weapons, row, "weapon", id));
    let (name, kind, strength) = (row.text("name"), variant(row.text("kind")), row.optional("strength"));
    format!("CreatureAttack {{ name: {name:?}, kind: AttackKind::{kind}, strength: {strength:?}, weapon: {weapon:?} }}")
}

fn area(row: &Row, creatures: &[Row]) -> String {
    let towns = array(list(row, "towns").map(|town| format!("Town::{}", variant(town))));
    let residents: Vec<usize> = list(row, "creatures").map(|id| position(creatures, row, "creatures", id)).collect();
    format!(
        "Area {{ id: {:?}, name: {:?}, towns: &{towns}, residents: &{residents:?} }}",
        row.text("id"),
        row.text("name")
    )
}

/// Where in `rows` the `id` is that this cell names.
fn position(rows: &[Row], row: &Row, column: &str, id: &str) -> usize {
    rows.iter().position(|listed| listed.text("id") == id).unwrap_or_else(|| row.fail(column, "no such id"))
}

fn list<'a>(row: &'a Row, column: &str) -> impl Iterator<Item = &'a str> {
    row.text(column).split(';').filter(|item| !item.is_empty())
}

fn option(source: Option<String>) -> String {
    source.map_or_else(|| "None".to_owned(), |source| format!("Some({source})"))
}

/// `two-handed` becomes `TwoHanded`.
fn variant(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(",\n"))
}
