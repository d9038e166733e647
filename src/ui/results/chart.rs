//! An SVG chart with a read-out under the pointer or the focus, and the same numbers as a table.
//!
//! Text is placed by percent and the lines are stretched, so nothing needs measuring and no label shrinks.

use endroll_calculators::report::{Block, Chart, ChartStyle, Plot};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::table;
use crate::browser::page;
use crate::sheet::Sheet;
use crate::ui::widgets::{flag, fold, group, live, nothing};

#[derive(Clone, Copy)]
struct ChartView {
    sheet: Sheet,
    block: Memo<Option<Block>>,
    /// The point being read.
    point: RwSignal<Option<usize>>,
}

pub fn chart(sheet: Sheet, block: Memo<Option<Block>>) -> AnyView {
    let view = ChartView { sheet, block, point: RwSignal::new(None) };
    let follow = move |event: PointerEvent| {
        view.point.set(untrack(|| view.read(|chart| Plot::of(chart).nearest(page::share_across(&event)))));
    };
    let read_out =
        move || view.read(|chart| view.point().map_or_else(|| chart.y_label.clone(), |point| chart.read_out(point)));
    let numbers = move || {
        let numbers = Memo::new(move |_| view.read(|chart| Some(Block::Table(chart.table()))));
        table::table(sheet, numbers, flag(|| false))
    };
    view! {
        <figure class="chart">
            <figcaption><span class="read-out">{read_out}</span>{live(move || view.read(legend).into_any())}</figcaption>
            <div
                class="plot"
                class:choosable=move || view.read(|chart| chart.applies_to.is_some())
                tabindex="0"
                role="slider"
                aria-label=move || view.read(|chart| format!("Chart: {} by {}", chart.y_label, chart.x_label))
                aria-valuemin="0"
                aria-valuemax=move || view.read(|chart| chart.xs.len().saturating_sub(1)).to_string()
                aria-valuenow=move || view.point().unwrap_or(0).to_string()
                aria-valuetext=move || view.read(|chart| chart.read_out(view.point().unwrap_or(0)))
                on:pointermove=follow
                on:pointerdown=follow
                on:pointerleave=move |event| view.point.update(|point| *point = point.filter(|_| event.pointer_type() == "touch"))
                on:click=move |_| view.choose()
                on:keydown=move |event| view.press(&event)
            >
                <svg aria-hidden="true">
                    {live(move || view.read(drawing).into_any())}
                    {live(move || view.read(|chart| view.point().map(|point| rule("cursor", Plot::of(chart).x(chart.xs[point])))).into_any())}
                </svg>
            </div>
            <p class="axis-label">{move || view.read(|chart| chart.x_label.clone())}</p>
            {fold("numbers", "Show as a table, or download".into_any(), numbers)}
        </figure>
    }
    .into_any()
}

impl ChartView {
    fn read<T: Default>(self, read: impl FnOnce(&Chart) -> T) -> T {
        if let Some(Block::Chart(chart)) = &*self.block.read() { read(chart) } else { T::default() }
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
        match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => self.point.set(Some(point.map_or(0, |point| last.min(point + 1)))),
            "ArrowLeft" | "ArrowDown" => self.point.set(Some(point.unwrap_or(0).saturating_sub(1))),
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

fn line(class: String, [x1, y1, x2, y2]: [f64; 4]) -> AnyView {
    view! { <line class=class x1=percent(x1) y1=percent(y1) x2=percent(x2) y2=percent(y2) /> }.into_any()
}

fn rule(class: &str, x: f64) -> AnyView {
    line(class.to_owned(), [x, 0.0, x, 1.0])
}

fn label(class: &'static str, x: f64, y: f64, text: String) -> AnyView {
    view! { <text class=class x=percent(x) y=percent(y)>{text}</text> }.into_any()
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
        parts.extend([line("grid".to_owned(), [0.0, y, 1.0, y]), label("y", 0.0, y, text)]);
    }
    parts.extend(plot.x_ticks().into_iter().map(|(x, text)| label("x", x, 1.0, text)));
    let path = |series: usize| view! { <path class=series_class(chart, series) d=plot.path(series) /> };
    let paths = (0..chart.series.len()).map(path).collect_view();
    parts.push(view! { <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{paths}</svg> }.into_any());
    if let Some((x, text)) = plot.marker() {
        parts.extend([rule("marker", x), label(if x > 0.7 { "mark left" } else { "mark" }, x, 0.0, text.to_owned())]);
    }
    parts
}

fn legend(chart: &Chart) -> Vec<AnyView> {
    let entry = |(index, series): (usize, &endroll_calculators::report::Series)| {
        let sample = view! { <svg aria-hidden="true">{line(series_class(chart, index), [0.0, 0.5, 1.0, 0.5])}</svg> };
        group("legend", vec![sample.into_any(), series.name.clone().into_any()])
    };
    if chart.series.len() > 1 { chart.series.iter().enumerate().map(entry).collect() } else { vec![nothing()] }
}
