//! Compared builds: which one the form edits, and all of them in the bar that stays in view.

use endroll_model::figure::FigureSpec;
use endroll_model::link::{BUILD_LETTERS, BUILD_PREFIXES, Link};
use endroll_tools::open_page::Whose;
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::character::shown_name;
use crate::components::common::aria;
use crate::state::{PageState, Results};

const TABS: &str = "builds";

#[component]
pub fn BuildTabs() -> impl IntoView {
    let state: PageState = expect_context();
    let count = move || state.link.read().build_count();
    let is_mine = move || matches!(state.whose.get(), Whose::Mine(_));
    let rearrange = move |change: fn(&mut Link)| {
        state.edit_with_history(|editor| editor.update(change));
        let is_over = untrack(count) == 1;
        state.tool.update(|tool| *tool = tool.filter(|tool| *tool != Tool::Compare || !is_over));
        // The button that was pressed may be gone.
        page::focus(if is_over { "form" } else { TABS });
    };
    let hint = move || match state.link.with(|link| (link.name(0), link.name(link.shown()), link.shown())) {
        (first, _, 0) => format!("You are editing {first}. A change reaches every build that shares the field."),
        (first, name, _) => {
            format!("You are editing {name}. A change to {first} reaches it wherever it does not differ.")
        }
    };
    let share = move |event| {
        let shares = event_target_checked(&event);
        state.edit_with_history(|editor| editor.update(|link| link.set_shares_target(shares)));
    };
    view! {
        <div class="card builds" id=TABS role="group" aria-label="Builds" tabindex="-1">
            <div class="buttons">
                <For each=move || 0..count() key=|build| *build let:build>
                    <button
                        class="button"
                        aria-pressed=move || aria(state.build.get() == build)
                        on:click=move |_| state.update_link(|link| link.show(build))
                    >
                        {move || state.link.read().name(build)}
                    </button>
                </For>
                <Show when=move || count() < BUILD_LETTERS.len()>
                    <button class="quiet" on:click=move |_| rearrange(Link::copy_build)>"Add a copy"</button>
                </Show>
                // The first build is the player's character, which only a button that says so may replace.
                <Show when=move || state.build.get() != 0 || !is_mine()>
                    <button class="quiet" on:click=move |_| rearrange(|link| link.remove_build(link.shown()))>"Remove this one"</button>
                </Show>
                <Show when=move || state.build.get() != 0 && is_mine()>
                    <button class="quiet" on:click=move |_| rearrange(Link::adopt_shown)>"Make these changes to " {move || shown_name(state)}</button>
                </Show>
            </div>
            <p class="note">{hint}</p>
            <label class="chip">
                <input type="checkbox" prop:checked=move || state.link.read().shares_target() on:change=share />
                "Every build has the same target and question"
            </label>
        </div>
    }
}

/// Every build by name, with the figure that decides between them.
#[component]
pub fn BuildBar() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let work = results.work_of(Tool::Compare)?;
    let count = move || state.link.read().build_count();
    let answer = move |build: usize, figure: &FigureSpec| {
        work.report.read().answer(&format!("{}{}", BUILD_PREFIXES[build], figure.name))
    };
    let deciding = Memo::new(move |_| {
        let known = state.page.figures().into_iter().filter(|figure| answer(0, figure).value().is_some());
        known.filter_map(|figure| Some((figure.decides?.rank, figure))).min_by_key(|(rank, _)| *rank).map(|(_, it)| it)
    });
    let entry = move |build: usize| {
        view! {
            <button aria-current=move || (state.build.get() == build).then_some("true") on:click=move |_| state.update_link(|link| link.show(build))>
                <span>{move || state.link.read().name(build)}</span>
                ": "
                <b class:stale=move || work.is_stale.get()>{move || deciding.get().map(|figure| answer(build, figure).text(figure.unit))}</b>
            </button>
        }
    };
    Some(view! {
        <Show when=move || count() != 1>
            <div class="build-bar">
                <span>{move || deciding.get().map(|figure| figure.label)}</span>
                <For each=move || 0..count() key=|build| *build children=entry />
            </div>
        </Show>
    })
}
