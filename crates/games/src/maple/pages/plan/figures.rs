//! The figures of the page. Each is for the character with its free AP spent at their best.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::Stat;
use endroll_formulas::maple::plan::{Measure, NoPlan};
use endroll_model::calculation::Figures;
use endroll_model::figure::{Answer, FigureSpec, Unit};
use endroll_model::report::Cell;
use endroll_model::specs;

use super::{Planning, ap};

type Figure = endroll_model::figure::Figure<Planning>;

/// Declares a figure for each measure, under the name that the Damage page has for it.
macro_rules! goals {
    ($($name:ident: $measure:ident, $key:literal, $label:literal, $unit:ident $(, $modifier:ident($($argument:expr),*))*;)+) => {
        $(static $name: Figure =
            Figure::new($key, $label, Unit::$unit, |it| value(it, Measure::$measure)).slow()$(.$modifier($($argument),*))*;)+
        pub(super) static GOALS: &[&FigureSpec] = specs![$($name),+];
        pub(super) static ALL: Figures<Planning> = Figures(&[$(&$name,)+ &BEST_STR, &BEST_DEX, &BEST_INT, &BEST_LUK]);
    };
}

goals! {
    SECONDS: SecondsToKill, "seconds_mean", "Average time to kill", Seconds, less_is_better(), headline(), decides(1, "kills {} faster");
    ATTACKS: AttacksToKill, "attacks_mean", "Average hits to kill", Number, less_is_better(), decides(2, "kills in {} fewer hits");
    MOST_ATTACKS: MostAttacks, "attacks_most", "Most hits to kill", Number, less_is_better();
    KILL_CHANCE: KillChance, "kill_chance", "Chance to kill in time", Chance;
    DPS: Dps, "dps", "DPS", Number, headline(), decides(3, "has {} more DPS");
    DPM: Dpm, "dpm", "Damage per minute", Number;
    ATTACK_MEAN: AttackMean, "attack_mean", "Average per attack", Number, decides(4, "deals {} more damage");
    ATTACK_MIN: AttackMin, "attack_min", "Lowest attack", Number;
    ATTACK_MAX: AttackMax, "attack_max", "Highest attack", Number;
    LINE_MEAN: LineMean, "line_mean", "Average line", Number;
    LINE_MIN: LineMin, "line_min", "Lowest line", Number;
    LINE_MAX: LineMax, "line_max", "Highest line", Number;
    CRIT_MIN: CriticalMin, "crit_min", "Lowest critical", Number;
    CRIT_MAX: CriticalMax, "crit_max", "Highest critical", Number;
    WINDOW_MIN: RangeBottom, "window_min", "Bottom of your range", Number;
    WINDOW_MAX: RangeTop, "window_max", "Top of your range", Number;
    HIT_CHANCE: HitChance, "hit_chance", "Chance to hit", Chance, headline();
    KNOCKBACK: KnockbackChance, "knockback_chance", "Chance to knock back", Chance;
}

static BEST_STR: Figure = Figure::number("best_str", "Best STR, no resets", |it| best(it, Stat::Str)).slow();
static BEST_DEX: Figure = Figure::number("best_dex", "Best DEX, no resets", |it| best(it, Stat::Dex)).slow();
static BEST_INT: Figure = Figure::number("best_int", "Best INT, no resets", |it| best(it, Stat::Int)).slow();
static BEST_LUK: Figure = Figure::number("best_luk", "Best LUK, no resets", |it| best(it, Stat::Luk)).slow();

fn best(it: &Planning, stat: Stat) -> Answer {
    match it.ap() {
        Ok(plan) => plan.best().base[stat].into(),
        Err(NoPlan::UnnamedGear(_)) => Answer::Needs(ap::needs_base_stats(it)),
        Err(_) => Answer::missing("No best"),
    }
}

/// Kill odds are dear, so of those only the goal's is given.
fn value(it: &Planning, measure: Measure) -> Answer {
    let goal = it.goal.clone().with_measure(measure);
    let value = match it.ap() {
        Ok(plan) if measure == it.goal.measure => plan.best().value,
        _ if it.has_lists() && (measure == it.goal.measure || goal.quick() == goal) => goal.value(it.spent()),
        _ => None,
    };
    value.map_or(Answer::Irrelevant, Answer::Is)
}

pub(super) fn cell(measure: Measure, value: Option<f64>) -> Cell {
    let unit = GOALS.iter().find(|figure| figure.name == measure.id()).map_or(Unit::Number, |figure| figure.unit);
    Cell::answer(&value.map_or(Answer::Irrelevant, Answer::Is), unit)
}
