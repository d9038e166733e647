//! What one natural step of each field gains, ranked, and how much of each it takes to match the best.

mod search;

use self::search::{Change, ROUNDING, Search};
use crate::probe::{self, Probe};
use endroll_model::field::{FieldSpec, Role};
use endroll_model::format::{self, mid_sentence};
use endroll_model::job::Job;
use endroll_model::report::{Block, Cell, Report, Table};

const MOST_RATES: usize = 3;

pub(crate) struct Helps {
    search: Search,
    fields: Vec<&'static FieldSpec>,
    tried: usize,
    /// Each best first.
    steps: Vec<Finding>,
    choices: Vec<Finding>,
    buffs: Vec<Finding>,
    of_target: Vec<Finding>,
    useless: Vec<&'static FieldSpec>,
    /// For each step so far, the change that gains as much as the best one, if any does.
    matches: Vec<Option<Change>>,
}

type Finding = (&'static FieldSpec, Change);

impl Helps {
    pub(crate) fn new(probe: Probe) -> Self {
        let can_change = |field: &&'static FieldSpec| {
            matches!(field.advice.role, Role::Yours | Role::Buff)
                && field.can_be_swept()
                && probe.page.is_affected_by(field, &probe.inputs)
        };
        let has_a_start = |field: &&'static FieldSpec| field.range().is_none() || probe.inputs.number(field).is_some();
        Self {
            fields: probe.page.own_fields().filter(can_change).filter(has_a_start).collect(),
            search: Search::new(probe),
            tried: 0,
            steps: Vec::new(),
            choices: Vec::new(),
            buffs: Vec::new(),
            of_target: Vec::new(),
            useless: Vec::new(),
            matches: Vec::new(),
        }
    }

    /// A number that needs more than a step is ranked by its gain for each step.
    fn try_field(&mut self, field: &'static FieldSpec) {
        let rank = |(field, change): &Finding| {
            change.gain / change.by.map_or(1.0, |by| (by.abs() / field.advice.step).max(1.0))
        };
        // Most of a sheet has no bearing on any one figure, and a few tries show it.
        if !self.search.probe.page.layout.fields().contains(&field) && self.search.probe.ignores(field) {
            return;
        }
        let is_buff = field.role_for(&self.search.probe.inputs) == Role::Buff;
        let change = if is_buff { self.search.at_its_best(field) } else { self.search.helpful(field) };
        let Some(change) = change else { return self.useless.push(field) };
        let ranked = match change.by {
            _ if is_buff => &mut self.buffs,
            _ if field.is_target() => &mut self.of_target,
            Some(_) => &mut self.steps,
            None => &mut self.choices,
        };
        let finding = (field, change);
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
            Some(by) if is_one_step(field, by) => Cell::text(self.step(field, by)).detail(format!("to {to}")),
            Some(by) => Cell::text(self.step(field, by)).detail(format!("to {to}; a smaller step gains nothing")),
            None => Cell::text(format!("{}: {to}", field.full_label_for(&self.search.probe.inputs))),
        };
        let gain = match self.search.now.value().zip(change.answer.value()) {
            Some((now, after)) if unit.is_percent() || now <= 0.0 => {
                Cell::shown(change.gain, unit.change_text(after - now))
            }
            Some((now, after)) if after < now => {
                Cell::shown(change.gain, format!("{} less", percent(1.0 - after / now)))
            }
            Some((now, after)) => Cell::shown(change.gain, format!("+{}", percent(after / now - 1.0))),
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
        let to_match = format!("Needed to equal {}", self.step(best_field, best.by?));
        let columns = ["Change", self.search.probe.figure.label, "Gain", &to_match];
        let table = Table::new("What you can train or buy", &columns, self.steps.iter().enumerate().map(row).collect());
        Some(Table { downloadable: true, ..table }.into())
    }

    fn table_of(&self, caption: &str, findings: &[Finding]) -> Option<Block> {
        let rows = findings.iter().map(|finding| self.row(finding)).collect();
        let table = Table::new(caption, &["Change", self.search.probe.figure.label, "Gain"], rows);
        (!table.rows.is_empty()).then(|| Table { downloadable: true, ..table }.into())
    }

    fn useless_note(&self) -> Option<Block> {
        let in_form = self.search.probe.page.layout.fields();
        let labels: Vec<String> = self
            .useless
            .iter()
            .filter(|field| in_form.contains(field))
            .map(|field| field.full_label_for(&self.search.probe.inputs))
            .collect();
        (!labels.is_empty()).then(|| Block::note(format!("No value of these helps: {}.", labels.join("; "))))
    }

    /// Between stats that the player has: "1 ATK is worth about 5 STR or 18 DEX".
    fn exchange_rate(&self) -> Option<String> {
        let is_stat = |field: &'static FieldSpec| field.advice.is_stat && self.search.probe.inputs.is_on(field);
        let gain_of_one = |((field, change), matching): (&Finding, &Option<Change>)| {
            let change = matching.as_ref().unwrap_or(change);
            Some((*field, change.gain / change.by?))
                .filter(|(_, gain)| is_stat(field) && *gain > 0.0 && gain.is_finite())
        };
        let stats: Vec<(&'static FieldSpec, f64)> =
            self.steps.iter().zip(&self.matches).filter_map(gain_of_one).collect();
        let (most_valuable, most) =
            stats.iter().copied().reduce(|one, other| if other.1 > one.1 { other } else { one })?;
        let worth = |&(field, gain): &(&FieldSpec, f64)| self.amount(field, format::decimal(most / gain, 1));
        let others: Vec<String> =
            stats.iter().filter(|(field, _)| *field != most_valuable).take(MOST_RATES).map(worth).collect();
        (!others.is_empty() && self.matches.len() == self.steps.len())
            .then(|| format!(" {} is worth about {}.", self.amount(most_valuable, "1".to_owned()), others.join(" or ")))
    }

    fn verdict(&self) -> String {
        let best = self.steps.first().and_then(|(field, change)| Some(self.step(field, change.by?)));
        let verdict =
            best.map_or_else(|| "No number of yours improves it.".to_owned(), |best| format!("{best} helps most."));
        self.search.probe.name_prefix.clone() + &verdict
    }

    fn sentence(&self) -> String {
        let Search { probe: Probe { figure, .. }, now } = &self.search;
        format!(
            "{}: {} now.{}",
            figure.label,
            Cell::answer(now, figure.unit).text,
            self.exchange_rate().unwrap_or_default()
        )
    }

    /// "+10 UAF", "+5% mastery".
    fn step(&self, field: &FieldSpec, by: f64) -> String {
        self.amount(field, format::signed(by))
    }

    fn amount(&self, field: &FieldSpec, number: String) -> String {
        let unit = if field.unit.len() == 1 { field.unit } else { "" };
        let owner = match field.owner_for(&self.search.probe.inputs) {
            name if name.is_empty() => name,
            name if name == field.owner => format!(" ({})", mid_sentence(&name)),
            name => format!(" ({name})"),
        };
        format!("{number}{unit} {}{owner}", field.label_for(&self.search.probe.inputs))
    }
}

/// Small gains keep their digits, since they are ranked by them.
fn percent(share: f64) -> String {
    if share < 0.001 { format!("{}%", format::number(share * 100.0)) } else { format::percent(share) }
}

fn is_one_step(field: &FieldSpec, by: f64) -> bool {
    by.abs() <= field.advice.step * (1.0 + ROUNDING)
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
        if self.tried < self.fields.len() {
            return None;
        }
        let blocks = [
            self.steps_table(),
            self.table_of("Better choices", &self.choices),
            self.table_of("Buffs from others", &self.buffs),
            self.table_of("If you can weaken the target", &self.of_target),
            self.useless_note(),
        ];
        Some(Report {
            verdict: self.verdict(),
            sentence: self.sentence(),
            ..Report::of(blocks.into_iter().flatten().collect())
        })
    }
}
