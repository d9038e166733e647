//! The state of an open page: its link, what is being typed, and what the form has to say about the last change.
//!
//! Whatever a player does ends in a new [`Link`], and every result follows from that link alone.

mod control;
mod observed;
mod remark;

pub use control::{Origin, Shown};
use endroll_model::field::{Change, Changes, FieldSpec, Inputs, Totals, Value};
use endroll_model::link::{LeftOut, Link};
use endroll_model::page::Question;
use endroll_model::report::Edits;
use observed::Observed;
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
    observed: Observed,
    /// While the player types in one box: the field, and how things stood before the first keystroke. Each keystroke
    /// starts from there, so that "20" has the same effect typed as pasted.
    typing: Option<(&'static FieldSpec, Link, Observed)>,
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
        Self { link, drafts: Vec::new(), left_out, remark: None, observed: Observed::default(), typing: None }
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

    /// The field whose box the player is typing in.
    pub fn typing_in(&self) -> Option<&'static FieldSpec> {
        self.typing.as_ref().map(|(field, ..)| *field)
    }

    /// Whether any build has text that cannot be read.
    pub fn has_mistakes(&self) -> bool {
        self.drafts.iter().any(|draft| draft.mistake.is_some())
    }

    /// Takes a keystroke. Text that cannot be read stays in its box and changes nothing.
    pub fn type_in(&mut self, field: &'static FieldSpec, text: String) -> History {
        let start = self.typing.take().filter(|(typed_in, ..)| *typed_in == field);
        let (_, link, observed) = start.unwrap_or_else(|| (field, self.link.clone(), self.observed.clone()));
        let parsed = field.parse_all(&text);
        let history = parsed.as_ref().map_or(History::Replace, |changes| {
            let last = std::mem::replace(&mut self.link, link.clone());
            self.observed.clone_from(&observed);
            self.pick(field, changes);
            history_after(&last, &self.link, field)
        });
        self.forget_draft(field);
        self.drafts.push(Draft { build: self.build_for(field), field, text, mistake: parsed.err() });
        self.typing = Some((field, link, observed));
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
        self.apply(changes, before.page.totals());
        self.remark = Remark::about(field, &before, &self.link);
        history_after(&before, &self.link, field)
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

    /// Takes back the change that the last [`Remark`] is about.
    pub fn undo(&mut self) {
        if let Some(Remark { field, undo: Some(before), .. }) = self.remark.take() {
            self.forget_draft(field);
            self.update(|link| *link = before);
        }
    }

    /// The one way in for every change of fields. Each goes to the build on show, or if it is shared to the first.
    pub fn apply(&mut self, changes: &[Change], totals: Totals) {
        self.move_on();
        let (for_first, for_shown): (Changes, Changes) =
            changes.iter().cloned().partition(|(field, _)| self.build_for(field) == 0);
        for (build, changes) in [(0, for_first), (self.link.shown(), for_shown)] {
            let inputs = self.link.build(build);
            let changes = self.link.page.with_side_effects(&inputs, &changes);
            self.note_as_set(&changes);
            match (build, totals) {
                _ if changes.is_empty() => {}
                (0, Totals::Move) => self.link.replace_first(self.observed.moved(&inputs, &changes)),
                _ => self.link.apply(build, &changes, totals),
            }
        }
    }

    /// As [`apply`](Self::apply), for what a table row, a point of a chart or a button asks.
    pub fn apply_edits(&mut self, edits: &Edits, totals: Totals) {
        let page = self.link.page;
        self.apply(&edits.changes(|key| page.field(key)).expect("a page's actions name its own fields"), totals);
    }

    pub fn ask(&mut self, question: &Question) {
        self.apply(&(question.sets)(), Totals::Keep);
        self.link.study = study_of(question);
    }

    /// Changes the link in any other way.
    pub fn update(&mut self, change: impl FnOnce(&mut Link)) {
        let builds = self.link.build_count();
        self.move_on();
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

    /// The build that a change to `field` goes to: the one on show, or for a shared target or question the first.
    pub fn build_for(&self, field: &FieldSpec) -> usize {
        if field.is_shared() && self.link.shares_target() { 0 } else { self.link.shown() }
    }

    /// Any change ends the typing before it, even in a box that still has the focus, since it may move that box's value.
    fn move_on(&mut self) {
        (self.typing, self.remark) = (None, None);
        self.drafts.retain(|draft| draft.mistake.is_some());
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
