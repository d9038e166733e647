//! Compared builds. Each further build is a list of differences from the first.

use super::Link;
use crate::field::{Change, Changes, FieldSpec, Inputs, Totals, Value};
use crate::page::NAME;

/// What the keys and figure names of each compared build start with.
pub const BUILD_PREFIXES: [&str; 4] = ["", "b.", "c.", "d."];
pub const BUILD_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

impl Link {
    pub fn build_count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn show(&mut self, build: usize) {
        self.shown = build.min(self.others.len());
    }

    /// The name that the player gave a build.
    pub fn given_name(&self, build: usize) -> Option<String> {
        let own = self.differences(build).iter().find(|(field, _)| **field == *NAME);
        let name = if build == 0 { self.first.typed(&NAME) } else { own?.1.as_ref() };
        Some(name?.link_text())
    }

    /// A build's name, or else its letter.
    pub fn name(&self, build: usize) -> String {
        self.given_name(build).unwrap_or_else(|| BUILD_LETTERS[build].to_owned())
    }

    /// "B: " while builds are compared, and otherwise nothing.
    pub fn name_prefix(&self, build: usize) -> String {
        if self.others.is_empty() { String::new() } else { format!("{}: ", self.name(build)) }
    }

    /// The inputs of the build on show.
    pub fn inputs(&self) -> Inputs {
        self.build(self.shown)
    }

    /// The inputs of one build, counted from 0.
    pub fn build(&self, build: usize) -> Inputs {
        match build {
            0 => self.first.clone(),
            _ => self.unnamed_first().with_totals_moved(self.differences(build)),
        }
    }

    /// A name is the one thing that the other builds do not take from the first.
    fn unnamed_first(&self) -> Inputs {
        self.first.with_all(&[NAME.cleared()])
    }

    /// Where a build was made to differ from the first.
    pub fn differences(&self, build: usize) -> &[Change] {
        build.checked_sub(1).and_then(|index| self.others.get(index)).map_or(&[], Vec::as_slice)
    }

    pub fn differs(&self, build: usize, field: &FieldSpec) -> bool {
        self.differences(build).iter().any(|(changed, _)| *changed == field)
    }

    /// Whether every build has the first one's target and question.
    pub fn shares_target(&self) -> bool {
        !self.own_targets && !self.others.iter().flatten().any(|(field, _)| field.is_shared())
    }

    pub fn set_shares_target(&mut self, shares: bool) {
        self.own_targets = !shares;
        if shares {
            self.others.iter_mut().for_each(|changes| changes.retain(|(field, _)| !field.is_shared()));
        }
    }

    /// Changes a build. A further build always has the first one's totals, moved by its differences.
    pub fn apply(&mut self, build: usize, changes: &[Change], totals: Totals) {
        match (build, totals) {
            (0, Totals::Keep) => self.replace_first(self.first.with_all(changes)),
            (0, Totals::Move) => self.replace_first(self.first.with_totals_moved(changes)),
            _ => changes.iter().for_each(|(field, value)| self.edit_other(build, field, value.clone())),
        }
    }

    /// A change to the first build reaches the others, except in what their own picks fill and in their own targets.
    pub fn replace_first(&mut self, first: Inputs) {
        let before = self.clone();
        self.first = first;
        for build in 1..self.build_count() {
            let (was, filled) =
                (before.build(build), self.page.with_side_effects(&self.first, before.differences(build)));
            for field in before.page.all_fields() {
                let is_own =
                    field.is_shared() && !before.shares_target() || filled.iter().any(|(own, _)| *own == field);
                if is_own && self.first.typed(field) != before.first.typed(field) && !self.differs(build, field) {
                    self.set_difference(build, field, was.typed(field).cloned());
                }
            }
        }
    }

    fn edit_other(&mut self, build: usize, field: &'static FieldSpec, value: Option<Value>) {
        // A total or a pick stands even where it equals the first's, which may move or change later.
        let is_pinned = value.is_some() && (field.is_total() || self.page.cleared_by(field).next().is_some());
        let first = self.unnamed_first();
        if !is_pinned && first.with_all(&[(field, value.clone())]) == first {
            self.share(build, field);
        } else {
            self.set_difference(build, field, value);
        }
    }

    /// Makes a build follow the first again in one field.
    pub fn share(&mut self, build: usize, field: &FieldSpec) {
        if let Some(changes) = build.checked_sub(1).and_then(|index| self.others.get_mut(index)) {
            changes.retain(|(changed, _)| *changed != field);
        }
    }

    pub(super) fn set_difference(&mut self, build: usize, field: &'static FieldSpec, value: Option<Value>) {
        self.share(build, field);
        self.have_builds(build + 1);
        let page = self.page;
        let place = |field: &FieldSpec| page.place_of(field);
        let changes = &mut self.others[build - 1];
        changes.insert(changes.partition_point(|(changed, _)| place(changed) < place(field)), (field, value));
    }

    /// Adds builds that equal the first, until there are `count`.
    pub(super) fn have_builds(&mut self, count: usize) {
        self.others.resize(self.others.len().max(count - 1), Vec::new());
    }

    /// Adds a copy of the build on show, if there is room, and shows it.
    pub fn copy_build(&mut self) {
        if self.build_count() < BUILD_PREFIXES.len() {
            self.others.push(self.differences(self.shown).to_vec());
            self.shown = self.others.len();
            self.share(self.shown, &NAME);
        }
    }

    /// Removes a build, unless it is the only one, and shows the one before it. The others keep their inputs.
    pub fn remove_build(&mut self, build: usize) {
        if self.others.is_empty() || build >= self.build_count() {
            return;
        }
        match build {
            0 => self.set_builds((1..self.build_count()).map(|build| self.build(build)).collect()),
            _ => drop(self.others.remove(build - 1)),
        }
        self.shown = build.saturating_sub(1);
        self.own_targets &= !self.others.is_empty();
    }

    /// Gives the first build the inputs of the one on show, under its own name, and ends the comparison.
    pub fn adopt_shown(&mut self) {
        self.first = self.inputs().with_all(&[(&NAME, self.first.typed(&NAME).cloned())]);
        self.stop_comparing();
    }

    /// Ends a comparison, and keeps the first build.
    pub fn stop_comparing(&mut self) {
        (self.others, self.shown, self.own_targets) = Default::default();
    }

    /// Makes the same kind of change to each build, such as swapping its sides.
    pub fn edit_each(&mut self, changes: impl Fn(&Inputs) -> Changes) {
        let builds = (0..self.build_count()).map(|build| self.build(build));
        self.set_builds(builds.map(|inputs| inputs.with_all(&changes(&inputs))).collect());
    }

    fn set_builds(&mut self, mut builds: Vec<Inputs>) {
        self.first = builds.remove(0);
        self.others = vec![Vec::new(); builds.len()];
        let (totals, parts): (Vec<_>, Vec<_>) = self.page.all_fields().partition(|field| field.is_total());
        for (build, wanted) in (1..).zip(&builds) {
            // Totals go last, and only if the other changes do not already move them there.
            for &field in parts.iter().chain(&totals) {
                if self.build(build).typed(field) != wanted.typed(field) {
                    self.set_difference(build, field, wanted.typed(field).cloned());
                }
            }
        }
    }
}
