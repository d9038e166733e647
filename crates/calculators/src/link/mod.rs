//! Links are a public format: `#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89`. See `docs/links.md`.

mod read;
mod tools;
mod write;

pub use read::Route;
pub use tools::{Goal, Tools};
pub use write::keys;

use crate::calculator::Calculator;
use crate::field::{Field, Value};
use crate::inputs::{Changes, Inputs};

/// Raise it only with a migration from the version before.
pub const VERSION: u32 = 1;
pub const LONGEST_LINK: usize = 16 * 1024;
/// What the keys and figure names of each compared build start with.
pub const BUILD_PREFIXES: [&str; 4] = ["", "b.", "c.", "d."];
pub const BUILD_NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// Everything that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub calculator: &'static Calculator,
    first: Inputs,
    /// Where each further build differs from the first, in the order of the calculator's fields.
    others: Vec<Changes>,
    /// The build that the form, the figures and the tools are about.
    shown: usize,
    pub tools: Tools,
}

impl Link {
    /// With every field at its neutral default.
    pub fn new(calculator: &'static Calculator) -> Self {
        Self::of(calculator, Inputs::default())
    }

    pub fn of(calculator: &'static Calculator, first: Inputs) -> Self {
        Self { calculator, first, others: Vec::new(), shown: 0, tools: Tools::default() }
    }

    pub fn build_count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn show(&mut self, build: usize) {
        self.shown = build.min(self.others.len());
    }

    /// "B: " while builds are compared, and otherwise nothing.
    pub fn whose(&self, build: usize) -> String {
        if self.others.is_empty() { String::new() } else { format!("{}: ", BUILD_NAMES[build]) }
    }

    /// The inputs of the build on show.
    pub fn inputs(&self) -> Inputs {
        self.build(self.shown)
    }

    /// The inputs of one build, counted from 0.
    pub fn build(&self, build: usize) -> Inputs {
        match self.differences(build) {
            [] => self.first.clone(),
            changes => self.first.varied(self.calculator, changes),
        }
    }

    /// Where a build was made to differ from the first.
    pub fn differences(&self, build: usize) -> &[(&'static Field, Option<Value>)] {
        build.checked_sub(1).and_then(|index| self.others.get(index)).map_or(&[], Vec::as_slice)
    }

    /// Changes a build as the form does. A change to the first reaches every build that shares the field.
    pub fn edit(&mut self, build: usize, changes: Changes) {
        for (field, value) in changes {
            // A total typed for another build stands even where it equals the first's, which would have moved.
            let is_pinned = field.is_observed() && value.is_some();
            let mut edited = self.first.clone();
            edited.set(field, value.clone());
            match build {
                0 => self.first = edited,
                _ if edited == self.first && !is_pinned => self.share(build, field),
                _ => self.set_difference(build, field, value),
            }
        }
    }

    /// Changes a build as a tool does, carrying the change into typed totals.
    pub fn vary(&mut self, build: usize, changes: Changes) {
        match build {
            0 => self.first = self.first.varied(self.calculator, &changes),
            _ => self.edit(build, changes),
        }
    }

    /// Makes a build follow the first again in one field.
    pub fn share(&mut self, build: usize, field: &Field) {
        if let Some(changes) = build.checked_sub(1).and_then(|index| self.others.get_mut(index)) {
            changes.retain(|(changed, _)| *changed != field);
        }
    }

    fn set_difference(&mut self, build: usize, field: &'static Field, value: Option<Value>) {
        self.share(build, field);
        if self.others.len() < build {
            self.others.resize(build, Vec::new());
        }
        let calculator = self.calculator;
        let place = |field: &Field| calculator.all_fields().position(|listed| listed == field);
        let changes = &mut self.others[build - 1];
        changes.insert(changes.partition_point(|(changed, _)| place(changed) < place(field)), (field, value));
    }

    /// Adds a copy of the build on show, if there is room, and shows it.
    pub fn copy_build(&mut self) {
        if self.build_count() < BUILD_PREFIXES.len() {
            self.others.push(self.differences(self.shown).to_vec());
            self.shown = self.others.len();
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
    }

    /// Makes the same kind of change to each build, such as swapping its sides.
    pub fn edit_each(&mut self, changes: fn(&Inputs) -> Changes) {
        let edited = |build: usize| {
            let mut inputs = self.build(build);
            changes(&inputs).into_iter().for_each(|(field, value)| inputs.set(field, value));
            inputs
        };
        self.set_builds((0..self.build_count()).map(edited).collect());
    }

    fn set_builds(&mut self, mut builds: Vec<Inputs>) {
        self.first = builds.remove(0);
        self.others = vec![Vec::new(); builds.len()];
        for (build, wanted) in (1..).zip(&builds) {
            // Totals go last, and only if carrying the other changes does not already give them.
            for totals in [false, true] {
                for field in self.calculator.all_fields().filter(|field| field.is_observed() == totals) {
                    if self.build(build).typed(field) != wanted.typed(field) {
                        self.set_difference(build, field, wanted.typed(field).cloned());
                    }
                }
            }
        }
    }

    /// The address of another page: as it was `left`, if it was visited, with these inputs if the two share them.
    pub fn address_of(&self, page: &'static Calculator, left: Option<&Link>) -> String {
        if !(page.shares_inputs && self.calculator.shares_inputs && page.game.id == self.calculator.game.id) {
            return left.map_or_else(|| format!("#/{}", page.route), Link::to_string);
        }
        let mut link = left.cloned().unwrap_or_else(|| Self::new(page));
        let (then, now) = (link.inputs(), self.inputs());
        let changed = page.all_fields().filter(|field| then.typed(field) != now.typed(field));
        link.edit(link.shown, changed.map(|field| (field, now.typed(field).cloned())).collect());
        link.to_string()
    }
}
