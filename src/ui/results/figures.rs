//! Figures as tiles. Each has one `<output>`, which is what scripts and tests read.

use endroll_calculators::figure::{Answer, Figure};
use leptos::prelude::*;

use super::Results;
use crate::ui::Live;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{live, text, when};

/// The most characters that fit a headline tile at full size.
const SHORT: usize = 7;

pub fn output(name: Live<String>, value: Live<Option<f64>>, shown: Live<String>) -> AnyView {
    let output = attributes().set("aria-live", "off").bind("name", name).bind("data-value", value);
    view! { <output {..output.done()}>{text(shown)}</output> }.into_any()
}

/// The few large figures, which stay in view.
pub fn headline(results: Results) -> AnyView {
    tiles(results, "headline", true)
}

pub fn secondary(results: Results) -> AnyView {
    tiles(results, "figures", false)
}

fn tiles(results: Results, class: &'static str, headline: bool) -> AnyView {
    let figures = results.sheet.calculator.figures;
    let is_upper_end =
        |figure: &Figure| figures.iter().any(|other| other.range.is_some_and(|(_, upper)| upper == figure));
    let shown = figures.iter().filter(|figure| figure.headline == headline && !is_upper_end(figure));
    let tile = |&figure: &&'static Figure| when(move || results.shows(figure), move || tile(results, figure));
    view! { <dl class=class>{shown.map(tile).collect::<Vec<_>>()}</dl> }.into_any()
}

fn tile(results: Results, figure: &'static Figure) -> AnyView {
    let upper = figure.range.map(|(_, upper)| {
        // Where both ends read the same, one is enough to look at.
        let is_one = move || is_withheld(results, figure) || reading(results, figure) == reading(results, upper);
        let is_negative = move || results.answer(figure).value().is_some_and(|low| low < 0.0);
        let joint = live(move || if is_negative() { " to " } else { "–" }.into_any());
        let upper_end = attributes().bind("hidden", move || is_one().then_some(""));
        view! { <span {..upper_end.done()}>{joint}{figure_output(results, upper)}</span> }.into_any()
    });
    let is_long = move || figure.tile_text(&|figure| results.answer(figure)).chars().count() > SHORT;
    let number = attributes().bind("class", move || (figure.headline && is_long()).then_some("long"));
    let tile = attributes().bind("class", move || results.is_awaited(figure).then_some("stale"));
    view! {
        <div {..tile.done()}>
            <dt>{text(move || format!("{}{}", build_name(results, figure), figure.tile_label()))}</dt>
            <dd {..number.done()}>{figure_output(results, figure)}{Vec::from_iter(upper)}</dd>
        </div>
    }
    .into_any()
}

fn is_withheld(results: Results, figure: &Figure) -> bool {
    results.is_withheld.get() && results.sheet.mistakes().iter().any(|field| field.is_fed_to(figure.name))
}

fn reading(results: Results, figure: &Figure) -> String {
    match results.answer(figure) {
        _ if is_withheld(results, figure) => "—".to_owned(),
        Answer::Irrelevant => "…".to_owned(),
        answer => answer.text(figure.unit),
    }
}

fn figure_output(results: Results, figure: &'static Figure) -> AnyView {
    let is_stale = move || is_withheld(results, figure) || results.is_awaited(figure);
    let value = move || results.answer(figure).value().filter(|_| !is_stale());
    output(
        Box::new(move || results.sheet.name(figure.name)),
        Box::new(value),
        Box::new(move || reading(results, figure)),
    )
}

/// While builds are compared, the large tiles say whose figures they are.
fn build_name(Results { sheet, .. }: Results, figure: &Figure) -> String {
    if figure.headline { sheet.whose.get() } else { String::new() }
}
