//! What one natural step of each field gains, ranked.

use super::probe::{self, Probe};
use crate::field::{Field, Range, Role, Value};
use crate::figure::Answer;
use crate::format::{self, mid_sentence};
use crate::report::{Block, Cell, Report, Table};
use crate::work::Job;

/// A longer list is a question for a sweep.
const MOST_ALTERNATIVES: usize = 40;
/// A gain no larger than this share of the figure is rounding.
const ROUNDING: f64 = 1e-9;
const SMALLEST_STAT_RANGE: f64 = 255.0;
const MOST_RATES: usize = 3;

pub(super) struct Helps {
    probe: Probe,
    now: Answer,
    fields: Vec<&'static Field>,
    findings: Vec<Finding>,
}

struct Finding {
    field: &'static Field,
    /// The nearest change that helps, if any does.
    change: Option<Change>,
}

struct Change {
    to: Value,
    /// For a number: how far it moves.
    by: Option<f64>,
    answer: Answer,
    /// Infinite where there was no answer before.
    gain: f64,
}

impl Helps {
    pub(super) fn new(probe: Probe) -> Self {
        let is_lever = |field: &&Field| {
            field.role == Role::Lever && field.can_be_swept() && probe.calculator.feels(field, &probe.inputs)
        };
        let has_a_start = |field: &&'static Field| match field.range() {
            Some(_) => probe.inputs.optional(field).is_some(),
            None => field.offered_choices(&probe.inputs).len() <= MOST_ALTERNATIVES,
        };
        let fields = probe.calculator.all_fields().filter(is_lever).filter(has_a_start).collect();
        Self { now: probe.as_it_stands(), probe, fields, findings: Vec::new() }
    }

    fn if_it_helps(&self, field: &'static Field, to: Value) -> Option<Change> {
        let answer = self.probe.at(field, to.clone());
        let after = answer.value()?;
        let gain = self.now.value().map_or(f64::INFINITY, |now| self.probe.figure.gain(now, after));
        let by = field.range().and(to.number()).map(|to| to - self.probe.inputs.number(field));
        (gain > ROUNDING * after.abs().max(1.0)).then_some(Change { to, by, answer, gain })
    }

    fn best(changes: impl Iterator<Item = Change>) -> Option<Change> {
        changes.reduce(|best, change| if change.gain > best.gain { change } else { best })
    }

    fn nearest_number(&self, field: &'static Field, range: Range) -> Option<Change> {
        let from = self.probe.inputs.number(field);
        let at = |value: f64| {
            Some(range.snap(value)).filter(|to| *to != from).and_then(|to| self.if_it_helps(field, to.into()))
        };
        let further = |direction: f64, end: f64| {
            // Figures move in steps, so look at each nearby value, then close in from the end of the range.
            let nearby = if self.probe.figure.slow { 2 } else { 30 };
            let at_distance = |units: f64| at(from + direction * units / range.scale());
            let (step, whole_way) = (field.step * range.scale(), ((end - from).abs() * range.scale()).round());
            let (mut fails, mut helps) = (step + f64::from(nearby), whole_way);
            let near = (1..=nearby)
                .map(|more| step + f64::from(more))
                .take_while(|units| *units <= whole_way)
                .find_map(at_distance);
            near.or_else(|| {
                let mut found = at_distance(helps)?;
                while helps - fails > 1.0 {
                    let middle = ((fails + helps) / 2.0).floor();
                    match at_distance(middle) {
                        Some(change) => (found, helps) = (change, middle),
                        None => fails = middle,
                    }
                }
                Some(found)
            })
        };
        let one_step = Self::best([from + field.step, from - field.step].into_iter().filter_map(at));
        one_step.or_else(|| further(1.0, range.max)).or_else(|| further(-1.0, range.min))
    }

    fn row(&self, field: &'static Field, change: &Change) -> Vec<Cell> {
        let (unit, to) = (self.probe.figure.unit, field.describe(Some(&change.to)));
        let what = match change.by {
            Some(by) if is_one_step(field, by) => {
                Cell::text(amount(field, format::signed(by))).detail(format!("to {to}"))
            }
            Some(by) => Cell::text(amount(field, format::signed(by))).detail(format!("to {to}; less gains nothing")),
            None => Cell::text(format!("{}: {to}", field.full_label())),
        };
        let gain = match self.now.value().zip(change.answer.value()) {
            Some((now, after)) => Cell::shown(change.gain, unit.change_text(after - now)),
            None => Cell::text("Makes it possible"),
        };
        vec![what.action(probe::apply(field, change.to.clone())), Cell::answer(&change.answer, unit), gain]
    }

    /// Best first. A number that needs more than a step is ranked by its gain for each step.
    fn ranked(&self, numbers: bool) -> Vec<(&'static Field, &Change)> {
        let rank = |(field, change): &(&Field, &Change)| {
            change.gain / change.by.map_or(1.0, |by| (by.abs() / field.step).max(1.0))
        };
        let helpful = self.findings.iter().filter_map(|finding| Some((finding.field, finding.change.as_ref()?)));
        let mut ranked = Vec::new();
        for entry in helpful.filter(|(_, change)| change.by.is_some() == numbers) {
            ranked.insert(ranked.partition_point(|earlier| rank(earlier) >= rank(&entry)), entry);
        }
        ranked
    }

    fn steps(&self) -> Option<Block> {
        let ranked = self.ranked(true);
        let &(best_field, best) = ranked.first()?;
        let best_label = amount(best_field, format::signed(best.by?));
        let row = |&(field, change): &(&'static Field, &Change)| {
            let worth = change.by.map(|by| by * best.gain / change.gain).filter(|worth| worth.is_finite());
            let worth = worth.map_or_else(
                || Cell::text("—"),
                |worth| Cell::shown(worth, format::signed((worth * 10.0).round() / 10.0)),
            );
            [self.row(field, change), vec![worth]].concat()
        };
        let columns = ["Change", self.probe.figure.label, "Gain", &format!("To match {best_label}")];
        Some(
            Table { downloadable: true, ..Table::new("One step of each", &columns, ranked.iter().map(row).collect()) }
                .into(),
        )
    }

    fn choices(&self) -> Option<Block> {
        let rows: Vec<_> = self.ranked(false).into_iter().map(|(field, change)| self.row(field, change)).collect();
        let table = Table::new("Better choices", &["Change", self.probe.figure.label, "Gain"], rows);
        (!table.rows.is_empty()).then(|| Table { downloadable: true, ..table }.into())
    }

    fn useless(&self) -> Option<Block> {
        let useless = self.findings.iter().filter(|finding| finding.change.is_none());
        let labels: Vec<String> = useless.map(|finding| finding.field.full_label()).collect();
        (!labels.is_empty()).then(|| Block::note(format!("No value of these helps: {}.", labels.join("; "))))
    }

    /// Between stats that the player has, and not skills of a few levels: "1 ATK is worth about 5 STR or 18 DEX".
    fn exchange_rate(&self, ranked: &[(&'static Field, &Change)]) -> Option<String> {
        let is_stat = |field: &Field| {
            self.probe.inputs.is_on(field)
                && field.range().is_some_and(|range| range.max - range.min >= SMALLEST_STAT_RANGE)
        };
        let gain_of_one = |&(field, change): &(&'static Field, &Change)| {
            Some((field, change.gain / change.by?))
                .filter(|(_, gain)| is_stat(field) && *gain > 0.0 && gain.is_finite())
        };
        let stats: Vec<(&Field, f64)> = ranked.iter().filter_map(gain_of_one).collect();
        let (dearest, most) = stats.iter().copied().reduce(|one, other| if other.1 > one.1 { other } else { one })?;
        let worth = |&(field, gain): &(&Field, f64)| amount(field, format::decimal(most / gain, 1));
        let others: Vec<String> =
            stats.iter().filter(|(field, _)| *field != dearest).take(MOST_RATES).map(worth).collect();
        (!others.is_empty())
            .then(|| format!(" {} is worth about {}.", amount(dearest, "1".to_owned()), others.join(" or ")))
    }

    fn sentence(&self) -> String {
        let figure = self.probe.figure;
        let now = format!("{}: {} now.", figure.label, Cell::answer(&self.now, figure.unit).text);
        let ranked = self.ranked(true);
        let Some((&(field, _), by)) = ranked.first().and_then(|best| Some((best, best.1.by?))) else {
            return format!("{now} No number here improves it; try another figure.");
        };
        let rate = self.exchange_rate(&ranked);
        format!("{now} {} helps most.{}", amount(field, format::signed(by)), rate.unwrap_or_default())
    }
}

fn is_one_step(field: &Field, by: f64) -> bool {
    by.abs() <= field.step * (1.0 + ROUNDING)
}

/// "+10 UAF", "+5% mastery".
fn amount(field: &Field, number: String) -> String {
    let unit = if field.unit.len() == 1 { field.unit } else { "" };
    let owner = if field.owner.is_empty() { String::new() } else { format!(" ({})", mid_sentence(field.owner)) };
    format!("{number}{unit} {}{owner}", field.label)
}

impl Job for Helps {
    fn advance(&mut self) -> Option<f64> {
        let field = *self.fields.get(self.findings.len())?;
        let change = match field.range() {
            Some(range) => self.nearest_number(field, range),
            None => {
                Self::best(self.probe.alternatives(field).into_iter().filter_map(|(_, to)| self.if_it_helps(field, to)))
            }
        };
        self.findings.push(Finding { field, change });
        Some(self.findings.len() as f64 / self.fields.len() as f64).filter(|done| *done < 1.0)
    }

    fn report(&self) -> Option<Report> {
        (self.findings.len() == self.fields.len()).then(|| Report {
            sentence: self.sentence(),
            ..Report::of([self.steps(), self.choices(), self.useless()].into_iter().flatten().collect())
        })
    }
}
