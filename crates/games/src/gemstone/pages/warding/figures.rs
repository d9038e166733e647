//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::Defense;
use endroll_formulas::gemstone::warding::Outcome;
use endroll_formulas::odds::Dist;
use endroll_model::calculation::Figures;
use endroll_model::figure::Answer;

use super::Spell;
use crate::gemstone::character::ask;
use crate::gemstone::pages::common::roll::ROLL;

type Figure = endroll_model::figure::Figure<Spell>;

const WARDED: &str = "Always warded";

pub(super) static ALL: Figures<Spell> =
    Figures(&[&HIT_CHANCE, &ENDROLL, &MARGIN_MEAN, &LOWEST_ROLL, &MARGIN_MIN, &MARGIN_MAX, &CS, &TD]);

pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to land", |it| it.cast.answer(|cast| cast.endrolls.hit_chance().into()))
        .headline()
        .decides(1, "lands {} more often");
pub static MARGIN_MEAN: Figure =
    Figure::number("margin_mean", "Average margin", |it| it.cast.answer(of_margin(Dist::mean)))
        .headline()
        .decides(2, "has a {} wider margin");
pub static LOWEST_ROLL: Figure = Figure::number("lowest_roll", "Lowest roll that lands", |it| {
    it.cast.answer(|cast| Answer::or(cast.endrolls.lowest_hitting_roll().map(f64::from), WARDED))
})
.less_is_better()
.headline();
pub static MARGIN_MIN: Figure =
    Figure::number("margin_min", "Least margin", |it| margin_end(it, 0)).up_to(&MARGIN_MAX, "Margin");
pub static MARGIN_MAX: Figure = Figure::number("margin_max", "Greatest margin", |it| margin_end(it, 1));
pub static CS: Figure =
    Figure::number("cs", "CS", |it| it.adventurer.casting_strength().map_err(|need| ask(&it.inputs, need)).into());
pub static TD: Figure = Figure::number("td", "TD", |it| {
    it.foe.defense(Defense::Td(it.adventurer.circle)).map_err(|need| ask(&it.inputs, need)).into()
})
.less_is_better();
pub static ENDROLL: Figure = Figure::number("endroll", "Endroll", |it| {
    it.cast.answer(|cast| cast.endrolls.with_roll(it.inputs.get(&ROLL)).into())
})
.headline();

fn of_margin(read: fn(&Dist) -> f64) -> impl Fn(&Outcome) -> Answer {
    move |cast| Answer::or(cast.margin.as_ref().map(read), WARDED)
}

fn margin_end(spell: &Spell, which: usize) -> Answer {
    spell.cast.ends(of_margin(|margin| margin.min() as f64), of_margin(|margin| margin.max() as f64))[which].clone()
}
