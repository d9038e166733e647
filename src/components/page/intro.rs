//! What leads to and from a page: its menu, its heading, its examples and its index.

use endroll_model::link::Link;
use endroll_model::page::Page;
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::common::Alert;
use crate::state::{Characters, Results, Sheet, Toast};

/// The game's main pages.
#[component]
pub fn PageMenu() -> impl IntoView {
    let open = expect_context::<Sheet>().page;
    let pages = open.game.pages.iter().filter(|page| !page.is_minor || **page == open);
    let links = pages.map(|&page| view! { <PageLink page /> }).collect_view();
    (open.game.pages.len() > 1).then(|| view! { <nav class="pages" aria-label=open.game.name>{links}</nav> })
}

#[component]
fn PageLink(page: &'static Page) -> impl IntoView {
    let (sheet, characters): (Sheet, Characters) = (expect_context(), expect_context());
    let current = (page == sheet.page).then_some("page");
    view! { <a href=move || characters.address_of_page(page) aria-current=current>{page.short_title}</a> }
}

/// What few players need, at the foot of the page.
#[component]
pub fn Also() -> impl IntoView {
    let sheet: Sheet = expect_context();
    let minor = sheet.page.game.pages.iter().filter(|page| page.is_minor && **page != sheet.page);
    let links: Vec<_> = minor.map(|&page| view! { <PageLink page /> }).collect();
    let check_hits = move |_| {
        if sheet.tool.get_untracked() != Some(Tool::Hits) {
            sheet.toggle_tool(Tool::Hits);
        }
        request_animation_frame(|| page::go_to(Tool::Hits.id()));
    };
    let hits = Tool::all_for(sheet.page).contains(&Tool::Hits);
    let hits = hits.then(|| view! { <button class="quiet" on:click=check_hits>{Tool::Hits.title()}</button> });
    (hits.is_some() || !links.is_empty())
        .then(|| view! { <nav class="also" aria-label="More"><span>"More:"</span>{hits}{links}</nav> })
}

#[component]
pub fn Intro() -> impl IntoView {
    let page = expect_context::<Sheet>().page;
    view! {
        <div class="intro">
            <h1 id="heading" tabindex="-1"><span class="unseen">{page.game.name} ": "</span>{page.title}</h1>
            <p>{page.summary}</p>
            {(!page.examples.is_empty()).then(|| view! { <Examples /> })}
        </div>
    }
}

#[component]
fn Examples() -> impl IntoView {
    let (sheet, characters, toast): (Sheet, Characters, Toast) = (expect_context(), expect_context(), expect_context());
    let page = sheet.page;
    let own = Memo::new(move |_| characters.own(page));
    let adopt = move |_| {
        sheet.adopt();
        toast.show("This page will now open with this character.");
        page::focus("heading");
    };
    let examples = page.examples.iter().map(|it| view! { <Start name=it.name link=Link::example(page, it) /> });
    view! {
        <nav class="examples" aria-label="Examples">
            <Show when=move || page.has_character() && !sheet.is_own.get()>
                <button class="quiet" on:click=adopt>"Make this my character"</button>
            </Show>
            <Show when=move || own.read().is_some()>
                <Start name="My character" link=Signal::derive(move || own.get().unwrap_or_else(|| Link::blank(page))) />
            </Show>
            {move || characters.replaced(page.game).map(|link| view! { <Start name="My previous character" link /> })}
            <Start name="Start blank" link=Link::blank(page) />
            <span>"Examples"</span>
            {examples.collect_view()}
        </nav>
    }
}

/// A link to a starting point, marked while the page shows it.
#[component]
fn Start(name: &'static str, #[prop(into)] link: Signal<Link>) -> impl IntoView {
    let sheet: Sheet = expect_context();
    let current = move || (*link.read() == *sheet.link.read()).then_some("true");
    view! { <a href=move || link.read().to_string() aria-current=current>{name}</a> }
}

/// The keys of the opened link that could not be read.
#[component]
pub fn LeftOutKeys() -> impl IntoView {
    let sheet: Sheet = expect_context();
    let sentences = move || sheet.editor.read().left_out().iter().map(|key| key.sentence.clone()).collect::<Vec<_>>();
    view! { <div class="dropped"><For each=sentences key=String::clone let:text><Alert text /></For></div> }
}

/// A link to each table of a reference page. It also brings the table that the address names into view.
#[component]
pub fn SectionIndex() -> impl IntoView {
    let (sheet, results): (Sheet, Results) = (expect_context(), expect_context());
    let wanted = Memo::new(move |_| sheet.link.read().section.clone());
    Effect::new(move || {
        let id = format!("section-{}", wanted.get());
        request_animation_frame(move || page::go_to(&id));
    });
    let entry = move |(id, title): (String, String)| {
        let address = move || {
            let mut link = sheet.link.get();
            link.section.clone_from(&id);
            link.to_string()
        };
        view! { <a href=address>{title}</a> }
    };
    let sections =
        move || results.quick.read().sections.iter().map(|it| (it.id.clone(), it.title.clone())).collect::<Vec<_>>();
    view! { <nav class="examples index" aria-label="Tables on this page"><For each=sections key=Clone::clone children=entry /></nav> }
}
