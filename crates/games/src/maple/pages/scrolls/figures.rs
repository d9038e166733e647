//! The figures of the page, each with how it is read.

use endroll_formulas::maple::plan::LEAST_GAIN;
use endroll_formulas::maple::scrolls::{Cheapest, NoPlan};
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::Scrolling;

type Figure = endroll_model::figure::Figure<Scrolling>;

pub(super) static ALL: Figures<Scrolling> =
    Figures(&[&BEST_CHANCE, &COST_MEAN, &GAIN, &MESOS_PER_PERCENT, &ITEMS_MEAN, &COST_LEFT, &LIST_CHANCE]);

static BEST_CHANCE: Figure = Figure::chance("best_chance", "Best chance with one item", |it| match it.likeliest() {
    Ok(policy) => policy.next().chance.into(),
    Err(NoPlan::OutOfReach { .. } | NoPlan::NotTogether) => 0.0.into(),
    Err(why) => missing(*why),
})
.slow()
.headline()
.decides(3, "is {} likelier");
static COST_MEAN: Figure =
    mesos("cost_mean", "Average cost", |it| of_plan(it, |plan| plan.cost_mean)).headline().decides(2, "costs {} less");
static GAIN: Figure = Figure::new("gain", "Damage gained", Unit::Share, |it| {
    it.gain().map(|gain| gain.share).filter(|share| share.abs() > LEAST_GAIN).map_or(Answer::Irrelevant, Answer::Is)
})
.slow()
.headline();
static MESOS_PER_PERCENT: Figure = mesos("mesos_per_percent", "Mesos for each 1%", |it| {
    let gain = it.gain().filter(|gain| gain.share > LEAST_GAIN);
    gain.map_or(Answer::Irrelevant, |gain| of_plan(it, |plan| plan.cost_mean / (100.0 * gain.share)))
})
.headline()
.decides(1, "buys damage {} cheaper");
static ITEMS_MEAN: Figure =
    Figure::new("items_mean", "Items used, on average", Unit::Estimate, |it| of_plan(it, |plan| plan.items_mean))
        .less_is_better()
        .slow();
static COST_LEFT: Figure = mesos("cost_left", "Average cost from here", |it| match it.is_begun() {
    true => of_plan(it, |plan| plan.policy.next().cost_left),
    false => Answer::Irrelevant,
});
static LIST_CHANCE: Figure = Figure::chance("list_chance", "Chance with your fixed list", |it| {
    it.odds_of_list().map_or(Answer::Irrelevant, |odds| odds.map_or_else(missing, |odds| odds.goal.into()))
})
.slow();

const fn mesos(name: &'static str, label: &'static str, read: fn(&Scrolling) -> Answer) -> Figure {
    Figure::new(name, label, Unit::Estimate, read).less_is_better().slow()
}

fn of_plan(scrolling: &Scrolling, read: impl Fn(&Cheapest) -> f64) -> Answer {
    match (scrolling.cheapest(), &scrolling.market) {
        (Some(Ok(plan)), _) => read(plan).into(),
        (Some(Err(why)), _) => missing(*why),
        (None, Err(needs)) => Answer::Needs(needs.clone()),
        (None, Ok(_)) => Answer::Irrelevant,
    }
}

fn missing(why: NoPlan) -> Answer {
    Answer::missing(match why {
        NoPlan::TooLarge => "Too many outcomes",
        NoPlan::TooFewSlots => "Too few slots",
        _ => "Out of reach",
    })
}
