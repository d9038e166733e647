//! The figures of the page, each with how it is read.

use endroll_model::calculation::Figures;
use endroll_model::field::Needs;
use endroll_model::figure::{Answer, Unit};

use super::BossRun;

type Figure = endroll_model::figure::Figure<BossRun>;

pub(super) static ALL: Figures<BossRun> = Figures(&[
    &CLEAR_SECONDS,
    &SAFE_HP,
    &SAFE_HP_HYPER_BODY,
    &SAFE_HP_UNBUFFED,
    &SAFE_HP_TOUCH,
    &SAFE_HP_BERSERK,
    &DPS,
    &PARTY_DPS,
    &BOSS_HP,
]);

pub static CLEAR_SECONDS: Figure =
    Figure::new("clear_seconds", "Time to clear", Unit::Seconds, |it| if_it_kills(it.clear_seconds()))
        .less_is_better()
        .slow()
        .headline()
        .decides(1, "clears it {} faster");
pub static SAFE_HP: Figure = Figure::number("safe_hp", "HP to survive its attacks", |it| {
    Answer::or(it.danger().safe_hp().map(f64::from), "Unknown")
})
.less_is_better()
.headline()
.decides(2, "stands up to its attacks {} better");
pub static SAFE_HP_HYPER_BODY: Figure = Figure::number("safe_hp_hyper_body", "HP to have before Hyper Body", |it| {
    if_any(it.danger().safe_hp().map(|hp| it.defender.before_hyper_body(hp)))
})
.less_is_better()
.headline();
pub static SAFE_HP_UNBUFFED: Figure =
    Figure::number("safe_hp_unbuffed", "HP to survive the boss unbuffed", |it| if_any(it.danger().safe_hp_unbuffed()))
        .less_is_better();
pub static SAFE_HP_TOUCH: Figure =
    Figure::number("safe_hp_touch", "HP that survives touching it", |it| if_any(it.danger().safe_hp_touching()))
        .less_is_better();
pub static SAFE_HP_BERSERK: Figure = Figure::number("safe_hp_berserk", "HP to stay in Berserk", |it| {
    if_any(it.danger().safe_hp().and_then(|hp| it.defender.full_hp_for_berserk(hp)))
})
.less_is_better();
pub static DPS: Figure =
    Figure::new("dps", "Your DPS", Unit::Estimate, |it| if_it_kills(it.own_dps())).slow().headline();
pub static PARTY_DPS: Figure = Figure::new("party_dps", "Your party's DPS", Unit::Estimate, |it| {
    if it.has_party() { it.party_dps().into() } else { Answer::Irrelevant }
})
.slow();
pub static BOSS_HP: Figure =
    Figure::number("boss_hp", "HP of all its parts", |it| it.boss.hp(&it.server).into()).less_is_better();

fn if_any(hp: Option<u32>) -> Answer {
    hp.map_or(Answer::Irrelevant, Answer::from)
}

fn if_it_kills(value: Result<Option<f64>, Needs>) -> Answer {
    value.map(|value| Answer::or(value, "Cannot kill")).into()
}
