//! The figures of the page, each with how it is read.

use endroll_formulas::odds::Dist;
use endroll_model::calculation::Figures;
use endroll_model::figure::Answer;

use super::Spell;

type Figure = endroll_model::figure::Figure<Spell>;

pub(super) static ALL: Figures<Spell> =
    Figures(&[&HIT_CHANCE, &ENDROLL, &MARGIN_MEAN, &LOWEST_ROLL, &MARGIN_MIN, &MARGIN_MAX, &CS, &TD]);

pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to land", |it| it.outcome.endrolls.hit_chance().into())
        .headline()
        .decides(1, "lands {} more often");
pub static MARGIN_MEAN: Figure = Figure::number("margin_mean", "Mean margin", |it| of_margin(it, Dist::mean))
    .headline()
    .decides(2, "has a {} wider margin");
pub static LOWEST_ROLL: Figure = Figure::number("lowest_roll", "Lowest roll that lands", |it| {
    Answer::or(it.outcome.endrolls.lowest_hitting_roll().map(f64::from), WARDED)
})
.less_is_better()
.headline();
pub static MARGIN_MIN: Figure =
    Figure::number("margin_min", "Least margin", |it| of_margin(it, |margin| margin.min() as f64))
        .up_to(&MARGIN_MAX, "Margin");
pub static MARGIN_MAX: Figure =
    Figure::number("margin_max", "Greatest margin", |it| of_margin(it, |margin| margin.max() as f64));
pub static CS: Figure = Figure::number("cs", "CS", |it| it.outcome.cast.cs.0.into());
pub static TD: Figure = Figure::number("td", "TD", |it| it.outcome.cast.td.0.into()).less_is_better();
pub static ENDROLL: Figure =
    Figure::number("endroll", "Endroll", |it| it.outcome.endrolls.with_roll(it.roll).into()).headline();

const WARDED: &str = "Always warded";

fn of_margin(spell: &Spell, read: fn(&Dist) -> f64) -> Answer {
    Answer::or(spell.outcome.margin.as_ref().map(read), WARDED)
}
