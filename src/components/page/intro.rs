//! What leads to and from a page: its menu, its heading, its examples and its index.

use endroll_model::link::Link;
use endroll_model::page::{MenuEntry, Page};
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use super::answer::Sharing;
use crate::browser::page;
use crate::components::common::Alert;
use crate::state::{PageState, Results};

/// The game's menu, and the tabs of the entry that is open.
#[component]
pub fn PageMenu() -> impl IntoView {
    let state: PageState = expect_context();
    let open = state.page;
    let is_open = move |entry: &MenuEntry| entry.pages.contains(&open);
    let entry = |entry: &'static MenuEntry| {
        let suited = move || entry.pages.iter().copied().find(|page| (page.suits)(&state.inputs.read()));
        let page = Signal::derive(move || if is_open(entry) { open } else { suited().unwrap_or(entry.pages[0]) });
        view! { <PageLink page label=entry.title /> }
    };
    let tabs = open.game.menu.iter().find(|entry| is_open(entry) && entry.pages.len() > 1).map(|entry| {
        let tab = |&page: &&'static Page| view! { <PageLink page label=page.short_title /> };
        view! { <nav class="page-tabs" aria-label=entry.title>{entry.pages.iter().map(tab).collect_view()}</nav> }
    });
    (open.game.pages().count() > 1).then(|| {
        view! {
            <div class="menus">
                <nav class="pages" aria-label=open.game.name>{open.game.menu.iter().map(entry).collect_view()}</nav>
                {tabs}
            </div>
        }
    })
}

#[component]
fn PageLink(#[prop(into)] page: Signal<&'static Page>, label: &'static str) -> impl IntoView {
    let state: PageState = expect_context();
    let current = (page.get_untracked() == state.page).then_some("page");
    view! { <a href=move || state.open.read().address_of(page.get()) aria-current=current>{label}</a> }
}

/// What few players need, at the foot of the page.
#[component]
pub fn CheckMyHits() -> impl IntoView {
    let state: PageState = expect_context();
    let open = move |_| {
        if state.tool.get_untracked() != Some(Tool::Hits) {
            state.toggle_tool(Tool::Hits);
        }
        request_animation_frame(|| page::go_to(Tool::Hits.id()));
    };
    let has_it = Tool::all_for(state.page).contains(&Tool::Hits);
    has_it.then(|| view! { <p class="also"><button class="quiet" on:click=open>{Tool::Hits.title()}</button></p> })
}

#[component]
pub fn Intro() -> impl IntoView {
    let page = expect_context::<PageState>().page;
    let examples = page.examples.iter().map(|it| view! { <Start name=it.name link=Link::example(page, it) /> });
    view! {
        <div class="intro">
            <h1 id="heading" tabindex="-1"><span class="unseen">{page.game.name} ": "</span>{page.title}</h1>
            {match page.examples {
                [] => view! { <p>{page.summary}</p> }.into_any(),
                _ => view! {
                    <nav class="examples" aria-label="Examples">
                        <Start name="Start blank" link=Link::blank(page) />
                        <span>"Examples"</span>
                        {examples.collect_view()}
                    </nav>
                }.into_any(),
            }}
            {page.is_calculation().then(|| view! { <Sharing /> })}
        </div>
    }
}

/// A link to a starting point, marked while the page shows it.
#[component]
fn Start(name: &'static str, link: Link) -> impl IntoView {
    let (state, address): (PageState, _) = (expect_context(), link.to_string());
    let current = move || (link == *state.link.read()).then_some("true");
    view! { <a href=address aria-current=current>{name}</a> }
}

/// The keys of the opened link that could not be read.
#[component]
pub fn LeftOutKeys() -> impl IntoView {
    let state: PageState = expect_context();
    let sentences =
        move || state.open.read().editor().left_out().iter().map(|key| key.sentence.clone()).collect::<Vec<_>>();
    view! { <div class="dropped"><For each=sentences key=String::clone let:text><Alert text /></For></div> }
}

/// A link to each table of a reference page. It also brings the table that the address names into view.
#[component]
pub fn SectionIndex() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let wanted = Memo::new(move |_| state.link.read().section.clone());
    Effect::new(move || {
        let id = format!("section-{}", wanted.get());
        request_animation_frame(move || page::go_to(&id));
    });
    let entry = move |(id, title): (String, String)| {
        let address = move || {
            let mut link = state.link.get();
            link.section.clone_from(&id);
            link.to_string()
        };
        view! { <a href=address>{title}</a> }
    };
    let sections =
        move || results.quick.read().sections.iter().map(|it| (it.id.clone(), it.title.clone())).collect::<Vec<_>>();
    view! { <nav class="examples index" aria-label="Tables on this page"><For each=sections key=Clone::clone children=entry /></nav> }
}
