//! Every face of a die as a bar, from the lowest roll to the highest.

use endroll_model::report::{Cell, Span, Strip};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::PageState;

/// The height of the picture, in its own units. Each cell is 1 wide.
const HEIGHT: f64 = 100.0;
/// A miss has a stub, and the weakest hit stands a little above it.
const MISS: f64 = 6.0;
const WEAKEST_HIT: f64 = 14.0;

#[component]
pub fn StripView(strip: Memo<Strip>, is_stale: Signal<bool>) -> impl IntoView {
    let state: PageState = expect_context();
    let count = move || strip.read().cells.len().max(1);
    let pointed = RwSignal::new(None::<usize>);
    let under = move |event: &PointerEvent| {
        untrack(|| ((page::share_across(event) * count() as f64) as usize).min(count() - 1))
    };
    let choose = move |event: PointerEvent| {
        let action = strip.read_untracked().cells.get(under(&event)).and_then(|cell| cell.action.clone());
        action.filter(|_| !is_stale.get_untracked()).inspect(|action| state.act(action));
    };
    let bars = move |is_wanted: fn(&Cell) -> bool| move || outline(&strip.read().cells, is_wanted);
    let read_out = move || {
        let cells = &strip.read().cells;
        pointed.get().and_then(|at| cells.get(at)).or(cells.iter().find(|cell| cell.current)).map(Cell::whole_text)
    };
    let span = move |Span { start, length, label }| {
        let share = |cells: usize| format!("{}%", 100.0 * cells.min(count()) as f64 / count() as f64);
        let length = length.min(count().saturating_sub(start));
        view! { <li><i style=("--start", share(start)) style=("--length", share(length))></i>{label}</li> }
    };
    view! {
        <figure class="strip">
            <figcaption>{read_out}</figcaption>
            <svg
                role="img"
                aria-label=move || strip.read().summary.clone()
                viewBox=move || format!("0 0 {} {HEIGHT}", count())
                preserveAspectRatio="none"
                on:pointermove=move |event| pointed.set(Some(under(&event)))
                on:pointerleave=move |_| pointed.set(None)
                on:pointerup=choose
            >
                <path class="miss" d=bars(|cell| cell.value.is_none()) />
                <path class="hit" d=bars(|cell| cell.value.is_some()) />
                <path class="current" d=bars(|cell| cell.current) />
            </svg>
            <div class="ends">{move || strip.get().ends.map(|end| view! { <span>{end}</span> })}</div>
            <ul class="spans">{move || strip.get().spans.into_iter().map(span).collect_view()}</ul>
        </figure>
    }
}

/// One SVG path with a bar for each cell that is wanted.
fn outline(cells: &[Cell], is_wanted: fn(&Cell) -> bool) -> String {
    let top = cells.iter().filter_map(|cell| cell.value).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(place, cell): (usize, &Cell)| {
        let height = cell.value.map_or(MISS, |value| WEAKEST_HIT + (HEIGHT - WEAKEST_HIT) * value.max(0.0) / top);
        format!("M{place} {HEIGHT}v-{height:.1}h.8V{HEIGHT}z")
    };
    cells.iter().enumerate().filter(|(_, cell)| is_wanted(cell)).map(bar).collect()
}
