//! Packs MapleStory's large tables column by column. `src/maple/packed.rs` reads them back.

use crate::table::{self, Row};

/// In the order of `Element::ALL`.
const ELEMENTS: [(&str, char); 6] =
    [("fire", 'F'), ("ice", 'I'), ("lightning", 'L'), ("poison", 'S'), ("holy", 'H'), ("physical", 'P')];

/// The family of each of `Weapon::ALL`.
#[rustfmt::skip]
const WEAPONS: [&str; 17] = [
    "none", "sword", "axe", "blunt", "sword", "axe", "blunt", "spear", "polearm",
    "dagger", "claw", "bow", "crossbow", "wand", "staff", "knuckle", "gun",
];

/// In the order that `SkillLevel::from_columns` takes them.
#[rustfmt::skip]
const LEVEL_COLUMNS: [&str; 21] = [
    "damage", "mad", "pad", "mastery", "lines", "targets", "chance", "x", "y", "z", "time_s", "cooldown_s", "hp",
    "acc", "eva", "pdd", "mdd", "str", "crit_damage", "meso_cost", "fixed_damage",
];

#[rustfmt::skip]
const MONSTER_COLUMNS: [&str; 12] = [
    "level", "hp", "exp", "wdef", "mdef", "avoid", "accuracy", "watk", "matk", "knockback", "fixed_damage",
    "strongest_physical_attack",
];

pub(crate) fn generate() {
    monsters();
    skills();
    periods();
    by_level();
}

fn monsters() {
    let rows = table::read("maple/monsters.csv");
    let mut packed = Packed::default();
    packed.differences(ascending_ids(&rows));
    for column in MONSTER_COLUMNS {
        packed.numbers(rows.iter().map(|row| row.whole(column)));
    }
    packed.numbers(rows.iter().map(reactions));
    let flags = ["boss", "undead", "touch", "has_magic_attack"];
    packed.numbers(rows.iter().map(|row| bits(flags.map(|column| row.flag(column)))));

    let copies: Vec<(i64, i64)> = (0..)
        .zip(&rows)
        .flat_map(|(index, row)| ids(row, "same_as_ids").into_iter().map(move |id| (index, id)))
        .collect();
    packed.differences(copies.iter().map(|copy| copy.0));
    packed.differences(copies.iter().map(|copy| copy.1));
    table::write("maple_monsters.bin", packed.0);

    let names = rows.iter().map(|row| format!("{}\t{}", row.text("name"), row.text("nicknames")).trim_end().to_owned());
    table::write("maple_monsters.txt", names.collect::<Vec<_>>().join("\n"));
}

/// Two bits for each element, holding the game's digit.
fn reactions(row: &Row) -> i64 {
    let pair = |pair: &[u8]| {
        let element = ELEMENTS.iter().position(|(_, letter)| *letter as u8 == pair[0]);
        match (element, pair.get(1)) {
            (Some(element), Some(digit @ b'1'..=b'3')) => i64::from(digit - b'0') << (2 * element),
            _ => row.fail("elements", "not pairs of an element's letter and 1, 2 or 3"),
        }
    };
    row.text("elements").as_bytes().chunks(2).map(pair).sum()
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

    let mut packed = Packed::default();
    packed.differences(ascending_ids(&skills));
    packed.numbers(top_levels);
    packed.numbers(skills.iter().map(|row| set(row, "elements", &ELEMENTS.map(|(name, _)| name))));
    packed.numbers(skills.iter().map(|row| set(row, "weapons", &WEAPONS)));
    let changes = table::read("maple/skill_levels_v62.csv");
    for column in LEVEL_COLUMNS {
        let v83: Vec<i64> = levels.iter().map(|row| row.optional(column).unwrap_or(0)).collect();
        let mut v62_gain = vec![0; v83.len()];
        for change in changes.iter().filter(|change| change.text("column") == column) {
            let index = level_ids.partition_point(|&id| id < change.whole("id")) + change.whole("level") as usize - 1;
            v62_gain[index] = change.whole("v62") - v83[index];
        }
        packed.differences(v83);
        packed.differences(v62_gain);
    }
    table::write("maple_skills.bin", packed.0);

    let names = skills.iter().map(|row| format!("{}\t{}", row.text("name"), row.text("kind")));
    table::write("maple_skills.txt", names.collect::<Vec<_>>().join("\n"));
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

    let exp = (1..).zip(table::read("maple/exp_table.csv")).map(|(level, row)| {
        if row.whole("level") == level { row.whole("exp_to_next") } else { row.fail("level", "out of order") }
    });
    table::write("maple_exp_table.rs", format!("&{:?}", exp.collect::<Vec<_>>()));
}

fn ascending_ids(rows: &[Row]) -> Vec<i64> {
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].whole("id") >= pair[1].whole("id")) {
        pair[1].fail("id", "out of order");
    }
    rows.iter().map(|row| row.whole("id")).collect()
}

fn ids(row: &Row, column: &str) -> Vec<i64> {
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

/// Columns of zigzag varints. Each starts with its length, and a 0 is followed by how many zeros it stands for.
#[derive(Default)]
struct Packed(Vec<u8>);

impl Packed {
    fn numbers(&mut self, column: impl IntoIterator<Item = i64>) {
        let column: Vec<i64> = column.into_iter().collect();
        self.number(column.len() as i64);
        for run in column.chunk_by(|&one, &next| one == 0 && next == 0) {
            self.number(run[0]);
            if run[0] == 0 {
                self.number(run.len() as i64);
            }
        }
    }

    /// For a column that changes by small, regular steps.
    fn differences(&mut self, column: impl IntoIterator<Item = i64>) {
        self.numbers(column.into_iter().scan(0, |last, value| Some(value - std::mem::replace(last, value))));
    }

    fn number(&mut self, value: i64) {
        let mut rest = ((value << 1) ^ (value >> 63)) as u64;
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }
}
