use crate::table::{self, Row, variant};

const BODY_PARTS: [&str; 9] = ["head", "neck", "eye", "chest", "abdomen", "back", "arm", "hand", "leg"];
const ARMOR_GROUPS: [&str; 5] = ["cloth", "leather", "scale", "chain", "plate"];
const DAMAGE_TYPES: [&str; 12] = [
    "slash",
    "crush",
    "puncture",
    "fire",
    "cold",
    "lightning",
    "impact",
    "acid",
    "steam",
    "plasma",
    "disintegration",
    "unbalance",
];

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
    spells();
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
    let (rows, bolts) = (table::read("gemstone/weapons.csv"), table::read("gemstone/bolts.csv"));
    for bolt in &bolts {
        position(&rows, bolt, "id", bolt.text("id"));
    }
    let with_its_bolt = |row: &Row| weapon(row, bolts.iter().find(|bolt| bolt.text("id") == row.text("id")));
    table::write("gemstone_weapons.rs", array(rows.iter().map(with_its_bolt)));
}

fn weapon(row: &Row, bolt_row: Option<&Row>) -> String {
    let dfs = ARMOR_GROUPS.map(|group| row.whole(&format!("df_{group}")));
    let avds: Vec<i64> = [1].into_iter().chain(5..=20).map(|asg| row.whole(&format!("avd_{asg}"))).collect();
    let roundtimes = row.optional("roundtime").map(|base| (base, row.whole("min_roundtime")));
    format!(
        "Weapon {{ id: {:?}, name: {:?}, nicknames: {:?}, kind: {}, agreement: {}, dfs: {dfs:?}, avds: {avds:?}, \
         roundtimes: {roundtimes:?}, damage_types: &{}, aim_modifier: {:?}, traits: &{}, bolt: {} }}",
        row.text("id"),
        row.text("name"),
        row.text("nicknames"),
        variant("WeaponKind", row.text("skill")),
        variant("Agreement", row.text("agreement")),
        damage_types(row),
        row.optional("aim"),
        variants("Trait", row, "traits"),
        option(bolt_row.map(bolt)),
    )
}

fn bolt(row: &Row) -> String {
    format!(
        "Bolt {{ spell: {}, mana: {:?}, is_ball: {}, lores: &{}, lore_curve: {} }}",
        row.whole("spell"),
        row.optional("mana"),
        row.flag("ball"),
        variants("Lore", row, "lore"),
        option(list(row, "lore_curve").next().map(|curve| variant("LoreCurve", curve))),
    )
}

/// A cell of `slash=66.7;crush=33.3`, as each type with its thousandths.
fn damage_types(row: &Row) -> String {
    let share = |text: &str| {
        let parsed = text.split_once('=').and_then(|(kind, percent)| Some((kind, percent.parse::<f64>().ok()?)));
        let (kind, percent) = parsed.unwrap_or_else(|| row.fail("damage_types", "not a type and a percent"));
        (variant("DamageType", kind), (percent * 10.0).round() as u16)
    };
    let shares: Vec<_> = list(row, "damage_types").map(share).collect();
    if !shares.is_empty() && shares.iter().map(|(_, share)| share).sum::<u16>() != 1000 {
        row.fail("damage_types", "does not add up to 100");
    }
    array(shares.iter().map(|(kind, share)| format!("({kind}, {share})")))
}

/// A spell has a row for each amount that it gives.
fn spells() {
    let rows = table::read("gemstone/spells.csv");
    let spell = |rows: &[Row]| {
        let effects = array(rows.iter().filter(|row| !row.text("stats").is_empty()).map(effect));
        let (number, name) = (rows[0].whole("number"), rows[0].text("name"));
        format!("Spell::new({number}, {name:?}, &{effects})")
    };
    let by_spell = rows.chunk_by(|one, next| one.text("number") == next.text("number"));
    table::write("gemstone_spells.rs", array(by_spell.map(spell)));
}

fn effect(row: &Row) -> String {
    let by_ranks = list(row, "ranks_of").next().map(|of| {
        format!(
            "ByRanks {{ of: {}, above: {}, per_point: {}, up_to_level: {}, cap: {:?} }}",
            match of {
                "society" => "RanksOf::Society".to_owned(),
                "blessings" => "RanksOf::Lore(Lore::Blessings)".to_owned(),
                circle => format!("RanksOf::Circle({})", variant("Circle", circle)),
            },
            row.whole("above_rank"),
            row.whole("ranks_per_point"),
            row.flag("level_limits_ranks"),
            row.optional("cap"),
        )
    });
    let by_lore = list(row, "lore").next().map(|lore| {
        format!(
            "ByLore {{ lore: {}, seed: {}, step: {}, most_steps: {:?} }}",
            variant("Lore", lore),
            row.whole("lore_seed"),
            row.whole("lore_step"),
            row.optional("lore_max_steps"),
        )
    });
    format!(
        "Effect {{ boosts: &{}, base: {}, by_ranks: {}, by_lore: {}, percent: {} }}",
        variants("Boost", row, "stats"),
        row.whole("base"),
        option(by_ranks),
        option(by_lore),
        row.whole("percent"),
    )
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
         non_corporeal: {}, crit_immune: {}, undead: {}, fire_immune: {}, \
         attacks: &{attacks}, defenses: &{}, remeasured: &{} }}",
        row.text("id"),
        row.text("name"),
        row.optional("level"),
        option(row.optional("asg").map(|asg| format!("Armor::listed({asg})"))),
        row.optional("natural_armor") == Some(1),
        row.optional("max_hp"),
        row.flag("non_corporeal"),
        row.flag("crit_immune"),
        row.flag("undead"),
        row.flag("fire_immune"),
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
    let weapons: Vec<usize> = list(row, "weapon").map(|id| position(weapons, row, "weapon", id)).collect();
    let (name, kind, strength) = (row.text("name"), variant("AttackKind", row.text("kind")), row.optional("strength"));
    format!("CreatureAttack {{ name: {name:?}, kind: {kind}, strength: {strength:?}, weapons: &{weapons:?} }}")
}

fn area(row: &Row, creatures: &[Row]) -> String {
    let towns = variants("Town", row, "towns");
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

/// The array of the variants that a cell lists.
fn variants(of: &str, row: &Row, column: &str) -> String {
    array(list(row, column).map(|id| variant(of, id)))
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(",\n"))
}
