//! The one live region for results.

use std::time::Duration;

use leptos::prelude::*;

use super::Live;
use super::attributes::attributes;
use super::widgets::{effect, text};

/// How long typing must pause before a screen reader hears the result.
const AFTER: Duration = Duration::from_millis(900);

/// Says those of `sentences` that are new, once they have stood for a moment. `None` while more are on their way.
pub fn announcer(sentences: Live<Option<Vec<String>>>) -> AnyView {
    let (announced, heard) = (RwSignal::new(String::new()), RwSignal::new(Vec::<String>::new()));
    let changes = RwSignal::new(0_usize);
    effect(move || {
        let change = changes.get_untracked() + 1;
        changes.set(change);
        let Some(sentences) = sentences() else { return };
        let announce = move || {
            if changes.try_get_untracked() != Some(change) {
                return;
            }
            let mut news = sentences.clone();
            news.retain(|sentence| !heard.read_untracked().contains(sentence));
            heard.set(sentences);
            if !news.is_empty() {
                announced.set(news.join(" "));
            }
        };
        set_timeout(announce, AFTER);
    });
    view! { <p class="unseen" {..attributes().set("role", "status").done()}>{text(move || announced.get())}</p> }
        .into_any()
}
