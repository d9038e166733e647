//! What a page declares: its kind, its layout, its examples and its usual questions.

mod evaluation;
mod fields;
mod game;
mod question;
mod reports;
mod rule_sets;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use evaluation::Evaluation;
pub use fields::PageFields;
pub use game::{Accent, CharacterSpec, Credit, Game, MenuEntry, OwnTargets, pages_of};
pub use question::Question;

use crate::calculation::{AnyFigures, Calculator};
use crate::field::{Changes, Field, Inputs, Needs, Totals};
use crate::figure::FigureSpec;
use crate::job::{Context, Job};
use crate::layout::Layout;
use crate::reader::Reader;
use crate::report::Report;

/// The character's name. Every page has it, and in a comparison each build has its own.
pub static NAME: Field<String> = Field::text("name", "Name");

pub struct Page {
    /// What follows `#/` in a link.
    pub route: &'static str,
    pub game: &'static Game,
    pub title: &'static str,
    /// What its tab calls it, if the title is too long for a phone.
    pub short_title: &'static str,
    /// The player's question that it answers, for the home page.
    pub question: &'static str,
    pub summary: &'static str,
    pub kind: PageKind,
    /// Its own fields, and the few of the character's that its question turns on. A field that two pages of a game
    /// both lay out keeps its value when the player goes from one to the other.
    pub layout: Layout,
    /// A bare route opens the first, until the player has a character of their own.
    pub examples: &'static [Example],
    /// What its own fields start with, where that is not a link's default. A sheet's is what a new character has.
    pub blank: fn() -> Changes,
    pub questions: &'static [Question],
    /// Of a menu entry's tabs, the menu opens the first that suits the character: Weapons for a swordsman.
    pub suits: fn(&Inputs) -> bool,
    /// What is typed of the picked target, if this page keeps that among the player's [own targets](Game::own_targets).
    pub kept_facts: Option<fn(&Inputs) -> Changes>,
    /// Left to [`Page::new`].
    pub listed_fields: PageFields,
}

pub enum PageKind {
    /// Works out figures, and gets every tool.
    Calculator(&'static dyn Calculator),
    /// Ranks many things for one character, in the worker. It gets Compare if one of its figures decides.
    List(List),
    /// Reads text that the player pastes or drops, in the worker.
    Reader(&'static Reader),
    /// Tables to look things up in. They are about no character.
    Reference(fn(&Inputs) -> Report),
}

pub struct List {
    /// What shows on the keystroke, or the value that the list cannot do without.
    pub report: fn(&Inputs) -> Result<Report, Needs>,
    /// Starts only if `report` needs nothing.
    pub job: fn(&Context) -> Box<dyn Job>,
    /// Those that the job's report holds.
    pub figures: &'static dyn AnyFigures,
}

/// An example is just a link.
pub struct Example {
    pub name: &'static str,
    /// What follows `?`.
    pub keys: &'static str,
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
            kind,
            layout: Layout::above(&[]),
            examples: &[],
            blank: Vec::new,
            questions: &[],
            suits: |_| true,
            kept_facts: None,
            listed_fields: PageFields::new(),
        }
    }

    pub fn figures(&self) -> Vec<&'static FigureSpec> {
        match &self.kind {
            PageKind::Calculator(calculator) => calculator.specs(),
            PageKind::List(list) => list.figures.specs(),
            PageKind::Reader(reader) => reader.figures.specs(),
            PageKind::Reference(_) => Vec::new(),
        }
    }

    pub fn figure(&self, name: &str) -> Option<&'static FigureSpec> {
        self.figures().into_iter().find(|figure| figure.name == name)
    }

    /// The figures that have a tile. The upper end of a range shares the tile of its lower end.
    pub fn tiles(&self) -> Vec<&'static FigureSpec> {
        let figures = self.figures();
        let is_upper_end = |figure: &FigureSpec| figures.iter().any(|other| other.upper_end() == Some(figure));
        figures.iter().copied().filter(|figure| !is_upper_end(figure)).collect()
    }

    /// The tiles to show large: the first few headline figures that have a value. A sheet has room for more.
    pub fn headlines(&self, has_value: impl Fn(&FigureSpec) -> bool) -> Vec<&'static FigureSpec> {
        let most = if self.is_sheet() { 8 } else { 4 };
        self.tiles().into_iter().filter(|figure| figure.headline && has_value(figure)).take(most).collect()
    }

    /// The kind of character that it is a question about, if any.
    pub fn character(&self) -> Option<&'static CharacterSpec> {
        self.game.character.filter(|_| !matches!(self.kind, PageKind::Reference(_)))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, PageKind::List(_))
    }

    pub fn is_sheet(&self) -> bool {
        self.game.character.is_some_and(|character| character.sheet == self)
    }

    /// Whether a link holds all that its answer rests on, and so is worth saving and sharing.
    pub fn is_calculation(&self) -> bool {
        matches!(self.kind, PageKind::Calculator(_) | PageKind::List(_))
    }

    /// On the sheet the player describes, and everywhere else they ask "what if".
    pub fn totals(&self) -> Totals {
        if self.is_sheet() { Totals::Keep } else { Totals::Move }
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
