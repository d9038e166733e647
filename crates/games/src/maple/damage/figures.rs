//! The figures of the page, each with how it is read.

use endroll_formulas::maple::Outcome;
use endroll_formulas::odds::Kill;
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::{Strike, has_hp};
use crate::kill::KILL;
use crate::maple::monster;

type Figure = endroll_model::figure::Figure<Strike>;

pub(super) static ALL: Figures<Strike> = Figures(&[
    &ATTACK_MEAN,
    &LINE_MIN,
    &LINE_MAX,
    &HIT_CHANCE,
    &ATTACKS_MEAN,
    &DPS,
    &LINE_MEAN,
    &CRIT_MIN,
    &CRIT_MAX,
    &ATTACK_MIN,
    &ATTACK_MAX,
    &WINDOW_MIN,
    &WINDOW_MAX,
    &ACC_NEEDED,
    &MAGIC_ACC_NEEDED,
    &ATTACKS_MOST,
    &KILL_CHANCE,
    &SECONDS_MEAN,
    &POISON_SECONDS,
    &DPM,
    &KNOCKBACK_CHANCE,
    &LEVEL_MULTIPLIER,
    &COMBO_MULTIPLIER,
]);

pub static ATTACK_MEAN: Figure = Figure::number("attack_mean", "Mean per attack, with misses", |it| {
    of_attack(it, |outcome| it.means(outcome).attack.into())
})
.decides(4, "deals {} more damage");
pub static LINE_MIN: Figure = Figure::number("line_min", "Lowest line", |it| line(it, |range| range.0))
    .up_to(&LINE_MAX, "Damage of a line")
    .headline();
pub static LINE_MAX: Figure = Figure::number("line_max", "Highest line", |it| line(it, |range| range.1));
pub static HIT_CHANCE: Figure =
    Figure::chance("hit_chance", "Chance to hit", |it| of_attack(it, |outcome| outcome.accuracy.chance.into()))
        .headline();
pub static ATTACKS_MEAN: Figure =
    Figure::number("attacks_mean", "Mean attacks to kill", |it| of_kill(it, |outcome| KILL.mean(it.kill(outcome))))
        .less_is_better()
        .slow()
        .headline()
        .bracket(|it| attacks_bracket(it, 1.0))
        .decides(2, "kills {} faster, attack for attack,");
pub static DPS: Figure =
    Figure::number("dps", "Damage per second", |it| damage_in(it, 1.0)).headline().decides(3, "has {} more DPS");
pub static LINE_MEAN: Figure =
    Figure::number("line_mean", "Mean of a line", |it| of_attack(it, |outcome| it.means(outcome).line.into()));
pub static CRIT_MIN: Figure = Figure::number("crit_min", "Lowest critical", |it| {
    of_attack(it, |outcome| outcome.critical_range().map_or(Answer::Irrelevant, |range| range.0.into()))
})
.up_to(&CRIT_MAX, "Critical line");
pub static CRIT_MAX: Figure = Figure::number("crit_max", "Highest critical", |it| {
    of_attack(it, |outcome| outcome.critical_range().map_or(Answer::Irrelevant, |range| range.1.into()))
});
pub static ATTACK_MIN: Figure =
    Figure::number("attack_min", "Lowest attack", |it| of_attack(it, |outcome| outcome.attack_range().0.into()))
        .up_to(&ATTACK_MAX, "Whole attack, no misses");
pub static ATTACK_MAX: Figure =
    Figure::number("attack_max", "Highest attack", |it| of_attack(it, |outcome| outcome.attack_range().1.into()));
pub static WINDOW_MIN: Figure = Figure::number("window_min", "Bottom of your range", |it| window(it, |range| range.0))
    .up_to(&WINDOW_MAX, "Stat window range");
pub static WINDOW_MAX: Figure = Figure::number("window_max", "Top of your range", |it| window(it, |range| range.1));
pub static ACC_NEEDED: Figure =
    Figure::number("acc_needed", "Accuracy to never miss", |it| accuracy_needed(it, false)).less_is_better();
pub static MAGIC_ACC_NEEDED: Figure =
    Figure::number("magic_acc_needed", "INT/10 + LUK/10 to never miss", |it| accuracy_needed(it, true))
        .less_is_better();
pub static ATTACKS_MOST: Figure =
    Figure::number("attacks_most", "Most attacks to kill, no misses", |it| of_kill(it, most_attacks)).less_is_better();
pub static KILL_CHANCE: Figure = Figure::chance("kill_chance", "Chance to kill within your goal", |it| {
    of_kill(it, |outcome| kill_chance(it, outcome))
})
.slow()
.bracket(|it| Some(against_hp(it)?.kill_chance_bracket(it.within())));
pub static SECONDS_MEAN: Figure = Figure::new("seconds_mean", "Mean time to kill", Unit::Seconds, |it| {
    of_kill(it, |outcome| {
        it.period().map_or(Answer::missing(UNTIMED), |period| KILL.mean_times(it.kill(outcome), period))
    })
})
.less_is_better()
.slow()
.bracket(|it| attacks_bracket(it, it.period()?))
.decides(1, "kills {} faster");
pub static POISON_SECONDS: Figure = Figure::new("poison_seconds", "Poison's time to 1 HP", Unit::Seconds, |it| {
    of_kill(it, |outcome| {
        it.fight.lingering(outcome).and_then(|poison| poison.seconds_to_one_hp).map_or(Answer::Irrelevant, Answer::from)
    })
})
.less_is_better();
pub static DPM: Figure = Figure::number("dpm", "Damage per minute", |it| damage_in(it, 60.0));
pub static KNOCKBACK_CHANCE: Figure = Figure::chance("knockback_chance", "Knockback", |it| {
    let applies = it.inputs.get(&monster::KNOCKBACK).is_some() && !it.fight.kind().is_over_time();
    of_attack(it, |outcome| if applies { outcome.knockback_chance().into() } else { Answer::Irrelevant })
})
.idle_at(0.0);
pub static LEVEL_MULTIPLIER: Figure =
    Figure::new("level_multiplier", "Level penalty", Unit::Multiplier, |it| it.fight.level_multiplier().into())
        .idle_at(1.0);
pub static COMBO_MULTIPLIER: Figure =
    Figure::new("combo_multiplier", "Combo", Unit::Multiplier, |it| (it.fight.combo_percent() / 100.0).into())
        .idle_at(1.0);

const UNTIMED: &str = "Not timed";

fn of_attack(strike: &Strike, read: impl Fn(&Outcome) -> Answer) -> Answer {
    strike.outcome.as_ref().map(read).unwrap_or_default()
}

/// The attack's outcome, if the monster has HP to take.
fn against_hp(strike: &Strike) -> Option<&Outcome> {
    strike.outcome.as_ref().ok().filter(|_| has_hp(&strike.inputs))
}

fn of_kill(strike: &Strike, read: impl Fn(&Outcome) -> Answer) -> Answer {
    against_hp(strike).map(read).unwrap_or_default()
}

fn line(strike: &Strike, end: fn((i64, i64)) -> i64) -> Answer {
    match &strike.outcome {
        Ok(outcome) => end(outcome.line_range()).into(),
        Err(why) if why.is_unknown() => Answer::missing("Unknown"),
        Err(_) => Answer::missing("No damage"),
    }
}

fn damage_in(strike: &Strike, seconds: f64) -> Answer {
    of_attack(strike, |outcome| {
        Answer::or(strike.period().map(|period| strike.means(outcome).attack * seconds / period), UNTIMED)
    })
}

fn window(Strike { fight, .. }: &Strike, end: fn((u64, u64)) -> u64) -> Answer {
    if fight.is_weapon_attack() || fight.character.attack > 0 {
        end(fight.stat_window()).into()
    } else {
        Answer::Irrelevant
    }
}

fn accuracy_needed(strike: &Strike, of_magic: bool) -> Answer {
    of_attack(strike, |outcome| match outcome.accuracy.never_misses_from {
        needed @ 1.. if strike.fight.kind().is_magic() == of_magic => needed.into(),
        _ => Answer::Irrelevant,
    })
}

fn most_attacks(outcome: &Outcome) -> Answer {
    match outcome.most_attacks() {
        Some(attacks) => attacks.into(),
        None if outcome.leaves_one_hp => KILL.cannot(),
        None => Answer::missing("No limit"),
    }
}

fn kill_chance(strike: &Strike, outcome: &Outcome) -> Answer {
    match strike.kill(outcome) {
        Kill::TooLong { .. } => {
            let (low, high) = outcome.kill_chance_bracket(strike.within());
            if low == high { low.into() } else { Answer::Between(low, high) }
        }
        kill => KILL.within(kill, strike.within()),
    }
}

/// A proven range for the mean number of attacks, times `each`.
fn attacks_bracket(strike: &Strike, each: f64) -> Option<(f64, f64)> {
    against_hp(strike)?.mean_attacks_bracket().map(|(low, high)| (low * each, high * each))
}
