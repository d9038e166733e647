//! What the pages say alike about a roll and the totals that go into it.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::{BodyPart, Endrolls};
use endroll_model::choices;
use endroll_model::field::{Field, FieldSpec, Inputs, Role};
use endroll_model::figure::{Answer, Unit};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Notice, Span, Strip};

use crate::gemstone::character::body_part_choices;

/// What the die shows, where it may be larger than a d100.
pub(in crate::gemstone) static ROLL: Field<u8> =
    Field::whole("roll", "Your roll", 1, 250).default(50.0).role(Role::Given).of_question();
pub(in crate::gemstone) static DIE: Field<u8> = Field::whole("die", "Sides of the die", 1, 250)
    .help("Nearly always 100. A few spells and maneuvers roll a d80, a d125 or the like.")
    .default(100.0)
    .role(Role::Given);
pub(in crate::gemstone) static BONUS: Field<i32> = Field::whole("bonus", "Bonus to the roll", -999, 999)
    .help("Anything else that the roll adds, such as True Strike or “Bonus: +8”. A printed “- -5” adds 5.")
    .role(Role::Given);
pub(in crate::gemstone) static BODY_PART: Field<Option<BodyPart>> =
    Field::lookup("body_part", "This blow lands on", choices!(body_part_choices), BodyPart::from_id)
        .default_id("chest")
        .help("For the damage of the one blow on show. The time to kill does not depend on it.")
        .role(Role::Given)
        .of_question();

pub(in crate::gemstone) fn beyond_the_die(inputs: &Inputs) -> Option<Notice> {
    let (roll, sides) = (inputs.get(&ROLL), inputs.get(&DIE));
    (roll > sides).then(|| Notice::warning(format!("A d{sides} cannot show {roll}.")))
}

/// "always hits", "hits 45% of the time".
pub(in crate::gemstone) fn how_often(verb: &str, chance: &Answer) -> String {
    match chance.value() {
        Some(1.0) => format!("always {verb}"),
        Some(0.0) => format!("never {verb}"),
        _ => format!("{verb} {} of the time", chance.text(Unit::Chance)),
    }
}

/// "to the chest", or "wherever it lands".
pub(in crate::gemstone) fn where_it_lands(inputs: &Inputs) -> String {
    let part = inputs.get(&BODY_PART);
    part.map_or_else(|| "wherever it lands".to_owned(), |part| format!("to the {}", mid_sentence(part.name())))
}

/// Every face of the die. `result` gives a hit's height, and what it does in a word or two. Choosing a face rolls it.
pub(in crate::gemstone) fn strip(
    inputs: &Inputs,
    roll: &'static Field<u8>,
    endrolls: Endrolls,
    result: impl Fn(u8) -> (f64, String),
) -> Strip {
    let sides = (endrolls.max() - endrolls.base()) as u8;
    let first_hit = endrolls.lowest_hitting_roll();
    let face = |shown: u8| {
        let cell = match first_hit.filter(|&first| shown >= first).map(|_| result(shown)) {
            Some((height, text)) => Cell::shown(height, format!("Roll {shown}: {text}")),
            None => Cell::text(format!("Roll {shown}: {}", if endrolls.fumbles(shown) { "fumble" } else { "miss" })),
        };
        cell.current(shown == inputs.get(roll)).sets(&[roll.to(i64::from(shown))])
    };
    let cells: Vec<Cell> = (1..=sides).map(face).collect();
    let ends = [cells.first(), cells.last()].map(|cell| cell.map(|cell| cell.text.clone()).unwrap_or_default());
    let summary = match first_hit {
        Some(1) => "Every roll succeeds.".to_owned(),
        Some(first) => format!("A roll of {first} or more succeeds."),
        None => "No roll succeeds.".to_owned(),
    };
    Strip { summary: format!("{summary} {}. {}.", ends[0], ends[1]), cells, ends, spans: Vec::new() }
}

/// A mark over so many rolls, which ends at the first one that hits.
pub(in crate::gemstone) fn span_below_hits(endrolls: Endrolls, rolls: i64, label: String) -> Span {
    let misses = endrolls.lowest_hitting_roll().map_or(endrolls.max() - endrolls.base(), |first| i64::from(first) - 1);
    Span { start: (misses - rolls).max(0) as usize, length: rolls.max(1) as usize, label }
}

/// The part of a breakdown for a total that may be typed or built up.
pub(in crate::gemstone) fn total(inputs: &Inputs, field: &'static FieldSpec, built: &Explained<i64>) -> Vec<Block> {
    let label = field.label;
    match inputs.typed(field).and_then(|seen| seen.number()) {
        Some(seen) => vec![Block::Text(format!("{label} is {}, as you typed it.", format::number(seen)))],
        None => vec![Block::Text(format!("{label} is built up:")), Block::steps(&built.steps)],
    }
}
