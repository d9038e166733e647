//! The figures of the map on show, each with how it is read.

use endroll_formulas::maple::training::{Earnings, MapRate};
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

/// The map on show.
pub(super) struct Shown {
    pub(super) rate: MapRate,
    pub(super) level_seconds: Option<f64>,
    pub(super) mp_price: f64,
}

impl Shown {
    fn earned(&self, read: impl Fn(Earnings) -> f64) -> Answer {
        Answer::or(self.rate.earnings.ok().map(read), "Cannot clear")
    }
}

type Figure = endroll_model::figure::Figure<Shown>;

pub(super) static ALL: Figures<Shown> = Figures(&[
    &EXP_HOUR,
    &LEVEL_SECONDS,
    &LEECH_EXP_HOUR,
    &MP_COST_HOUR,
    &KILLS_HOUR,
    &CEILING_EXP_HOUR,
    &MP_HOUR,
    &MESOS_HOUR,
]);

const fn estimate(name: &'static str, label: &'static str, read: fn(&Shown) -> Answer) -> Figure {
    Figure::new(name, label, Unit::Estimate, read).slow()
}

pub(super) static EXP_HOUR: Figure = estimate("exp_hour", "EXP an hour", |it| it.earned(|earned| earned.exp_per_hour))
    .headline()
    .decides(1, "earns {} more EXP");
static LEVEL_SECONDS: Figure = Figure::new("level_seconds", "Time for a level", Unit::Seconds, |it| {
    it.level_seconds.map_or(Answer::Irrelevant, Answer::Is)
})
.less_is_better()
.slow()
.headline();
static LEECH_EXP_HOUR: Figure = estimate("leech_exp_hour", "A leecher's EXP an hour", |it| {
    it.rate.earnings.ok().and_then(|earned| earned.leech_exp_per_hour).map_or(Answer::Irrelevant, Answer::Is)
})
.headline();
static MP_COST_HOUR: Figure =
    estimate("mp_cost_hour", "MP potions an hour, in mesos", |it| it.earned(|earned| earned.mp_per_hour * it.mp_price))
        .less_is_better()
        .headline();
static KILLS_HOUR: Figure = estimate("kills_hour", "Kills an hour", |it| it.earned(|earned| earned.kills_per_hour));
pub(super) static CEILING_EXP_HOUR: Figure =
    estimate("ceiling_exp_hour", "EXP an hour if you killed every spawn", |it| it.rate.ceiling.into());
static MP_HOUR: Figure =
    estimate("mp_hour", "MP an hour", |it| it.earned(|earned| earned.mp_per_hour)).less_is_better();
static MESOS_HOUR: Figure =
    estimate("mesos_hour", "Mesos dropped an hour, on Cosmic at 1×", |it| it.earned(|earned| earned.mesos_per_hour));
