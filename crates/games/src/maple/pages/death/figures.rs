//! The figures of the page, each with how it is read.

use endroll_formulas::maple::LossAccount;
use endroll_model::calculation::Figures;
use endroll_model::figure::Unit;

use super::Loss;

type Figure = endroll_model::figure::Figure<Loss>;

pub(super) static ALL: Figures<Loss> = Figures(&[
    &LOSS,
    &POINTS,
    &LOSS_INVERSE_LUK,
    &LOSS_LINEAR_LUK,
    &LOSS_BY_CLASS,
    &POINTS_INVERSE_LUK,
    &POINTS_LINEAR_LUK,
    &POINTS_BY_CLASS,
]);

pub static LOSS: Figure = Figure::new("loss", "Share of the level lost", Unit::Share, |it| it.share(it.server.loss))
    .less_is_better()
    .headline()
    .decides(1, "loses {} less of a level");
pub static POINTS: Figure =
    Figure::number("points", "EXP lost", |it| it.points(it.server.loss)).less_is_better().headline();
pub static LOSS_INVERSE_LUK: Figure =
    Figure::new("loss_inverse_luk", "By the usual LUK rule", Unit::Share, |it| it.share(LossAccount::InverseLuk))
        .less_is_better();
pub static LOSS_LINEAR_LUK: Figure =
    Figure::new("loss_linear_luk", "By the other LUK rule", Unit::Share, |it| it.share(LossAccount::LinearLuk))
        .less_is_better();
pub static LOSS_BY_CLASS: Figure =
    Figure::new("loss_by_class", "By class", Unit::Share, |it| it.share(LossAccount::ByClass)).less_is_better();
pub static POINTS_INVERSE_LUK: Figure =
    Figure::number("points_inverse_luk", "EXP lost, usual LUK rule", |it| it.points(LossAccount::InverseLuk))
        .less_is_better();
pub static POINTS_LINEAR_LUK: Figure =
    Figure::number("points_linear_luk", "EXP lost, other LUK rule", |it| it.points(LossAccount::LinearLuk))
        .less_is_better();
pub static POINTS_BY_CLASS: Figure =
    Figure::number("points_by_class", "EXP lost, by class", |it| it.points(LossAccount::ByClass)).less_is_better();
