use serde::{Deserialize, Serialize};

use super::{Action, Block, Emphasis, Excerpt};
use crate::field::{Change, Totals};
use crate::figure::{Answer, Unit};
use crate::format;

/// Each row has a cell for every column, and the first is its heading.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub caption: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// By column. It may be shorter than `columns`.
    pub emphasis: Vec<Emphasis>,
    /// Whether it is a ranked list, which starts with ten rows and the columns that there is room for.
    pub sortable: bool,
    pub searchable: bool,
    /// Whether it can be saved as CSV.
    pub downloadable: bool,
    /// Whether its rows are the steps of a journey, in order.
    pub is_timeline: bool,
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub text: String,
    /// Small print under the text.
    pub detail: String,
    /// Other words that a search finds its row by: nicknames, an id.
    pub keywords: String,
    /// What it sorts and exports by. A column of numbers lines up on the right.
    pub value: Option<f64>,
    /// Whether the text is a range, which `value` only sorts.
    pub is_range: bool,
    /// Whether it is in force. On a row's first cell, this marks the whole row.
    pub current: bool,
    pub action: Option<Action>,
    /// The name of the figure that it is the `<output>` of.
    pub output: Option<String>,
}

impl Table {
    pub fn new(caption: &str, columns: &[&str], rows: Vec<Vec<Cell>>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self { caption: caption.to_owned(), columns, rows, ..Self::default() }
    }

    /// Sortable and downloadable.
    pub fn ranking(self) -> Self {
        Self { sortable: true, downloadable: true, ..self }
    }

    pub fn searchable(self) -> Self {
        Self { sortable: true, searchable: true, ..self }
    }

    pub fn timeline(self) -> Self {
        Self { is_timeline: true, downloadable: true, ..self }
    }

    pub fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// The cell of a row under a heading.
    pub fn cell(&self, row: usize, heading: &str) -> Option<&Cell> {
        self.rows.get(row)?.get(self.columns.iter().position(|column| column == heading)?)
    }

    /// Whether a column holds numbers, which line up on the right. The first holds the rows' headings.
    pub fn is_numeric(&self, column: usize) -> bool {
        column > 0 && self.rows.iter().any(|row| row.get(column).is_some_and(|cell| cell.value.is_some()))
    }

    /// Puts the rows in order of a column. Rows with no number there go last.
    pub fn sorted_by(mut self, column: usize, descending: bool) -> Self {
        let order = self.arrange("", Some((column, descending)));
        self.rows = order.into_iter().map(|row| std::mem::take(&mut self.rows[row])).collect();
        self
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table.into())
    }
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A number with text of its own.
    pub fn shown(value: f64, text: impl Into<String>) -> Self {
        Self { value: Some(value), ..Self::text(text) }
    }

    pub fn number(value: f64) -> Self {
        Self::shown(value, format::number(value))
    }

    pub fn estimate(value: f64) -> Self {
        Self::shown(value, format::estimate(value))
    }

    pub fn whole(value: i64) -> Self {
        Self::number(value as f64)
    }

    pub fn signed(value: i64) -> Self {
        Self::shown(value as f64, format::signed(value as f64))
    }

    pub fn chance(chance: f64) -> Self {
        Self::shown(chance, format::chance(chance))
    }

    /// Sorts by its middle.
    pub fn range(low: f64, high: f64) -> Self {
        Self { is_range: low != high, ..Self::shown((low + high) / 2.0, format::range(low, high)) }
    }

    pub fn answer(answer: &Answer, unit: Unit) -> Self {
        match *answer {
            Answer::Irrelevant => Self::text("—"),
            Answer::Between(low, high) => Self { is_range: true, ..Self::shown(low.midpoint(high), answer.text(unit)) },
            _ => Self { value: answer.value(), ..Self::text(answer.text(unit)) },
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn current(self, current: bool) -> Self {
        Self { current, ..self }
    }

    pub fn action(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Choosing it makes these changes. Typed totals move with them.
    pub fn sets(self, changes: &[Change]) -> Self {
        self.action(Action::apply(changes, Totals::Move))
    }

    /// Its text, with its small print in brackets.
    pub fn whole_text(&self) -> String {
        if self.detail.is_empty() { self.text.clone() } else { format!("{} ({})", self.text, self.detail) }
    }

    pub(super) fn compare(&self, other: &Self, descending: bool) -> std::cmp::Ordering {
        let lower_case = |cell: &Self| cell.text.to_ascii_lowercase();
        let order = match (self.value, other.value) {
            (Some(one), Some(other)) => one.total_cmp(&other),
            (None, None) => lower_case(self).cmp(&lower_case(other)),
            (one, other) => return other.is_some().cmp(&one.is_some()),
        };
        if descending { order.reverse() } else { order }
    }
}
