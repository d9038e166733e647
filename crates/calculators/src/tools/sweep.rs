//! One figure against one field: a line for each build over a number, or a ranked table over a choice.

use super::probe::{self, Probe};
use crate::field::{Field, Range, Value};
use crate::figure::{Answer, Better};
use crate::format::mid_sentence;
use crate::link::{BUILD_NAMES, Link, Tools};
use crate::report::{Block, Cell, Chart, ChartStyle, Report, Series, Table, round_step};
use crate::work::Job;

const INTERVALS: f64 = 100.0;
/// A wider bracket would mislead more than a gap does.
const WIDEST_BRACKET: f64 = 0.05;

pub(super) struct Sweep {
    field: &'static Field,
    builds: Vec<Probe>,
    on_show: usize,
    points: Vec<(String, Value)>,
    /// For each point, for each build.
    answers: Vec<Answer>,
    /// Of a slow figure, brackets are drawn first. This counts the answers made exact since.
    refined: usize,
}

impl Sweep {
    pub(super) fn new(link: &Link, field: &'static Field) -> Option<Self> {
        let on_show = link.shown();
        let builds = (0..link.build_count()).map(|build| Probe::new(link, build)).collect::<Option<Vec<_>>>()?;
        let shown = builds.get(on_show)?;
        let points = match field.range() {
            Some(range) => {
                let numbers = numbers(range, shown.inputs.number(field), &link.tools);
                numbers.into_iter().map(|number| (String::new(), number.into())).collect()
            }
            None => shown.alternatives(field),
        };
        Some(Self { field, builds, on_show, points, answers: Vec::new(), refined: 0 })
    }

    fn total(&self) -> usize {
        self.points.len() * self.builds.len()
    }

    fn answer(&self, index: usize, is_rough: bool) -> Answer {
        let (probe, (_, value)) = (&self.builds[index % self.builds.len()], &self.points[index / self.builds.len()]);
        let calculation = probe.calculation(self.field, value.clone());
        if !is_rough {
            return calculation.figure(probe.figure);
        }
        let scale = |high: f64| if probe.figure.unit.is_percent() { 1.0 } else { high.abs() };
        match calculation.bracket(probe.figure) {
            Some((low, high)) if low == high => Answer::Is(low),
            Some((low, high)) if high - low <= WIDEST_BRACKET * scale(high) => Answer::Between(low, high),
            _ => Answer::Irrelevant,
        }
    }

    fn cells(&self, build: usize) -> impl Iterator<Item = Cell> {
        let unit = self.builds[build].figure.unit;
        self.answers.iter().skip(build).step_by(self.builds.len()).map(move |answer| Cell::answer(answer, unit))
    }

    fn chart(&self) -> Block {
        let shown = &self.builds[self.on_show];
        let series = |build: usize| Series {
            name: BUILD_NAMES[build].to_owned(),
            ys: self.cells(build).map(|cell| cell.value).collect(),
        };
        Block::Chart(Chart {
            style: ChartStyle::Lines,
            x_label: self.field.full_label(),
            y_label: shown.figure.label.to_owned(),
            y_unit: shown.figure.unit,
            xs: self.points.iter().filter_map(|(_, value)| value.number()).collect(),
            series: (0..self.builds.len()).map(series).collect(),
            marker: shown.inputs.optional(self.field).map(|now| (now, "Now".to_owned())),
            applies_to: Some(self.field.key.to_owned()),
            bin: None,
        })
    }

    fn ranking(&self) -> Block {
        let shown = &self.builds[self.on_show];
        let (now, label) = (shown.inputs.value(self.field), self.field.full_label());
        let heading = |(name, value): &(String, Value)| {
            // Two choices may share a name, and differ only in their group.
            let group = self.field.choice_by_id(&value.link_text()).map_or("", |choice| choice.group);
            vec![
                Cell::text(name)
                    .detail(group)
                    .current(now.as_ref() == Some(value))
                    .action(probe::apply(self.field, value.clone())),
            ]
        };
        let mut rows: Vec<Vec<Cell>> = self.points.iter().map(heading).collect();
        for build in 0..self.builds.len() {
            rows.iter_mut().zip(self.cells(build)).for_each(|(row, cell)| row.push(cell));
        }
        let caption = format!("{} by {}", shown.figure.label, mid_sentence(&label));
        let figures = self.builds.iter().map(|build| build.whose.clone() + build.figure.label);
        let columns = [label].into_iter().chain(figures).collect();
        let table = Table { caption, columns, rows, searchable: self.points.len() > 50, ..Table::default() }.ranking();
        table.sorted_by(1 + self.on_show, shown.figure.better == Better::More).into()
    }
}

/// About a hundred round steps that pass through the current value, unless the link sets the ends.
fn numbers(range: Range, now: f64, tools: &Tools) -> Vec<f64> {
    let finest = 1.0 / range.scale();
    let step = round_step(now.abs() / INTERVALS).max(finest);
    let below =
        ((now - range.min) / step).floor().min((INTERVALS / 2.0).max(INTERVALS - ((range.max - now) / step).floor()));
    let from = range.snap(tools.sweep_from.unwrap_or(now - below * step));
    let to = range.snap(tools.sweep_to.unwrap_or(from + INTERVALS * step));
    let (from, to) = (from.min(to), from.max(to));
    let is_set = tools.sweep_from.is_some() || tools.sweep_to.is_some();
    let step = if is_set { ((to - from) / finest / INTERVALS).ceil().max(1.0) * finest } else { step };
    let mut numbers: Vec<f64> =
        (0..=INTERVALS as u32).map(|index| range.snap(from + f64::from(index) * step).min(to)).collect();
    numbers.dedup();
    numbers
}

impl Job for Sweep {
    fn advance(&mut self) -> Option<f64> {
        let (total, is_slow) = (self.total(), self.builds[0].figure.slow);
        if self.answers.len() < total {
            self.answers.push(self.answer(self.answers.len(), is_slow));
            self.refined += usize::from(!is_slow);
        } else if self.refined < total {
            if self.answers[self.refined].value().is_none() {
                self.answers[self.refined] = self.answer(self.refined, false);
            }
            self.refined += 1;
        }
        (self.refined < total).then(|| (self.answers.len() + self.refined) as f64 / (2 * total) as f64)
    }

    fn report(&self) -> Option<Report> {
        if self.answers.len() < self.total() {
            return None;
        }
        let result = if self.field.range().is_some() { self.chart() } else { self.ranking() };
        let note = match self.total() - self.refined {
            0 => "Choose a value to apply it.".to_owned(),
            left => format!("Drawn from proven ranges so far: {left} exact values to go."),
        };
        Some(Report::of(vec![result, Block::Note(note)]))
    }
}
