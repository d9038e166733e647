//! The state of an open calculator. Every control writes here, and every result is derived from here.

use endroll_calculators::calculator::Calculator;
use endroll_calculators::field::{Field, Value};
use endroll_calculators::inputs::{Changes, Inputs};
use endroll_calculators::link::{BUILD_PREFIXES, Link};
use endroll_calculators::report::Action;
use leptos::prelude::*;

use crate::browser::{address, storage};
use crate::tools::store::Store;
use crate::ui::toast::Toast;
use crate::ui::widgets::flag;
use crate::ui::work::Work;

/// Where the address of the last calculation is remembered, for the home page.
pub const LAST_CALCULATION: &str = "endroll.last";

/// Text in a box that is being typed in, or that could not be read.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub build: usize,
    pub field: &'static Field,
    pub text: String,
    pub mistake: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Sheet {
    pub calculator: &'static Calculator,
    pub link: RwSignal<Link>,
    /// Which of the compared builds the form and the results show.
    pub build: Memo<usize>,
    pub is_comparing: Memo<bool>,
    /// "B: " while builds are compared.
    pub whose: Memo<String>,
    /// Whether a change to the target, made on any build, reaches them all.
    pub shares_target: RwSignal<bool>,
    /// The inputs of the build on show.
    pub inputs: Memo<Inputs>,
    pub drafts: RwSignal<Vec<Draft>>,
    /// For the page's own slow work: what the player pasted or dropped. It never enters a link.
    pub pasted: RwSignal<Vec<u8>>,
    /// The work of each open tool.
    pub tools: RwSignal<Vec<Work>>,
    pub store: Store,
    pub toast: Toast,
}

impl Sheet {
    pub fn new(link: Link) -> Self {
        let (calculator, link) = (link.calculator, RwSignal::new(link));
        Self {
            calculator,
            link,
            build: Memo::new(move |_| link.read().shown()),
            inputs: Memo::new(move |_| link.read().inputs()),
            is_comparing: flag(move || link.read().build_count() > 1),
            whose: Memo::new(move |_| link.with(|link| link.whose(link.shown()))),
            shares_target: RwSignal::new(true),
            drafts: RwSignal::default(),
            pasted: RwSignal::default(),
            tools: RwSignal::default(),
            store: Store::open(),
            toast: Toast::here(),
        }
    }

    /// Shows a link that the address already holds.
    pub fn open(self, link: Link) {
        self.drafts.set(Vec::new());
        self.link.set(link);
    }

    /// Changes the link, and the address with it.
    pub fn update(self, change: &mut dyn FnMut(&mut Link)) {
        address::replace(self.changed_address(change));
    }

    /// As [`update`](Self::update), for a jump that Back should undo.
    pub fn jump(self, change: &mut dyn FnMut(&mut Link)) {
        address::push(&self.changed_address(change));
    }

    fn changed_address(self, change: &mut dyn FnMut(&mut Link)) -> String {
        self.link.update(change);
        let address = self.link.read_untracked().to_string();
        // A page with no examples is a reference or a reader, whose link holds no calculation.
        if !self.calculator.examples.is_empty() {
            // Only a convenience: saving a build is where a storage failure gets reported.
            storage::write(LAST_CALCULATION, &address).ok();
        }
        address
    }

    /// Sets fields of the build on show, as the form does.
    pub fn edit(self, changes: Changes) {
        let build = self.destination(&changes);
        self.update(&mut |link| link.edit(build, changes.clone()));
    }

    /// A pick that clears or replaces other values is a step in the history, so that Back brings them back.
    pub fn set(self, field: &'static Field, value: Option<Value>) {
        let inputs = self.inputs.get_untracked();
        let changes = field.changes(&inputs, value);
        let is_lossy = |(other, value): &(&Field, Option<Value>)| {
            *other != field && inputs.typed(other).is_some_and(|typed| Some(typed) != value.as_ref())
        };
        if changes.iter().any(is_lossy) {
            let build = self.destination(&changes);
            self.jump(&mut |link| link.edit(build, changes.clone()));
        } else {
            self.edit(changes);
        }
    }

    /// The build that a change to `field` goes to: the one on show, or for a shared target the first.
    pub fn build_for(self, field: &Field) -> usize {
        let build = self.build.get();
        let is_shared = || self.shares_target.get() && (self.calculator.game.is_target)(field) && !self.differs(field);
        if build == 0 || is_shared() { 0 } else { build }
    }

    /// Gives the build that these changes go to, and forgets what was being typed in their fields.
    fn destination(self, changes: &Changes) -> usize {
        self.forget_drafts(changes);
        untrack(|| changes.iter().map(|(field, _)| self.build_for(field)).max().unwrap_or(0))
    }

    /// Takes a keystroke. Text that cannot be read stays in its box and changes nothing.
    pub fn type_in(self, field: &'static Field, text: String) {
        let parsed = field.parse(&text);
        if let Ok(value) = &parsed {
            self.set(field, value.clone());
        }
        let build = self.forget_drafts(&vec![(field, None)]);
        self.drafts.write().push(Draft { build, field, text, mistake: parsed.err() });
    }

    /// Takes a typed value away: a compared build goes back to the first's, and the first to what is looked up.
    pub fn reset(self, field: &'static Field) {
        let build = self.forget_drafts(&vec![(field, None)]);
        if untrack(|| self.differs(field)) {
            self.update(&mut |link| link.share(build, field));
        } else {
            self.set(field, None);
        }
    }

    /// Does what a table row, a point of a chart or a button asks.
    pub fn act(self, action: &Action) {
        let (keys, apply): (_, fn(&mut Link, usize, Changes)) = match action {
            Action::Open(target) => return address::go(target),
            Action::Set(keys) => (keys, Link::edit),
            Action::Vary(keys) => (keys, Link::vary),
        };
        let mut changed = self.link.get_untracked();
        let changes = changed.take_keys(keys);
        apply(&mut changed, self.destination(&changes), changes);
        self.jump(&mut |link| link.clone_from(&changed));
    }

    /// Gives the number of the build on show.
    pub fn forget_drafts(self, changes: &Changes) -> usize {
        let build = self.build.get_untracked();
        self.drafts
            .write()
            .retain(|draft| draft.build != build || changes.iter().all(|(field, _)| *field != draft.field));
        build
    }

    pub fn draft(self, field: &Field) -> Option<Draft> {
        let build = self.build.get();
        self.drafts.read().iter().find(|draft| draft.build == build && draft.field == field).cloned()
    }

    /// The fields whose text cannot be read, in the build on show or in the first, which it builds on.
    pub fn mistakes(self) -> Vec<&'static Field> {
        let builds = [0, self.build.get()];
        let drafts = self.drafts.read();
        drafts
            .iter()
            .filter(|draft| draft.mistake.is_some() && builds.contains(&draft.build))
            .map(|draft| draft.field)
            .collect()
    }

    /// Whether the build on show was made to differ from the first in this field.
    pub fn differs(self, field: &Field) -> bool {
        self.link.read().differences(self.build.get()).iter().any(|(changed, _)| *changed == field)
    }

    /// A figure's name, for the build on show.
    pub fn name(self, name: &str) -> String {
        format!("{}{name}", BUILD_PREFIXES.get(self.build.get()).unwrap_or(&""))
    }
}
