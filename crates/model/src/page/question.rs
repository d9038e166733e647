//! The questions that a page offers in Solve.

use crate::field::{Changes, FieldSpec, Inputs, Row};
use crate::figure::{FigureSpec, Goal};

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
