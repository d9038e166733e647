//! What picking a job does besides. It writes no guess, so it makes no difference what was typed before it.

use endroll_formulas::Named;
use endroll_formulas::maple::{Job, Passive, Skill};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Value};

use super::attack::{CHARGE, ORBS, SKILL};
use super::gear::{self, ITEM, SLOTS, WEAPON};
use super::{GUESS, JOB, passives};

/// Turns guesses on, and takes away the skills and gear that the new job cannot use.
pub(super) fn with_job(inputs: &Inputs, job: &Value) -> Changes {
    let job = Job::from_id(&job.link_text()).unwrap_or_default();
    let gone = if job == inputs.get(&JOB) { Vec::new() } else { unusable(inputs, job) };
    gone.into_iter().map(FieldSpec::cleared).chain([GUESS.to(true)]).collect()
}

fn unusable(inputs: &Inputs, job: Job) -> Vec<&'static FieldSpec> {
    let is_lost = |passive: Passive| !passive.is_shared() && passive.versions().all(|skill| !job.learns(skill));
    let is_unlearned = |pick: &&'static Field<Option<&Skill>>| inputs.get(pick).is_some_and(|skill| !job.learns(skill));
    let is_unfit =
        |slot: &&'static _| gear::item_in(inputs, slot).is_some_and(|it| !it.suits(job) || !job.fights_with(it.weapon));
    let mut fields: Vec<&'static FieldSpec> = Vec::new();
    fields.extend(passives::BY_PASSIVE.iter().filter(|(passive, _)| is_lost(*passive)).map(|(_, field)| &field.spec));
    fields.extend(is_lost(Passive::Combo).then_some(&ORBS.spec));
    fields.extend([&SKILL, &CHARGE].into_iter().filter(is_unlearned).map(|pick| &pick.spec));
    fields.extend((!job.fights_with(inputs.get(&WEAPON))).then_some(&WEAPON.spec));
    fields.extend(SLOTS.iter().filter(is_unfit).map(|slot| slot.field(&ITEM)));
    fields.retain(|field| inputs.typed(field).is_some());
    fields
}
