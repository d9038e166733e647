//! One figure against one field: a line for each build over a number, or a ranked table over a choice.

use crate::probe::{self, Probe};
use endroll_model::field::{FieldSpec, Range, Value};
use endroll_model::figure::{Answer, Better};
use endroll_model::format::{self, mid_sentence};
use endroll_model::job::Job;
use endroll_model::link::{Link, Study};
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Report, Series, Table, round_step};

const INTERVALS: f64 = 100.0;
/// A wider bracket would mislead more than a gap does.
const WIDEST_BRACKET: f64 = 0.05;

pub(crate) struct Sweep {
    field: &'static FieldSpec,
    builds: Vec<Probe>,
    names: Vec<String>,
    on_show: usize,
    points: Vec<(String, Value)>,
    /// For each point, for each build.
    answers: Vec<Answer>,
    /// Of a slow figure, brackets are drawn first. This counts the answers made exact since.
    refined: usize,
}

impl Sweep {
    pub(crate) fn new(link: &Link, field: &'static FieldSpec) -> Option<Self> {
        let on_show = link.shown();
        let builds = (0..link.build_count()).map(|build| Probe::new(link, build)).collect::<Option<Vec<_>>>()?;
        let shown = builds.get(on_show)?;
        let points = match field.range_for(&shown.inputs) {
            Some(range) => {
                let numbers = numbers(range, shown.inputs.number(field).unwrap_or(0.0), &link.study);
                numbers.into_iter().map(|number| (String::new(), number.into())).collect()
            }
            None => shown.alternatives(field),
        };
        let names = (0..link.build_count()).map(|build| link.name(build)).collect();
        Some(Self { field, builds, names, on_show, points, answers: Vec::new(), refined: 0 })
    }

    fn total(&self) -> usize {
        self.points.len() * self.builds.len()
    }

    fn answer(&self, index: usize, is_rough: bool) -> Answer {
        let (probe, (_, value)) = (&self.builds[index % self.builds.len()], &self.points[index / self.builds.len()]);
        let evaluation = probe.evaluation(self.field, value.clone());
        if !is_rough {
            return evaluation.figure(probe.figure);
        }
        let scale = |high: f64| if probe.figure.unit.is_percent() { 1.0 } else { high.abs() };
        match evaluation.bracket(probe.figure) {
            Some((low, high)) if low == high => Answer::Is(low),
            Some((low, high)) if high - low <= WIDEST_BRACKET * scale(high) => Answer::Between(low, high),
            _ => Answer::Irrelevant,
        }
    }

    fn cells(&self, build: usize) -> impl Iterator<Item = Cell> {
        let unit = self.builds[build].figure.unit;
        self.answers.iter().skip(build).step_by(self.builds.len()).map(move |answer| Cell::answer(answer, unit))
    }

    fn chart(&self) -> Chart {
        let shown = &self.builds[self.on_show];
        let series = |build: usize| Series {
            name: self.names[build].clone(),
            ys: self.cells(build).map(|cell| cell.value).collect(),
        };
        Chart {
            style: ChartStyle::Lines,
            x_label: self.field.full_label(),
            y_label: shown.figure.label.to_owned(),
            y_unit: shown.figure.unit,
            xs: self.points.iter().filter_map(|(_, value)| value.number()).collect(),
            series: (0..self.builds.len()).map(series).collect(),
            marker: shown.inputs.number(self.field).map(|now| (now, "Now".to_owned())),
            applies_to: Some(self.field.key.to_owned()),
            bin: None,
        }
    }

    /// "From UAF 50 to 150, chance to hit goes from 25% to 75%."
    fn trend(&self, chart: &Chart) -> Option<String> {
        let known: Vec<(f64, f64)> =
            chart.xs.iter().zip(&chart.series[self.on_show].ys).filter_map(|(x, y)| Some((*x, (*y)?))).collect();
        let ((from, first), (to, last)) = (*known.first()?, *known.last()?);
        let span = format!(
            "From {} {} to {}, {}",
            chart.x_label,
            format::number(from),
            format::number(to),
            mid_sentence(&chart.y_label)
        );
        Some(if known.iter().all(|(_, y)| *y == first) {
            format!("{span} stays {}.", chart.y_unit.text(first))
        } else {
            format!("{span} goes from {} to {}.", chart.y_unit.text(first), chart.y_unit.text(last))
        })
    }

    /// "Offensive is best: chance to hit 75%."
    fn best(&self, table: &Table) -> Option<String> {
        let row = table.rows.first()?;
        let figure = Some(&row[1 + self.on_show]).filter(|cell| cell.value.is_some())?;
        Some(format!(
            "{} is best: {} {}.",
            row[0].text,
            mid_sentence(self.builds[self.on_show].figure.label),
            figure.text
        ))
    }

    fn ranking(&self) -> Table {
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
        let figures = self.builds.iter().map(|build| build.name_prefix.clone() + build.figure.label);
        let columns = [label].into_iter().chain(figures).collect();
        let table = Table { caption, columns, rows, searchable: self.points.len() > 50, ..Table::default() }.ranking();
        table.sorted_by(1 + self.on_show, shown.figure.better == Better::More)
    }
}

/// About a hundred round steps that pass through the current value, unless the link sets the ends.
fn numbers(range: Range, now: f64, study: &Study) -> Vec<f64> {
    let finest = 1.0 / range.scale();
    let step = round_step(now.abs() / INTERVALS).max(finest);
    let below =
        ((now - range.min) / step).floor().min((INTERVALS / 2.0).max(INTERVALS - ((range.max - now) / step).floor()));
    let from = range.snap(study.sweep_from.unwrap_or(now - below * step));
    let to = range.snap(study.sweep_to.unwrap_or(from + INTERVALS * step));
    let (from, to) = (from.min(to), from.max(to));
    let is_set = study.sweep_from.is_some() || study.sweep_to.is_some();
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
        let (verdict, result) = match self.field.range() {
            Some(_) => {
                let chart = self.chart();
                (self.trend(&chart), chart.into())
            }
            None => {
                let table = self.ranking();
                (self.best(&table), table.into())
            }
        };
        let note = match self.total() - self.refined {
            0 => "Choose a value to apply it.".to_owned(),
            left => format!("Drawn from proven ranges so far: {left} exact values to go."),
        };
        let verdict =
            verdict.map(|verdict| self.builds[self.on_show].name_prefix.clone() + &verdict).unwrap_or_default();
        Some(Report { verdict, ..Report::of(vec![result, Block::Note(note)]) })
    }
}
