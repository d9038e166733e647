//! A starting point: picking a job fills in plausible AP, a weapon, skills and the main attack.
//!
//! What is filled in follows the level and the weapon type until the player changes it.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Item, Slot, Stat, ability_points};
use endroll_formulas::maple::{Class, Job, Passive, SkillKind, Weapon};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Role, Value};
use endroll_model::report::Notice;

use super::attack::{self, CHARGE, CHARGE_LEVEL, ORBS, SKILL, SKILL_LEVEL};
use super::character::{self, JOB, LEVEL, SPEED, WEAPON};
use super::gear::{self, AMMO_SLOT, ITEM, Loadout, SLOTS, WEAPON_SLOT, wearing};
use super::{defence, passives, skill_points};

pub static START: Field<bool> = Field::switch("start", "Began as a starting point").role(Role::View);

/// Stats that come to less than this share of a level's AP are not that level's.
const PLAUSIBLE_SHARE: f64 = 0.9;

fn guessed(job: Job, level: u32, weapon: Weapon) -> endroll_formulas::maple::Character {
    let mut character = endroll_formulas::maple::Character::new(job, level).with_weapon(weapon);
    character.guess_stats_and_weapon();
    character
}

/// A character with nothing but the starting point.
fn starter(job: Job, level: u32, weapon: Weapon) -> Inputs {
    let start = guessed(job, level, weapon);
    let charge = job.skills().find(|skill| skill.kind == SkillKind::Charge && skill.works_with(weapon));
    let mut changes = vec![
        JOB.to(Value::of(job)),
        LEVEL.to(level),
        WEAPON.to(Value::of(weapon)),
        wearing(WEAPON_SLOT, start.outfit.item(Slot::Weapon)),
        wearing(AMMO_SLOT, start.outfit.item(Slot::Ammo)),
    ];
    changes.extend(Stat::ALL.iter().map(|&stat| gear::ap(stat).to(i64::from(start.loadout().base[stat]))));
    changes.extend(job.main_attack(weapon).map(|skill| SKILL.to(skill.id.to_string())));
    changes.extend(charge.map(|skill| CHARGE.to(skill.id.to_string())));
    let inputs = Inputs::default().with_all(&changes);
    inputs.with_all(&skill_points::maxed(&inputs))
}

fn own_starter(inputs: &Inputs) -> Inputs {
    starter(inputs.get(&JOB), inputs.get(&LEVEL), inputs.get(&WEAPON))
}

fn skill_fields() -> Vec<&'static FieldSpec> {
    let attack = [&SKILL.spec, &SKILL_LEVEL, &CHARGE, &CHARGE_LEVEL, &ORBS];
    attack.into_iter().chain(skill_points::trained().map(|(_, field)| &field.spec)).collect()
}

fn stat_fields() -> Vec<&'static FieldSpec> {
    [gear::AP, &[WEAPON_SLOT.field(&ITEM), AMMO_SLOT.field(&ITEM)]].concat()
}

/// The changes that make these fields as they are in `wanted`.
fn copied(inputs: &Inputs, wanted: &Inputs, fields: Vec<&'static FieldSpec>) -> Changes {
    let differing = fields.into_iter().filter(|field| inputs.typed(field) != wanted.typed(field));
    differing.map(|field| (field, wanted.typed(field).cloned())).collect()
}

/// Moves what is still the starting point's on to another one.
fn followed(inputs: &Inputs, wanted: &Inputs) -> Changes {
    let was = own_starter(inputs);
    let is_untouched = |field: &&'static FieldSpec| {
        let pick = [&SKILL, &CHARGE].into_iter().find(|pick| field.is_cleared_by(pick));
        inputs.typed(field) == was.typed(field) && pick.is_none_or(|pick| inputs.typed(pick) == was.typed(pick))
    };
    copied(inputs, wanted, [stat_fields(), skill_fields()].concat().into_iter().filter(is_untouched).collect())
}

/// A new job keeps the player's own stats where they suit it, and the skills that it shares with the last job.
pub(super) fn with_job(inputs: &Inputs, job: &Value) -> Changes {
    let (old, job): (Job, Job) = (inputs.get(&JOB), Job::from_id(&job.link_text()).unwrap_or_default());
    let (held, level) = (inputs.get(&WEAPON), inputs.get(&LEVEL).max(job.first_level()));
    let weapon = match job.usual_weapon() {
        usual if held != Weapon::None && old.usual_weapon() == usual => held,
        // Ordinary wands end before level 70.
        _ if job.class() == Class::Magician => Weapon::Staff,
        usual => usual,
    };
    let start = starter(job, level, weapon);
    let is_lost = |passive: Passive| !passive.is_shared() && job.passive(passive, weapon).is_none();
    let lost = passives::BY_PASSIVE.iter().filter(|(passive, _)| is_lost(*passive));
    let mut changes: Changes = lost.map(|(_, field)| field.cleared()).collect();
    changes.extend(is_lost(Passive::Combo).then_some(ORBS.cleared()));
    changes.extend([WEAPON.to(Value::of(weapon)), LEVEL.to(level)]);
    let is_unfit = |slot| {
        gear::item_in(inputs, slot).is_some_and(|it| !it.suits(job) || ![Weapon::None, weapon].contains(&it.weapon))
    };
    changes.extend(SLOTS.iter().filter(|&slot| is_unfit(slot)).map(|slot| wearing(slot, None)));

    let kept = inputs.with_all(&changes);
    if has_stats_for(inputs, job, level, weapon) {
        for (field, level, skill) in
            [(&SKILL, &SKILL_LEVEL, attack::skill(inputs)), (&CHARGE, &CHARGE_LEVEL, attack::charge(inputs))]
        {
            if !skill.is_some_and(|skill| job.learns(skill) && skill.works_with(weapon)) {
                changes.extend(copied(&kept, &start, vec![field, level]));
            }
        }
    } else {
        changes.extend(character::typed_totals_cleared(inputs));
        // HP and defenses that were typed before any job are this job's.
        let defenses = defence::fields::TOTALS.iter().filter(|_| inputs.typed(&JOB).is_some());
        changes.extend(defenses.map(|field| field.cleared()));
        changes.extend([SPEED.cleared(), START.to(true)]);
        changes.extend(copied(&kept, &start, [stat_fields(), skill_fields()].concat()));
    }
    changes
}

/// Whether the player has given stats of their own that this job could have at this level.
fn has_stats_for(inputs: &Inputs, job: Job, level: u32, weapon: Weapon) -> bool {
    let stats = character::unequipped(inputs).stats();
    !is_starting_point(inputs)
        && stats.0.iter().all(|&other| other <= stats[job.main_stat(weapon)])
        && f64::from(stats.sum()) >= PLAUSIBLE_SHARE * f64::from(ability_points(job, level))
}

pub(super) fn with_level(inputs: &Inputs, level: &Value) -> Changes {
    let Some(level) = level.number().filter(|_| inputs.is_on(&START)) else { return Vec::new() };
    followed(inputs, &starter(inputs.get(&JOB), level as u32, inputs.get(&WEAPON)))
}

/// Another type of weapon puts away the one in hand, and its ammunition.
pub(super) fn with_weapon_type(inputs: &Inputs, weapon: &Value) -> Changes {
    let weapon = Weapon::from_id(&weapon.link_text()).unwrap_or_default();
    let is_spare = |slot: &&'static _| gear::item_in(inputs, slot).is_some_and(|item| item.weapon != weapon);
    let mut changes: Changes =
        [WEAPON_SLOT, AMMO_SLOT].into_iter().filter(is_spare).map(|it| wearing(it, None)).collect();
    if is_starting_point(inputs) {
        changes.extend(followed(inputs, &starter(inputs.get(&JOB), inputs.get(&LEVEL), weapon)));
    }
    changes
}

/// A total that the player types says more than the base stat that was filled in for them.
pub(super) fn with_total(inputs: &Inputs, stat: Stat) -> Changes {
    Vec::from_iter(is_filled_in(inputs, stat).then(|| gear::ap(stat).cleared()))
}

/// Attack or magic that the player types comes from their own weapon, so the one that was filled in is put away.
pub(super) fn with_own_attack(inputs: &Inputs, _: &Value) -> Changes {
    let Some(weapon) = filled_in_weapon(inputs) else { return Vec::new() };
    let speed = inputs.typed(&SPEED).is_none().then(|| SPEED.to(weapon.speed.to_string()));
    [wearing(WEAPON_SLOT, None), wearing(AMMO_SLOT, None)].into_iter().chain(speed).collect()
}

fn filled_in_weapon(inputs: &Inputs) -> Option<&'static Item> {
    let is_scrolled = gear::BONUSES.iter().any(|bonus| inputs.row(WEAPON_SLOT).typed(bonus).is_some());
    let held = gear::item_in(inputs, WEAPON_SLOT).filter(|_| inputs.is_on(&START) && !is_scrolled)?;
    let start = guessed(inputs.get(&JOB), inputs.get(&LEVEL), inputs.get(&WEAPON));
    start.outfit.item(Slot::Weapon).filter(|filled| filled.id == held.id)
}

fn is_filled_in(inputs: &Inputs, stat: Stat) -> bool {
    let filled = || guessed(inputs.get(&JOB), inputs.get(&LEVEL), inputs.get(&WEAPON)).loadout().base[stat];
    inputs.is_on(&START)
        && inputs.typed(character::total(stat)).is_none()
        && inputs.get(gear::ap(stat)).is_some_and(|base| i32::from(base) == filled())
}

/// It is the player's own once they have set its main stat.
fn is_starting_point(inputs: &Inputs) -> bool {
    is_filled_in(inputs, inputs.get(&JOB).main_stat(inputs.get(&WEAPON)))
}

pub(super) fn notice(inputs: &Inputs) -> Option<Notice> {
    let text =
        "These stats, this weapon and these skills are a starting point, with no armor. Type your own over them.";
    if is_starting_point(inputs) {
        return Some(Notice::warning(text));
    }
    let weapon = filled_in_weapon(inputs)?.name;
    let text = format!("{weapon} was filled in as a guess. Pick your own weapon, or type your damage range.");
    let Loadout { outfit, wearer, .. } = Loadout::of(inputs);
    Some(if outfit.worn(&wearer).item(Slot::Weapon).is_some() { Notice::info(text) } else { Notice::warning(text) })
}
