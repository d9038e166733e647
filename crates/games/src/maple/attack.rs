//! The attack's fields, and the typed fight that all the fields make.

use endroll_formulas::Named;
use endroll_formulas::maple::{Fight, Job, LearnedSkill, Plain, Quirks, Skill, SkillKind, Weapon};
use endroll_model::field::{Choice, Field, FieldSpec, Inputs, Role, Value};
use endroll_model::specs;

use super::character::{self, JOB, RULES, WEAPON};
use super::skill_points::highest_level;
use super::{gear, monster, overrides, passives};

const EXPLOSION: u32 = 2111002;

pub static SKILL: Field<Option<&'static Skill>> =
    Field::lookup("skill", "Skill", || skill_choices(SkillKind::deals_damage), skill_with_id).offered(is_usable);
pub static SKILL_LEVEL: Field<u8> = Field::whole("skill_level", "Skill level", 0, 99)
    .when(|inputs| skill(inputs).is_some())
    .auto(|inputs| Some(Value::from(skill(inputs)?.top_level)))
    .cleared_by(specs![SKILL])
    .limits(|inputs| 1.0..=skill(inputs).map_or(1, |skill| highest_level(inputs, skill)).into());
pub static PLAIN: Field<Plain> = Field::choice("plain", "Kind of attack", "usual")
    .when(|inputs| skill(inputs).is_none())
    .offered(|inputs, choice| choice.id != Plain::Melee.id() || inputs.get(&WEAPON).is_ranged());

pub static CHARGE: Field<Option<&'static Skill>> =
    Field::lookup("charge", "Charge", || skill_choices(|kind| kind == SkillKind::Charge), skill_with_id)
        .offered(is_usable)
        .when(|inputs| is_weapon_attack(inputs) && (charge(inputs).is_some() || learns_a_charge(inputs)));
pub static CHARGE_LEVEL: Field<u8> = Field::whole("charge_level", "Charge level", 0, 99)
    .when(is_charged)
    .auto(|inputs| Some(Value::from(charge(inputs)?.top_level)))
    .cleared_by(specs![CHARGE])
    .limits(|inputs| 1.0..=charge(inputs).map_or(1, |skill| highest_level(inputs, skill)).into());
pub static ORBS: Field<u32> = Field::whole("orbs", "Combo orbs", 0, 10)
    .when(has_combo)
    .limits(|inputs| 0.0..=character::unequipped(inputs).most_orbs().into());

pub static TARGETS: Field<u32> = Field::whole("targets", "Monsters hit", 1, 15)
    .default(1.0)
    .when(|inputs| inputs.typed(&TARGETS).is_some() || fight(inputs).most_targets() > 1)
    .role(Role::Given)
    .cleared_by(specs![SKILL]);
pub static POSITION: Field<u32> = Field::whole("position", "Figures for monster no.", 1, 15)
    .help("1 is the first monster hit. The figures are for this one.")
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
    .auto(|inputs| Some(fight(inputs).elemental_percent().into()))
    .when(is_spell);
pub static NO_CAPSULE: Field<bool> =
    Field::switch("no_capsule", "Without its capsule").when(|inputs| quirks(inputs).capsule);
pub static DARKNESS: Field<bool> =
    Field::switch("darkness", "You suffer Darkness").when(|inputs| !is_magic(inputs)).role(Role::Given);

pub static FIELDS: &[&FieldSpec] = specs![
    SKILL,
    SKILL_LEVEL,
    PLAIN,
    CHARGE,
    CHARGE_LEVEL,
    ORBS,
    TARGETS,
    POSITION,
    ALLIES,
    HELD,
    DARK_SIGHT,
    PILES,
    MESOS,
    ELEMENTAL_WEAPON,
    NO_CAPSULE,
];

fn skill_choices(wanted: fn(SkillKind) -> bool) -> Vec<Choice> {
    let choice = |skill: &Skill| Choice {
        group: Job::from_id(&(skill.id / 10_000).to_string()).map_or("", Job::name),
        ..Choice::new(skill.id.to_string(), skill.name)
    };
    Skill::all().iter().filter(|skill| wanted(skill.kind)).map(choice).collect()
}

/// Whether the job learns the skill and can use it with the weapon. With no weapon picked yet, any will do.
fn is_usable(inputs: &Inputs, choice: &Choice) -> bool {
    let Some(skill) = skill_with_id(&choice.id) else { return false };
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

pub(super) fn skill(inputs: &Inputs) -> Option<&'static Skill> {
    inputs.get(&SKILL)
}

pub(super) fn charge(inputs: &Inputs) -> Option<&'static Skill> {
    inputs.get(&CHARGE)
}

pub(super) fn kind(inputs: &Inputs) -> SkillKind {
    skill(inputs).map_or(SkillKind::Attack, |skill| skill.kind)
}

pub(super) fn quirks(inputs: &Inputs) -> Quirks {
    skill(inputs).map(Skill::quirks).unwrap_or_default()
}

pub(super) fn is_weapon_attack(inputs: &Inputs) -> bool {
    matches!(kind(inputs), SkillKind::Attack | SkillKind::FinalAttack)
}

pub(super) fn is_magic(inputs: &Inputs) -> bool {
    kind(inputs).is_magic()
}

pub(super) fn is_spell(inputs: &Inputs) -> bool {
    matches!(kind(inputs), SkillKind::Spell | SkillKind::Heal)
}

pub(super) fn takes_criticals(inputs: &Inputs) -> bool {
    (is_weapon_attack(inputs) || is_spell(inputs)) && !quirks(inputs).no_critical
}

pub(super) fn is_charged(inputs: &Inputs) -> bool {
    is_weapon_attack(inputs) && charge(inputs).is_some()
}

pub(super) fn has_combo(inputs: &Inputs) -> bool {
    is_weapon_attack(inputs) && (inputs.is_on(&passives::COMBO) || inputs.is_on(&passives::ADVANCED_COMBO))
}

pub(super) fn depends_on_speed(inputs: &Inputs) -> bool {
    use SkillKind::*;
    matches!(kind(inputs), Attack | ShadowMeso | MesoExplosion | Fixed)
        || skill(inputs).is_some_and(|skill| skill.id == EXPLOSION)
}

fn is_meso_explosion(inputs: &Inputs) -> bool {
    kind(inputs) == SkillKind::MesoExplosion
}

/// The fight that the fields describe.
pub fn fight(inputs: &Inputs) -> Fight {
    let number = |field| inputs.get(field);
    let learned = |field, level| Some(LearnedSkill { skill: inputs.get(field)?, level: inputs.get(level) });
    let mut fight = Fight::new(character::character(inputs), monster::monster(inputs));
    fight.rules = inputs.get(&RULES);
    fight.skill = learned(&SKILL, &SKILL_LEVEL);
    fight.charge = learned(&CHARGE, &CHARGE_LEVEL);
    fight.plain = inputs.get(&PLAIN);
    [fight.orbs, fight.targets, fight.position, fight.allies_healed] =
        [&ORBS, &TARGETS, &POSITION, &ALLIES].map(number);
    [fight.held, fight.dark_sight_seconds, fight.piles, fight.mesos] = [&HELD, &DARK_SIGHT, &PILES, &MESOS].map(number);
    fight.elemental_weapon = inputs.typed_number(&ELEMENTAL_WEAPON);
    fight.character.weapon_element = gear::item_in(inputs, gear::WEAPON_SLOT).and_then(|item| item.element);
    fight.no_capsule = inputs.is_on(&NO_CAPSULE);
    fight.darkness = inputs.is_on(&DARKNESS);
    monster::apply_conditions(inputs, &mut fight);
    overrides::apply(inputs, &mut fight);
    fight
}
