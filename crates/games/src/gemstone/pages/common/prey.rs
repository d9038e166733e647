//! One creature's row of the hunting list, in words. Its card says the same.

use endroll_formulas::Named;
use endroll_formulas::gemstone::advice::{Hunt, Method, Prey};
use endroll_formulas::gemstone::{Area, Danger, Need, Risk, Span};
use endroll_model::field::{Field, Inputs, Role};
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::Cell;

use super::cases::span_answer;
use crate::gemstone::character::{LIGHT, METHOD, adventurer, ask, why_not};

pub(in crate::gemstone) static FOE_SECONDS: Field<f64> =
    Field::decimal("foe_seconds", "A creature attacks every", 1.0, 60.0, 1)
        .help("An estimate, since nobody has published it. It scales the damage that you take, and changes no order.")
        .unit("s")
        .default(Hunt::FOE_SECONDS)
        .role(Role::Given)
        .of_question();

pub(in crate::gemstone) fn hunt(inputs: &Inputs) -> Hunt {
    let mut hunt = Hunt::new(adventurer(inputs), inputs.get(&METHOD));
    (hunt.foe_seconds, hunt.lighting) = (inputs.get(&FOE_SECONDS), inputs.get(&LIGHT));
    hunt
}

/// "a kill", or for a warding spell, whose damage is unpublished, "a spell that lands".
pub(in crate::gemstone) fn goal(method: Method) -> &'static str {
    if method == Method::Spell { "a spell that lands" } else { "a kill" }
}

/// One figure of its worst blow.
pub(in crate::gemstone) fn risk(inputs: &Inputs, prey: &Prey, read: fn(Risk) -> Span) -> Answer {
    known(inputs, prey.danger.worst().map(read))
}

pub(in crate::gemstone) fn known(inputs: &Inputs, span: Result<Span, Need>) -> Answer {
    span.map_or_else(|need| Answer::Needs(ask(inputs, need)), span_answer)
}

pub(in crate::gemstone) fn damage_taken(inputs: &Inputs, prey: &Prey) -> Answer {
    match prey.damage_taken {
        Ok(damage) if damage.high.is_infinite() => Answer::Missing(format!("{} or more", points(damage.low))),
        Ok(damage) => span_answer(damage),
        Err(cause) => why_not(inputs, cause),
    }
}

/// An estimate of damage or experience: "0.4", "12", "340".
pub(in crate::gemstone) fn points(value: f64) -> String {
    match value {
        0.0 => "0".to_owned(),
        ..0.05 => "<0.1".to_owned(),
        ..10.0 => format::decimal(value, 1),
        _ => format::estimate(value.round()),
    }
}

/// A range of [`points`] that sorts by `end`.
pub(in crate::gemstone) fn points_cell(answer: &Answer, end: fn(f64, f64) -> f64) -> Cell {
    let Some((low, high)) = answer.bounds() else { return Cell::answer(answer, Unit::Number) };
    let text = if points(low) == points(high) { points(low) } else { format!("{} to {}", points(low), points(high)) };
    Cell { is_range: low != high, ..Cell::shown(end(low, high), text) }
}

/// What its damage leaves out: "its spells and maneuvers". `None` where there is nothing.
pub(in crate::gemstone) fn uncounted(danger: &Danger) -> Option<&'static str> {
    match (danger.ward_chance() != Ok(0.0), !danger.maneuvers.is_empty()) {
        (true, true) => Some("its spells and maneuvers"),
        (true, false) => Some("its spells"),
        (false, true) => Some("its maneuvers"),
        (false, false) => None,
    }
}

/// The areas, with their towns in small print.
pub(in crate::gemstone) fn place(areas: &[&Area]) -> Cell {
    let mut towns: Vec<_> = areas.iter().flat_map(|area| area.towns).map(|town| town.name()).collect();
    towns.sort_unstable();
    towns.dedup();
    let names: Vec<&str> = areas.iter().map(|area| area.name).collect();
    Cell { keywords: towns.join(" "), ..Cell::text(names.join(", ")).detail(towns.join(", ")) }
}
