//! The screen that every page shares: menu, examples, form, answer, tools and details.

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
use self::answer::{Sharing, Verdict};
use self::intro::{Also, Intro, LeftOutKeys, PageMenu, SectionIndex};
use super::common::Title;
use super::form::Form;
use super::results::{Headline, Notices, OtherFigures, PageSections};
use super::tools::{BuildBar, ToolTabs};
use crate::browser::{address, page, worker};
use crate::state::{Results, Sheet};

#[component]
pub fn GamePage(page: &'static Page, route: RwSignal<Route>, is_embedded: bool) -> impl IntoView {
    let sheet = Sheet::new(page, route);
    provide_context(sheet);
    provide_context(Results::new(sheet));
    request_animation_frame(worker::warm_up);
    let title = Memo::new(move |_| {
        let name = sheet.link.read().given_name(sheet.build.get()).map(|name| name + " · ").unwrap_or_default();
        format!("{name}{} · {} · Endroll", page.title, page.game.name)
    });
    view! {
        <Title text=title />
        {if is_embedded { view! { <Embedded /> }.into_any() } else { view! { <Whole /> }.into_any() }}
        <Announcer />
    }
}

#[component]
fn Whole() -> impl IntoView {
    let (sheet, results): (Sheet, Results) = (expect_context(), expect_context());
    let page = sheet.page;
    let is_beside = page.layout.shape == Shape::Beside;
    let is_answer_first = is_beside || page.has_character();
    let is_reference = matches!(page.kind, PageKind::Reference(_));
    let remarks = Signal::derive(move || results.words().notices.into_iter().filter(|it| !it.is_warning).collect());
    view! {
        <PageMenu />
        <Intro />
        <LeftOutKeys />
        <div
            class="calculator"
            class:beside=is_beside
            class:above=!is_beside
            class:answer-first=is_answer_first
            class:columns=is_reference
            class:withheld=move || !sheet.mistakes.read().is_empty()
            class:with-tool=move || sheet.tool.get().is_some_and(|tool| tool != Tool::Saved)
        >
            <Form />
            <div class="results">
                <div class="bar">
                    <Headline />
                    <BuildBar />
                    {is_answer_first.then(|| view! { <Jumps /> })}
                </div>
                <div class="lead-part" id="answer" tabindex="-1">
                    <Verdict />
                    <PageSections place=Place::Answer />
                    {page.has_character().then(|| view! { <Sharing /> <ToolTabs /> })}
                </div>
                {is_reference.then(|| view! { <SectionIndex /> })}
                <OtherFigures />
                <Notices notices=remarks />
                <div class="sections">
                    <PageSections place=Place::Decision />
                    <PageSections place=Place::Chart />
                    <PageSections place=Place::Explanation />
                </div>
            </div>
        </div>
        <Also />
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
    let sheet: Sheet = expect_context();
    let whole_page = move || {
        let mut link = sheet.link.get();
        link.embed = false;
        address::absolute(&link.to_string())
    };
    view! {
        <div class="embedded">
            <div class="intro">
                <h1 id="heading" tabindex="-1">{sheet.page.game.short_name} ": " {sheet.page.title}</h1>
                <a href=whole_page target="_blank" rel="noopener">"Open in Endroll"</a>
            </div>
            <LeftOutKeys />
            <Headline />
            <Verdict />
            <PageSections place=Place::Answer />
            <ToolTabs />
            <div class="main-table"><PageSections place=Place::Decision /></div>
            <div hidden><OtherFigures /></div>
        </div>
    }
}
