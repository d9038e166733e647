//! The figures of the page, each with how it is read.

use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::BossFight;

type Figure = endroll_model::figure::Figure<BossFight>;

pub(super) static ALL: Figures<BossFight> = Figures(&[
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
    Figure::new("clear_seconds", "Time to clear", Unit::Seconds, |it| Answer::or(it.clear_seconds(), it.why_no_time()))
        .less_is_better()
        .slow()
        .headline()
        .decides(1, "clears it {} faster");
pub static SAFE_HP: Figure =
    Figure::number("safe_hp", "HP that survives every attack", |it| Answer::or(it.safe_hp().map(f64::from), "Unknown"))
        .less_is_better()
        .headline()
        .decides(2, "stands up to its attacks {} better");
pub static SAFE_HP_HYPER_BODY: Figure = Figure::number("safe_hp_hyper_body", "HP to have before Hyper Body", |it| {
    if_any(it.safe_hp().map(|hp| it.defender.before_hyper_body(hp)))
})
.less_is_better()
.headline();
pub static SAFE_HP_UNBUFFED: Figure =
    Figure::number("safe_hp_unbuffed", "HP to survive the boss unbuffed", |it| if_any(it.safe_hp_unbuffed()))
        .less_is_better();
pub static SAFE_HP_TOUCH: Figure =
    Figure::number("safe_hp_touch", "HP that survives touching it", |it| if_any(it.safe_hp_touching()))
        .less_is_better();
pub static SAFE_HP_BERSERK: Figure = Figure::number("safe_hp_berserk", "HP to stay in Berserk", |it| {
    if_any(it.safe_hp().and_then(|hp| it.defender.full_hp_for_berserk(hp)))
})
.less_is_better();
pub static DPS: Figure =
    Figure::number("dps", "Your damage per second", |it| Answer::or(it.own_dps(), it.why_no_time())).slow();
pub static PARTY_DPS: Figure = Figure::number("party_dps", "The party's damage per second", |it| {
    if it.others_dps() > 0.0 { it.party_dps().into() } else { Answer::Irrelevant }
})
.slow();
pub static BOSS_HP: Figure =
    Figure::number("boss_hp", "HP of all its parts", |it| it.boss.hp(&Default::default()).into()).less_is_better();

fn if_any(hp: Option<u32>) -> Answer {
    hp.map_or(Answer::Irrelevant, Answer::from)
}
