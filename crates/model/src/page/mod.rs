//! What a page declares: its kind, its fields and their layout, its examples and its usual questions.

mod evaluation;
mod game;
mod reports;
mod rule_sets;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

pub use evaluation::Evaluation;
pub use game::{Accent, Credit, Game, pages_of};

use crate::calculation::Calculator;
use crate::field::{Change, Changes, Field, FieldSpec, Inputs, Row};
use crate::figure::{FigureSpec, Goal};
use crate::job::{Job, Pasted};
use crate::layout::Layout;
use crate::report::Report;

/// Every page has it. In a comparison, each build has its own.
pub static BUILD_NAME: Field<String> = Field::text("name", "Build name");

pub struct Page {
    /// What follows `#/` in a link.
    pub route: &'static str,
    pub game: &'static Game,
    pub title: &'static str,
    /// What the menu calls it, if the title is too long for a phone.
    pub short_title: &'static str,
    /// The player's question that it answers, for the home page.
    pub question: &'static str,
    pub summary: &'static str,
    /// Whether the menu keeps it under "More".
    pub is_minor: bool,
    pub kind: PageKind,
    /// In groups, so that pages can share one. A total comes after the totals that are part of it. A field that two
    /// pages of a game both list keeps its value when the player goes from one to the other.
    pub fields: &'static [&'static [&'static FieldSpec]],
    /// Fields that repeat.
    pub rows: &'static [&'static [Row]],
    pub layout: Layout,
    /// A bare route opens the first, until the player has a character of their own.
    pub examples: &'static [Example],
    /// What a new character starts with, where that is not a link's default.
    pub blank: fn() -> Changes,
    /// What it takes from a page of its game that holds the same things in other fields.
    pub adopts: fn(theirs: &Inputs, own: &Inputs) -> Changes,
    pub questions: &'static [Question],
    /// Whether a field bears on this page. One that does not is kept for the game's other pages, and tools skip it.
    pub uses: fn(&'static FieldSpec) -> bool,
    /// Targets that players can define, save and pick again.
    pub own_target: Option<OwnTarget>,
    /// Numbers that the player has measured, which join its pickers.
    pub learned: &'static [&'static Learned],
}

pub enum PageKind {
    /// Works out figures, and gets every tool.
    Calculator(&'static dyn Calculator),
    /// Ranks many things for one character, in the worker.
    List(List),
    /// Reads text that the player pastes or drops, in the worker.
    Reader(&'static Reader),
    /// Tables to look things up in.
    Reference(fn(&Inputs) -> Report),
}

pub struct List {
    /// What shows on the keystroke.
    pub report: fn(&Inputs) -> Report,
    /// Gets the player's saved targets too.
    pub job: fn(&Inputs, &[Inputs]) -> Box<dyn Job>,
    /// Those that the job's report holds.
    pub figures: &'static [&'static FigureSpec],
}

pub struct Reader {
    /// The text area's name, label and placeholder.
    pub name: &'static str,
    pub label: &'static str,
    pub prompt: &'static str,
    pub example: &'static str,
    pub limit_mb: u32,
    /// Why this text would be refused, in a sentence. Of a file, it gets only the start.
    pub refusal: fn(&[u8]) -> Option<String>,
    /// The fields that point into the text, which a new text clears.
    pub positions: &'static [&'static FieldSpec],
    pub job: fn(&Inputs, Rc<Pasted>) -> Box<dyn Job>,
    /// Those that the job's report holds.
    pub figures: &'static [&'static FigureSpec],
}

/// An example is just a link.
pub struct Example {
    pub name: &'static str,
    /// What follows `?`.
    pub keys: &'static str,
}

/// One of a game's usual questions, answered by the solver in one click.
pub struct Question {
    pub label: &'static str,
    solve: &'static FieldSpec,
    row: Option<&'static Row>,
    pub figure: &'static FigureSpec,
    pub goal: Goal,
    pub offered: fn(&Inputs) -> bool,
    /// What asking it sets in the form.
    pub sets: fn() -> Changes,
}

/// How a target of the player's own, such as a private server's monster, is saved.
pub struct OwnTarget {
    /// "monster". It also names the kind of saved entry, so it never changes.
    pub noun: &'static str,
    /// The picker that saved ones join. It needs a [name field](Field::named_by). The fields that it clears are saved.
    pub picker: fn() -> &'static FieldSpec,
    /// Why these inputs describe no target worth saving, in a sentence.
    pub refusal: fn(&Inputs) -> Option<String>,
}

/// A number that a reader page measures for a target, and that the browser keeps in place of a table's.
pub struct Learned {
    /// "creature UDF". It names the kind of saved entry, so it never changes.
    pub kind: &'static str,
    pub picker: &'static FieldSpec,
    pub field: &'static FieldSpec,
}

impl Page {
    /// A page with nothing to type. Fill in the rest with `..Page::new(…)`.
    pub const fn new(route: &'static str, game: &'static Game, title: &'static str, kind: PageKind) -> Self {
        Self {
            route,
            game,
            title,
            short_title: title,
            question: title,
            summary: "",
            is_minor: false,
            kind,
            fields: &[],
            rows: &[],
            layout: Layout::above(&[]),
            examples: &[],
            blank: Vec::new,
            adopts: |_, _| Vec::new(),
            questions: &[],
            uses: |_| true,
            own_target: None,
            learned: &[],
        }
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &'static FieldSpec> + use<> {
        let repeated = self.rows.iter().copied().flatten().flat_map(Row::fields);
        self.fields.iter().copied().flatten().copied().chain(repeated).chain([&BUILD_NAME.spec])
    }

    pub fn figures(&self) -> Vec<&'static FigureSpec> {
        match &self.kind {
            PageKind::Calculator(calculator) => calculator.figures(),
            PageKind::List(list) => list.figures.to_vec(),
            PageKind::Reader(reader) => reader.figures.to_vec(),
            PageKind::Reference(_) => Vec::new(),
        }
    }

    pub fn field(&self, key: &str) -> Option<&'static FieldSpec> {
        self.all_fields().find(|field| field.key == key)
    }

    pub fn figure(&self, name: &str) -> Option<&'static FigureSpec> {
        self.figures().into_iter().find(|figure| figure.name == name)
    }

    pub fn has(&self, field: &FieldSpec) -> bool {
        self.all_fields().any(|own| own == field)
    }

    /// Whether its links hold a character, which can be saved, remembered and shared.
    pub fn has_character(&self) -> bool {
        matches!(self.kind, PageKind::Calculator(_) | PageKind::List(_))
    }

    /// Whether a change to `field` can matter here, with these inputs.
    pub fn is_affected_by(&self, field: &'static FieldSpec, inputs: &Inputs) -> bool {
        let is_vacant = |row: &Row| self.list_of(row).len() > 1 && !inputs.has_row(row);
        (self.uses)(field) && !field.row().is_some_and(is_vacant) && field.is_relevant(inputs)
    }

    /// The rows that repeat along with this one. In a list of several, a row with nothing set is nobody.
    pub fn list_of(&self, row: &Row) -> &'static [Row] {
        self.rows.iter().copied().find(|rows| rows.contains(row)).unwrap_or_default()
    }

    /// The fields whose typed values a new value of `pick` clears.
    pub fn cleared_by(&self, pick: &'static FieldSpec) -> impl Iterator<Item = &'static FieldSpec> + use<> {
        self.all_fields().filter(move |field| field.is_cleared_by(pick))
    }

    /// What making these changes amounts to: a new pick also clears what was typed over the old one, and may set more.
    /// Those side effects come first, so that they cannot undo the changes themselves.
    pub fn with_side_effects(&self, inputs: &Inputs, changes: &[Change]) -> Changes {
        let also_set = |(field, value): &Change| Some(field.also_set(inputs, value.as_ref()?));
        let set: Changes = changes.iter().filter_map(also_set).flatten().chain(changes.iter().cloned()).collect();
        let cleared = set.iter().flat_map(|(pick, _)| self.cleared_by(pick)).map(FieldSpec::cleared);
        cleared.chain(set.iter().cloned()).filter(|(field, _)| self.has(field)).collect()
    }

    /// The build that these changes make, with its typed totals moved by their parts.
    pub fn varied(&self, inputs: &Inputs, changes: &[Change]) -> Inputs {
        inputs.varied(self.all_fields(), changes)
    }

    /// The build that the player would have after this one change.
    pub fn trying(&self, inputs: &Inputs, change: Change) -> Inputs {
        self.varied(inputs, &self.with_side_effects(inputs, &[change]))
    }
}

impl Question {
    pub const fn new(label: &'static str, solve: &'static FieldSpec, figure: &'static FigureSpec, goal: Goal) -> Self {
        Self { label, solve, row: None, figure, goal, offered: |_| true, sets: Vec::new }
    }

    /// Solves for this row's copy of the field.
    pub const fn in_row(self, row: &'static Row) -> Self {
        Self { row: Some(row), ..self }
    }

    /// The field to solve for.
    pub fn field(&self) -> &'static FieldSpec {
        self.row.map_or(self.solve, |row| row.field(self.solve))
    }

    pub const fn when(self, offered: fn(&Inputs) -> bool) -> Self {
        Self { offered, ..self }
    }

    pub const fn setting(self, sets: fn() -> Changes) -> Self {
        Self { sets, ..self }
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Page {}

impl Hash for Page {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.route.hash(state);
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.route)
    }
}
