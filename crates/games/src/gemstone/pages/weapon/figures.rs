//! The figures of the page, each with how it is read.

use endroll_formulas::gemstone::weapon::{Hit, Round};
use endroll_formulas::gemstone::{Adventurer, Need, raw_damage};
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::{Swing, advice};
use crate::gemstone::character::{NO_HIT, ask};
use crate::gemstone::pages::common::roll::ROLL;
use crate::gemstone::pages::common::timing::{self, Timed};

type Figure = endroll_model::figure::Figure<Swing>;

pub(super) static ALL: Figures<Swing> = Figures(&[
    &HIT_CHANCE,
    &TOTAL_MEAN,
    &SECONDS_MEAN,
    &MANA_MEAN,
    &ENDROLL,
    &ROUNDTIME,
    &AIM_CHANCE,
    &STAMINA_MEAN,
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
    &WEAPON_SECONDS,
    &AIM_SECONDS,
]);

pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to hit", |it| it.blow.answer(|blow| blow.endrolls.hit_chance().into()))
        .headline()
        .decides(5, "hits {} more often");
pub static TOTAL_MEAN: Figure =
    Figure::number("total_mean", "Average hit", |it| it.blow.answer(it.of_hit(total_mean))).headline();
pub static STUN_CHANCE: Figure = Figure::chance("stun_chance", "Stun on a hit", |it| {
    it.blow.answer(it.of_hit(|hit| Some(hit.wound.as_ref()?.stun_chance)))
});
pub static FATAL_CHANCE: Figure = Figure::chance("fatal_chance", "Fatal critical on a hit", |it| {
    it.blow.answer(it.of_hit(|hit| Some(hit.wound.as_ref()?.fatal_chance)))
});
pub static TOTAL_MIN: Figure =
    Figure::number("total_min", "Least damage of a hit", |it| damage_end(it, 0)).up_to(&TOTAL_MAX, "Damage of a hit");
pub static TOTAL_MAX: Figure = Figure::number("total_max", "Most damage of a hit", |it| damage_end(it, 1));
pub static ATTACK_MEAN: Figure =
    Figure::number("attack_mean", "Average damage per attack", |it| it.per_attack(total_mean))
        .decides(2, "deals {} more damage");
pub static RAW_MEAN: Figure =
    Figure::number("raw_mean", "Average raw damage per attack", |it| it.per_attack(|hit| Some(hit.raw_damage.mean())))
        .decides(3, "deals {} more raw damage");
pub static RANK_MEAN: Figure =
    Figure::number("rank_mean", "Average critical rank", |it| it.blow.answer(it.of_hit(|hit| Some(hit.rank.mean()))));
pub static AS: Figure = Figure::number("as", "AS", |it| it.of_adventurer(|it| Ok(it.attack_strength()?.into())));
pub static LOWEST_ROLL: Figure = Figure::number("lowest_roll", "Lowest roll that hits", |it| {
    it.blow.answer(|blow| Answer::or(blow.endrolls.lowest_hitting_roll().map(f64::from), NO_HIT))
})
.less_is_better();
pub static ENDROLL_MIN: Figure =
    Figure::number("endroll_min", "Lowest endroll", |it| endroll_end(it, 0)).up_to(&ENDROLL_MAX, "Endroll range");
pub static ENDROLL_MAX: Figure = Figure::number("endroll_max", "Highest endroll", |it| endroll_end(it, 1));
pub static ENDROLL: Figure = Figure::number("endroll", "Endroll", |it| {
    it.blow.answer(|blow| blow.endrolls.with_roll(it.inputs.get(&ROLL)).into())
})
.headline();
pub static RAW_DAMAGE: Figure = Figure::number("raw_damage", "Raw damage on your roll", |it| {
    it.blow.answer(|blow| {
        let df = blow.df.ok_or_else(|| ask(&it.inputs, Need::Weapon));
        df.map(|df| raw_damage(blow.endrolls.with_roll(it.inputs.get(&ROLL)), df)).into()
    })
});

pub static ROUNDTIME: Figure = Figure::new("roundtime", "Roundtime of your first attack", Unit::Seconds, |it| {
    it.of_adventurer(|it| Ok(it.first_roundtime()?.into()))
})
.less_is_better();
pub static AIM_CHANCE: Figure = Figure::chance("aim_chance", "Your aim strikes the part", |it| {
    it.of_adventurer(|it: &Adventurer| {
        let odds = it.armed.aim.part().map(|part| it.aim_odds(part, it.armed.hidden)).transpose()?;
        Ok(odds.map_or(Answer::Irrelevant, |odds| odds.on_target.into()))
    })
});
pub static MANA_MEAN: Figure = Figure::number("mana_mean", "Mana for a kill", |it| {
    let mana = it.adventurer.gear.weapon.and_then(|weapon| weapon.bolt?.mana);
    mana.map_or(Answer::Irrelevant, |mana| it.attacks_times(mana.into()))
})
.less_is_better()
.headline();
pub static STAMINA_MEAN: Figure = Figure::number("stamina_mean", "Stamina for a kill", |it| {
    let keeps_mstriking = it.adventurer.usual_round().is_ok_and(|Round { strikes, .. }| strikes > 1);
    let stamina = it.adventurer.mstrike_stamina().ok().filter(|_| keeps_mstriking);
    stamina.map_or(Answer::Irrelevant, |stamina| it.attacks_times(stamina as f64))
})
.less_is_better()
.headline();

pub static SECONDS_MEAN: Figure = timing::seconds_mean("Time to kill");
pub static SECONDS_DEVIATION: Figure = timing::seconds_deviation();
pub static ATTACKS_MEAN: Figure = timing::attacks_mean();
pub static CRIT_KILL_CHANCE: Figure = timing::crit_kill_chance();
pub static WEAPON_SECONDS: Figure =
    Figure::new("weapon_seconds", "Time with the fastest weapon", Unit::Seconds, advice::with_best_weapon)
        .less_is_better()
        .slow();
pub static AIM_SECONDS: Figure =
    Figure::new("aim_seconds", "Time with the best aim", Unit::Seconds, advice::with_best_aim).less_is_better().slow();

fn total_mean(hit: &Hit) -> Option<f64> {
    Some(hit.wound.as_ref()?.total_damage.mean())
}

fn damage_end(swing: &Swing, which: usize) -> Answer {
    let least = swing.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.min() as f64));
    let most = swing.of_hit(|hit| Some(hit.wound.as_ref()?.total_damage.max() as f64));
    swing.blow.ends(least, most)[which].clone()
}

fn endroll_end(swing: &Swing, which: usize) -> Answer {
    swing.blow.ends(|blow| blow.endrolls.min().into(), |blow| blow.endrolls.max().into())[which].clone()
}
