//! What one natural step of each field gains, ranked, and how much of each it takes to match the best.

mod search;

use self::search::{Change, ROUNDING, Search};
use super::probe::{self, Probe};
use crate::field::{Field, Role};
use crate::format::{self, mid_sentence};
use crate::report::{Block, Cell, Report, Table};
use crate::work::Job;

const SMALLEST_STAT_RANGE: f64 = 255.0;
const MOST_RATES: usize = 3;

pub(super) struct Helps {
    search: Search,
    fields: Vec<&'static Field>,
    tried: usize,
    /// Both best first.
    steps: Vec<Finding>,
    choices: Vec<Finding>,
    useless: Vec<&'static Field>,
    /// For each step so far, the change that gains as much as the best one, if any does.
    matches: Vec<Option<Change>>,
}

type Finding = (&'static Field, Change);

impl Helps {
    pub(super) fn new(probe: Probe) -> Self {
        let is_lever = |field: &&Field| {
            field.role == Role::Lever && field.can_be_swept() && probe.calculator.feels(field, &probe.inputs)
        };
        let has_a_start = |field: &&Field| field.range().is_none() || probe.inputs.optional(field).is_some();
        Self {
            fields: probe.calculator.all_fields().filter(is_lever).filter(has_a_start).collect(),
            search: Search::new(probe),
            tried: 0,
            steps: Vec::new(),
            choices: Vec::new(),
            useless: Vec::new(),
            matches: Vec::new(),
        }
    }

    /// A number that needs more than a step is ranked by its gain for each step.
    fn try_field(&mut self, field: &'static Field) {
        let rank =
            |(field, change): &Finding| change.gain / change.by.map_or(1.0, |by| (by.abs() / field.step).max(1.0));
        let Some(change) = self.search.helpful(field) else { return self.useless.push(field) };
        let (ranked, finding) =
            (if change.by.is_some() { &mut self.steps } else { &mut self.choices }, (field, change));
        ranked.insert(ranked.partition_point(|earlier| rank(earlier) >= rank(&finding)), finding);
    }

    fn match_best(&self, (field, change): &Finding) -> Option<Change> {
        let (best_field, best) = &self.steps[0];
        match best.gain {
            f64::INFINITY => None,
            _ if field == best_field => Some(change.clone()),
            gain => self.search.matching(field, change, gain),
        }
    }

    fn row(&self, (field, change): &Finding) -> Vec<Cell> {
        let (unit, to) = (self.search.probe.figure.unit, field.describe(Some(&change.to)));
        let what = match change.by {
            Some(by) if is_one_step(field, by) => Cell::text(step(field, by)).detail(format!("to {to}")),
            Some(by) => Cell::text(step(field, by)).detail(format!("to {to}; less gains nothing")),
            None => {
                Cell::text(format!("{}: {to}", field.full_label())).detail(change.warning.clone().unwrap_or_default())
            }
        };
        let gain = match self.search.now.value().zip(change.answer.value()) {
            Some((now, after)) => Cell::shown(change.gain, unit.change_text(after - now)),
            None => Cell::text("Makes it possible"),
        };
        vec![what.action(probe::apply(field, change.to.clone())), Cell::answer(&change.answer, unit), gain]
    }

    fn steps_table(&self) -> Option<Block> {
        let (best_field, best) = self.steps.first()?;
        let row = |(place, finding): (usize, &Finding)| {
            let to_match = match self.matches.get(place).map(|matching| matching.as_ref()?.by) {
                Some(Some(by)) => Cell::shown(by, format::signed(by)),
                Some(None) => Cell::text("—"),
                None => Cell::text("…"),
            };
            [self.row(finding), vec![to_match]].concat()
        };
        let to_match = format!("To match {}", step(best_field, best.by?));
        let columns = ["Change", self.search.probe.figure.label, "Gain", &to_match];
        let table = Table::new("One step of each", &columns, self.steps.iter().enumerate().map(row).collect());
        Some(Table { downloadable: true, ..table }.into())
    }

    fn choices_table(&self) -> Option<Block> {
        let rows = self.choices.iter().map(|finding| self.row(finding)).collect();
        let table = Table::new("Better choices", &["Change", self.search.probe.figure.label, "Gain"], rows);
        (!table.rows.is_empty()).then(|| Table { downloadable: true, ..table }.into())
    }

    fn useless_note(&self) -> Option<Block> {
        let labels: Vec<String> = self.useless.iter().map(|field| field.full_label()).collect();
        (!labels.is_empty()).then(|| Block::note(format!("No value of these helps: {}.", labels.join("; "))))
    }

    /// Between stats that the player has, and not skills of a few levels: "1 ATK is worth about 5 STR or 18 DEX".
    fn exchange_rate(&self) -> Option<String> {
        let is_stat = |field: &Field| {
            self.search.probe.inputs.is_on(field)
                && field.range().is_some_and(|range| range.max - range.min >= SMALLEST_STAT_RANGE)
        };
        let gain_of_one = |((field, change), matching): (&Finding, &Option<Change>)| {
            let change = matching.as_ref().unwrap_or(change);
            Some((*field, change.gain / change.by?))
                .filter(|(_, gain)| is_stat(field) && *gain > 0.0 && gain.is_finite())
        };
        let stats: Vec<(&Field, f64)> = self.steps.iter().zip(&self.matches).filter_map(gain_of_one).collect();
        let (dearest, most) = stats.iter().copied().reduce(|one, other| if other.1 > one.1 { other } else { one })?;
        let worth = |&(field, gain): &(&Field, f64)| amount(field, format::decimal(most / gain, 1));
        let others: Vec<String> =
            stats.iter().filter(|(field, _)| *field != dearest).take(MOST_RATES).map(worth).collect();
        (!others.is_empty() && self.matches.len() == self.steps.len())
            .then(|| format!(" {} is worth about {}.", amount(dearest, "1".to_owned()), others.join(" or ")))
    }

    fn sentence(&self) -> String {
        let Search { probe: Probe { figure, whose, .. }, now } = &self.search;
        let now = format!("{whose}{}: {} now.", figure.label, Cell::answer(now, figure.unit).text);
        match self.steps.first().and_then(|(field, change)| Some(step(field, change.by?))) {
            Some(best) => format!("{now} {best} helps most.{}", self.exchange_rate().unwrap_or_default()),
            None => format!("{now} No number here improves it; try another figure."),
        }
    }
}

fn is_one_step(field: &Field, by: f64) -> bool {
    by.abs() <= field.step * (1.0 + ROUNDING)
}

/// "+10 UAF", "+5% mastery".
fn step(field: &Field, by: f64) -> String {
    amount(field, format::signed(by))
}

fn amount(field: &Field, number: String) -> String {
    let unit = if field.unit.len() == 1 { field.unit } else { "" };
    let owner = if field.owner.is_empty() { String::new() } else { format!(" ({})", mid_sentence(field.owner)) };
    format!("{number}{unit} {}{owner}", field.label)
}

impl Job for Helps {
    fn advance(&mut self) -> Option<f64> {
        if let Some(field) = self.fields.get(self.tried) {
            self.try_field(field);
            self.tried += 1;
        } else {
            self.matches.push(self.match_best(self.steps.get(self.matches.len())?));
        }
        Some((self.tried + self.matches.len()) as f64 / (self.fields.len() + self.steps.len()) as f64)
    }

    /// The ranking is shown once it is whole, and the matches as they come.
    fn report(&self) -> Option<Report> {
        (self.tried == self.fields.len()).then(|| Report {
            sentence: self.sentence(),
            ..Report::of(
                [self.steps_table(), self.choices_table(), self.useless_note()].into_iter().flatten().collect(),
            )
        })
    }
}
