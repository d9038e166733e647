//! Figures as tiles. Each has one `<output>`, which is what scripts and tests read.

use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::BUILD_PREFIXES;
use leptos::prelude::*;

use crate::state::{Results, Sheet};

/// The most characters that fit a headline tile at full size.
const SHORT: usize = 7;

/// The few large figures, which stay in view.
#[component]
pub fn Headline() -> impl IntoView {
    let results: Results = expect_context();
    let tiles = tiles_of(expect_context(), true);
    let shown = move || tiles.iter().copied().filter(|figure| results.shows(figure)).collect();
    view! { <Tiles class="headline" figures=Memo::new(move |_| shown()) /> }
}

/// The rest. Those that change nothing here, such as a multiplier of 1, are folded away.
#[component]
pub fn OtherFigures() -> impl IntoView {
    let results: Results = expect_context();
    let tiles = StoredValue::new(tiles_of(expect_context(), false));
    let is_idle =
        move |figure: &FigureSpec| figure.idle_at.is_some() && results.answer(figure).value() == figure.idle_at;
    let those = move |idle: bool| {
        Memo::new(move |_| {
            tiles.get_value().into_iter().filter(|it| results.shows(it) && is_idle(it) == idle).collect::<Vec<_>>()
        })
    };
    let idle = those(true);
    view! {
        <div class="card other-figures">
            <Tiles class="figures" figures=those(false) />
            <details class="numbers" hidden=move || idle.read().is_empty()>
                <summary>"Figures that do not apply here"</summary>
                <Tiles class="figures" figures=idle />
            </details>
        </div>
    }
}

/// The upper end of a range shares the tile of its lower end.
fn tiles_of(sheet: Sheet, headline: bool) -> Vec<&'static FigureSpec> {
    let figures = sheet.page.figures();
    let is_upper_end = |figure: &FigureSpec| figures.iter().any(|other| other.upper_end() == Some(figure));
    figures.iter().copied().filter(|figure| figure.headline == headline && !is_upper_end(figure)).collect()
}

#[component]
fn Tiles(class: &'static str, figures: Memo<Vec<&'static FigureSpec>>) -> impl IntoView {
    view! { <dl class=class><For each=move || figures.get() key=|figure| figure.name let:figure><Tile figure /></For></dl> }
}

/// One figure or range, dimmed while the worker catches up.
#[component]
fn Tile(figure: &'static FigureSpec) -> impl IntoView {
    let results: Results = expect_context();
    let upper = figure.upper_end().map(|upper| {
        // Where both ends read the same, one is enough to look at.
        let is_one = move || results.is_withheld(figure) || reading(results, figure) == reading(results, upper);
        let joint = move || if results.answer(figure).value().is_some_and(|low| low < 0.0) { " to " } else { "–" };
        view! { <span hidden=is_one>{joint}<FigureOutput figure=upper /></span> }
    });
    let is_long = move || figure.headline && figure.tile_text(&|figure| results.answer(figure)).chars().count() > SHORT;
    view! {
        <div class:stale=move || results.is_awaited(figure)>
            <dt>{figure.tile_label()}</dt>
            <dd class:long=is_long><FigureOutput figure />{upper}</dd>
        </div>
    }
}

#[component]
fn FigureOutput(figure: &'static FigureSpec) -> impl IntoView {
    let (sheet, results): (Sheet, Results) = (expect_context(), expect_context());
    let is_current = move || !results.is_withheld(figure) && !results.is_awaited(figure);
    view! {
        <output
            aria-live="off"
            name=move || format!("{}{}", BUILD_PREFIXES[sheet.build.get()], figure.name)
            data-value=move || results.answer(figure).value().filter(|_| is_current())
        >
            {move || reading(results, figure)}
        </output>
    }
}

fn reading(results: Results, figure: &FigureSpec) -> String {
    match results.answer(figure) {
        _ if results.is_withheld(figure) => "—".to_owned(),
        Answer::Irrelevant => "…".to_owned(),
        answer => answer.text(figure.unit),
    }
}
