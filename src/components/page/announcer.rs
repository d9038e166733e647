//! The one live region for results.

use std::time::Duration;

use leptos::prelude::*;

use crate::state::{Results, Sheet};

/// How long typing must pause before a screen reader hears the result.
const AFTER: Duration = Duration::from_millis(900);

/// Says the page's and the open tool's words, once they have stood for a moment, and only those that are new.
#[component]
pub fn Announcer() -> impl IntoView {
    let (sheet, results): (Sheet, Results) = (expect_context(), expect_context());
    let (announced, heard) = (RwSignal::new(String::new()), StoredValue::new(Vec::<String>::new()));
    let announce = move || {
        let page = sheet.link.with(|link| link.whose(link.shown())) + &results.words().text();
        let said: Vec<String> = [page].into_iter().chain(results.tool_words().map(|words| words.text())).collect();
        let news: Vec<&str> = said.iter().filter(|it| !heard.read_value().contains(it)).map(String::as_str).collect();
        if !news.is_empty() {
            announced.set(news.join(" "));
        }
        heard.set_value(said);
    };
    // Only the timer of the latest change speaks.
    let changes = StoredValue::new(0_usize);
    Effect::new(move || {
        sheet.editor.track();
        let change = changes.get_value() + 1;
        changes.set_value(change);
        if !results.is_working() {
            let speak = move || {
                if changes.try_get_value() == Some(change) {
                    untrack(announce);
                }
            };
            set_timeout(speak, AFTER);
        }
    });
    view! { <p class="unseen" role="status">{announced}</p> }
}
