//! The server that the character plays on: its rules, and the monsters that it has changed.

use endroll_formulas::Named;
use endroll_formulas::maple::hp::HpRules;
use endroll_formulas::maple::{ExpTable, KnownServer, Monster, Respawn, Server, Version};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Role, Row, Value};
use endroll_model::layout::Group;
use endroll_model::layout::Part::{Fields, Fold, Rows, Search};
use endroll_model::{choices, specs};

pub static GROUP: Group = Group {
    title: "Server",
    parts: &[
        Fields(specs![SERVER, EXP_RATE]),
        Fold("Its rules", &[Fields(specs![VERSION, EXP_TABLE, RESPAWN, HP_RULES])]),
        Fold(
            "Monsters that it has changed",
            &[Rows("Add a monster", &CHANGED, &[Search(&MONSTER.spec), Fold("Its numbers", &[Fields(NUMBERS)])])],
        ),
    ],
};

pub static SERVER: Field<KnownServer> = Field::choice("server", "Server", choices!(of KnownServer), "original")
    .help("It fills in the version, the EXP rate and the other rules that are known. Type over any that differ.")
    .role(Role::Given);
pub static VERSION: Field<Version> = rule(Field::choice("version", "Version", choices!(of Version), "v83"))
    .help("v62 has weaker skills, a damage cap of 99,999, fewer maps and slower levels.")
    .auto(|inputs| Some(Value::of(known(inputs).version)));
pub static EXP_TABLE: Field<ExpTable> = rule(Field::choice("exp_table", "EXP table", choices!(of ExpTable), "v83"))
    .help("v62 needs 1.5 times v83's EXP at levels 10 to 30, and 1.25 times after.")
    .auto(|inputs| Some(Value::of(ExpTable::from(inputs.get(&VERSION)))));
pub static EXP_RATE: Field<f64> = rule(Field::decimal("exp_rate", "EXP rate", 0.01, 100_000.0, 2))
    .unit("x")
    .default(1.0)
    .auto(|inputs| Some(known(inputs).exp_rate.into()));
pub static RESPAWN: Field<Respawn> =
    rule(Field::choice("respawn", "Respawns and party EXP", choices!(of Respawn), "official"))
        .help("The official game refills a map every 7 seconds. Servers that are built on Cosmic do so every 10.")
        .auto(|inputs| Some(Value::of(known(inputs).respawn)));
pub static HP_RULES: Field<HpRules> =
    rule(Field::choice("hp_rules", "HP grows as on", choices!(of HpRules), "legends"))
        .help("The original game's own rules are not published. MapleLegends' are the nearest.")
        .auto(|inputs| Some(Value::of(known(inputs).hp_rules)));

static MONSTER: Field<Option<&Monster>> =
    Field::lookup("", "Monster", choices!(monster_choices), |id| Monster::with_id(id.parse().ok()?)).role(Role::View);

/// Declares a field for each number of a changed monster, which shows the table's until it is typed over.
macro_rules! numbers {
    ($($name:ident: $member:ident, $label:literal, $least:literal, $most:expr;)+) => {
        $(static $name: Field<u32> = Field::whole(stringify!($member), $label, $least, $most)
            .default($least as f64)
            .auto(|inputs| Some(inputs.get(&MONSTER)?.$member.into()))
            .cleared_by(specs![MONSTER])
            .role(Role::View);)+
        static NUMBERS: &[&FieldSpec] = specs![$($name),+];

        fn changed_monster(row: &Inputs) -> Option<Monster> {
            let mut monster = row.get(&MONSTER)?.clone();
            $(monster.$member = row.get(&$name);)+
            Some(monster)
        }

        fn numbers_of(monster: &Monster) -> Vec<(&'static FieldSpec, u32)> {
            vec![$((&$name.spec, monster.$member)),+]
        }
    };
}

numbers! {
    HP: hp, "HP", 1, u32::MAX as i64;
    EXP: exp, "EXP", 0, u32::MAX as i64;
    LEVEL: level, "Level", 1, 999;
    AVOID: avoid, "Avoidability", 0, 9_999;
    WDEF: wdef, "Weapon defense", 0, 99_999;
    MDEF: mdef, "Magic defense", 0, 99_999;
    WATK: watk, "Weapon attack", 0, 9_999;
    MATK: matk, "Magic attack", 0, 9_999;
}

macro_rules! rows {
    ($($number:literal)+) => {
        [$(Row::new(concat!("own.", $number), concat!("Changed monster ", $number), OF_A_ROW)),+]
    };
}

static CHANGED: [Row; 20] = rows!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
static OF_A_ROW: &[&[&FieldSpec]] = &[specs![MONSTER], NUMBERS];

const fn rule<T>(field: Field<T>) -> Field<T> {
    field.cleared_by(PICKER).role(Role::Given)
}
static PICKER: &[&FieldSpec] = specs![SERVER];

fn known(inputs: &Inputs) -> Server {
    inputs.get(&SERVER).into()
}

fn monster_choices() -> Vec<Choice> {
    let choice = |monster: &Monster| Choice {
        group: monster.group().name(),
        detail: format!("Lv {}", monster.level),
        nicknames: monster.nicknames,
        ..Choice::new(monster.id.to_string(), monster.name)
    };
    let mut monsters: Vec<&Monster> = Monster::all().iter().collect();
    monsters.sort_by_key(|monster| monster.group());
    monsters.into_iter().map(choice).collect()
}

/// The server that the fields describe.
pub fn server(inputs: &Inputs) -> Server {
    let mut server = known(inputs);
    (server.version, server.exp_table) = (inputs.get(&VERSION), inputs.get(&EXP_TABLE));
    (server.exp_rate, server.respawn) = (inputs.get(&EXP_RATE), inputs.get(&RESPAWN));
    server.hp_rules = inputs.get(&HP_RULES);
    let in_use = CHANGED.iter().filter(|row| inputs.has_row(row));
    server.monsters = in_use.filter_map(|row| changed_monster(&inputs.row(row))).collect();
    server
}

/// What makes `monster` one of the server's. It is empty if the server has it so already, or has no room.
pub fn keeping(inputs: &Inputs, monster: &Monster) -> Changes {
    let holds_it = |row: &&'static Row| inputs.row(row).get(&MONSTER).is_some_and(|held| held.id == monster.id);
    let row = CHANGED.iter().find(holds_it).or_else(|| CHANGED.iter().find(|row| !inputs.has_row(row)));
    let Some((row, listed)) = row.zip(Monster::with_id(monster.id)) else { return Vec::new() };
    if numbers_of(server(inputs).monster(listed)) == numbers_of(monster) {
        return Vec::new();
    }
    let differing = numbers_of(monster).into_iter().filter(|number| !numbers_of(listed).contains(number));
    let numbers = differing.map(|(field, value)| row.field(field).to(value));
    [row.field(&MONSTER).to(monster.id.to_string())].into_iter().chain(numbers).collect()
}
