//! Keeps the skills that the form fills in, and those that the tools advise, within the level's SP.

use endroll_formulas::maple::gear::SkillPoints;
use endroll_formulas::maple::{Passive, Skill};
use endroll_model::field::{Changes, Field, Inputs};

use super::attack::{CHARGE, CHARGE_LEVEL, ORBS, SKILL, SKILL_LEVEL};
use super::character::{self, JOB, LEVEL};
use super::defence::fields::GUARDS;
use super::is_among;
use super::passives::{self, BY_PASSIVE, own_skill};

/// The passives that a job always has on, in the order that they get points. Many players skip Final Attack.
pub(super) fn trained() -> impl Iterator<Item = (Passive, &'static Field<u8>)> {
    let among = |group| BY_PASSIVE.iter().copied().filter(move |(_, field)| is_among(field, &[group]));
    let (last, first): (Vec<_>, Vec<_>) = among(passives::OWN).partition(|(it, _)| *it == Passive::FinalAttack);
    first.into_iter().chain(among(GUARDS)).chain(last)
}

fn unspent(inputs: &Inputs) -> SkillPoints {
    SkillPoints::new(inputs.get(&JOB), inputs.get(&LEVEL))
}

/// The highest level that the character's SP could buy in this one skill.
pub(super) fn highest_level(inputs: &Inputs, skill: &Skill) -> u8 {
    if inputs.get(&JOB).learns(skill) { unspent(inputs).learn(skill, skill.top_level).max(1) } else { skill.top_level }
}

/// Spends the level's SP: on the attack, on the levels that are set already, and then on each passive in turn.
pub fn maxed(inputs: &Inputs) -> Changes {
    let (mut points, mut changes) = (unspent(inputs), Changes::new());
    for (pick, level) in [(&SKILL, &SKILL_LEVEL), (&CHARGE, &CHARGE_LEVEL)] {
        if let Some(skill) = inputs.get(pick).filter(|skill| inputs.get(&JOB).learns(skill)) {
            changes.push(level.to(points.learn(skill, inputs.get(level)).max(1)));
        }
    }
    // A buff that a party can cast may be somebody else's.
    for &(passive, field) in BY_PASSIVE.iter().filter(|(passive, field)| !passive.is_shared() && inputs.is_on(field)) {
        if let Some(skill) = own_skill(inputs, passive) {
            points.learn(skill, inputs.get(field));
        }
    }
    let mut character = character::unequipped(inputs);
    for (passive, field) in trained() {
        if let Some(skill) = own_skill(inputs, passive) {
            character.passives[passive] = points.learn(skill, skill.top_level);
            changes.push(field.to(character.passives[passive]));
        }
    }
    if character.most_orbs() > 0 {
        changes.push(ORBS.to(character.most_orbs()));
    }
    changes.retain(|(field, value)| inputs.value(field) != *value);
    changes
}
