//! The figures of the page, each with how it is read.

use endroll_formulas::maple::{Accuracy, Outcome};
use endroll_formulas::odds::Kill;
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, Unit};

use super::{DamageDealt, NoFigures};
use crate::kill::KILL;
use crate::maple::target;

type Figure = endroll_model::figure::Figure<DamageDealt>;

pub(super) static ALL: Figures<DamageDealt> = Figures(&[
    &ATTACK_MEAN,
    &LINE_MIN,
    &LINE_MAX,
    &HIT_CHANCE,
    &ATTACKS_MEAN,
    &POISON_SECONDS,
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
    &DPM,
    &KNOCKBACK_CHANCE,
    &LEVEL_MULTIPLIER,
    &COMBO_MULTIPLIER,
]);

pub static ATTACK_MEAN: Figure = Figure::number("attack_mean", "Average per attack, with misses", |it| {
    of_attack(it, |outcome| it.means(outcome).attack.into())
})
.decides(4, "deals {} more damage");
pub static LINE_MIN: Figure = Figure::number("line_min", "Lowest line", |it| line(it, |range| range.0))
    .up_to(&LINE_MAX, "Damage per line")
    .headline();
pub static LINE_MAX: Figure = Figure::number("line_max", "Highest line", |it| line(it, |range| range.1));
pub static HIT_CHANCE: Figure = Figure::chance("hit_chance", "Chance to hit", hit_chance).headline();
pub static ATTACKS_MEAN: Figure =
    Figure::number("attacks_mean", "Average hits to kill", |it| of_kill(it, |outcome| KILL.mean(it.kill(outcome))))
        .less_is_better()
        .slow()
        .headline()
        .bracket(|it| attacks_bracket(it, 1.0))
        .decides(2, "kills {} faster, attack for attack,");
pub static DPS: Figure = Figure::number("dps", "DPS", |it| damage_in(it, 1.0)).headline().decides(3, "has {} more DPS");
pub static LINE_MEAN: Figure =
    Figure::number("line_mean", "Average line", |it| of_attack(it, |outcome| it.means(outcome).line.into()));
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
    Figure::number("attacks_most", "Most hits to kill", |it| of_kill(it, most_attacks)).less_is_better();
pub static KILL_CHANCE: Figure =
    Figure::chance("kill_chance", "Chance to kill in time", |it| of_kill(it, |outcome| kill_chance(it, outcome)))
        .slow()
        .bracket(|it| Some(against_hp(it)?.kill_chance_bracket(it.within())));
pub static SECONDS_MEAN: Figure = Figure::new("seconds_mean", "Average time to kill", Unit::Seconds, |it| {
    of_kill(it, |outcome| it.period().map(|period| KILL.mean_times(it.kill(outcome), period)).into())
})
.less_is_better()
.slow()
.bracket(|it| attacks_bracket(it, it.period().ok()?))
.decides(1, "kills {} faster");
pub static POISON_SECONDS: Figure = Figure::new("poison_seconds", "Poison's time to 1 HP", Unit::Seconds, |it| {
    let poison = it.outcome.as_ref().ok().filter(|_| it.has_hp()).and_then(|outcome| it.fight.lingering(outcome));
    poison.and_then(|poison| poison.seconds_to_one_hp).map_or(Answer::Irrelevant, Answer::from)
})
.less_is_better()
.headline();
pub static DPM: Figure = Figure::number("dpm", "Damage per minute", |it| damage_in(it, 60.0));
pub static KNOCKBACK_CHANCE: Figure = Figure::chance("knockback_chance", "Knockback", |it| {
    let applies = it.inputs.get(&target::KNOCKBACK).is_some() && !it.fight.kind().is_over_time();
    of_attack(it, |outcome| if applies { outcome.knockback_chance().into() } else { Answer::Irrelevant })
});
pub static LEVEL_MULTIPLIER: Figure =
    Figure::new("level_multiplier", "Level penalty", Unit::Multiplier, |it| it.fight.level_multiplier().into());
pub static COMBO_MULTIPLIER: Figure =
    Figure::new("combo_multiplier", "Combo", Unit::Multiplier, |it| (it.fight.combo_percent() / 100.0).into());

fn of_attack(it: &DamageDealt, read: impl Fn(&Outcome) -> Answer) -> Answer {
    match &it.outcome {
        Ok(outcome) => read(outcome),
        Err(NoFigures::Needs(needs)) => Answer::Needs(needs.clone()),
        Err(NoFigures::NoDamage(_)) => Answer::Irrelevant,
    }
}

/// The attack's outcome, if the monster has HP to take and it is the hits that take it.
fn against_hp(it: &DamageDealt) -> Option<&Outcome> {
    it.outcome.as_ref().ok().filter(|outcome| it.has_hp() && it.quicker_poison(outcome).is_none())
}

fn of_kill(it: &DamageDealt, read: impl Fn(&Outcome) -> Answer) -> Answer {
    of_attack(it, |outcome| match target::hp(&it.inputs) {
        Err(needs) => Answer::Needs(needs),
        // Kill odds count direct hits alone, so they would be too slow.
        Ok(_) if it.quicker_poison(outcome).is_some() => Answer::missing("Poison is quicker"),
        Ok(_) => read(outcome),
    })
}

/// Unlike damage, it does not rest on weapon attack.
fn accuracy(it: &DamageDealt) -> Option<Accuracy> {
    (!matches!(it.outcome, Err(NoFigures::NoDamage(_)))).then(|| it.fight.accuracy())
}

fn hit_chance(it: &DamageDealt) -> Answer {
    match accuracy(it) {
        None => Answer::Irrelevant,
        Some(accuracy) if target::is_given(&it.inputs) => accuracy.chance.into(),
        Some(_) => Answer::Needs(target::needs_monster(&it.inputs)),
    }
}

fn line(it: &DamageDealt, end: fn((i64, i64)) -> i64) -> Answer {
    match it.outcome {
        Err(NoFigures::NoDamage(why)) => Answer::missing(if why.is_unknown() { "Unknown" } else { "No damage" }),
        _ => of_attack(it, |outcome| end(outcome.line_range()).into()),
    }
}

fn damage_in(it: &DamageDealt, seconds: f64) -> Answer {
    of_attack(it, |outcome| it.period().map(|period| it.means(outcome).attack * seconds / period).into())
}

fn window(DamageDealt { fight, .. }: &DamageDealt, end: fn((u64, u64)) -> u64) -> Answer {
    if fight.is_weapon_attack() || fight.character.attack > 0 {
        end(fight.stat_window()).into()
    } else {
        Answer::Irrelevant
    }
}

fn accuracy_needed(it: &DamageDealt, of_magic: bool) -> Answer {
    match accuracy(it).map(|accuracy| accuracy.never_misses_from) {
        Some(needed @ 1..) if it.fight.kind().is_magic() == of_magic => needed.into(),
        _ => Answer::Irrelevant,
    }
}

fn most_attacks(outcome: &Outcome) -> Answer {
    match outcome.most_attacks() {
        Some(attacks) => attacks.into(),
        None if outcome.leaves_one_hp => KILL.cannot(),
        None => Answer::missing("No limit"),
    }
}

fn kill_chance(it: &DamageDealt, outcome: &Outcome) -> Answer {
    match it.kill(outcome) {
        Kill::TooLong { .. } => {
            let (low, high) = outcome.kill_chance_bracket(it.within());
            if low == high { low.into() } else { Answer::Between(low, high) }
        }
        kill => KILL.within(kill, it.within()),
    }
}

/// A proven range for the mean number of attacks, times `each`.
fn attacks_bracket(it: &DamageDealt, each: f64) -> Option<(f64, f64)> {
    against_hp(it)?.mean_attacks_bracket().map(|(low, high)| (low * each, high * each))
}
