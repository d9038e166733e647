//! The text of a reader page. It outlives the page, so that Back from a calculator finds it, and is never stored.

use endroll_model::job::ListView;
use leptos::prelude::*;

use crate::browser::files::Contents;
use crate::browser::worker;

#[derive(Clone, Copy, Default)]
pub struct Pasted {
    /// What the text area holds.
    pub text: RwSignal<String>,
    /// Says what is being read, if that is not in the text area.
    pub status: RwSignal<String>,
    /// How the player wants the lists that are too long to send whole.
    pub list_views: RwSignal<Vec<ListView>>,
    changed: Trigger,
}

impl Pasted {
    /// Reads text that the text area shows.
    pub fn show(self, text: String) {
        self.replace(vec![Contents::of_text(&text)], text, String::new());
    }

    /// Reads files, or a paste too long to show.
    pub fn open(self, files: Vec<Contents>, status: String) {
        self.replace(files, String::new(), status);
    }

    fn replace(self, files: Vec<Contents>, text: String, status: String) {
        worker::paste(files);
        self.text.set(text);
        self.status.set(status);
        self.changed.notify();
    }

    /// Asks for a long list in this way, unless it is so already.
    pub fn arrange(self, view: ListView) {
        let last = self.list_views.read_untracked().iter().find(|last| last.list == view.list).cloned();
        if view != last.unwrap_or_else(|| ListView { list: view.list.clone(), ..ListView::default() }) {
            self.list_views.update(|views| {
                views.retain(|last| last.list != view.list);
                views.push(view);
            });
        }
    }

    pub(super) fn track(self) {
        self.changed.track();
    }
}
