//! Every roll, and every line that could not be read. The worker sends one stretch of a long list at a time.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Check, Exchange, Log, Roll, Unreadable};
use endroll_model::field::{Field, Inputs};
use endroll_model::format::{self, capitalized};
use endroll_model::report::{Block, Cell, Place, Section, Table};

use super::fields::{FIRST_ROLL, FIRST_UNREADABLE, MISMATCHES_ONLY};
use super::links;

const STRETCH: usize = 1_000;

pub(super) fn rolls(log: &Log, inputs: &Inputs) -> Option<Section> {
    let everything = !inputs.get(&MISMATCHES_ONLY);
    let rolls: Vec<&Roll> = log.rolls.iter().filter(|roll| everything || !roll.numbers.check().fits()).collect();
    let columns = ["Line", "Roll", "Check", "Whose", "Attack", "Target", "Damage"];
    let mut blocks = stretch(inputs, &FIRST_ROLL, rolls.len(), &columns, &|index| roll_row(rolls[index]));
    blocks.push(Block::note(
        "Choose a roll to open it in its calculator. Damage is as the log gives it, without flares.",
    ));
    (!log.rolls.is_empty()).then(|| Section::new("Rolls", blocks).at(Place::Explanation))
}

pub(super) fn unreadable(log: &Log, inputs: &Inputs) -> Option<Section> {
    let row = |index: usize| {
        let Unreadable { line, text, expected, .. } = &log.unreadable[index];
        vec![Cell::whole(*line as i64), Cell::text(&**text), Cell::text(*expected)]
    };
    let blocks = stretch(inputs, &FIRST_UNREADABLE, log.unreadable.len(), &["Line", "Text", "Expected"], &row);
    (!log.unreadable.is_empty()).then(|| Section::new("Looks like a roll, but could not be read", blocks))
}

/// "Jab", "Swing: steel broadsword".
pub(super) fn attack_name(exchange: &Exchange) -> String {
    let verb = capitalized(exchange.attack.unwrap_or("not named"));
    exchange.weapon.as_ref().map_or_else(|| verb.clone(), |weapon| format!("{verb}: {weapon}"))
}

pub(super) fn target_name(exchange: &Exchange) -> String {
    capitalized(exchange.target.as_deref().unwrap_or("not named"))
}

fn roll_row(roll @ Roll { numbers, exchange, .. }: &Roll) -> Vec<Cell> {
    let mismatch = |detail: String| Cell::text("Mismatch").detail(detail).current(true);
    vec![
        Cell::whole(roll.line as i64),
        Cell::text(numbers.to_string()).action(links::to_roll(roll)),
        match numbers.check() {
            Check::WrongEndroll { expected } => mismatch(format!("The numbers give {}", format::whole(expected))),
            Check::WrongRatio { expected } => mismatch(format!("The ratio is {expected}")),
            Check::FitsPrintedRatio => Cell::text("Adds up").detail("with the ratio as printed"),
            _ => Cell::text("Adds up"),
        },
        Cell::text(exchange.party.name()),
        Cell::text(attack_name(exchange)).detail(exchange.tier.map_or("", Named::id)),
        Cell::text(target_name(exchange)),
        roll.damage.map_or_else(
            || Cell::text(if numbers.hit() { "Hit" } else { "Miss" }),
            |damage| Cell::whole(damage.into()),
        ),
    ]
}

/// The rows from the one that `first` names, and buttons to the other stretches.
fn stretch(
    inputs: &Inputs,
    first: &'static Field<u32>,
    count: usize,
    columns: &[&str],
    row: &dyn Fn(usize) -> Vec<Cell>,
) -> Vec<Block> {
    let last_start = count.saturating_sub(1) / STRETCH * STRETCH;
    let start = (inputs.get(first) as usize - 1).min(last_start);
    let end = count.min(start + STRETCH);
    let table = Table::new("", columns, (start..end).map(row).collect()).searchable().ranking();
    if count <= STRETCH {
        return vec![table.into()];
    }
    let jumps = [
        ("First", 0),
        ("Earlier", start.saturating_sub(STRETCH)),
        ("Later", end.min(last_start)),
        ("Last", last_start),
    ];
    let button = |(label, to): (&str, usize)| Cell::text(label).sets(&[first.to(to as u64 + 1)]);
    let place = format!(
        "Numbers {} of {}. Search, sorting and the download cover these.",
        format::range(start as f64 + 1.0, end as f64),
        format::whole(count as i64)
    );
    vec![Block::Text(place), Block::Buttons(jumps.map(button).into()), table.into()]
}
