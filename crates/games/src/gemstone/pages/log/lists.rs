//! Every roll, and every line that could not be read.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::{Check, Exchange, Log, Roll, Unreadable};
use endroll_model::field::{Field, Inputs};
use endroll_model::format::{self, capitalized};
use endroll_model::report::{Block, Cell, Column, Place, Section, Table, TableView};

use super::fields::{FIRST_ROLL, FIRST_UNREADABLE, MISMATCHES_ONLY};
use super::links;

pub(super) fn rolls(log: &Log, inputs: &Inputs, views: &[TableView]) -> Option<Section> {
    let everything = !inputs.get(&MISMATCHES_ONLY);
    let rolls: Vec<&Roll> = log.rolls.iter().filter(|roll| everything || !roll.numbers.check().fits()).collect();
    let attack =
        |roll: &&Roll| Cell::text(attack_name(&roll.exchange)).detail(roll.exchange.tier.map_or("", Named::id));
    let columns = [
        Column::new("Line", |roll: &&Roll| Cell::whole(roll.line as i64)),
        Column::new("Roll", |roll: &&Roll| numbers(roll)).action(|roll| Some(links::to_roll(roll))),
        Column::new("Damage", |roll: &&Roll| damage(roll)),
        Column::new("Whose", |roll: &&Roll| Cell::text(roll.exchange.party.name())),
        Column::new("Attack", attack),
        Column::new("Target", |roll: &&Roll| Cell::text(target_name(&roll.exchange))),
    ];
    let table = Table::long("rolls", from_first(&rolls, inputs, &FIRST_ROLL), &columns, views);
    let note = Block::note("Choose a roll to open it in its calculator. The damage of a blow leaves out its flares.");
    (!log.rolls.is_empty()).then(|| Section::new("rolls", "Rolls", vec![table.into(), note]).at(Place::Explanation))
}

pub(super) fn unreadable(log: &Log, inputs: &Inputs, views: &[TableView]) -> Option<Section> {
    let columns = [
        Column::new("Line", |it: &Unreadable| Cell::whole(it.line as i64)),
        Column::new("Text", |it: &Unreadable| Cell::text(&*it.text)),
        Column::new("What it lacks", |it: &Unreadable| Cell::text(it.expected)),
    ];
    let table = Table::long("unreadable", from_first(&log.unreadable, inputs, &FIRST_UNREADABLE), &columns, views);
    let section = Section::new("unreadable", "Looks like a roll, but could not be read", vec![table.into()]);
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

/// The rows from the one that a link names, or the last row if there are fewer.
fn from_first<'a, Row>(rows: &'a [Row], inputs: &Inputs, first: &'static Field<u32>) -> &'a [Row] {
    &rows[(inputs.get(first) as usize).min(rows.len()).saturating_sub(1)..]
}

/// The roll as the game prints it, marked if its arithmetic is wrong.
fn numbers(roll: &Roll) -> Cell {
    let cell = Cell::text(roll.numbers.to_string());
    match roll.numbers.check() {
        Check::WrongEndroll { expected } => {
            cell.detail(format!("Does not add up: the numbers give {}", format::whole(expected))).current(true)
        }
        Check::WrongRatio { expected } => {
            cell.detail(format!("Does not add up: the ratio is {expected}")).current(true)
        }
        Check::FitsPrintedRatio => cell.detail("Adds up with the ratio as printed"),
        _ => cell,
    }
}

fn damage(roll: &Roll) -> Cell {
    let without = || Cell::text(if roll.numbers.hit() { "Hit" } else { "Miss" });
    roll.damage.map_or_else(without, |damage| Cell::whole(damage.into()))
}
