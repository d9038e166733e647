//! What picking a job does besides. It writes no guess, so it makes no difference what was typed before it.

use endroll_formulas::Named;
use endroll_formulas::maple::{Job, Passive, Skill};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Value};
use endroll_model::link::Link;

use super::attack::{CHARGE, ORBS, SKILL};
use super::gear::{self, ITEM, SLOTS, WEAPON};
use super::{GUESS, JOB, passives, sheet};

/// Turns guesses on, and takes away what was an example's or what the new job cannot use.
pub(super) fn with_job(inputs: &Inputs, job: &Value) -> Changes {
    let job = Job::from_id(&job.link_text()).unwrap_or_default();
    let gone =
        if job == inputs.get(&JOB) { Vec::new() } else { [of_an_example(inputs), unusable(inputs, job)].concat() };
    gone.into_iter().map(FieldSpec::cleared).chain([GUESS.to(true)]).collect()
}

/// The values that are still an example's, where most of that example's are. A Fighter's 230 STR is no part of the
/// Hermit that a newcomer picks over it.
fn of_an_example(inputs: &Inputs) -> Vec<&'static FieldSpec> {
    let examples =
        sheet::PAGE.game.pages().flat_map(|page| page.examples.iter().map(move |it| Link::example(page, it)));
    let untouched = |example: Link| {
        let example = example.character();
        let same = example.all_typed().filter(|(field, value)| inputs.typed(field) == Some(value));
        let same: Vec<&FieldSpec> = same.map(|(field, _)| field).collect();
        // A few shared values, such as a job and a level, are a coincidence.
        let is_this_one = same.contains(&&JOB.spec) && same.len() > (example.all_typed().count() / 2).max(3);
        is_this_one.then_some(same)
    };
    examples.filter_map(untouched).max_by_key(Vec::len).unwrap_or_default()
}

fn unusable(inputs: &Inputs, job: Job) -> Vec<&'static FieldSpec> {
    let is_lost = |passive: Passive| !passive.is_shared() && passive.versions().all(|skill| !job.learns(skill));
    let is_unlearned = |pick: &&'static Field<Option<&Skill>>| inputs.get(pick).is_some_and(|skill| !job.learns(skill));
    let cannot_wield = |weapon| job.main_attack(weapon).is_none() && job.first_level() > 1;
    let is_unfit = |slot: &&'static _| {
        gear::item_in(inputs, slot)
            .is_some_and(|it| !it.suits(job) || it.weapon != Default::default() && cannot_wield(it.weapon))
    };
    let mut fields: Vec<&'static FieldSpec> = Vec::new();
    fields.extend(passives::BY_PASSIVE.iter().filter(|(passive, _)| is_lost(*passive)).map(|(_, field)| &field.spec));
    fields.extend(is_lost(Passive::Combo).then_some(&ORBS.spec));
    fields.extend([&SKILL, &CHARGE].into_iter().filter(is_unlearned).map(|pick| &pick.spec));
    fields.extend(cannot_wield(inputs.get(&WEAPON)).then_some(&WEAPON.spec));
    fields.extend(SLOTS.iter().filter(is_unfit).map(|slot| slot.field(&ITEM)));
    fields.retain(|field| inputs.typed(field).is_some());
    fields
}
