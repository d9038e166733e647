//! The character's attack: the skill that it uses, and how it is used in one fight.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{SkillPoints, Slot};
use endroll_formulas::maple::{
    Class, Fight, Job, LearnedSkill, Monster, Plain, Quirks, Skill, SkillKind, Total, Weapon,
};
use endroll_model::field::{Changes, Choice, Field, FieldSpec, Inputs, Needs, Role, Value};
use endroll_model::layout::{Group, Part};
use endroll_model::report::Notice;
use endroll_model::{choices, specs};

use super::build::Build;
use super::gear::{AMMO_SLOT, ITEM, WEAPON};
use super::{GUESS, JOB, LEVEL, RULES, attack_notices, overrides, passives, totals};

/// The id of the choice that keeps a skill from being guessed.
const NO_SKILL: &str = "0";

pub static SKILL: Field<Option<&'static Skill>> =
    Field::lookup("skill", "Skill", choices!(|| skill_choices(SkillKind::deals_damage)), skill_with_id)
        .guess(|inputs| Some(Build::guessed(inputs)?.skill?.skill.id.to_string().into()))
        .offered(is_usable);
pub static SKILL_LEVEL: Field<u8> = Field::whole("skill_level", "Skill level", 0, 99)
    .when(|inputs| skill(inputs).is_some())
    .auto(|inputs| Some(Build::of(&inputs.with_all(&[SKILL_LEVEL.cleared()])).skill?.level.into()))
    .cleared_by(specs![SKILL])
    .limits(|inputs| 1.0..=skill(inputs).map_or(1, |skill| highest_level(inputs, skill)).into());
pub static PLAIN: Field<Plain> = Field::choice("plain", "Kind of attack", choices!(of Plain), "usual")
    .when(|inputs| skill(inputs).is_none())
    .offered(|inputs, choice| choice.id != Plain::Melee.id() || inputs.get(&WEAPON).is_ranged());

pub static CHARGE: Field<Option<&'static Skill>> =
    Field::lookup("charge", "Charge", choices!(|| skill_choices(|kind| kind == SkillKind::Charge)), skill_with_id)
        .guess(|inputs| Some(Build::guessed(inputs)?.charge?.skill.id.to_string().into()))
        .offered(is_usable)
        .when(|inputs| is_weapon_attack(inputs) && (charge(inputs).is_some() || learns_a_charge(inputs)));
pub static CHARGE_LEVEL: Field<u8> = Field::whole("charge_level", "Charge level", 0, 99)
    .when(is_charged)
    .auto(|inputs| Some(Build::of(&inputs.with_all(&[CHARGE_LEVEL.cleared()])).charge?.level.into()))
    .cleared_by(specs![CHARGE])
    .limits(|inputs| 1.0..=charge(inputs).map_or(1, |skill| highest_level(inputs, skill)).into());
pub static ORBS: Field<u32> = Field::whole("orbs", "Combo orbs", 0, 10)
    .when(has_combo)
    .guess(|inputs| {
        Some(Build::guessed(inputs)?.character.stat_window().most_orbs()).filter(|&it| it > 0).map(Value::from)
    })
    .limits(|inputs| 0.0..=Build::of(inputs).character.stat_window().most_orbs().into());

pub static TARGETS: Field<u32> = Field::whole("targets", "Monsters hit", 1, 15)
    .default(1.0)
    .when(|inputs| inputs.typed(&TARGETS).is_some() || fight(inputs).most_targets() > 1)
    .role(Role::Given)
    .cleared_by(specs![SKILL]);
pub static POSITION: Field<u32> = Field::whole("position", "Which monster in line", 1, 15)
    .help("This skill deals more or less to each monster that it hits. 1 is the first.")
    .default(1.0)
    .when(|inputs| inputs.typed(&POSITION).is_some() || fight(inputs).differs_by_target())
    .role(Role::Given)
    .cleared_by(specs![SKILL]);
pub static ALLIES: Field<u32> = Field::whole("allies", "Others healed", 0, 5)
    .help("Party members in range. Each takes a share of the cast.")
    .when(|inputs| kind(inputs) == SkillKind::Heal)
    .role(Role::Given);
pub static HELD: Field<u32> =
    Field::whole("held", "Charged to", 0, 100).unit("%").default(100.0).step(10.0).when(|inputs| quirks(inputs).held);
pub static DARK_SIGHT: Field<u32> = Field::whole("dark_sight", "Time in Dark Sight", 0, 999)
    .unit("s")
    .step(3.0)
    .when(|inputs| quirks(inputs).assassinate);
pub static PILES: Field<u32> = Field::whole("piles", "Piles", 1, 99).default(1.0).when(is_meso_explosion);
pub static MESOS: Field<u32> =
    Field::whole("mesos", "Mesos in a pile", 1, 9_999_999).default(1000.0).step(100.0).when(is_meso_explosion);
pub static ELEMENTAL_WEAPON: Field<f64> = Field::decimal("elemental_weapon", "Elemental weapon", 0.0, 1_000.0, 1)
    .help("An elemental wand or staff gives 125% to its element, 110% to that element's partner and 75% to the rest.")
    .unit("%")
    .default(100.0)
    .auto(|inputs| Some(fight(&inputs.with_all(&[ELEMENTAL_WEAPON.cleared()])).elemental_percent().into()))
    .when(is_spell);
pub static NO_CAPSULE: Field<bool> =
    Field::switch("no_capsule", "Without its capsule").when(|inputs| quirks(inputs).capsule);

/// What the sheet holds.
pub static USUAL: &[&FieldSpec] = specs![SKILL, SKILL_LEVEL, PLAIN, CHARGE, CHARGE_LEVEL, ORBS];
/// How the skill is used, which is no part of the character. Each shows only for the skills that it bears on.
pub static USE: &[&FieldSpec] =
    specs![TARGETS, POSITION, ALLIES, HELD, DARK_SIGHT, PILES, MESOS, ELEMENTAL_WEAPON, NO_CAPSULE];

/// For every page that attacks.
pub static GROUP: Group = Group { title: "Your attack", parts: &[Part::Fields(USUAL), Part::Fields(USE)] };

fn skill_choices(wanted: fn(SkillKind) -> bool) -> Vec<Choice> {
    let choice = |skill: &Skill| Choice {
        group: skill.job().map_or("", Job::name),
        ..Choice::new(skill.id.to_string(), skill.name)
    };
    let skills = Skill::all().iter().filter(|skill| wanted(skill.kind)).map(choice);
    [Choice::new(NO_SKILL, "No skill")].into_iter().chain(skills).collect()
}

/// Whether the job learns the skill and can use it with the weapon. With no weapon picked yet, any will do.
fn is_usable(inputs: &Inputs, choice: &Choice) -> bool {
    let Some(skill) = skill_with_id(&choice.id) else { return inputs.is_on(&GUESS) };
    let weapon = || inputs.get(&WEAPON);
    inputs.get(&JOB).learns(skill) && (weapon() == Weapon::None || skill.works_with(weapon()))
}

fn learns_a_charge(inputs: &Inputs) -> bool {
    let job: Job = inputs.get(&JOB);
    Skill::all().iter().any(|skill| skill.kind == SkillKind::Charge && job.learns(skill))
}

fn skill_with_id(id: &str) -> Option<&'static Skill> {
    Skill::with_id(id.parse().ok()?)
}

pub fn skill(inputs: &Inputs) -> Option<&'static Skill> {
    Build::of(inputs).skill.map(|learned| learned.skill)
}

pub fn charge(inputs: &Inputs) -> Option<&'static Skill> {
    Build::of(inputs).charge.map(|learned| learned.skill)
}

pub fn kind(inputs: &Inputs) -> SkillKind {
    skill(inputs).map_or(SkillKind::Attack, |skill| skill.kind)
}

pub fn quirks(inputs: &Inputs) -> Quirks {
    skill(inputs).map(Skill::quirks).unwrap_or_default()
}

pub fn is_weapon_attack(inputs: &Inputs) -> bool {
    matches!(kind(inputs), SkillKind::Attack | SkillKind::FinalAttack)
}

pub fn is_magic(inputs: &Inputs) -> bool {
    kind(inputs).is_magic()
}

pub fn is_spell(inputs: &Inputs) -> bool {
    matches!(kind(inputs), SkillKind::Spell | SkillKind::Heal)
}

pub fn takes_criticals(inputs: &Inputs) -> bool {
    (is_weapon_attack(inputs) || is_spell(inputs)) && !quirks(inputs).no_critical
}

pub fn is_charged(inputs: &Inputs) -> bool {
    is_weapon_attack(inputs) && charge(inputs).is_some()
}

pub fn has_combo(inputs: &Inputs) -> bool {
    is_weapon_attack(inputs) && (inputs.is_on(&passives::COMBO) || inputs.is_on(&passives::ADVANCED_COMBO))
}

pub fn depends_on_speed(inputs: &Inputs) -> bool {
    skill(inputs).is_none_or(Skill::is_timed_by_weapon_speed)
}

fn is_meso_explosion(inputs: &Inputs) -> bool {
    kind(inputs) == SkillKind::MesoExplosion
}

/// The highest level that the character's SP could buy in this one skill.
pub(super) fn highest_level(inputs: &Inputs, skill: &Skill) -> u8 {
    let job = inputs.get(&JOB);
    if job.learns(skill) { SkillPoints::new(job, inputs.get(&LEVEL)).highest(skill).max(1) } else { skill.top_level }
}

/// The changes that make this the character's attack.
pub fn using(LearnedSkill { skill, level }: LearnedSkill) -> Changes {
    vec![SKILL.to(skill.id.to_string()), SKILL_LEVEL.to(level)]
}

/// The character's attack, on a monster with no defenses.
pub fn fight(inputs: &Inputs) -> Fight {
    let (build, number) = (Build::of(inputs), |field| inputs.get(field));
    let mut fight = Fight::new(&build.character, Monster::default());
    (fight.skill, fight.charge) = (build.skill, build.charge);
    (fight.rules, fight.plain) = (inputs.get(&RULES), inputs.get(&PLAIN));
    [fight.orbs, fight.targets, fight.position, fight.allies_healed] =
        [&ORBS, &TARGETS, &POSITION, &ALLIES].map(number);
    [fight.held, fight.dark_sight_seconds, fight.piles, fight.mesos] = [&HELD, &DARK_SIGHT, &PILES, &MESOS].map(number);
    fight.elemental_weapon = inputs.typed_number(&ELEMENTAL_WEAPON);
    fight.no_capsule = inputs.is_on(&NO_CAPSULE);
    overrides::apply(inputs, &mut fight);
    fight
}

/// Asks for the weapon attack that damage rests on, where part of it is unknown.
pub fn require_attack(inputs: &Inputs) -> Result<(), Needs> {
    let character = &Build::of(inputs).character;
    let is_typed = [Total::Attack, Total::RangeTop].iter().any(|&total| character.typed[total].is_some());
    let has_base = inputs.typed(&overrides::BASE_MIN).is_some() && inputs.typed(&overrides::BASE_MAX).is_some();
    let lacks = |slot| character.outfit.item(slot).is_none();
    let ammo = |name| inputs.row(AMMO_SLOT).needs(&ITEM, format!("Pick your {name}, or type your damage range."));
    Err(match character.weapon_type() {
        weapon if is_typed || has_base || weapon == Weapon::None || !is_weapon_attack(inputs) => return Ok(()),
        _ if lacks(Slot::Weapon) && character.job.class() == Class::Magician => {
            inputs.needs(&SKILL, "Pick a spell as your skill.")
        }
        _ if lacks(Slot::Weapon) => {
            inputs.needs(&totals::ATK, "Type your weapon attack or your damage range, or pick your weapon.")
        }
        // Plain arrows add nothing, but every star and bullet does.
        Weapon::Claw if lacks(Slot::Ammo) => ammo("stars"),
        Weapon::Gun if lacks(Slot::Ammo) => ammo("bullets"),
        _ => return Ok(()),
    })
}

/// Asks for the time of a skill that nobody has timed.
pub fn needs_period(inputs: &Inputs) -> Needs {
    inputs.needs(&overrides::PERIOD, "Nobody has timed this skill. Type the time for one attack.")
}

/// About the character and its attack, whatever the monster.
pub fn notices(inputs: &Inputs) -> Vec<Notice> {
    notices_for(inputs, &fight(inputs))
}

/// The same, for the character's fight with one monster.
pub fn notices_for(inputs: &Inputs, fight: &Fight) -> Vec<Notice> {
    [super::notices(inputs), attack_notices::of(inputs, fight)].concat()
}
