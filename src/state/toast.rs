//! A short message at the foot of the window: "Link copied".

use std::time::Duration;

use endroll_tools::roster::Id;
use leptos::prelude::*;

const SHOWN_FOR: Duration = Duration::from_secs(4);
/// Long enough to reach its button.
const UNDO_SHOWN_FOR: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Default)]
pub struct Toast(RwSignal<Option<Message>>);

#[derive(Clone, PartialEq)]
pub struct Message {
    pub text: String,
    /// A character, and the time of the step in its history that Undo takes back.
    pub undo: Option<(Id, u64)>,
}

impl Toast {
    pub fn message(self) -> Option<Message> {
        self.0.get()
    }

    pub fn show(self, text: &str) {
        self.show_for(SHOWN_FOR, Message { text: text.to_owned(), undo: None });
    }

    pub fn offer_undo(self, text: String, character: Id, step: u64) {
        self.show_for(UNDO_SHOWN_FOR, Message { text, undo: Some((character, step)) });
    }

    fn show_for(self, time: Duration, message: Message) {
        self.0.set(Some(message.clone()));
        set_timeout(move || self.0.update(|shown| _ = shown.take_if(|shown| *shown == message)), time);
    }
}
