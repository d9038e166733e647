//! The figures of the page, each with how it is read.

use endroll_formulas::maple::hp::{NoWash, WashPlan};
use endroll_model::calculation::Figures;
use endroll_model::figure::Answer;

use super::Growing;

type Figure = endroll_model::figure::Figure<Growing>;

pub(super) static ALL: Figures<Growing> =
    Figures(&[&HP_MEAN, &RESETS, &BASE_INT, &GOAL_CHANCE, &HP_MIN, &HP_MAX, &MP_MEAN]);

static HP_MEAN: Figure = Figure::number("hp_mean", "Average HP, unwashed", |it| it.outlook.mean_hp_at(it.level).into())
    .headline()
    .decides(2, "has {} more HP");
static RESETS: Figure = Figure::number("resets", "AP Resets", |it| of_plan(it, |plan| plan.resets().into()))
    .less_is_better()
    .slow()
    .headline()
    .decides(1, "takes {} fewer AP Resets");
static BASE_INT: Figure = Figure::number("base_int", "Base INT to build", |it| {
    of_plan(it, |plan| if plan.int_back > 0 { plan.base_int.into() } else { Answer::Irrelevant })
})
.less_is_better()
.slow()
.headline();
static GOAL_CHANCE: Figure = Figure::chance("goal_chance", "Chance of the goal, unwashed", |it| {
    it.goal.clone().map(|goal| it.unwashed().chance_at_least(goal.hp.into())).into()
})
.headline();
static HP_MIN: Figure = Figure::number("hp_min", "Least HP, unwashed", |it| it.unwashed().min().into())
    .up_to(&HP_MAX, "HP from worst luck to best");
static HP_MAX: Figure = Figure::number("hp_max", "Most HP, unwashed", |it| it.unwashed().max().into());
static MP_MEAN: Figure =
    Figure::number("mp_mean", "Average base MP, unwashed", |it| it.outlook.growth.mean_mp_at(it.level).into());

fn of_plan(growing: &Growing, read: impl Fn(&WashPlan) -> Answer) -> Answer {
    match (growing.plan(), &growing.goal) {
        (Some(Ok(plan)), _) => read(plan),
        (Some(Err(NoWash::UnknownRules)), _) => Answer::missing("Rules unknown"),
        (Some(Err(_)), _) => Answer::missing("Out of reach"),
        (None, Err(needs)) => Answer::Needs(needs.clone()),
        (None, Ok(_)) => Answer::Irrelevant,
    }
}
