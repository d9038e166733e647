//! The screen that every page shares: menu, examples, character, form, answer, tools and details.

mod announcer;
mod answer;
mod intro;

use endroll_model::layout::Shape;
use endroll_model::link::Route;
use endroll_model::page::{Page, PageKind};
use endroll_model::report::Place;
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use self::announcer::Announcer;
use self::answer::{Requests, Verdict};
use self::intro::{CheckMyHits, Intro, LeftOutKeys, PageMenu, SectionIndex};
use super::character::{CharacterBar, StorageProblems};
use super::common::Title;
use super::form::{FileMessages, Form};
use super::results::{Headline, OtherFigures, PageSections};
use super::tools::{BuildBar, ToolTabs};
use crate::browser::{address, page, worker};
use crate::state::{Controls, LoadedFiles, PageState, Results};

#[component]
pub fn GamePage(page: &'static Page, route: RwSignal<Route>, is_embedded: bool) -> impl IntoView {
    let state = PageState::new(page, route)?;
    provide_context(state);
    provide_context(Results::new(state));
    provide_context(Controls::new(state, true.into()));
    request_animation_frame(worker::warm_up);
    let title = Memo::new(move |_| {
        let name = state.link.read().given_name(state.build.get()).map(|name| name + " · ").unwrap_or_default();
        format!("{name}{} · {} · Endroll", page.title, page.game.name)
    });
    Some(view! {
        <Title text=title />
        {if is_embedded { view! { <Embedded /> }.into_any() } else { view! { <Whole /> }.into_any() }}
        <Announcer />
    })
}

#[component]
fn Whole() -> impl IntoView {
    let state: PageState = expect_context();
    let (page, shape) = (state.page, state.page.layout.shape);
    provide_context(page.game.own_files.map(LoadedFiles::new));
    let is_answer_first = shape == Shape::Beside || page.is_calculation();
    let is_reference = matches!(page.kind, PageKind::Reference(_));
    view! {
        <PageMenu />
        <Intro />
        {page.character().map(|character| view! { <CharacterBar character /> })}
        <StorageProblems />
        <LeftOutKeys />
        <FileMessages />
        <div
            class="calculator"
            class:beside=shape == Shape::Beside
            class:above=shape == Shape::Above
            class:sheet=shape == Shape::Columns
            class:answer-first=is_answer_first
            class:columns=is_reference
            class:withheld=move || !state.mistakes.read().is_empty()
            class:with-tool=move || state.tool.get().is_some_and(|tool| tool != Tool::Saved)
        >
            <Form />
            <div class="results">
                <Verdict />
                <div class="bar">
                    <Headline />
                    <Requests />
                    <BuildBar />
                    {(is_answer_first && !page.is_sheet()).then(|| view! { <Jumps /> })}
                </div>
                <div class="lead-part">
                    <ToolTabs />
                    <PageSections place=Place::Answer />
                </div>
                {is_reference.then(|| view! { <SectionIndex /> })}
                <div class="sections">
                    <PageSections place=Place::Decision />
                    <PageSections place=Place::Chart />
                    <OtherFigures />
                    <PageSections place=Place::Explanation />
                </div>
            </div>
        </div>
        <CheckMyHits />
    }
}

/// On a phone the form is below the answer, and each is one tap from anywhere.
#[component]
fn Jumps() -> impl IntoView {
    view! {
        <div class="jumps">
            <button class="quiet" on:click=|_| page::go_to("answer")>"Answer"</button>
            <button class="quiet" on:click=|_| page::go_to("form")>"Change the inputs"</button>
        </div>
    }
}

/// The answer and its main table, for an `iframe`.
#[component]
fn Embedded() -> impl IntoView {
    let state: PageState = expect_context();
    let whole_page = move || {
        let mut link = state.link.get();
        link.embed = false;
        address::absolute(&link.to_string())
    };
    view! {
        <div class="embedded">
            <div class="intro">
                <h1 id="heading" tabindex="-1">{state.page.game.short_name} ": " {state.page.title}</h1>
                <a href=whole_page target="_blank" rel="noopener">"Open in Endroll"</a>
            </div>
            <LeftOutKeys />
            <Verdict />
            <Headline />
            <PageSections place=Place::Answer />
            <ToolTabs />
            <div class="main-table"><PageSections place=Place::Decision /></div>
            <div hidden><OtherFigures /></div>
        </div>
    }
}
