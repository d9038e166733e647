//! The tools' tabs and panels. One is open at a time.

use endroll_tools::tool::Tool;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::findings::Findings;
use super::hits::HitsPanel;
use super::saved::SavedPanel;
use super::study::{HelpsPanel, SolvePanel, SweepPanel};
use crate::browser::page;
use crate::components::common::aria;
use crate::state::PageState;

#[component]
pub fn ToolTabs() -> impl IntoView {
    let state: PageState = expect_context();
    let tools = Tool::all_for(state.page);
    // Check my hits opens from the foot of the page.
    let tabs: Vec<Tool> = tools.iter().copied().filter(|tool| *tool != Tool::Hits).collect();
    let neighbors = |place: usize| [tabs[(place + tabs.len() - 1) % tabs.len()], tabs[(place + 1) % tabs.len()]];
    let buttons =
        tabs.iter().enumerate().map(|(place, &tool)| view! { <Tab tool neighbors=neighbors(place) /> }).collect_view();
    (!tools.is_empty()).then(|| {
        view! {
            <div class="tools">
                <div class="tabs" role="tablist" aria-label="Tools">{buttons}</div>
                {tools.into_iter().map(|tool| view! { <Panel tool /> }).collect_view()}
            </div>
        }
    })
}

fn tab_id(tool: Tool) -> String {
    format!("tab-{}", tool.id())
}

#[component]
fn Tab(tool: Tool, neighbors: [Tool; 2]) -> impl IntoView {
    let state: PageState = expect_context();
    let is_open = move || state.tool.get() == Some(tool);
    let press = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" => page::focus(&tab_id(neighbors[0])),
        "ArrowRight" => page::focus(&tab_id(neighbors[1])),
        _ => {}
    };
    let toggle = move |_| {
        state.toggle_tool(tool);
        request_animation_frame(move || page::reveal_top(&tab_id(tool)));
    };
    view! {
        <button
            role="tab"
            id=tab_id(tool)
            aria-selected=move || aria(is_open())
            aria-controls=move || is_open().then(|| tool.id())
            on:click=toggle
            on:keydown=press
        >
            {tool.title()}
        </button>
    }
}

/// A tool that the link asks keeps its panel, and so its figures, while another tab is open.
#[component]
fn Panel(tool: Tool) -> impl IntoView {
    let state: PageState = expect_context();
    let is_open = move || state.tool.get() == Some(tool);
    view! {
        <Show when=move || is_open() || tool.is_in(&state.link.read())>
            <section class="card tool" id=tool.id() role="tabpanel" aria-label=tool.title() tabindex="-1" hidden=move || !is_open()>
                {match tool {
                    Tool::Compare => view! { <Findings tool /> }.into_any(),
                    Tool::Helps => view! { <HelpsPanel /> }.into_any(),
                    Tool::Sweep => view! { <SweepPanel /> }.into_any(),
                    Tool::Solve => view! { <SolvePanel /> }.into_any(),
                    Tool::Saved => view! { <SavedPanel /> }.into_any(),
                    Tool::Hits => view! { <HitsPanel /> }.into_any(),
                }}
            </section>
        </Show>
    }
}
