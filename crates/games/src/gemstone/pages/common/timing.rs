//! The time to kill, as every page gives it.

use endroll_formulas::gemstone::{KillTime, NoFight, Span};
use endroll_formulas::odds::chain::Course;
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Figure, Unit};
use endroll_model::format;
use endroll_model::report::{Cell, Notice};

use super::cases::span_answer;
use crate::gemstone::character::{BLESSED, why_not};
use crate::gemstone::target::{self, UNDEAD};

/// A calculation that has a time to kill.
pub(in crate::gemstone) trait Timed {
    fn inputs(&self) -> &Inputs;

    fn time(&self) -> Result<KillTime, NoFight>;

    /// A lesser figure, which is left out while the time is unknown or only a range.
    fn of_course(&self, read: fn(Course) -> f64) -> Answer {
        let exact = self.time().ok().filter(|time| time.seconds().exact().is_some());
        exact.map_or(Answer::Irrelevant, |time| read(time.fastest).into())
    }

    /// The mean number of attacks, each counted `each` times.
    fn attacks_times(&self, each: f64) -> Answer {
        let ends = self.time().ok().and_then(|time| Some([time.fastest, time.slowest?]));
        let span = ends.and_then(|ends| Span::over(ends.map(|course| course.attacks_mean * each)));
        span.map_or(Answer::Irrelevant, span_answer)
    }

    /// `attack` is the start of the sentence: "Your punch always hits".
    fn verdict(&self, attack: &str) -> String {
        let Ok(time) = self.time() else { return format!("{attack}.") };
        format!("{attack}, and you kill {} in {}.", target::called(self.inputs()), about(time.seconds()))
    }
}

pub(in crate::gemstone) const fn seconds_mean<C: Timed>(label: &'static str) -> Figure<C> {
    Figure::new("seconds_mean", label, Unit::Seconds, |it: &C| {
        answer(it.inputs(), it.time().map(|time| time.seconds()))
    })
    .less_is_better()
    .headline()
    .decides(1, "kills {} faster")
}

pub(in crate::gemstone) const fn seconds_deviation<C: Timed>() -> Figure<C> {
    Figure::new("seconds_deviation", "How much one kill varies", Unit::Seconds, |it: &C| {
        it.of_course(|course| course.seconds_deviation)
    })
    .less_is_better()
}

pub(in crate::gemstone) const fn attacks_mean<C: Timed>() -> Figure<C> {
    Figure::number("attacks_mean", "Attacks to kill", |it: &C| it.attacks_times(1.0)).less_is_better()
}

pub(in crate::gemstone) const fn crit_kill_chance<C: Timed>() -> Figure<C> {
    Figure::chance("crit_kill_chance", "Kills by a fatal critical", |it: &C| it.of_course(|course| course.fatal_chance))
}

pub(in crate::gemstone) fn answer(inputs: &Inputs, seconds: Result<Span, NoFight>) -> Answer {
    match seconds {
        Ok(seconds) if seconds.high.is_infinite() => Answer::Missing(rough_span(seconds)),
        Ok(seconds) => span_answer(seconds),
        Err(cause) => why_not(inputs, cause),
    }
}

/// To a tenth of a second, so that the rows of a table can be told apart. A range sorts by its slow end.
pub(in crate::gemstone) fn cell(inputs: &Inputs, seconds: Result<Span, NoFight>) -> Cell {
    match seconds {
        Ok(span) if span.high.is_infinite() => Cell::text(rough_span(span)),
        Ok(span) => match span.exact() {
            Some(exact) => exact_cell(exact),
            None => Cell { is_range: true, ..Cell::shown(span.high, rough_span(span)) },
        },
        Err(cause) => Cell::text(why_not(inputs, cause).text(Unit::Seconds)),
    }
}

pub(in crate::gemstone) fn exact_cell(seconds: f64) -> Cell {
    Cell::shown(seconds, format::duration((seconds * 10.0).round() / 10.0))
}

/// A time as exactly as an estimate deserves: "7.4 s", "19 s".
pub(in crate::gemstone) fn rough(seconds: f64) -> String {
    format::duration(if seconds < 10.0 { (seconds * 10.0).round() / 10.0 } else { seconds.round() })
}

/// "about 19 s", or "12 s to 31 s".
pub(in crate::gemstone) fn about(seconds: Span) -> String {
    let text = rough_span(seconds);
    if text == rough(seconds.low) { format!("about {text}") } else { text }
}

fn rough_span(seconds: Span) -> String {
    match (rough(seconds.low), rough(seconds.high)) {
        (low, _) if seconds.high.is_infinite() => format!("{low} or more"),
        (low, high) if low == high => low,
        (low, high) => format!("{low} to {high}"),
    }
}

pub(in crate::gemstone) fn undead_notice(inputs: &Inputs) -> Option<Notice> {
    (inputs.get(&UNDEAD) && !inputs.get(&BLESSED)).then(|| {
        Notice::warning("It is undead, and your gear is not blessed: these figures count a quarter less damage.")
    })
}
