//! How a table is searched, sorted and cut short: a view goes in, and rows come out.
//!
//! The page does that itself for a table that it has whole. For one that is too long to send, the job does.

use serde::{Deserialize, Serialize};

use super::{Cell, Column, Table};

/// Rows are made this many at a time, so that a million of them never have to be held.
const AT_A_TIME: usize = 1_000;

/// How the player wants one table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub id: String,
    pub search: String,
    /// A column, and whether it descends.
    pub order: Option<(usize, bool)>,
    /// How many rows they have asked for beyond the first few.
    pub more: usize,
    pub wants_csv: bool,
}

/// Says that a table holds only the rows on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The [`TableView::id`] that it answers.
    pub id: String,
    /// How many rows the search found.
    pub found: usize,
    /// All of those, if the view wants them.
    pub csv: Option<String>,
}

impl TableView {
    /// How many rows a ranked list starts with.
    pub const FIRST_ROWS: usize = 10;

    pub fn rows(&self) -> usize {
        Self::FIRST_ROWS + self.more
    }
}

impl Table {
    /// The rows that the view with this `id` asks for, of a list that may be too long to send.
    pub fn long<Row>(id: &str, rows: &[Row], columns: &[Column<Row>], views: &[TableView]) -> Self {
        let view = views.iter().find(|view| view.id == id).cloned().unwrap_or_default();
        let found = arranged(rows, columns, &view);
        let csv = view.wants_csv.then(|| whole_csv(&found, columns));
        let excerpt = Some(Excerpt { id: id.to_owned(), found: found.len(), csv });
        Self { excerpt, ..Self::of(found.into_iter().take(view.rows()), columns).ranking().searchable() }
    }

    /// The numbers of the rows that contain every word of `search`, in order of a column: `(column, descending)`.
    pub fn arrange(&self, search: &str, order: Option<(usize, bool)>) -> Vec<usize> {
        let search = search.to_lowercase();
        let mut rows: Vec<usize> = (0..self.rows.len()).filter(|&row| holds_all(&self.rows[row], &search)).collect();
        if let Some((column, descending)) = order.filter(|(column, _)| *column < self.columns.len()) {
            rows.sort_by(|&one, &other| self.rows[one][column].compare(&self.rows[other][column], descending));
        }
        rows
    }
}

fn holds_all(row: &[Cell], lower_case_words: &str) -> bool {
    let texts = || row.iter().flat_map(|cell| [&cell.text, &cell.detail, &cell.keywords]);
    lower_case_words.split_whitespace().all(|word| texts().any(|text| text.to_lowercase().contains(word)))
}

fn cells_of<Row>(row: &Row, columns: &[Column<Row>]) -> Vec<Cell> {
    columns.iter().map(|column| (column.cell)(row)).collect()
}

/// As [`Table::arrange`], without ever holding every cell.
fn arranged<'a, Row>(rows: &'a [Row], columns: &[Column<Row>], view: &TableView) -> Vec<&'a Row> {
    let search = view.search.trim().to_lowercase();
    let found = rows.iter().filter(|row| search.is_empty() || holds_all(&cells_of(*row, columns), &search));
    let Some((column, descending)) = view.order.filter(|(column, _)| *column < columns.len()) else {
        return found.collect();
    };
    let mut keyed: Vec<(Cell, &Row)> = found.map(|row| ((columns[column].cell)(row), row)).collect();
    keyed.sort_by(|(one, _), (other, _)| one.compare(other, descending));
    keyed.into_iter().map(|(_, row)| row).collect()
}

/// Small print joins its cell, so that every part has the same columns.
fn whole_csv<Row>(rows: &[&Row], columns: &[Column<Row>]) -> String {
    let empty = Table::of([], columns);
    let mut csv = empty.csv();
    let heading = csv.len();
    let joined = |cell: Cell| Cell { text: cell.whole_text(), detail: String::new(), ..cell };
    for part in rows.chunks(AT_A_TIME) {
        let rows = part.iter().map(|row| cells_of(*row, columns).into_iter().map(joined).collect()).collect();
        csv += &Table { rows, ..empty.clone() }.csv()[heading..];
    }
    csv
}
