//! The open page. Every control writes to its editor, and every result is derived from its link.

use endroll_model::field::{Change, FieldSpec, Inputs};
use endroll_model::link::{Link, Route};
use endroll_model::page::Page;
use endroll_model::report::Action;
use endroll_tools::editor::{Editor, History};
use endroll_tools::open_page::{OpenPage, Whose};
use endroll_tools::roster::{Id, Roster};
use endroll_tools::saved::TypedFacts;
use endroll_tools::store::Storage;
use endroll_tools::tool::Tool;
use leptos::prelude::*;

use super::{Kept, Toast};
use crate::browser::address;
use crate::browser::storage::LocalStorage;

/// Where the address of the last calculation is remembered, for the home page.
pub const LAST_CALCULATION: &str = "endroll.last";

#[derive(Clone, Copy)]
pub struct PageState {
    pub page: &'static Page,
    pub open: RwSignal<OpenPage>,
    pub link: Memo<Link>,
    pub whose: Memo<Whose>,
    /// Which of the compared builds the form and the results show.
    pub build: Memo<usize>,
    /// The inputs of the build on show.
    pub inputs: Memo<Inputs>,
    pub mistakes: Memo<Vec<&'static FieldSpec>>,
    /// The tool whose tab is open.
    pub tool: RwSignal<Option<Tool>>,
    kept: Kept,
    toast: Toast,
}

impl PageState {
    /// Follows the address for as long as it names this page. `None` if it no longer does.
    pub fn new(page: &'static Page, route: RwSignal<Route>) -> Option<Self> {
        let kept: Kept = expect_context();
        let is_here = move |route: &Route| route.page() == Some(page);
        let first = Some(route.get_untracked()).filter(is_here)?;
        let first = kept.with_roster(|roster| OpenPage::open(&first, address::mark(), roster))?;
        let (tool, open) = (RwSignal::new(Tool::leading(first.link())), RwSignal::new(first));
        let link = Memo::new(move |_| open.read().link().clone());
        let state = Self {
            page,
            open,
            link,
            whose: Memo::new(move |_| open.read().whose()),
            build: Memo::new(move |_| link.read().shown()),
            inputs: Memo::new(move |_| link.read().inputs()),
            mistakes: Memo::new(move |_| open.read().editor().mistakes()),
            tool,
            kept,
            toast: expect_context(),
        };
        state.mark_address();
        let reopen = move |route: &Route, _: Option<&Route>, _| {
            if is_here(route) {
                kept.with_roster(|roster| open.write().reopen(route, address::mark(), roster));
                let stays_open = tool.get_untracked().filter(|tool| matches!(tool, Tool::Saved | Tool::Hits));
                tool.set(Tool::leading(open.read_untracked().link()).or(stays_open));
                state.mark_address();
            }
        };
        Effect::watch(move || route.get(), reopen, false);
        let follow =
            move |(): &(), _: Option<&()>, _| state.change(History::Replace, |open, roster| open.follow(roster));
        Effect::watch(move || kept.changed_elsewhere.track(), follow, false);
        Some(state)
    }

    /// Changes the editor, and with it the address and the character on show.
    pub fn edit(self, change: impl FnOnce(&mut Editor) -> History) {
        let mut facts = None;
        self.change_and_record(|open, roster| {
            let before = open.link().clone();
            let history = open.edit(roster, change);
            facts = TypedFacts::between(&before, open.link());
            history
        });
        if let Some(facts) = facts {
            self.kept.keep_facts(&facts);
        }
    }

    /// As [`edit`](Self::edit), for a change that Back should undo.
    pub fn edit_with_history(self, change: impl FnOnce(&mut Editor)) {
        self.edit(|editor| {
            change(editor);
            History::Push
        });
    }

    /// Sets fields, as a button of the form does.
    pub fn apply(self, changes: &[Change]) {
        self.press(|editor| editor.apply(changes, self.page.totals()));
    }

    /// Makes a change that the player did not type. If it reaches their character, a toast says how, and offers Undo.
    pub fn press(self, change: impl FnOnce(&mut Editor)) {
        let last_step = move || {
            let id = self.open.read_untracked().id()?;
            let roster = self.kept.roster.read_untracked();
            let character = roster.get(id)?;
            let step = character.history.len().checked_sub(1)?;
            let text = format!("Changed {}: {}.", character.name(), character.describe(step, self.page));
            Some((text, id, character.history[step].time))
        };
        let before = last_step();
        self.edit_with_history(change);
        if let Some((text, id, time)) = last_step().filter(|after| Some(after) != before.as_ref()) {
            self.toast.offer_undo(text, id, time);
        }
    }

    /// Changes something in the link other than its fields.
    pub fn update_link(self, change: impl FnOnce(&mut Link)) {
        self.edit(|editor| {
            editor.update(change);
            History::Replace
        });
    }

    /// Changes the open page or the roster in any other way.
    pub fn change(self, history: History, change: impl FnOnce(&mut OpenPage, &mut Roster)) {
        self.change_and_record(|open, roster| {
            change(open, roster);
            history
        });
    }

    pub fn switch_to(self, id: Id) {
        self.change(History::Push, |open, roster| open.switch_to(id, roster));
    }

    /// Does what a table row, a point of a chart or a button asks.
    pub fn act(self, action: &Action) {
        match action {
            Action::Apply(edits, totals) => self.press(|editor| editor.apply_edits(edits, *totals)),
            Action::Open(target) => address::go(target),
            Action::Save(targets) => {
                if self.kept.with_saved(|saved| saved.save_targets(targets)).is_ok() {
                    self.toast.show("Kept in this browser.");
                }
            }
            Action::All(actions) => actions.iter().for_each(|action| self.act(action)),
        }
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

    /// What the character on show goes by while it has no name of its own.
    pub fn title(self) -> String {
        match (self.whose.get(), self.page.character()) {
            (Whose::Example(name), _) => name.to_owned(),
            (_, Some(character)) => (character.title)(&self.link.read().build(0)),
            (_, None) => self.page.title.to_owned(),
        }
    }

    fn change_and_record(self, change: impl FnOnce(&mut OpenPage, &mut Roster) -> History) {
        let shown = move || self.open.try_with_untracked(|open| (open.link().clone(), open.id()));
        let Some(before) = shown() else { return };
        let history = self.kept.with_roster(|roster| change(&mut self.open.write(), roster));
        let Some((link, id)) = shown().filter(|now| *now != before) else { return };
        match history {
            History::Push => address::push(&link.to_string(), id),
            History::Replace => address::replace(link.to_string(), id),
        }
        if self.page.is_calculation() && !link.embed {
            // Only a convenience, so a failure is no news.
            LocalStorage.set(LAST_CALCULATION, &link.to_string()).ok();
        }
    }

    /// A bare route gives way to the whole link, so that the address bar is always fit to share.
    fn mark_address(self) {
        let open = self.open.read_untracked();
        if open.id().is_some() {
            address::replace(open.link().to_string(), open.id());
        }
    }
}
