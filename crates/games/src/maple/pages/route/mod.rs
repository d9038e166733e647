//! `#/maple/route`: from this level to another, as a timeline of maps and hours.

mod report;

use endroll_formulas::maple::training;
use endroll_model::field::{Inputs, Needs};
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::Fields;
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::future::{self, TO_JOB, TO_LEVEL};
use super::common::hunting::{self, HUNT, Hunter, YOU};
use crate::maple::character::LEVEL;

pub static PAGE: Page = Page {
    question: "How long to the level that I want?",
    summary: "The best map at each level on the way, and the hours there.",
    examples: &[
        Example { name: "A Cleric to third job", keys: "guess=1&job=230&level=35&server=legends&to_level=70" },
        Example { name: "A Hermit to fourth job", keys: "guess=1&job=411&level=70&server=royals&to_level=120" },
        Example {
            name: "A Spearman with a timed rate",
            keys: "guess=1&job=130&level=50&to_level=80&measured_exp_hour=300000",
        },
    ],
    layout: Layout::beside(&[Group { title: "Goal", parts: &[Fields(specs![TO_LEVEL, TO_JOB])] }, YOU, HUNT]),
    ..Page::new(
        "maple/route",
        &crate::maple::GAME,
        "Route",
        PageKind::List(List { report, job, figures: &report::FIGURES }),
    )
};

fn report(inputs: &Inputs) -> Result<Report, Needs> {
    let level = inputs.get(&LEVEL);
    if inputs.get(&TO_LEVEL) <= level {
        return Err(inputs.needs(&TO_LEVEL, format!("You are level {level} already. Type a higher one, up to 200.")));
    }
    Ok(Report::default())
}

fn job(context: &Context) -> Box<dyn Job> {
    let (hunter, inputs) = (Hunter::new(context), &context.inputs);
    let (trainee, levels) = (hunter.trainee_for_maps(), inputs.get(&LEVEL)..inputs.get(&TO_LEVEL));
    let job = match hunter.check_attacks().and_then(|()| future::job(inputs)) {
        Ok(job) => job,
        Err(needs) => {
            return Box::new(report::waiting(trainee.server().exp_table.between(levels.start, levels.end), needs));
        }
    };
    let route = training::route(levels, hunting::hunt(inputs), move |level| trainee.grown_to(job, level));
    job::collect(route, move |levels| report::of(&hunter, levels))
}
