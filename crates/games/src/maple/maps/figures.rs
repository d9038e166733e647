//! The figures of the map on show, each with how it is read.

use endroll_model::figure::{Answer, FigureSpec, Unit};

use super::survey::Rated;

type Figure = endroll_model::figure::Figure<Rated>;

pub(super) static ALL: [&Figure; 4] = [&EXP_HOUR, &CEILING_EXP_HOUR, &LEVEL_SECONDS, &KILLS_HOUR];
pub(super) static SPECS: &[&FigureSpec] =
    &[&EXP_HOUR.spec, &CEILING_EXP_HOUR.spec, &LEVEL_SECONDS.spec, &KILLS_HOUR.spec];

static EXP_HOUR: Figure =
    Figure::number("exp_hour", "Your EXP per hour", |it| Answer::or(it.exp_hour(), UNKNOWN)).slow().headline();
static CEILING_EXP_HOUR: Figure =
    Figure::number("ceiling_exp_hour", "Most that the map gives", |it| it.ceiling.into()).slow().headline();
static LEVEL_SECONDS: Figure = Figure::new("level_seconds", "Time for a level", Unit::Seconds, |it| {
    it.level_seconds().map_or(Answer::Irrelevant, Answer::Is)
})
.less_is_better()
.slow()
.headline();
static KILLS_HOUR: Figure = Figure::number("kills_hour", "Kills per hour", |it| {
    Answer::or(it.earnings.ok().map(|earnings| earnings.kills_per_hour), UNKNOWN)
})
.slow();

const UNKNOWN: &str = "Unknown";
