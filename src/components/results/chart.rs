//! An SVG chart with a read-out under the pointer or the focus, and the same numbers as a table.
//!
//! Text is placed by percent and the lines are stretched, so nothing needs measuring and no label shrinks.

use endroll_model::report::{Chart, ChartStyle, Plot, Series};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::table::TableBlock;
use crate::browser::page;
use crate::components::common::LazyFold;
use crate::state::PageState;

/// To a keyboard and a screen reader, the plot is a slider over its points.
#[component]
pub fn ChartView(chart: Memo<Chart>, is_stale: Signal<bool>) -> impl IntoView {
    let state: PageState = expect_context();
    let pointed_at = RwSignal::new(None::<usize>);
    let point = move || pointed_at.get().filter(|point| *point < chart.read().xs.len());
    let last = move || chart.read().xs.len().saturating_sub(1);
    let choose = move || {
        if let Some(action) = untrack(|| chart.read().action(point()?).filter(|_| !is_stale.get())) {
            state.act(&action);
        }
    };
    let follow = move |event: PointerEvent| {
        pointed_at.set(Plot::of(&chart.read_untracked()).nearest(page::share_across(&event)));
    };
    // A finger leaves as soon as it lifts, and what it pointed at should stay readable.
    let leave = move |event: PointerEvent| {
        pointed_at.set(pointed_at.get_untracked().filter(|_| event.pointer_type() == "touch"));
    };
    let press = move |event: KeyboardEvent| {
        let (point, last, start) = untrack(|| (point(), last(), chart.read().marked_point()));
        match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => pointed_at.set(Some(point.map_or(start, |point| last.min(point + 1)))),
            "ArrowLeft" | "ArrowDown" => pointed_at.set(Some(point.map_or(start, |point| point.saturating_sub(1)))),
            "Home" => pointed_at.set(Some(0)),
            "End" => pointed_at.set(Some(last)),
            "Enter" => choose(),
            _ => return,
        }
        event.prevent_default();
    };
    let read_out =
        move || chart.with(|chart| point().map_or_else(|| chart.y_label.clone(), |point| chart.read_out(point)));
    let cursor = move || {
        point().map(|point| chart.with(|chart| view! { <Rule class="cursor" x=Plot::of(chart).x(chart.xs[point]) /> }))
    };
    view! {
        <figure class="chart">
            <figcaption><span class="read-out">{read_out}</span><Legend chart /></figcaption>
            <div
                class="plot"
                class:choosable=move || chart.read().applies_to.is_some()
                tabindex="0"
                role="slider"
                aria-label=move || chart.with(|chart| format!("Chart: {} by {}", chart.y_label, chart.x_label))
                aria-valuemax=last
                aria-valuenow=move || point().unwrap_or(0)
                aria-valuetext=move || chart.read().read_out(point().unwrap_or(0))
                on:pointermove=follow
                on:pointerdown=follow
                on:pointerleave=leave
                on:click=move |_| choose()
                on:keydown=press
            >
                <svg aria-hidden="true"><Ticks chart /><Drawing chart />{cursor}</svg>
            </div>
            <p class="axis-label">{move || chart.read().x_label.clone()}</p>
            <LazyFold summary=|| "Show as a table, or download" {..} class="numbers">
                <TableBlock place="chart".to_owned() table=Memo::new(move |_| chart.read().table().into()) is_stale />
            </LazyFold>
        </figure>
    }
}

#[component]
fn Ticks(chart: Memo<Chart>) -> impl IntoView {
    let placed = |ticks: Vec<(f64, String)>| ticks.into_iter().map(|(share, text)| (percent(share), text));
    let y_tick = |(y, text): (String, String)| {
        view! {
            <line class="grid" x1="0" x2="100%" y1=y.clone() y2=y.clone() />
            <text class="y" x="0" y=y>{text}</text>
        }
    };
    let x_tick = |(x, text): (String, String)| view! { <text class="x" x=x y="100%">{text}</text> };
    view! {
        <For each=move || placed(Plot::of(&chart.read()).y_ticks()) key=Clone::clone children=y_tick />
        <For each=move || placed(Plot::of(&chart.read()).x_ticks()) key=Clone::clone children=x_tick />
    }
}

#[component]
fn Drawing(chart: Memo<Chart>) -> impl IntoView {
    move || {
        let chart = chart.read();
        let plot = Plot::of(&chart);
        let path = |series: usize| view! { <path class=series_class(&chart, series) d=plot.path(series) /> };
        let marker = plot.marker().map(|(x, text)| {
            let class = if x > 0.7 { "mark left" } else { "mark" };
            view! { <Rule class="marker" x /> <text class=class x=percent(x) y="0">{text.to_owned()}</text> }
        });
        view! {
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{(0..chart.series.len()).map(path).collect_view()}</svg>
            {marker}
        }
    }
}

/// An upright line across the plot.
#[component]
fn Rule(class: &'static str, x: f64) -> impl IntoView {
    view! { <line class=class x1=percent(x) x2=percent(x) y1="0" y2="100%" /> }
}

#[component]
fn Legend(chart: Memo<Chart>) -> impl IntoView {
    move || {
        let chart = chart.read();
        let entry = |(index, series): (usize, &Series)| {
            view! {
                <div class="legend">
                    <svg aria-hidden="true"><line class=series_class(&chart, index) x1="0" x2="100%" y1="50%" y2="50%" /></svg>
                    {series.name.clone()}
                </div>
            }
        };
        (chart.series.len() > 1).then(|| chart.series.iter().enumerate().map(entry).collect_view())
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// Each series has its own dashes as well as its own color.
fn series_class(chart: &Chart, series: usize) -> String {
    let shape = if chart.style == ChartStyle::Bars && series == 0 { "bars" } else { "line" };
    format!("{shape} series-{series}")
}
