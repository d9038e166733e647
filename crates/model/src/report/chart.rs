use endroll_formulas::odds::Dist;
use serde::{Deserialize, Serialize};

use super::{Action, Block, Cell, Edits, Table};
use crate::field::Totals;
use crate::figure::Unit;
use crate::format;

const MOST_BARS: i64 = 80;

/// One or more series over the same points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub style: ChartStyle,
    pub x_label: String,
    pub y_label: String,
    pub y_unit: Unit,
    /// Ascending.
    pub xs: Vec<f64>,
    /// How many whole numbers each point stands for, from its `x` up, where that is more than one.
    pub bin: Option<f64>,
    pub series: Vec<Series>,
    /// An `x` to mark, and what to call it.
    pub marker: Option<(f64, String)>,
    /// The key of a field that choosing a point sets to its `x`.
    pub applies_to: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ChartStyle {
    /// The first series as bars, and any others as outlines over them.
    #[default]
    Bars,
    Lines,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    /// One for each `x`. `None` leaves a gap.
    pub ys: Vec<Option<f64>>,
}

impl Chart {
    /// The chance of each value. Wide distributions are binned, for drawing only.
    pub fn distribution(x_label: &str, named: &[(&str, &Dist)]) -> Self {
        let min = named.iter().map(|(_, dist)| dist.min()).min().unwrap_or(0);
        let max = named.iter().map(|(_, dist)| dist.max()).max().unwrap_or(0);
        let bin = round_step((max - min + 1) as f64 / MOST_BARS as f64).max(1.0) as i64;
        let starts = || (min.div_euclid(bin)..=max.div_euclid(bin)).map(|index| index * bin);
        let series = |&(name, dist): &(&str, &Dist)| Series {
            name: name.to_owned(),
            ys: starts().map(|start| Some(dist.chance_between(start, start + bin - 1))).collect(),
        };
        Self {
            x_label: x_label.to_owned(),
            y_label: "Chance".to_owned(),
            y_unit: Unit::Chance,
            xs: starts().map(|start| start as f64).collect(),
            bin: (bin > 1).then_some(bin as f64),
            series: named.iter().map(series).collect(),
            ..Self::default()
        }
    }

    /// One line through `(x, y)` points.
    pub fn line(x_label: &str, y_label: &str, y_unit: Unit, points: &[(f64, f64)]) -> Self {
        Self {
            style: ChartStyle::Lines,
            x_label: x_label.to_owned(),
            y_label: y_label.to_owned(),
            y_unit,
            xs: points.iter().map(|(x, _)| *x).collect(),
            series: vec![Series { name: y_label.to_owned(), ys: points.iter().map(|(_, y)| Some(*y)).collect() }],
            ..Self::default()
        }
    }

    pub fn marked(self, x: f64, label: &str) -> Self {
        Self { marker: Some((x, label.to_owned())), ..self }
    }

    /// Whether it shows more than a sentence would: it has over two points, and is not flat.
    pub fn has_a_shape(&self) -> bool {
        let is_flat = |series: &Series| {
            // The first and last bin of an even spread are only partly filled.
            let edge = usize::from(self.bin.is_some());
            let inner = &series.ys[edge..series.ys.len() - edge];
            inner.windows(2).all(|pair| pair[0].zip(pair[1]).is_some_and(|(one, next)| (one - next).abs() < 1e-12))
        };
        self.xs.len() > 2 && !self.series.iter().all(is_flat)
    }

    /// Where reading by keyboard starts: the last point up to the marker, or else the first.
    pub fn marked_point(&self) -> usize {
        self.marker.as_ref().map_or(0, |(marked, _)| self.xs.partition_point(|x| x <= marked).saturating_sub(1))
    }

    /// What choosing a point does.
    pub fn action(&self, point: usize) -> Option<Action> {
        Some(Action::Apply(Edits::of_key(self.applies_to.as_ref()?, (*self.xs.get(point)?).into()), Totals::Move))
    }

    /// One point in words.
    pub fn read_out(&self, point: usize) -> String {
        let value = |series: &Series| match self.series.len() {
            1 => self.y_cell(series, point).text,
            _ => format!("{} {}", series.name, self.y_cell(series, point).text),
        };
        let values: Vec<String> = self.series.iter().map(value).collect();
        format!("{} {}: {}", self.x_label, self.x_cell(point).text, values.join(", "))
    }

    /// The same numbers as a table.
    pub fn table(&self) -> Table {
        let row = |point: usize| {
            let x = Cell { action: self.action(point), ..self.x_cell(point) };
            [x].into_iter().chain(self.series.iter().map(|series| self.y_cell(series, point))).collect()
        };
        let name = |series: &Series| match self.series.len() {
            1 => self.y_label.clone(),
            _ => format!("{}: {}", series.name, self.y_label),
        };
        Table {
            caption: format!("{} by {}", self.y_label, format::mid_sentence(&self.x_label)),
            columns: [self.x_label.clone()].into_iter().chain(self.series.iter().map(name)).collect(),
            rows: (0..self.xs.len()).map(row).collect(),
            downloadable: true,
            ..Table::default()
        }
    }

    fn x_cell(&self, point: usize) -> Cell {
        let x = self.xs.get(point).copied().unwrap_or(0.0);
        let is_marked = self.applies_to.is_some() && self.marker.as_ref().is_some_and(|(marked, _)| *marked == x);
        Cell::range(x, x + self.bin.map_or(0.0, |bin| bin - 1.0)).current(is_marked)
    }

    fn y_cell(&self, series: &Series, point: usize) -> Cell {
        let y = series.ys.get(point).copied().flatten();
        y.map_or_else(|| Cell::text("—"), |y| Cell::shown(y, self.y_unit.text(y)))
    }
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

/// The smallest of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    let rough = rough.clamp(1e-12, 1e18);
    let power = 10f64.powi(rough.log10().floor() as i32);
    [1.0, 2.0, 5.0].iter().map(|digit| digit * power).find(|step| *step >= rough * (1.0 - 1e-9)).unwrap_or(10.0 * power)
}
