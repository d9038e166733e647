//! The text of a reader page. It outlives the page, so that Back from a calculator finds it, and is never stored.

use leptos::prelude::*;

use crate::browser::files::Text;
use crate::browser::worker;

#[derive(Clone, Copy, Default)]
pub struct Pasted {
    /// What the text area holds.
    pub text: RwSignal<String>,
    /// Says what is being read, if that is not in the text area.
    pub status: RwSignal<String>,
    changed: Trigger,
}

impl Pasted {
    /// Reads text that the text area shows.
    pub fn show(self, text: String) {
        self.replace(vec![Text::new(&text)], text, String::new());
    }

    /// Reads files, or a paste too long to show.
    pub fn open(self, files: Vec<Text>, status: String) {
        self.replace(files, String::new(), status);
    }

    fn replace(self, files: Vec<Text>, text: String, status: String) {
        worker::paste(files);
        self.text.set(text);
        self.status.set(status);
        self.changed.notify();
    }

    pub(super) fn track(self) {
        self.changed.track();
    }
}
