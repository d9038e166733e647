//! The character's fields, which every MapleStory page shares, and the typed character that they make.

use endroll_formulas::Named;
use endroll_formulas::maple::{Character, Class, Job, Passive, RuleSet, SkillKind, Version, Weapon};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::specs;

use super::attack::{self, is_magic, kind};
use super::{passives, totals};

pub static RULES: Field<RuleSet> = Field::rule_set("client").help(
    "Client is what ports of the game program do. Forum is the players' formula compilation, which other calculators \
     follow. Thread is Forum with the rules from one page of its discussion.",
);
pub static VERSION: Field<Version> = Field::choice("version", "Game version", "v83")
    .help("In v62 some skills are weaker, the cap is 99,999, and Arrow Bomb deals 50% to the monster that it strikes.")
    .role(Role::Given);

pub static JOB: Field<Job> =
    Field::choice_among("job", "Job", job_choices, "0").also_sets(with_job).role(Role::Given).stat();
pub static LEVEL: Field<u32> = Field::whole("level", "Level", 1, 255).default(1.0).stat();
pub static WEAPON: Field<Weapon> = Field::choice("weapon", "Weapon", "none");
pub static SPEED: Field<u8> =
    Field::lookup("speed", "Weapon speed", speed_choices, |id| id.parse().unwrap_or_default())
        .default_id("6")
        .help("As the weapon's tooltip gives it, before any booster.")
        .when(attack::depends_on_speed);

pub static STR: Field<u32> =
    stat("str", "STR").total(TotalShift::By(|from, to| totals::stat_shift(&STR, &GEAR_STR, from, to)));
pub static DEX: Field<u32> =
    stat("dex", "DEX").total(TotalShift::By(|from, to| totals::stat_shift(&DEX, &GEAR_DEX, from, to)));
pub static INT: Field<u32> =
    stat("int", "INT").total(TotalShift::By(|from, to| totals::stat_shift(&INT, &GEAR_INT, from, to)));
pub static LUK: Field<u32> =
    stat("luk", "LUK").total(TotalShift::By(|from, to| totals::stat_shift(&LUK, &GEAR_LUK, from, to)));

pub static ATK: Field<u32> = Field::whole("atk", "Weapon ATK", 0, 9_999)
    .help(
        "The total of your equipment, ammunition and buffs. If you don't know it, type the top of your range instead.",
    )
    .when(attack::is_weapon_attack)
    .auto(|inputs| Some(Value::from(totals::untyped_attack(inputs))))
    .total(TotalShift::By(totals::attack_shift))
    .cleared_by(specs![WINDOW_MAX]);
pub static WINDOW_MAX: Field<Option<u32>> = Field::whole("window_max", "or top of range", 0, 99_999_999)
    .help("The range beside Attack in the stat window, or its higher number. Weapon attack is worked out from it.")
    .normalize(top_of_range)
    .when(attack::is_weapon_attack)
    .total(TotalShift::By(totals::window_shift))
    .role(Role::View)
    .cleared_by(specs![ATK]);
pub static MAGIC: Field<u32> = Field::whole("magic", "Magic", 0, 99_999)
    .help("As the stat window shows it, with INT and buffs in it.")
    .when(|inputs| is_magic(inputs) || inputs.get(&JOB).class() == Class::Magician)
    .auto(|inputs| Some(Value::from(unequipped(inputs).total_magic())))
    .total(TotalShift::By(totals::magic_shift))
    .limits(|inputs| inputs.get(&INT).into()..=f64::INFINITY);
pub static ACC: Field<u32> = Field::whole("acc", "Accuracy", 0, 99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats and skills.")
    .when(|inputs| !is_magic(inputs) && !kind(inputs).is_over_time() && kind(inputs) != SkillKind::MesoExplosion)
    .auto(|inputs| Some(Value::from(unequipped(inputs).total_accuracy())))
    .total(TotalShift::LikeAuto);

pub static ATK_POTION: Field<u32> = Field::whole("atk_potion", "Attack potion", 0, 999)
    .help("The weapon attack that it gives. Potions and attack buffs replace one another.")
    .when(attack::is_weapon_attack);
pub static GEAR_STR: Field<u32> = gear("gear.str", "STR on equipment").stat();
pub static GEAR_DEX: Field<u32> = gear("gear.dex", "DEX on equipment").stat();
pub static GEAR_INT: Field<u32> = gear("gear.int", "INT on equipment").stat();
pub static GEAR_LUK: Field<u32> = gear("gear.luk", "LUK on equipment").stat();

/// Stats come before the totals that they carry into.
pub static FIELDS: &[&FieldSpec] = specs![
    RULES, VERSION, JOB, LEVEL, WEAPON, SPEED, STR, DEX, INT, LUK, ATK, WINDOW_MAX, MAGIC, ACC, ATK_POTION, GEAR_STR,
    GEAR_DEX, GEAR_INT, GEAR_LUK,
];

const fn stat(key: &'static str, label: &'static str) -> Field<u32> {
    Field::whole(key, label, 0, 32_767).default(4.0)
}

const fn gear(key: &'static str, label: &'static str) -> Field<u32> {
    Field::whole(key, label, 0, 32_767)
        .help("Maple Warrior leaves this part of the total alone.")
        .when(|inputs| inputs.is_on(&passives::MAPLE_WARRIOR))
        .role(Role::View)
}

/// The stat window prints `505 ~ 894`.
fn top_of_range(text: &str) -> String {
    let is_range = |(low, top): &(&str, &str)| low.starts_with(char::is_numeric) && !top.is_empty();
    text.split_once(['~', '～', '-', '–']).filter(is_range).map_or(text, |(_, top)| top).to_owned()
}

fn job_choices() -> Vec<Choice> {
    let choice = |&job: &Job| Choice {
        group: match job.class() {
            _ if job.number() >= 2000 => "Aran",
            _ if !job.is_explorer() => "Cygnus Knights",
            Class::Beginner => "",
            class => class.name(),
        },
        ..Choice::new(job.id(), job.name())
    };
    Job::ALL.iter().map(choice).collect()
}

/// A new job keeps the skills that it shares with the last one, and the weapon too if both favour the same.
fn with_job(inputs: &Inputs, job: &Value) -> Changes {
    let (old, job): (Job, Job) = (inputs.get(&JOB), Job::from_id(&job.link_text()).unwrap_or_default());
    let held = inputs.get(&WEAPON);
    let weapon =
        if held != Weapon::None && old.usual_weapon() == job.usual_weapon() { held } else { job.usual_weapon() };
    let is_lost = |passive: Passive| !passive.is_shared() && job.passive(passive, weapon).is_none();
    let lost = passives::BY_PASSIVE.iter().filter(|(passive, _)| is_lost(*passive));
    let mut changes: Changes = lost.map(|(_, field)| field.cleared()).collect();
    changes.extend(is_lost(Passive::Combo).then_some(attack::ORBS.cleared()));
    for (field, skill) in [(&attack::SKILL, attack::skill(inputs)), (&attack::CHARGE, attack::charge(inputs))] {
        if !skill.is_some_and(|skill| job.learns(skill) && skill.works_with(weapon)) {
            changes.push(field.cleared());
        }
    }
    changes.push(WEAPON.to(Value::of(weapon)));
    changes
}

fn speed_choices() -> Vec<Choice> {
    let names = ["Faster", "Faster", "Fast", "Fast", "Normal", "Slow", "Slow", "Slower"];
    (2..).zip(names).map(|(speed, name): (u8, _)| Choice::new(speed.to_string(), format!("{name} ({speed})"))).collect()
}

/// The character with its stats and skills, and none of its typed totals.
pub(super) fn unequipped(inputs: &Inputs) -> Character {
    let number = |field| inputs.get(field);
    let mut character = Character::new(inputs.get(&JOB), number(&LEVEL));
    [character.str, character.dex, character.int, character.luk] = [&STR, &DEX, &INT, &LUK].map(number);
    character.weapon = inputs.get(&WEAPON);
    character.weapon_speed = inputs.get(&SPEED);
    character.passives = passives::levels(inputs);
    character.version = inputs.get(&VERSION);
    character
}

/// The character that the fields describe.
pub fn character(inputs: &Inputs) -> Character {
    let typed = |field| inputs.typed_number(field);
    let mut character = unequipped(inputs);
    (character.attack, character.magic, character.accuracy) = (inputs.get(&ATK), typed(&MAGIC), typed(&ACC));
    character
}
