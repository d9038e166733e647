use super::chart::round_step;
use super::{Chart, ChartStyle};
use crate::figure::Unit;
use crate::format;

/// The side of the square that [`Plot::path`] draws in.
const SIDE: f64 = 1000.0;

/// Where a chart's parts go, as shares of its width and height from the top left.
pub struct Plot<'a> {
    chart: &'a Chart,
    left: f64,
    right: f64,
    y_ticks: Vec<f64>,
}

impl<'a> Plot<'a> {
    pub fn of(chart: &'a Chart) -> Self {
        let (first, last) = (chart.xs.first().copied().unwrap_or(0.0), chart.xs.last().copied().unwrap_or(0.0));
        let (left, right) = match chart.style {
            ChartStyle::Lines if last > first => (first, last),
            ChartStyle::Lines => (first - 1.0, last + 1.0),
            ChartStyle::Bars => (first - 0.5, last + chart.bin.unwrap_or(1.0) - 0.5),
        };
        let ys = || chart.series.iter().flat_map(|series| series.ys.iter().flatten().copied());
        let (low, high) = (ys().fold(0.0, f64::min), ys().fold(0.0, f64::max));
        let step = round_step(if high > low { high - low } else { 1.0 } / 4.0);
        let (bottom, top) = ((low / step + 1e-9).floor() as i64, (high / step - 1e-9).ceil() as i64);
        Self { chart, left, right, y_ticks: (bottom..=top.max(bottom + 1)).map(|tick| tick as f64 * step).collect() }
    }

    /// The middle of the point that starts at `x`.
    pub fn x(&self, x: f64) -> f64 {
        self.across(x + self.chart.bin.map_or(0.0, |bin| (bin - 1.0) / 2.0))
    }

    /// The point nearest to a share of the width.
    pub fn nearest(&self, share: f64) -> Option<usize> {
        let distance = |point: &usize| (self.x(self.chart.xs[*point]) - share).abs();
        (0..self.chart.xs.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    pub fn marker(&self) -> Option<(f64, &'a str)> {
        let (x, label) = self.chart.marker.as_ref()?;
        (self.left..=self.right).contains(x).then(|| (self.across(*x), label.as_str()))
    }

    pub fn x_ticks(&self) -> Vec<(f64, String)> {
        let is_whole = self.chart.xs.iter().all(|x| x.fract() == 0.0);
        let step = round_step((self.right - self.left) / 6.0).max(if is_whole { 1.0 } else { 0.0 });
        let ticks = (self.left / step).ceil() as i64..=(self.right / step).floor() as i64;
        // Short labels would all read the same on a narrow range of large numbers.
        let text = if step * 1000.0 < self.right { format::number } else { format::compact };
        ticks.map(|tick| tick as f64 * step).map(|x| (self.across(x), text(x))).collect()
    }

    pub fn y_ticks(&self) -> Vec<(f64, String)> {
        let text = |y: f64| match self.chart.y_unit {
            Unit::Chance | Unit::Share => format!("{}%", format::number(y * 100.0)),
            Unit::Seconds => format!("{} s", format::compact(y)),
            Unit::Number | Unit::Estimate | Unit::Multiplier => format::compact(y),
        };
        self.y_ticks.iter().map(|&y| (self.down(y), text(y))).collect()
    }

    /// One series as SVG path data, in a square of 1,000.
    pub fn path(&self, series: usize) -> String {
        let half_bar = SIDE * self.chart.bin.unwrap_or(1.0) / (self.right - self.left) / 2.0;
        let (mut path, mut is_joined) = (String::new(), false);
        for (&x, y) in self.chart.xs.iter().zip(&self.chart.series[series].ys) {
            let pen = if std::mem::replace(&mut is_joined, y.is_some()) { 'L' } else { 'M' };
            let Some(y) = *y else { continue };
            let (x, top) = (SIDE * self.x(x), SIDE * self.down(y));
            path += &match self.chart.style {
                ChartStyle::Lines => format!("{pen}{x:.1} {top:.1}h0"),
                ChartStyle::Bars if series > 0 => format!("{pen}{:.1} {top:.1}H{:.1}", x - half_bar, x + half_bar),
                ChartStyle::Bars if y <= 0.0 => continue,
                ChartStyle::Bars => {
                    // A rare value keeps a sliver, so that it does not look impossible.
                    let (half, top) = ((half_bar * 0.85).min(60.0), top.min(SIDE - 4.0));
                    format!("M{:.1} {SIDE}V{top:.1}H{:.1}V{SIDE}z", x - half, x + half)
                }
            };
        }
        path
    }

    fn across(&self, x: f64) -> f64 {
        (x - self.left) / (self.right - self.left)
    }

    fn down(&self, y: f64) -> f64 {
        let (bottom, top) = (self.y_ticks[0], self.y_ticks[self.y_ticks.len() - 1]);
        (top - y) / (top - bottom)
    }
}
