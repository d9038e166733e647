//! How a fight's outcome reads, on every page that plays one out.

use endroll_formulas::ultima::advice::Advice;
use endroll_formulas::ultima::fight::Outcome;
use endroll_model::calculation::Figures;
use endroll_model::field::{Changes, Totals};
use endroll_model::figure::{Answer, Figure, Unit};
use endroll_model::format;
use endroll_model::report::{Action, Block, Cell, Column, Report};

const TOO_LONG: &str = "Too long to tell";
/// Less than these does not show in a chance, or in a mean number of companions.
const VISIBLE_CHANCE: f64 = 0.0005;
const VISIBLE_FALLEN: f64 = 0.05;

/// The figures of a page that gives advice. They read the fight as it is now, and once the advice is followed.
pub(crate) static ADVICE_FIGURES: Figures<[Outcome; 2]> = Figures(&[&WIN_CHANCE_NOW, &WIN_CHANCE_AFTER]);
static WIN_CHANCE_AFTER: Figure<[Outcome; 2]> =
    Figure::chance("win_chance_after", "Chance to win after", |[_, after]: &[Outcome; 2]| win_chance(after))
        .slow()
        .headline()
        .decides(1, "wins {} more often");
static WIN_CHANCE_NOW: Figure<[Outcome; 2]> =
    Figure::chance("win_chance", "Chance to win now", |[now, _]: &[Outcome; 2]| win_chance(now)).slow().headline();

pub(crate) fn win_chance(outcome: &Outcome) -> Answer {
    answer(outcome, |it| Some(it.win_chance))
}

pub(crate) fn seconds_mean(outcome: &Outcome) -> Answer {
    answer(outcome, |it| it.seconds_mean)
}

pub(crate) fn fallen_mean(outcome: &Outcome) -> Answer {
    answer(outcome, |it| it.fallen_mean)
}

fn answer(outcome: &Outcome, read: fn(&Outcome) -> Option<f64>) -> Answer {
    match (read(outcome), outcome.at_best.as_deref().map(read)) {
        _ if outcome.is_too_long() => Answer::missing(TOO_LONG),
        (Some(worst), Some(Some(best))) if (worst - best).abs() > 1e-9 => {
            Answer::Between(worst.min(best), worst.max(best))
        }
        (value, _) => Answer::or(value, "Never ends"),
    }
}

pub(crate) fn chance_text(outcome: &Outcome) -> String {
    win_chance(outcome).text(Unit::Chance)
}

/// The chance to win, and how many fall.
pub(crate) fn columns<'a, Row: 'a>(outcome: fn(&Row) -> &Outcome) -> [Column<'a, Row>; 2] {
    [
        Column::new("Chance to win", move |row| Cell::answer(&win_chance(outcome(row)), Unit::Chance)).deciding(),
        Column::new("Companions down", move |row| match fallen_mean(outcome(row)) {
            Answer::Is(mean) => Cell::shown(mean, format::decimal(mean, 2)),
            other => Cell::answer(&other, Unit::Number),
        }),
    ]
}

pub(crate) fn too_long() -> Report {
    let sentence = "This fight would take too much work to follow. Try less health or armor, or fewer fighters.";
    Report { sentence: sentence.to_owned(), ..Report::saying(format!("{TOO_LONG}.")) }
}

/// Whether a player would see the difference.
pub(crate) fn is_a_visible_gain(before: &Outcome, after: &Outcome) -> bool {
    raises_the_chance(before, after) || saves_companions(before, after).is_some()
}

fn raises_the_chance(before: &Outcome, after: &Outcome) -> bool {
    after.win_chance - before.win_chance >= VISIBLE_CHANCE
}

fn saves_companions(before: &Outcome, after: &Outcome) -> Option<(f64, f64)> {
    let is_saving =
        |(was, is): &(f64, f64)| was - is >= VISIBLE_FALLEN && after.win_chance > before.win_chance - VISIBLE_CHANCE;
    before.fallen_mean.zip(after.fallen_mean).filter(is_saving)
}

/// What following advice does. `doing` is "Sharing out your gear", and `noun` is "way to share it".
pub(crate) fn of_advice<Step>(advice: &Advice<Step>, [doing, noun]: [&str; 2], stage: Stage) -> Report {
    let Advice { before, after, .. } = advice;
    let verdict = if raises_the_chance(before, after) {
        format!("{doing} raises your chance to win from {} to {}.", chance_text(before), chance_text(after))
    } else if let Some((was, is)) = saves_companions(before, after) {
        format!("{doing} cuts the companions who fall from {} to {}.", format::decimal(was, 2), format::decimal(is, 2))
    } else {
        let other = if before.win_chance > 0.5 { "harder" } else { "easier" };
        format!("{doing} hardly changes this fight. Try {other} foes.")
    };
    let sentence = match stage {
        Stage::Searching => "This is the best found so far.".to_owned(),
        Stage::Proven => format!("This is proven best: no other {noun} does better."),
        Stage::Found => format!("This is the best found: there is too much choice to try every {noun}."),
    };
    let figures = ADVICE_FIGURES.answers(&[before.clone(), after.clone()]);
    Report {
        sentence,
        figures: if stage == Stage::Searching { Vec::new() } else { figures },
        ..Report::saying(verdict)
    }
}

/// How far a search has come.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Searching,
    Proven,
    Found,
}

impl Stage {
    pub(crate) fn of(is_done: bool, is_exhaustive: bool) -> Self {
        match (is_done, is_exhaustive) {
            (false, _) => Self::Searching,
            (true, true) => Self::Proven,
            (true, false) => Self::Found,
        }
    }

    /// The button comes with the last word, so that it gives the figure on show.
    pub(crate) fn apply_all(self, changes: impl FnOnce() -> Changes) -> Option<Block> {
        let button = || Cell::text("Apply all").action(Action::apply(&changes(), Totals::Keep));
        (self != Self::Searching).then(|| Block::Buttons(vec![button()]))
    }
}
