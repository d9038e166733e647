//! Every roll, and every line that could not be read.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Check, Exchange, Log, Roll, Unreadable};
use endroll_model::field::Inputs;
use endroll_model::format::{self, capitalized};
use endroll_model::report::{Block, Cell, Column, Place, Section, Table, TableView};

use super::fields::{FIRST_ROLL, FIRST_UNREADABLE, MISMATCHES_ONLY};
use super::links;

pub(super) fn rolls(log: &Log, inputs: &Inputs, views: &[TableView]) -> Option<Section> {
    let everything = !inputs.get(&MISMATCHES_ONLY);
    let rolls: Vec<&Roll> = log.rolls.iter().filter(|roll| everything || !roll.numbers.check().fits()).collect();
    let headings = ["Line", "Roll", "Check", "Whose", "Attack", "Target", "Damage"].into_iter().enumerate();
    let column = |(place, heading): (usize, &str)| {
        Column::new(heading, move |roll: &&Roll| roll_row(roll).swap_remove(place))
            .action(move |roll| (place == 1).then(|| links::to_roll(roll)))
    };
    let rolls = &rolls[(inputs.get(&FIRST_ROLL) as usize - 1).min(rolls.len())..];
    let mut blocks = vec![Table::long("rolls", rolls, &headings.map(column).collect::<Vec<_>>(), views).into()];
    blocks.push(Block::note(
        "Choose a roll to open it in its calculator. Damage is as the log gives it, without flares.",
    ));
    (!log.rolls.is_empty()).then(|| Section::new("Rolls", blocks).at(Place::Explanation))
}

pub(super) fn unreadable(log: &Log, inputs: &Inputs, views: &[TableView]) -> Option<Section> {
    let columns = [
        Column::new("Line", |it: &Unreadable| Cell::whole(it.line as i64)),
        Column::new("Text", |it: &Unreadable| Cell::text(&*it.text)),
        Column::new("Expected", |it: &Unreadable| Cell::text(it.expected)),
    ];
    let lines = &log.unreadable[(inputs.get(&FIRST_UNREADABLE) as usize - 1).min(log.unreadable.len())..];
    let table = Table::long("unreadable", lines, &columns, views);
    let section = Section::named("unreadable", "Looks like a roll, but could not be read", vec![table.into()]);
    (!log.unreadable.is_empty()).then(|| section.at(Place::Explanation))
}

/// "Jab", "Swing: steel broadsword".
pub(super) fn attack_name(exchange: &Exchange) -> String {
    let verb = capitalized(exchange.attack.unwrap_or("not named"));
    exchange.weapon.as_ref().map_or_else(|| verb.clone(), |weapon| format!("{verb}: {weapon}"))
}

pub(super) fn target_name(exchange: &Exchange) -> String {
    capitalized(exchange.target.as_deref().unwrap_or("not named"))
}

fn roll_row(Roll { line, numbers, exchange, damage, .. }: &Roll) -> Vec<Cell> {
    let mismatch = |detail: String| Cell::text("Mismatch").detail(detail).current(true);
    vec![
        Cell::whole(*line as i64),
        Cell::text(numbers.to_string()),
        match numbers.check() {
            Check::WrongEndroll { expected } => mismatch(format!("The numbers give {}", format::whole(expected))),
            Check::WrongRatio { expected } => mismatch(format!("The ratio is {expected}")),
            Check::FitsPrintedRatio => Cell::text("Adds up").detail("with the ratio as printed"),
            _ => Cell::text("Adds up"),
        },
        Cell::text(exchange.party.name()),
        Cell::text(attack_name(exchange)).detail(exchange.tier.map_or("", Named::id)),
        Cell::text(target_name(exchange)),
        damage.map_or_else(
            || Cell::text(if numbers.hit() { "Hit" } else { "Miss" }),
            |damage| Cell::whole(damage.into()),
        ),
    ]
}
