//! Figures as tiles. Each has one `<output>`, which is what scripts and tests read.

use endroll_calculators::figure::{Answer, Figure};
use endroll_calculators::link::BUILD_NAMES;
use leptos::prelude::*;

use super::Results;
use crate::ui::widgets::when;

type Text = Box<dyn Fn() -> Option<String> + Send + Sync>;

pub fn output(name: Text, value: Text, text: Text) -> AnyView {
    view! { <output aria-live="off" name=name data-value=value>{text}</output> }.into_any()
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
    view! { <dl class=class>{shown.map(|figure| tile(results, figure)).collect_view()}</dl> }.into_any()
}

fn tile(results: Results, figure: &'static Figure) -> AnyView {
    let is_awaited = move || figure.slow && results.slow.is_stale.get();
    let is_first_wait = move || is_awaited() && results.slow.report.read().figures.is_empty();
    when(
        move || results.answer(figure) != Answer::Irrelevant || is_first_wait(),
        move || {
            let upper = figure.range.map(|(_, upper)| {
                // Where both ends read the same, one is enough to look at.
                let is_one = move || is_withheld(results, figure) || text(results, figure) == text(results, upper);
                let joint =
                    move || if results.answer(figure).value().is_some_and(|low| low < 0.0) { " to " } else { "–" };
                view! { <span hidden=is_one>{joint}<wbr />{figure_output(results, upper)}</span> }
            });
            let size = move || match figure.tile_text(&|figure| results.answer(figure)).chars().count() {
                ..8 => "",
                _ => "long",
            };
            view! {
                <div class:stale=is_awaited>
                    <dt>{move || format!("{}{}", build_name(results), figure.tile_label())}</dt>
                    <dd class=size>{figure_output(results, figure)}{upper}</dd>
                </div>
            }
            .into_any()
        },
    )
}

fn is_withheld(results: Results, figure: &Figure) -> bool {
    results.sheet.mistakes().iter().any(|field| field.is_fed_to(figure.name))
}

fn text(results: Results, figure: &Figure) -> String {
    match results.answer(figure) {
        _ if is_withheld(results, figure) => "—".to_owned(),
        Answer::Irrelevant => "…".to_owned(),
        answer => answer.text(figure.unit),
    }
}

fn figure_output(results: Results, figure: &'static Figure) -> AnyView {
    let value = move || {
        let is_stale = is_withheld(results, figure) || figure.slow && results.slow.is_stale.get();
        results.answer(figure).value().filter(|_| !is_stale).map(|value| value.to_string())
    };
    let name = move || Some(results.sheet.name(figure.name));
    output(Box::new(name), Box::new(value), Box::new(move || Some(text(results, figure))))
}

/// While builds are compared, the tiles say whose figures they are.
fn build_name(Results { sheet, .. }: Results) -> String {
    if sheet.link.read().build_count() > 1 { format!("{}: ", BUILD_NAMES[sheet.build.get()]) } else { String::new() }
}
