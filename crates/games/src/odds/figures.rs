//! The figures of the page, each with how it is read.

use endroll_model::calculation::Figures;

use super::Odds;
use crate::kill::KILL;

type Figure = endroll_model::figure::Figure<Odds>;

pub(super) static ALL: Figures<Odds> =
    Figures(&[&ATTACKS_MEAN, &KILL_CHANCE, &ATTACKS_MEDIAN, &ATTACKS_P90, &ATTACKS_P99, &DAMAGE_MEAN]);

pub static ATTACKS_MEAN: Figure =
    Figure::number("attacks_mean", "Mean attacks to kill", |it| KILL.mean(&it.solved().kill))
        .slow()
        .less_is_better()
        .headline()
        .decides(1, "kills {} faster");
pub static KILL_CHANCE: Figure =
    Figure::chance("kill_chance", "Chance to kill in time", |it| it.solved().chance.clone()).slow().headline();
pub static ATTACKS_MEDIAN: Figure =
    Figure::number("attacks_median", "Median attacks", |it| KILL.percentile(&it.solved().kill, 0.5))
        .slow()
        .less_is_better()
        .headline();
pub static ATTACKS_P90: Figure =
    Figure::number("attacks_p90", "Attacks to be 90% sure", |it| KILL.percentile(&it.solved().kill, 0.9))
        .slow()
        .less_is_better();
pub static ATTACKS_P99: Figure =
    Figure::number("attacks_p99", "Attacks to be 99% sure", |it| KILL.percentile(&it.solved().kill, 0.99))
        .slow()
        .less_is_better();
pub static DAMAGE_MEAN: Figure = Figure::number("damage_mean", "Mean damage per attack", |it| {
    (it.hit_chance * (it.low + it.high) as f64 / 2.0).into()
})
.decides(3, "deals {} more damage");
