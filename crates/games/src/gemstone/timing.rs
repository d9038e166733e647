//! The time to kill, as the unarmed and weapon pages both give it.

use endroll_formulas::odds::chain::{Course, Unsolved};
use endroll_model::field::Inputs;
use endroll_model::figure::Answer;
use endroll_model::format;
use endroll_model::report::{Cell, Notice};

use super::character::BODY_PART;
use super::roll::NO_HIT;
use super::target;

/// How a fight goes, or in two or three words why that cannot be said.
pub(super) struct Timing(pub(super) Result<Course, &'static str>);

const NO_HEALTH: &str = "Needs health";

impl Timing {
    /// `solve` gets the target's health, if that is known.
    pub(super) fn new(inputs: &Inputs, solve: impl FnOnce(u32) -> Result<Course, &'static str>) -> Self {
        Self(inputs.get(&target::TARGET_HP).ok_or(NO_HEALTH).and_then(solve))
    }

    pub(super) fn seconds(&self) -> Answer {
        self.0.map_or_else(Answer::missing, |course| course.seconds_mean.into())
    }

    /// A lesser figure, which is left out while the time says why there is none.
    pub(super) fn detail(&self, read: fn(Course) -> f64) -> Answer {
        self.0.map_or(Answer::Irrelevant, |course| read(course).into())
    }

    /// `attack` is the start of the sentence: "Your punch always hits".
    pub(super) fn verdict(&self, inputs: &Inputs, attack: &str) -> String {
        let Ok(course) = self.0 else { return format!("{attack}.") };
        let whom =
            target::creature(inputs).map_or_else(|| "it".to_owned(), |creature| format!("the {}", creature.name));
        format!("{attack}, and you kill {whom} in about {}.", rough(course.seconds_mean))
    }

    /// The spread, and how kills come. It starts with a space, or is empty.
    pub(super) fn sentence(&self) -> String {
        let Ok(course) = self.0 else { return String::new() };
        let cause = match course.fatal_chance {
            0.0 => "Every kill comes from lost health".to_owned(),
            1.0 => "Every kill comes from a fatal critical".to_owned(),
            share => format!("A fatal critical ends {} of fights, and lost health the rest", format::chance(share)),
        };
        format!(
            " A kill takes {}, give or take {}. {cause}.",
            rough(course.seconds_mean),
            rough(course.seconds_deviation)
        )
    }

    pub(super) fn notice(&self, inputs: &Inputs) -> Option<Notice> {
        if inputs.get(&target::TARGET_HP).is_none() {
            return Some(Notice::info(match target::creature(inputs) {
                Some(creature) => {
                    format!("The {}'s health is unknown. Type it to get the time to kill.", creature.name)
                }
                None => "Pick a creature, or type the target's health, to get the time to kill.".to_owned(),
            }));
        }
        (self.0.is_ok() && inputs.get(&BODY_PART).is_some()).then(|| {
            Notice::warning(
                "This time has every blow land on one body part, which no aim achieves. Choose Unaimed for a fair one.",
            )
        })
    }
}

pub(super) fn why_not(unsolved: Unsolved) -> &'static str {
    if unsolved == Unsolved::CannotHit { NO_HIT } else { "Out of range" }
}

/// A time as exactly as an estimate deserves: "7.4 s", "19 s".
pub(super) fn rough(seconds: f64) -> String {
    format::duration(if seconds < 10.0 { (seconds * 10.0).round() / 10.0 } else { seconds.round() })
}

/// To a tenth of a second, so that the rows of a table can be told apart.
pub(super) fn cell(seconds: f64) -> Cell {
    Cell::shown(seconds, format::duration((seconds * 10.0).round() / 10.0))
}
