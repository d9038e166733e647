//! The open page. Every control writes to its editor, and every result is derived from its link.

use std::time::Duration;

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Inputs};
use endroll_model::link::{Link, Route};
use endroll_model::page::Page;
use endroll_model::report::{Action, Lesson};
use endroll_tools::editor::{Editor, History};
use endroll_tools::saved::Entry;
use endroll_tools::tool::Tool;
use endroll_tools::visits;
use leptos::prelude::*;

use super::{Characters, Store, Toast};
use crate::browser::{address, storage};

/// Where the address of the last calculation is remembered, for the home page.
pub const LAST_CALCULATION: &str = "endroll.last";

#[derive(Clone, Copy)]
pub struct Sheet {
    pub page: &'static Page,
    pub editor: RwSignal<Editor>,
    pub link: Memo<Link>,
    /// Which of the compared builds the form and the results show.
    pub build: Memo<usize>,
    /// The inputs of the build on show.
    pub inputs: Memo<Inputs>,
    pub mistakes: Memo<Vec<&'static FieldSpec>>,
    /// The tool whose tab is open.
    pub tool: RwSignal<Option<Tool>>,
    /// Whether an edit is remembered as the player's character. Not so for a character that came by link.
    pub is_own: RwSignal<bool>,
    characters: Characters,
    store: Store,
    toast: Toast,
}

impl Sheet {
    /// Follows the address for as long as it names this page.
    pub fn new(page: &'static Page, route: RwSignal<Route>) -> Self {
        let characters: Characters = expect_context();
        let opened = move |route: &Route| match route {
            Route::Bare(bare) if *bare == page => {
                Some(Editor::new(untrack(|| characters.own(page)).unwrap_or_else(|| Link::opening(page)), Vec::new()))
            }
            Route::Link(link, left_out) if link.page == page => Some(Editor::new(link.clone(), left_out.clone())),
            _ => None,
        };
        let first = opened(&route.read_untracked()).unwrap_or_else(|| Editor::new(Link::new(page), Vec::new()));
        let (tool, is_own) =
            (RwSignal::new(Tool::leading(first.link())), RwSignal::new(characters.may_adopt(first.link())));
        let editor = RwSignal::new(first);
        let link = Memo::new(move |_| editor.read().link().clone());
        let reopen = move |next: &Option<Editor>, _: Option<&Option<Editor>>, _| {
            let Some(next) = next else { return };
            let stays_open = tool.get_untracked().filter(|tool| matches!(tool, Tool::Saved | Tool::Hits));
            tool.set(Tool::leading(next.link()).or(stays_open));
            is_own.set(characters.may_adopt(next.link()));
            editor.set(next.clone());
        };
        Effect::watch(move || opened(&route.read()), reopen, false);
        // The menu's links can wait until the answer is on the page.
        Effect::new(move || {
            let link = link.get();
            set_timeout(move || characters.visit(link), Duration::ZERO);
        });
        Self {
            page,
            editor,
            link,
            build: Memo::new(move |_| link.read().shown()),
            inputs: Memo::new(move |_| link.read().inputs()),
            mistakes: Memo::new(move |_| editor.read().mistakes()),
            tool,
            is_own,
            characters,
            store: expect_context(),
            toast: expect_context(),
        }
    }

    /// Changes the editor, and the address with it.
    pub fn edit(self, change: impl FnOnce(&mut Editor) -> History) {
        let before = self.editor.read_untracked().link().clone();
        if let Some(history) = self.editor.try_update(change) {
            self.record(&before, history);
        }
    }

    /// As [`edit`](Self::edit), for a change that Back should undo.
    pub fn edit_with_history(self, change: impl FnOnce(&mut Editor)) {
        self.edit(|editor| {
            change(editor);
            History::Push
        });
    }

    /// Changes something in the link other than its fields.
    pub fn update_link(self, change: impl FnOnce(&mut Link)) {
        self.edit(|editor| {
            editor.update(change);
            History::Replace
        });
    }

    /// Does what a table row, a point of a chart or a button asks.
    pub fn act(self, action: &Action) {
        match action {
            Action::Open(target) => address::go(target),
            Action::Learn(lesson) => self.learn(lesson),
            Action::Set(_) | Action::Vary(_) => self.edit_with_history(|editor| editor.act(action)),
        }
    }

    fn learn(self, lesson: &Lesson) {
        let Some(measured) = Link::parse(&lesson.character, GAMES) else { return };
        let character = visits::taught(untrack(|| self.characters.own(measured.page)), &measured);
        let kept = self.store.change(|saved| {
            saved.learn(lesson);
            saved.replace(Entry::build("Learned from my log", &character));
            Ok("These are now your numbers, in this browser.".to_owned())
        });
        self.toast.show(&kept.unwrap_or_else(|cause| cause));
        self.characters.adopt(&character);
        address::go(&character.to_string());
    }

    /// Opens a tool's tab, in place of any other. Choosing the open one closes it.
    pub fn toggle_tool(self, tool: Tool) {
        let closes = self.tool.get_untracked() == Some(tool);
        self.tool.set((!closes).then_some(tool));
        self.edit(|editor| {
            editor.update(|link| if closes { tool.close(link) } else { tool.open(link) });
            if tool == Tool::Compare { History::Push } else { History::Replace }
        });
    }

    /// Makes a character that came by link the player's own.
    pub fn adopt(self) {
        self.is_own.set(true);
        let link = self.link.get_untracked();
        self.characters.adopt_edit(&link, &link);
    }

    fn record(self, before: &Link, history: History) {
        let link = self.editor.read_untracked().link().clone();
        if link == *before {
            return;
        }
        let text = link.to_string();
        match history {
            History::Push => address::push(&text),
            History::Replace => address::replace(text.clone()),
        }
        if !self.page.has_character() || link.embed {
            return;
        }
        // Only a convenience: saving a build is where a storage failure gets reported.
        storage::write(LAST_CALCULATION, &text).ok();
        if self.is_own.get_untracked() && link.build(0) != before.build(0) {
            self.characters.adopt_edit(before, &link);
            if history == History::Push {
                self.characters.keep_for_back(before);
            }
        }
    }
}
