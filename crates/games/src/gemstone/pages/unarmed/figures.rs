//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::unarmed::Outcome;
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::advice::Advice;
use super::{ROLL, Unarmed, damage_ends};
use crate::gemstone::character::{NO_HIT, ask};
use crate::gemstone::pages::common::timing;

type Figure = endroll_model::figure::Figure<Unarmed>;

pub(super) static ALL: Figures<Unarmed> = Figures(&[
    &HIT_CHANCE,
    &ENDROLL,
    &TOTAL_MIN,
    &TOTAL_MAX,
    &SECONDS_MEAN,
    &SECONDS_DEVIATION,
    &SECONDS_LOW,
    &SECONDS_HIGH,
    &ATTACKS_MEAN,
    &CRIT_KILL_CHANCE,
    &ORDER_SECONDS,
    &SECONDS_SAVED,
    &MM,
    &UAF,
    &LOWEST_ROLL,
    &ENDROLL_MIN,
    &ENDROLL_MAX,
    &RAW_MEAN,
    &PER_SECOND_MIN,
    &PER_SECOND_MAX,
    &RAW_DAMAGE,
]);

pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to hit", |it| it.blow.answer(|blow| blow.endrolls.hit_chance().into()))
        .headline()
        .decides(5, "hits {} more often");
pub static TOTAL_MIN: Figure = Figure::number("total_min", "Least damage of a hit", |it| end(it, 0, 1.0))
    .up_to(&TOTAL_MAX, "Damage of a hit")
    .headline();
pub static TOTAL_MAX: Figure = Figure::number("total_max", "Most damage of a hit", |it| end(it, 1, 1.0));
pub static MM: Figure = Figure::number("mm", "MM", |it| it.adventurer.mm(it.strike(), &it.foe).into());
pub static UAF: Figure =
    Figure::number("uaf", "UAF", |it| it.adventurer.uaf(it.strike()).map_err(|need| ask(&it.inputs, need)).into());
pub static LOWEST_ROLL: Figure = Figure::number("lowest_roll", "Lowest roll that hits", |it| {
    it.blow.answer(|blow| Answer::or(blow.endrolls.lowest_hitting_roll().map(f64::from), NO_HIT))
})
.less_is_better();
pub static ENDROLL_MIN: Figure =
    Figure::number("endroll_min", "Lowest endroll", |it| it.blow.answer(|blow| blow.endrolls.min().into()))
        .up_to(&ENDROLL_MAX, "Endroll range");
pub static ENDROLL_MAX: Figure =
    Figure::number("endroll_max", "Highest endroll", |it| it.blow.answer(|blow| blow.endrolls.max().into()));
pub static RAW_MEAN: Figure = Figure::number("raw_mean", "Average raw damage per attack", |it| {
    it.blow.answer(|Outcome { hit, endrolls, .. }| {
        hit.as_ref().map_or(0.0, |hit| hit.raw_damage.mean() * endrolls.hit_chance()).into()
    })
})
.decides(3, "deals {} more raw damage");
pub static PER_SECOND_MIN: Figure =
    Figure::number("per_second_min", "Least damage per second", |it| end(it, 0, it.roundtime(it.strike())))
        .up_to(&PER_SECOND_MAX, "Damage per second");
pub static PER_SECOND_MAX: Figure =
    Figure::number("per_second_max", "Most damage per second", |it| end(it, 1, it.roundtime(it.strike())));
pub static ENDROLL: Figure = Figure::number("endroll", "Endroll", |it| {
    it.blow.answer(|blow| blow.endrolls.with_roll(it.inputs.get(&ROLL)).into())
})
.headline();
pub static RAW_DAMAGE: Figure = Figure::number("raw_damage", "Raw damage on your roll", |it| {
    it.blow.answer(|blow| blow.roll(it.inputs.get(&ROLL)).raw_damage.into())
});

pub static SECONDS_MEAN: Figure = timing::seconds_mean("Time to kill (estimate)");
pub static SECONDS_DEVIATION: Figure = timing::seconds_deviation();
pub static ATTACKS_MEAN: Figure = timing::attacks_mean();
pub static CRIT_KILL_CHANCE: Figure = timing::crit_kill_chance();
pub static SECONDS_LOW: Figure =
    slow_time("seconds_low", "Time to kill, at best", |it| if_any(it.time_range().map(|(low, _)| low)))
        .up_to(&SECONDS_HIGH, "The estimate could be");
pub static SECONDS_HIGH: Figure =
    slow_time("seconds_high", "Time to kill, at worst", |it| if_any(it.time_range().map(|(_, high)| high)));
pub static ORDER_SECONDS: Figure =
    slow_time("order_seconds", "Time in the best order", |it| if_any(it.advice().map(Advice::seconds)));
pub static SECONDS_SAVED: Figure =
    slow_time("seconds_saved", "The best order saves", |it| if_any(it.advice().and_then(Advice::seconds_saved)));

const fn slow_time(name: &'static str, label: &'static str, read: fn(&Unarmed) -> Answer) -> Figure {
    Figure::new(name, label, Unit::Seconds, read).less_is_better().slow()
}

fn end(unarmed: &Unarmed, which: usize, seconds: f64) -> Answer {
    damage_ends(&unarmed.blow, seconds)[which].clone()
}

fn if_any(seconds: Option<f64>) -> Answer {
    seconds.map_or(Answer::Irrelevant, Answer::Is)
}
