//! MapleStory's skills, timings and tables by level.

use std::collections::BTreeMap;

use crate::table::{self, Row, variant};

/// In the order of `Element::ALL`.
pub(crate) const ELEMENTS: [(&str, char); 6] =
    [("fire", 'F'), ("ice", 'I'), ("lightning", 'L'), ("poison", 'S'), ("holy", 'H'), ("physical", 'P')];

/// The family of each of `Weapon::ALL`.
#[rustfmt::skip]
const WEAPONS: [&str; 17] = [
    "none", "sword", "axe", "blunt", "sword", "axe", "blunt", "spear", "polearm",
    "dagger", "claw", "bow", "crossbow", "wand", "staff", "knuckle", "gun",
];

/// Each column of the skill levels, with its field of `SkillLevel`. The writer and the reader both come from this.
#[rustfmt::skip]
const LEVEL_COLUMNS: [(&str, &str); 22] = [
    ("damage", "damage"), ("mad", "mad"), ("pad", "pad"), ("mastery", "mastery"), ("lines", "lines"),
    ("targets", "targets"), ("chance", "chance"), ("x", "x"), ("y", "y"), ("z", "z"), ("time_s", "seconds"),
    ("cooldown_s", "cooldown"), ("hp", "hp"), ("acc", "acc"), ("eva", "eva"), ("pdd", "pdd"), ("mdd", "mdd"),
    ("str", "str"), ("crit_damage", "crit_damage"), ("meso_cost", "meso_cost"), ("fixed_damage", "fixed_damage"),
    ("mp_cost", "mp_cost"),
];

/// The ids of `SkillKind`. Any other kind must be a `Passive`.
#[rustfmt::skip]
const SKILL_KINDS: [&str; 16] = [
    "attack", "final_attack", "spell", "heal", "physical_summon", "magic_summon", "meso_explosion", "shadow_meso",
    "venom", "ambush", "web", "fixed", "snipe", "heavens_hammer", "charge", "unknown",
];

pub(crate) fn generate() {
    skills();
    periods();
    by_level();
}

fn skills() {
    let skills = table::read("maple/skills.csv");
    let levels = table::read("maple/skill_levels.csv");
    let level_ids: Vec<i64> = levels.iter().map(|row| row.whole("id")).collect();
    for (index, row) in levels.iter().enumerate() {
        let first = level_ids.partition_point(|&id| id < level_ids[index]);
        if row.whole("level") != (index - first + 1) as i64 {
            row.fail("level", "out of order");
        }
    }
    let top_levels = skills.iter().map(|skill| {
        let id = skill.whole("id");
        match level_ids.iter().filter(|&&other| other == id).count() {
            0 => skill.fail("id", "has no levels"),
            count => count as i64,
        }
    });
    assert_eq!(top_levels.clone().sum::<i64>(), levels.len() as i64, "skill_levels.csv names an unlisted skill");

    let (mut literals, mut first_row) = (String::new(), 0);
    for ((row, id), top_level) in skills.iter().zip(ascending_ids(&skills)).zip(top_levels) {
        literals += &format!(
            "Skill {{ id: {id}, name: {:?}, {}, top_level: {top_level}, elements: {}, weapons: WeaponSet({}), \
             first_row: {first_row} }},\n",
            row.text("name"),
            kind_and_passive(row.text("kind")),
            set(row, "elements", &ELEMENTS.map(|(name, _)| name)),
            set(row, "weapons", &WEAPONS),
        );
        first_row += top_level;
    }
    table::write("maple_skills.rs", format!("&[{literals}]"));
    skill_levels(&levels);
}

fn kind_and_passive(id: &str) -> String {
    let passive = format!("Some({})", variant("Passive", &id.replace("adv_", "advanced_")));
    let (kind, passive) = match id {
        "final_attack" => (id, passive.as_str()),
        _ if SKILL_KINDS.contains(&id) => (id, "None"),
        _ => ("support", passive.as_str()),
    };
    format!("kind: {}, passive: {passive}", variant("SkillKind", kind))
}

fn skill_levels(levels: &[Row]) {
    let level_of = |row: &Row| (row.whole("id"), row.whole("level"));
    let places: BTreeMap<_, _> = levels.iter().map(level_of).zip(0..).collect();
    let changes = table::read("maple/skill_levels_v62.csv");
    if let Some(change) =
        changes.iter().find(|it| !LEVEL_COLUMNS.iter().any(|(column, _)| *column == it.text("column")))
    {
        change.fail("column", "not a column of skill_levels.csv");
    }
    let (mut columns, mut changed) = (String::new(), BTreeMap::new());
    for (place, (column, _)) in LEVEL_COLUMNS.iter().enumerate() {
        let v83: Vec<i64> = levels.iter().map(|row| row.optional(column).unwrap_or(0)).collect();
        columns += &format!("&{v83:?},\n");
        for change in changes.iter().filter(|change| change.text("column") == *column) {
            let row: usize = *places.get(&level_of(change)).unwrap_or_else(|| change.fail("level", "no such level"));
            changed.insert((row, place), change.whole("v62"));
        }
    }
    table::write("maple_skill_levels.rs", format!("&[{columns}]"));
    table::write("maple_skill_levels_v62.rs", format!("&{:?}", Vec::from_iter(changed)));

    let fields: String =
        (0..).zip(LEVEL_COLUMNS).map(|(place, (_, field))| format!("{field}: cell({place}),")).collect();
    table::write("maple_skill_level.rs", format!("SkillLevel {{ {fields} }}"));
}

fn periods() {
    let attacks = table::read("maple/attack_periods.csv").into_iter().map(|row| {
        let by_speed: Vec<i64> = (2..=9).map(|speed| row.optional(&format!("speed_{speed}")).unwrap_or(0)).collect();
        format!(
            "AttackPeriods {{ skills: &{:?}, weapons: WeaponSet({}), from_level: {}, by_speed: {by_speed:?} }},\n",
            ids(&row, "skill_ids"),
            set(&row, "weapons", &WEAPONS),
            row.whole("from_level"),
        )
    });
    table::write("maple_attack_periods.rs", format!("&[{}]", attacks.collect::<String>()));

    let spells = table::read("maple/spell_periods.csv").into_iter().map(|row| {
        format!(
            "SpellPeriods {{ skill: {}, weapon_speed: {}, by_booster: {:?} }},\n",
            row.optional("skill_id").unwrap_or(0),
            row.optional("weapon_speed").unwrap_or(0),
            ["no_booster", "booster_minus_1", "booster_minus_2"].map(|column| row.whole(column)),
        )
    });
    table::write("maple_spell_periods.rs", format!("&[{}]", spells.collect::<String>()));
}

fn by_level() {
    let rows = table::read("maple/standard_wdef.csv");
    let of_class = |class: &str| -> Vec<(i64, i64)> {
        let own = rows.iter().filter(|row| row.text("class") == class);
        own.map(|row| (row.whole("from_level"), row.whole("standard_wdef"))).collect()
    };
    // In the order of `Class::ALL`.
    let classes = ["beginner", "warrior", "magician", "bowman", "thief", "pirate"].map(of_class);
    assert_eq!(classes.concat().len(), rows.len(), "standard_wdef.csv names an unknown class");
    table::write("maple_standard_wdef.rs", format!("[{}]", classes.map(|steps| format!("&{steps:?}")).join(",")));
}

pub(crate) fn ascending_ids(rows: &[Row]) -> Vec<i64> {
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].whole("id") >= pair[1].whole("id")) {
        pair[1].fail("id", "out of order");
    }
    rows.iter().map(|row| row.whole("id")).collect()
}

pub(crate) fn ids(row: &Row, column: &str) -> Vec<i64> {
    row.text(column).split_whitespace().map(|id| id.parse().unwrap_or_else(|_| row.fail(column, "not ids"))).collect()
}

/// One bit for each of `choices`, set where the cell lists it.
fn set(row: &Row, column: &str, choices: &[&str]) -> i64 {
    let words: Vec<&str> = row.text(column).split_whitespace().collect();
    if !words.iter().all(|word| choices.contains(word)) {
        row.fail(column, "unknown word");
    }
    bits(choices.iter().map(|choice| words.contains(choice)))
}

fn bits(flags: impl IntoIterator<Item = bool>) -> i64 {
    (0..).zip(flags).map(|(bit, flag)| i64::from(flag) << bit).sum()
}
