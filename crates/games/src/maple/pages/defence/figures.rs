//! The figures of the page, each with how it is read.

use endroll_formulas::maple::Taken;
use endroll_formulas::odds::Kill;
use endroll_model::calculation::Figures;
use endroll_model::figure::Answer;

use super::DamageTaken;

type Figure = endroll_model::figure::Figure<DamageTaken>;

pub(super) static ALL: Figures<DamageTaken> = Figures(&[
    &TAKEN_MEAN,
    &TAKEN_MIN,
    &TAKEN_MAX,
    &DODGE_CHANCE,
    &HITS_SURVIVED,
    &SAFE_HP,
    &SAFE_HP_HYPER_BODY,
    &SURVIVE_CHANCE,
    &SURVIVED_MEAN,
    &MP_MAX,
    &MESOS_MAX,
    &RETURNED_MAX,
]);

pub static TAKEN_MEAN: Figure =
    Figure::number("taken_mean", "Average hit", |it| of_hit(it, |taken| taken.dist().mean().into()))
        .less_is_better()
        .decides(2, "stands up to hits {} better");
pub static TAKEN_MIN: Figure = Figure::number("taken_min", "Least damage taken", |it| damage(it, |range| range.0))
    .less_is_better()
    .up_to(&TAKEN_MAX, "Damage taken")
    .headline();
pub static TAKEN_MAX: Figure =
    Figure::number("taken_max", "Most damage taken", |it| damage(it, |range| range.1)).less_is_better();
pub static DODGE_CHANCE: Figure =
    Figure::chance("dodge_chance", "Chance to dodge", |it| of_hit(it, |taken| it.dodge_chance(taken).into()))
        .headline()
        .decides(3, "dodges {} more often");
pub static HITS_SURVIVED: Figure = Figure::number("hits_survived", "Hits always survived", |it| {
    of_hit(it, |taken| it.hp.clone().map(|hp| taken.hits_survived(hp)).into())
})
.headline();
pub static SAFE_HP: Figure =
    Figure::number("safe_hp", "HP to survive a hit", |it| of_hit(it, |taken| taken.safe_hp().into()))
        .less_is_better()
        .headline();
pub static SAFE_HP_HYPER_BODY: Figure = Figure::number("safe_hp_hyper_body", "HP to have before Hyper Body", |it| {
    of_hit(it, |taken| it.defender.before_hyper_body(taken.safe_hp()).into())
})
.less_is_better();
pub static SURVIVE_CHANCE: Figure = Figure::chance("survive_chance", "Chance to survive one hit", |it| {
    of_hit(it, |taken| it.hp.clone().map(|hp| taken.dist().chance_between(0, i64::from(hp) - 1)).into())
});
pub static SURVIVED_MEAN: Figure =
    Figure::number("survived_mean", "Average attacks survived, with dodges", attacks_survived)
        .slow()
        .decides(1, "survives {} longer");
pub static MP_MAX: Figure =
    Figure::number("mp_max", "Most MP for Magic Guard", |it| of_hit(it, |taken| if_any(taken.strongest.mp)))
        .less_is_better();
pub static MESOS_MAX: Figure =
    Figure::number("mesos_max", "Most mesos for Meso Guard", |it| of_hit(it, |taken| if_any(taken.strongest.mesos)))
        .less_is_better();
pub static RETURNED_MAX: Figure = Figure::number("returned_max", "Most that Power Guard returns", |it| {
    of_hit(it, |taken| if_any(taken.strongest.returned))
});

fn of_hit(defence: &DamageTaken, read: impl Fn(&Taken) -> Answer) -> Answer {
    defence.taken.as_ref().map(read).unwrap_or_default()
}

fn damage(defence: &DamageTaken, end: fn((i64, i64)) -> i64) -> Answer {
    let why_not = if defence.is_deadly { "Leaves 1 HP" } else { "Unknown" };
    Answer::or(defence.taken.as_ref().map(|taken| end(taken.range()) as f64), why_not)
}

fn if_any(amount: i64) -> Answer {
    if amount > 0 { amount.into() } else { Answer::Irrelevant }
}

/// The attack that kills is not survived.
fn attacks_survived(defence: &DamageTaken) -> Answer {
    let survived = |death: &Kill| match death {
        Kill::Takes(odds) => (odds.mean() - 1.0).max(0.0).into(),
        Kill::TooLong { mean_at_least, mean_at_most } => Answer::Between(mean_at_least - 1.0, mean_at_most - 1.0),
        Kill::Never(_) => Answer::missing("All of them"),
    };
    of_hit(defence, |taken| defence.death(taken).map(survived).into())
}
