//! The one live region for results.

use std::time::Duration;

use leptos::leptos_dom::helpers::debounce;
use leptos::prelude::*;

use crate::state::{PageState, Results};

/// How long typing must pause before a screen reader hears the result.
const AFTER: Duration = Duration::from_millis(900);

/// Says the verdict, the large figures and the open tool's words: only what is new, once it has stood for a moment.
#[component]
pub fn Announcer() -> impl IntoView {
    let (state, results): (PageState, Results) = (expect_context(), expect_context());
    let (announced, heard) = (RwSignal::new(String::new()), StoredValue::new(Vec::<String>::new()));
    let announce = move || {
        let page = state.link.with(|link| link.name_prefix(link.shown())) + &results.words().text();
        let figures = results.headlines().into_iter().filter(|figure| !results.is_withheld(figure));
        let figures = figures.map(|it| format!("{}: {}.", it.tile_label(), it.tile_text(&|end| results.answer(end))));
        let tool = results.tool_words().map(|words| words.text());
        let said: Vec<String> = [page].into_iter().chain(figures).chain(tool).collect();
        let news: Vec<&str> = said.iter().filter(|it| !heard.read_value().contains(it)).map(String::as_str).collect();
        if !news.is_empty() {
            announced.set(news.join(" "));
        }
        heard.set_value(said);
    };
    let mut announce_later = debounce(AFTER, move |()| {
        if !announced.is_disposed() && !untrack(|| results.is_working()) {
            untrack(announce);
        }
    });
    Effect::new(move || {
        state.open.track();
        results.is_working();
        announce_later(());
    });
    view! { <p class="unseen" role="status">{announced}</p> }
}
