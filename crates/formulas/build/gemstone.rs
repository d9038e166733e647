use crate::table::{self, Row};

const BODY_PARTS: [&str; 9] = ["head", "neck", "eye", "chest", "abdomen", "back", "arm", "hand", "leg"];
const ARMOR_GROUPS: [&str; 5] = ["cloth", "leather", "scale", "chain", "plate"];
const DAMAGE_TYPES: [&str; 3] = ["slash", "crush", "puncture"];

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
         avds: {avds:?}, roundtimes: {roundtimes:?}, damage_types: {described:?}, shares: {:?} }}",
        shares(row)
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

/// Writes one array a column, since like values side by side compress far better than rows do.
fn creatures() {
    let rows = table::read("gemstone/creatures.csv");
    let names: Vec<&str> = rows.iter().map(|row| row.text("name")).collect();
    let mut source = format!("static NAMES: &str = {:?};\n", names.join("\n"));
    let mut column = |name: &str, kind: &str, cell: &dyn Fn(&Row) -> String| {
        source += &format!("static {name}: [{kind}; {}] = {};\n", rows.len(), array(rows.iter().map(cell)));
    };
    column("LEVEL", "u8", &|row| row.whole("level").to_string());
    column("ASG", "u8", &|row| row.optional("asg").unwrap_or(0).to_string());
    column("NATURAL_ARMOR", "bool", &|row| (row.optional("natural_armor") == Some(1)).to_string());
    column("NON_CORPOREAL", "bool", &|row| row.flag("non_corporeal").to_string());
    let or_unknown = |value: Option<i64>| value.map_or("UNKNOWN".to_owned(), |value| value.to_string());
    column("MAX_HP", "i16", &|row| or_unknown(row.optional("max_hp")));
    for defense in ["udf", "melee_ds"] {
        let (min, max) = (format!("{defense}_min"), format!("{defense}_max"));
        column(&min.to_uppercase(), "i16", &|row| or_unknown(row.optional(&min)));
        let width = |row: &Row| row.optional(&min).map_or(0, |lowest| row.whole(&max) - lowest).to_string();
        column(&format!("{}_WIDTH", defense.to_uppercase()), "u16", &width);
    }
    table::write("gemstone_creatures.rs", source);
}

/// `two-handed` becomes `TwoHanded`.
fn variant(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(",\n"))
}
