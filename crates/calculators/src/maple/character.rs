//! The character's fields, which every MapleStory page shares, and the typed character that they make.

use endroll_formulas::Named;
use endroll_formulas::maple::{Character, Class, Job, Passive, RuleSet, SkillKind, Version, Weapon};

use super::attack::{self, is_magic, kind};
use super::{passives, totals};
use crate::field::{Carry, Choice, Field, Role, Value, choices_of};
use crate::inputs::{Changes, Inputs};

pub static RULES: Field = Field::rule_set(choices_of::<RuleSet>, "client").help(
    "Client is what ports of the game program do. Forum is the players' formula compilation, which other calculators \
     follow. Thread is Forum with the rules from one page of its discussion.",
);
pub static VERSION: Field = Field::choice("version", "Game version", choices_of::<Version>, "v83")
    .help("In v62 some skills are weaker, the cap is 99,999, and Arrow Bomb deals 50% to the monster that it strikes.")
    .role(Role::Given);

pub static JOB: Field = Field::choice("job", "Job", job_choices, "0").brings(with_job).role(Role::Given);
pub static LEVEL: Field = Field::whole("level", "Level", 1, 255).default("1");
pub static WEAPON: Field = Field::choice("weapon", "Weapon", choices_of::<Weapon>, "none");
pub static SPEED: Field = Field::choice("speed", "Weapon speed", speed_choices, "6")
    .help("As the weapon's tooltip gives it, before any booster.")
    .when(attack::depends_on_speed);

pub static STR: Field =
    stat("str", "STR").observed(Carry::By(|from, to| totals::stat_shift(&STR, &GEAR_STR, from, to)));
pub static DEX: Field =
    stat("dex", "DEX").observed(Carry::By(|from, to| totals::stat_shift(&DEX, &GEAR_DEX, from, to)));
pub static INT: Field =
    stat("int", "INT").observed(Carry::By(|from, to| totals::stat_shift(&INT, &GEAR_INT, from, to)));
pub static LUK: Field =
    stat("luk", "LUK").observed(Carry::By(|from, to| totals::stat_shift(&LUK, &GEAR_LUK, from, to)));

pub static ATK: Field = Field::whole("atk", "Weapon ATK", 0, 9_999)
    .help(
        "The total of your equipment, ammunition and buffs. If you don't know it, type the top of your range instead.",
    )
    .when(attack::is_weapon_attack)
    .auto(|inputs| Some(whole(totals::untyped_attack(inputs))))
    .observed(Carry::By(totals::attack_shift))
    .fills(&[&WINDOW_MAX]);
pub static WINDOW_MAX: Field = Field::whole("window_max", "or top of range", 0, 99_999_999)
    .help("The range beside Attack in the stat window, or its higher number. Weapon attack is worked out from it.")
    .tidy(top_of_range)
    .default("")
    .when(attack::is_weapon_attack)
    .observed(Carry::By(totals::window_shift))
    .fills(&[&ATK])
    .role(Role::View);
pub static MAGIC: Field = Field::whole("magic", "Magic", 0, 99_999)
    .help("As the stat window shows it, with INT and buffs in it.")
    .when(|inputs| is_magic(inputs) || inputs.pick::<Job>(&JOB).class() == Class::Magician)
    .auto(|inputs| Some(whole(unequipped(inputs).total_magic())))
    .observed(Carry::By(totals::magic_shift));
pub static ACC: Field = Field::whole("acc", "Accuracy", 0, 99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats and skills.")
    .when(|inputs| !is_magic(inputs) && !kind(inputs).is_over_time() && kind(inputs) != SkillKind::MesoExplosion)
    .auto(|inputs| Some(whole(unequipped(inputs).total_accuracy())))
    .observed(Carry::LikeAuto);

pub static ATK_POTION: Field = Field::whole("atk_potion", "Attack potion", 0, 999)
    .help("The weapon attack that it gives. Potions and attack buffs replace one another.")
    .when(attack::is_weapon_attack);
pub static GEAR_STR: Field = gear("gear.str", "STR on equipment");
pub static GEAR_DEX: Field = gear("gear.dex", "DEX on equipment");
pub static GEAR_INT: Field = gear("gear.int", "INT on equipment");
pub static GEAR_LUK: Field = gear("gear.luk", "LUK on equipment");

/// Stats come before the totals that they carry into.
pub static FIELDS: &[&Field] = &[
    &RULES,
    &VERSION,
    &JOB,
    &LEVEL,
    &WEAPON,
    &SPEED,
    &STR,
    &DEX,
    &INT,
    &LUK,
    &ATK,
    &WINDOW_MAX,
    &MAGIC,
    &ACC,
    &ATK_POTION,
    &GEAR_STR,
    &GEAR_DEX,
    &GEAR_INT,
    &GEAR_LUK,
];

const fn stat(key: &'static str, label: &'static str) -> Field {
    Field::whole(key, label, 0, 32_767).default("4")
}

const fn gear(key: &'static str, label: &'static str) -> Field {
    Field::whole(key, label, 0, 32_767)
        .help("Maple Warrior leaves this part of the total alone.")
        .when(|inputs| inputs.is_on(&passives::MAPLE_WARRIOR))
        .role(Role::View)
}

pub(super) fn whole(number: u32) -> Value {
    i64::from(number).into()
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
    let (old, job): (Job, Job) = (inputs.pick(&JOB), Job::from_id(&job.link_text()).unwrap_or_default());
    let held = inputs.pick(&WEAPON);
    let weapon =
        if held != Weapon::None && old.usual_weapon() == job.usual_weapon() { held } else { job.usual_weapon() };
    let is_lost = |passive: Passive| !passive.is_shared() && job.passive(passive, weapon).is_none();
    let lost = passives::BY_PASSIVE.iter().filter(|(passive, _)| is_lost(*passive));
    let mut changes: Changes = lost.map(|&(_, field)| (field, None)).collect();
    changes.extend(is_lost(Passive::Combo).then_some((&attack::ORBS, None)));
    for (field, skill) in [(&attack::SKILL, attack::skill(inputs)), (&attack::CHARGE, attack::charge(inputs))] {
        if !skill.is_some_and(|skill| job.learns(skill) && skill.works_with(weapon)) {
            changes.extend(field.changes(inputs, None));
        }
    }
    changes.push((&WEAPON, Some(weapon.id().into())));
    changes
}

fn speed_choices() -> Vec<Choice> {
    let names = ["Faster", "Faster", "Fast", "Fast", "Normal", "Slow", "Slow", "Slower"];
    (2..).zip(names).map(|(speed, name): (u8, _)| Choice::new(speed.to_string(), format!("{name} ({speed})"))).collect()
}

/// The character with its stats and skills, and none of its typed totals.
pub(super) fn unequipped(inputs: &Inputs) -> Character {
    let number = |field| inputs.whole(field) as u32;
    let mut character = Character::new(inputs.pick(&JOB), number(&LEVEL));
    [character.str, character.dex, character.int, character.luk] = [&STR, &DEX, &INT, &LUK].map(number);
    character.weapon = inputs.pick(&WEAPON);
    character.weapon_speed = inputs.word(&SPEED).parse().unwrap_or(character.weapon_speed);
    character.passives = passives::levels(inputs);
    character.version = inputs.pick(&VERSION);
    character
}

/// The character that the fields describe.
pub fn character(inputs: &Inputs) -> Character {
    let typed = |field| inputs.typed_number(field).map(|number| number as u32);
    let mut character = unequipped(inputs);
    (character.attack, character.magic, character.accuracy) = (inputs.whole(&ATK) as u32, typed(&MAGIC), typed(&ACC));
    character
}
