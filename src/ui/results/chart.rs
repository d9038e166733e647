//! An SVG chart with a read-out under the pointer or the focus, and the same numbers as a table.
//!
//! Text is placed by percent and the lines are stretched, so nothing needs measuring and no label shrinks.

use endroll_calculators::report::{Block, Chart, ChartStyle, Plot, Series};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::table;
use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::attributes::{Attributes, attributes};
use crate::ui::widgets::{block, flag, fold, group, live, nothing, text};

#[derive(Clone, Copy)]
struct ChartView {
    sheet: Sheet,
    source: Memo<Option<Block>>,
    /// The point being read.
    point: RwSignal<Option<usize>>,
}

pub fn chart(sheet: Sheet, source: Memo<Option<Block>>) -> AnyView {
    let view = ChartView { sheet, source, point: RwSignal::new(None) };
    let read_out =
        move || view.read(|chart| view.point().map_or_else(|| chart.y_label.clone(), |point| chart.read_out(point)));
    let numbers = move || {
        let numbers = Memo::new(move |_| view.read(|chart| Some(Block::Table(chart.table()))));
        table::table(sheet, numbers, flag(|| false))
    };
    let cursor = move |chart: &Chart| {
        Vec::from_iter(view.point().map(|point| rule("cursor", Plot::of(chart).x(chart.xs[point]))))
    };
    let layers = vec![live(move || view.read(drawing).into_any()), live(move || view.read(cursor).into_any())];
    view! {
        <figure class="chart">
            <figcaption>
                <span class="read-out">{text(read_out)}</span>
                {live(move || view.read(legend).into_any())}
            </figcaption>
            {view.reader(picture(attributes(), layers))}
            <p class="axis-label">{text(move || view.read(|chart| chart.x_label.clone()))}</p>
            {fold("numbers", "Show as a table, or download".into_any(), numbers)}
        </figure>
    }
    .into_any()
}

impl ChartView {
    /// To a keyboard and a screen reader, the plot is a slider over its points.
    fn reader(self, picture: AnyView) -> AnyView {
        let follow = move |event: PointerEvent| {
            self.point.set(untrack(|| self.read(|chart| Plot::of(chart).nearest(page::share_across(&event)))));
        };
        // A finger leaves as soon as it lifts, and what it pointed at should stay readable.
        let leave = move |event: PointerEvent| {
            self.point.set(self.point.get_untracked().filter(|_| event.pointer_type() == "touch"))
        };
        let plot = attributes()
            .bind(
                "class",
                move || if self.read(|chart| chart.applies_to.is_some()) { "plot choosable" } else { "plot" },
            )
            .set("tabindex", "0")
            .set("role", "slider")
            .bind("aria-label", move || self.read(|chart| format!("Chart: {} by {}", chart.y_label, chart.x_label)))
            .bind("aria-valuemax", move || self.read(|chart| chart.xs.len().saturating_sub(1)) as f64)
            .bind("aria-valuenow", move || self.point().unwrap_or(0) as f64)
            .bind("aria-valuetext", move || self.read(|chart| chart.read_out(self.point().unwrap_or(0))))
            .on("pointermove", follow)
            .on("pointerdown", follow)
            .on("pointerleave", leave)
            .upon("click", move || self.choose())
            .on("keydown", move |event| self.press(&event));
        block(plot, vec![picture])
    }

    fn read<T: Default>(self, read: impl FnOnce(&Chart) -> T) -> T {
        if let Some(Block::Chart(chart)) = &*self.source.read() { read(chart) } else { T::default() }
    }

    fn point(self) -> Option<usize> {
        self.point.get().filter(|point| *point < self.read(|chart| chart.xs.len()))
    }

    fn choose(self) {
        if let Some(action) = untrack(|| self.read(|chart| chart.action(self.point()?))) {
            self.sheet.act(&action);
        }
    }

    fn press(self, event: &KeyboardEvent) {
        let (point, last) = untrack(|| (self.point(), self.read(|chart| chart.xs.len().saturating_sub(1))));
        let start = untrack(|| self.read(Chart::marked_point));
        match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => self.point.set(Some(point.map_or(start, |point| last.min(point + 1)))),
            "ArrowLeft" | "ArrowDown" => self.point.set(Some(point.map_or(start, |point| point.saturating_sub(1)))),
            "Home" => self.point.set(Some(0)),
            "End" => self.point.set(Some(last)),
            "Enter" => self.choose(),
            _ => return,
        }
        event.prevent_default();
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

fn picture(attributes: Attributes, parts: Vec<AnyView>) -> AnyView {
    view! { <svg {..attributes.set("aria-hidden", true).done()}>{parts}</svg> }.into_any()
}

fn placed(class: &str, places: &[(&'static str, f64)]) -> Attributes {
    places.iter().fold(attributes().set("class", class), |placed, &(name, share)| placed.set(name, percent(share)))
}

fn line(class: &str, [x1, y1, x2, y2]: [f64; 4]) -> AnyView {
    view! { <line {..placed(class, &[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)]).done()} /> }.into_any()
}

fn rule(class: &str, x: f64) -> AnyView {
    line(class, [x, 0.0, x, 1.0])
}

fn label(class: &'static str, x: f64, y: f64, text: String) -> AnyView {
    view! { <text {..placed(class, &[("x", x), ("y", y)]).done()}>{text}</text> }.into_any()
}

/// Each series has its own dashes as well as its own colour.
fn series_class(chart: &Chart, series: usize) -> String {
    let shape = if chart.style == ChartStyle::Bars && series == 0 { "bars" } else { "line" };
    format!("{shape} series-{series}")
}

fn drawing(chart: &Chart) -> Vec<AnyView> {
    let plot = Plot::of(chart);
    let mut parts = Vec::new();
    for (y, text) in plot.y_ticks() {
        parts.extend([line("grid", [0.0, y, 1.0, y]), label("y", 0.0, y, text)]);
    }
    parts.extend(plot.x_ticks().into_iter().map(|(x, text)| label("x", x, 1.0, text)));
    let path = |series: usize| {
        let path = attributes().set("class", series_class(chart, series)).set("d", plot.path(series));
        view! { <path {..path.done()} /> }.into_any()
    };
    let stretched = attributes().set("viewBox", "0 0 1000 1000").set("preserveAspectRatio", "none");
    parts.push(picture(stretched, (0..chart.series.len()).map(path).collect()));
    if let Some((x, text)) = plot.marker() {
        parts.extend([rule("marker", x), label(if x > 0.7 { "mark left" } else { "mark" }, x, 0.0, text.to_owned())]);
    }
    parts
}

fn legend(chart: &Chart) -> Vec<AnyView> {
    let entry = |(index, series): (usize, &Series)| {
        let sample = picture(attributes(), vec![line(&series_class(chart, index), [0.0, 0.5, 1.0, 0.5])]);
        group("legend", vec![sample, series.name.clone().into_any()])
    };
    if chart.series.len() > 1 { chart.series.iter().enumerate().map(entry).collect() } else { vec![nothing()] }
}
