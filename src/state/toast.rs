//! A short message at the foot of the window: "Link copied".

use std::time::Duration;

use leptos::prelude::*;

const SHOWN_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Default)]
pub struct Toast(RwSignal<Option<String>>);

impl Toast {
    pub fn message(self) -> Option<String> {
        self.0.get()
    }

    pub fn show(self, message: &str) {
        let message = Some(message.to_owned());
        self.0.set(message.clone());
        set_timeout(
            move || self.0.update(|shown| drop(shown.take_if(|shown| Some(&*shown) == message.as_ref()))),
            SHOWN_FOR,
        );
    }
}
