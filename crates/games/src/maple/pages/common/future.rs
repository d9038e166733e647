//! What HP and Route share: the level to reach, and the job that the character will be by then.

use endroll_formulas::Named;
use endroll_formulas::maple::{ExpTable, Job};
use endroll_model::field::{Field, Inputs, Needs, Role, Value};
use endroll_model::{choices, specs};

use crate::maple::character::{JOB, LEVEL};

pub(crate) static TO_LEVEL: Field<u32> = Field::whole("to_level", "To level", 1, ExpTable::TOP_LEVEL as i64)
    .default(1.0)
    .auto(|inputs| Some(next_milestone(inputs.get(&LEVEL)).into()))
    .step(10.0)
    .of_question()
    .role(Role::Given);
pub(crate) static TO_JOB: Field<Option<Job>> = Field::lookup("to_job", "Job by then", choices!(of Job), Job::from_id)
    .auto(|inputs| Some(Value::of(inputs.get(&JOB).by_level(inputs.get(&LEVEL), inputs.get(&TO_LEVEL))?)))
    .offered(|inputs, choice| {
        Job::from_id(&choice.id).is_some_and(|job| job == inputs.get(&JOB) || futures(inputs).contains(&job))
    })
    .when(|inputs| futures(inputs).len() > 1)
    .cleared_by(specs![JOB])
    .role(Role::Given);

/// Levels that players work towards: each advancement, then Horntail's and the last.
fn next_milestone(level: u32) -> u32 {
    [30, 70, 120, 155].into_iter().find(|&milestone| milestone > level).unwrap_or(ExpTable::TOP_LEVEL)
}

pub(crate) fn futures(inputs: &Inputs) -> Vec<Job> {
    inputs.get(&JOB).futures(inputs.get(&TO_LEVEL))
}

/// The job at the level to reach. A pick counts only for the branch that it is on, since the level may have changed.
pub(crate) fn job(inputs: &Inputs) -> Result<Job, Needs> {
    let (now, futures) = (inputs.get(&JOB), futures(inputs));
    let on_its_branch = |picked: Job| {
        let is_kin = |job: &Job| job.at_level(picked.first_level()) == picked.at_level(job.first_level());
        if picked == now && futures.len() > 1 { Some(now) } else { futures.iter().copied().find(is_kin) }
    };
    let only = || futures.first().copied().filter(|_| futures.len() == 1);
    inputs
        .get(&TO_JOB)
        .and_then(on_its_branch)
        .or_else(only)
        .ok_or_else(|| inputs.needs(&TO_JOB, "Pick the job that you will take."))
}
