//! The state of an open page: its link, what is being typed, and what the form has to say about the last change.
//!
//! Whatever a player does ends in a new [`Link`], and every result follows from that link alone.

mod control;
mod remark;

pub use control::{Origin, Shown};
use endroll_model::field::{Change, Changes, FieldSpec, Inputs, Value};
use endroll_model::link::{LeftOut, Link};
use endroll_model::page::Question;
use endroll_model::report::Action;
pub use remark::Remark;

use crate::tool::study_of;

/// What a change means for the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum History {
    Replace,
    /// Back should undo it.
    Push,
}

#[derive(Clone)]
pub struct Editor {
    link: Link,
    drafts: Vec<Draft>,
    left_out: Vec<LeftOut>,
    remark: Option<Remark>,
    /// The fields that the player has set since the link was opened.
    touched: Vec<&'static FieldSpec>,
    /// While the player types in one box: the field, and the editor's link and touched fields before the first
    /// keystroke. Each keystroke starts from there, so that "20" has the same effect typed as pasted.
    typing: Option<(&'static FieldSpec, Link, Vec<&'static FieldSpec>)>,
}

/// Text in a box that is being typed in, or that could not be read.
#[derive(Clone, PartialEq)]
struct Draft {
    build: usize,
    field: &'static FieldSpec,
    text: String,
    mistake: Option<String>,
}

impl Editor {
    pub fn new(link: Link, left_out: Vec<LeftOut>) -> Self {
        Self { link, drafts: Vec::new(), left_out, remark: None, touched: Vec::new(), typing: None }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The keys of the opened link that could not be read, and that the player has not set since.
    pub fn left_out(&self) -> &[LeftOut] {
        &self.left_out
    }

    /// What the last change to this field did besides.
    pub fn remark_on(&self, field: &FieldSpec) -> Option<&Remark> {
        self.remark.as_ref().filter(|remark| remark.field == field)
    }

    /// The fields whose text cannot be read, in the build on show or in the first, which it builds on.
    pub fn mistakes(&self) -> Vec<&'static FieldSpec> {
        let counts = |draft: &&Draft| draft.mistake.is_some() && [0, self.link.shown()].contains(&draft.build);
        self.drafts.iter().filter(counts).map(|draft| draft.field).collect()
    }

    /// Whether any build has text that cannot be read.
    pub fn has_mistakes(&self) -> bool {
        self.drafts.iter().any(|draft| draft.mistake.is_some())
    }

    /// Takes a keystroke. Text that cannot be read stays in its box and changes nothing.
    pub fn type_in(&mut self, field: &'static FieldSpec, text: String) -> History {
        let start = self.typing.take().filter(|(typed_in, ..)| *typed_in == field);
        let (_, link, touched) = start.unwrap_or_else(|| (field, self.link.clone(), self.touched.clone()));
        let parsed = field.parse_all(&text);
        let history = parsed.as_ref().map_or(History::Replace, |changes| {
            let last = std::mem::replace(&mut self.link, link.clone());
            self.touched.clone_from(&touched);
            self.set_with(field, changes);
            history_after(&last, &self.link, field)
        });
        self.forget_draft(field);
        self.drafts.push(Draft { build: self.build_for(field), field, text, mistake: parsed.err() });
        self.typing = Some((field, link, touched));
        history
    }

    /// The player has left a box. Text that could be read gives way to the value.
    pub fn finish_typing(&mut self, field: &FieldSpec) {
        self.typing = None;
        self.drafts.retain(|draft| draft.field != field || draft.mistake.is_some());
    }

    /// A field's control has left the page. Text that cannot be seen cannot be mended, so it must not withhold figures.
    /// Gives whether there was any.
    pub fn abandon(&mut self, field: &FieldSpec) -> bool {
        self.drafts.extract_if(.., |draft| draft.field == field).count() > 0
    }

    /// Takes a pick, a tick or a step.
    pub fn set(&mut self, field: &'static FieldSpec, value: Option<Value>) -> History {
        self.pick(field, &[(field, value)])
    }

    /// Takes a pick that sets several fields, such as a saved monster.
    pub fn pick(&mut self, field: &'static FieldSpec, changes: &[Change]) -> History {
        let before = self.link.clone();
        self.typing = None;
        self.set_with(field, changes);
        history_after(&before, &self.link, field)
    }

    fn set_with(&mut self, field: &'static FieldSpec, changes: &[Change]) {
        let (before, build) = (self.link.clone(), self.build_for(field));
        let is_first_time = !self.touched.contains(&field) && before.build(build).typed(field).is_none();
        let just_typed = if is_first_time { self.touched.clone() } else { Vec::new() };
        let changes = before.page.with_side_effects(&before.build(build), changes);
        self.note_as_set(&changes);
        (self.link, self.remark) = remark::outcome(&before, build, field, &changes, &just_typed);
        self.touched.push(field);
    }

    /// Takes a typed value away: a compared build goes back to the first's, and the first to what is looked up.
    pub fn reset(&mut self, field: &'static FieldSpec) -> History {
        self.forget_draft(field);
        let build = self.link.shown();
        if !self.link.differs(build, field) {
            return self.set(field, None);
        }
        let filled = self.link.page.cleared_by(field);
        self.update(|link| filled.chain([field]).for_each(|field| link.share(build, field)));
        History::Replace
    }

    /// Does what the last [`Remark`]'s button offers.
    pub fn take_other_way(&mut self) {
        if let Some(remark) = self.remark.take() {
            self.typing = None;
            self.forget_draft(remark.field);
            (self.link, self.remark) = remark.other_way(&self.link);
        }
    }

    /// Does what a table row, a point of a chart or a button asks. An action that opens a page changes nothing here.
    pub fn act(&mut self, action: &Action) {
        let (edits, apply): (_, fn(&mut Link, usize, &[Change])) = match action {
            Action::Set(edits) => (edits, Link::edit),
            Action::Vary(edits) => (edits, Link::vary),
            Action::Open(_) | Action::Learn(_) => return,
        };
        let page = self.link.page;
        let changes = edits.changes(|key| page.field(key)).expect("a page's actions name its own fields");
        self.apply(&changes, apply);
    }

    /// Sets fields as they are given. No typed total moves.
    pub fn fill(&mut self, changes: &[Change]) {
        self.apply(changes, Link::edit);
    }

    /// As [`fill`](Self::fill), for the player's own character. Of an example, only the target stays.
    pub fn fill_in_character(&mut self, changes: &[Change]) {
        if self.link.is_example() {
            let page = self.link.page;
            let of_character = page.all_fields().filter(|field| field.is_of_character());
            let blank: Changes = of_character.map(FieldSpec::cleared).chain((page.blank)()).collect();
            self.update(|link| link.edit(0, &blank));
        }
        self.fill(changes);
    }

    /// Sets fields, and moves typed totals with their parts.
    pub fn vary(&mut self, changes: &[Change]) {
        self.apply(changes, Link::vary);
    }

    fn apply(&mut self, changes: &[Change], apply: fn(&mut Link, usize, &[Change])) {
        let (for_first, for_shown): (Changes, Changes) =
            changes.iter().cloned().partition(|(field, _)| self.build_for(field) == 0);
        for (build, changes) in [(0, for_first), (self.link.shown(), for_shown)] {
            let changes = self.link.page.with_side_effects(&self.link.build(build), &changes);
            self.note_as_set(&changes);
            self.update(|link| apply(link, build, &changes));
        }
    }

    pub fn ask(&mut self, question: &Question) {
        self.fill(&(question.sets)());
        self.link.study = study_of(question);
    }

    /// Changes the link in any other way.
    pub fn update(&mut self, change: impl FnOnce(&mut Link)) {
        let builds = self.link.build_count();
        (self.typing, self.remark) = (None, None);
        change(&mut self.link);
        if self.link.build_count() != builds {
            self.drafts.retain(|draft| draft.build == 0);
        }
    }

    /// Makes the same kind of change to each build.
    pub fn edit_each(&mut self, changes: impl Fn(&Inputs) -> Changes) {
        self.drafts.clear();
        self.update(|link| link.edit_each(changes));
    }

    /// The build that a change to `field` goes to: the one on show, or for a shared target the first.
    pub fn build_for(&self, field: &FieldSpec) -> usize {
        if field.is_target && self.link.shares_target() { 0 } else { self.link.shown() }
    }

    fn note_as_set(&mut self, changes: &[Change]) {
        for (field, _) in changes {
            self.forget_draft(field);
            self.left_out.retain(|key| key.field != Some(field));
        }
    }

    fn forget_draft(&mut self, field: &FieldSpec) {
        let build = self.build_for(field);
        self.drafts.retain(|draft| draft.build != build || draft.field != field);
    }
}

/// A change that clears or replaces other values is a step in the history, so that Back brings them back.
fn history_after(before: &Link, after: &Link, changed: &FieldSpec) -> History {
    if remark::lost(before, after, changed).is_empty() { History::Replace } else { History::Push }
}
