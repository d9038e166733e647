//! A short message at the foot of the window: "Link copied".

use std::time::Duration;

use leptos::prelude::*;

use super::widgets::{announcing, live, nothing, paragraph};

const SHOWN_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct Toast(RwSignal<String>);

/// Makes [`Toast::here`] work on every page, and gives the place where messages appear.
pub fn provide() -> AnyView {
    let text = RwSignal::new(String::new());
    provide_context(Toast(text));
    let message = live(move || if text.read().is_empty() { nothing() } else { paragraph("toast", text.get()) });
    announcing("", vec![message])
}

impl Toast {
    pub fn here() -> Self {
        use_context().unwrap_or_else(|| Self(RwSignal::default()))
    }

    pub fn show(self, message: &str) {
        let message = message.to_owned();
        self.0.set(message.clone());
        let clear = move || {
            if self.0.get_untracked() == message {
                self.0.set(String::new());
            }
        };
        set_timeout(clear, SHOWN_FOR);
    }
}
