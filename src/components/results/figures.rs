//! Figures as tiles. Each has one `<output>`, which is what scripts and tests read.

use endroll_model::figure::{Answer, FigureSpec};
use endroll_model::link::BUILD_PREFIXES;
use leptos::prelude::*;

use super::Notices;
use crate::state::{PageState, Results};

/// The most characters that fit a headline tile at full size.
const SHORT: usize = 7;

/// The few large figures, which stay in view.
#[component]
pub fn Headline() -> impl IntoView {
    view! { <Tiles class="headline" figures=headlines() /> }
}

/// Every other figure, and the assumptions, folded away where scripts still find them.
#[component]
pub fn OtherFigures() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let headlines = headlines();
    let figures = Memo::new(move |_| {
        let is_other = |figure: &&'static FigureSpec| results.shows(figure) && !headlines.read().contains(figure);
        state.page.tiles().into_iter().filter(is_other).collect::<Vec<_>>()
    });
    let notes =
        Memo::new(move |_| results.words().notices.into_iter().filter(|it| !it.is_warning()).collect::<Vec<_>>());
    view! {
        <section class="card" hidden=move || figures.read().is_empty()>
            <details>
                <summary><h2>"More figures"</h2></summary>
                <div class="blocks"><Tiles class="figures" figures /></div>
            </details>
        </section>
        <section class="card" hidden=move || notes.read().is_empty()>
            <details>
                <summary><h2>"Notes on this answer"</h2></summary>
                <div class="blocks"><Notices notices=notes.into() /></div>
            </details>
        </section>
    }
}

fn headlines() -> Memo<Vec<&'static FigureSpec>> {
    let results: Results = expect_context();
    Memo::new(move |_| results.headlines())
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
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let is_current = move || !results.is_withheld(figure) && !results.is_awaited(figure);
    view! {
        <output
            aria-live="off"
            name=move || format!("{}{}", BUILD_PREFIXES[state.build.get()], figure.name)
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
