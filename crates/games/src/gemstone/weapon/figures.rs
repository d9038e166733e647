//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::raw_damage;
use endroll_formulas::gemstone::weapon::Hit;
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::{NO_WEAPON, Swing};
use crate::gemstone::roll::NO_HIT;

type Figure = endroll_model::figure::Figure<Swing>;

pub(super) static ALL: Figures<Swing> = Figures(&[
    &HIT_CHANCE,
    &ENDROLL,
    &TOTAL_MEAN,
    &SECONDS_MEAN,
    &SECONDS_DEVIATION,
    &ATTACKS_MEAN,
    &CRIT_KILL_CHANCE,
    &STUN_CHANCE,
    &FATAL_CHANCE,
    &TOTAL_MIN,
    &TOTAL_MAX,
    &ATTACK_MEAN,
    &RAW_MEAN,
    &RANK_MEAN,
    &AS,
    &LOWEST_ROLL,
    &ENDROLL_MIN,
    &ENDROLL_MAX,
    &RAW_DAMAGE,
]);

pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to hit", |it| it.outcome.endrolls.hit_chance().into())
        .headline()
        .decides(5, "hits {} more often");
pub static TOTAL_MEAN: Figure =
    Figure::number("total_mean", "Mean damage of a hit", |it| it.of_hit(total_mean)).headline();
pub static STUN_CHANCE: Figure =
    Figure::chance("stun_chance", "Stun on a hit", |it| it.of_hit(|hit| Some(hit.wound.as_ref()?.stun_chance)));
pub static FATAL_CHANCE: Figure = Figure::chance("fatal_chance", "Fatal critical on a hit", |it| {
    it.of_hit(|hit| Some(hit.wound.as_ref()?.fatal_chance))
});
pub static TOTAL_MIN: Figure = Figure::number("total_min", "Least damage of a hit", |it| {
    it.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.min() as f64))
})
.up_to(&TOTAL_MAX, "Damage of a hit");
pub static TOTAL_MAX: Figure = Figure::number("total_max", "Most damage of a hit", |it| {
    it.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.max() as f64))
});
pub static ATTACK_MEAN: Figure =
    Figure::number("attack_mean", "Mean damage per attack", |it| it.per_attack(total_mean))
        .decides(2, "deals {} more damage");
pub static RAW_MEAN: Figure =
    Figure::number("raw_mean", "Mean raw damage per attack", |it| it.per_attack(|hit| Some(hit.raw_damage.mean())))
        .decides(3, "deals {} more raw damage");
pub static RANK_MEAN: Figure =
    Figure::number("rank_mean", "Mean critical rank", |it| it.of_hit(|hit| Some(hit.rank.mean())));
pub static AS: Figure = Figure::number("as", "AS", |it| it.outcome.attack.attack_strength.0.into());
pub static LOWEST_ROLL: Figure = Figure::number("lowest_roll", "Lowest roll that hits", |it| {
    Answer::or(it.outcome.endrolls.lowest_hitting_roll().map(f64::from), NO_HIT)
})
.less_is_better();
pub static ENDROLL_MIN: Figure = Figure::number("endroll_min", "Lowest endroll", |it| it.outcome.endrolls.min().into())
    .up_to(&ENDROLL_MAX, "Endroll range");
pub static ENDROLL_MAX: Figure =
    Figure::number("endroll_max", "Highest endroll", |it| it.outcome.endrolls.max().into());
pub static ENDROLL: Figure =
    Figure::number("endroll", "Endroll", |it| it.outcome.endrolls.with_roll(it.roll).into()).headline();
pub static RAW_DAMAGE: Figure = Figure::number("raw_damage", "Raw damage on your roll", |it| {
    Answer::or(it.outcome.df.map(|df| raw_damage(it.outcome.endrolls.with_roll(it.roll), df) as f64), NO_WEAPON)
});

pub static SECONDS_MEAN: Figure =
    Figure::new("seconds_mean", "Time to kill", Unit::Seconds, |it| it.timing().seconds())
        .less_is_better()
        .headline()
        .decides(1, "kills {} faster");
pub static SECONDS_DEVIATION: Figure = Figure::new("seconds_deviation", "Give or take", Unit::Seconds, |it| {
    it.timing().detail(|course| course.seconds_deviation)
})
.less_is_better();
pub static ATTACKS_MEAN: Figure =
    Figure::number("attacks_mean", "Attacks to kill", |it| it.timing().detail(|course| course.attacks_mean))
        .less_is_better();
pub static CRIT_KILL_CHANCE: Figure = Figure::chance("crit_kill_chance", "Kills by a fatal critical", |it| {
    it.timing().detail(|course| course.fatal_chance)
});

fn total_mean(hit: &Hit) -> Option<f64> {
    Some(hit.wound.as_ref()?.total_damage.mean())
}
