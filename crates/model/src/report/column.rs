//! A table from typed rows: each column has its heading beside the way to make its cell.

use serde::{Deserialize, Serialize};

use super::{Action, Cell, Table};

/// ```
/// use endroll_model::report::{Cell, Column, Table};
///
/// let maps = [("Henesys", 1_200.0), ("Ant Tunnel", 5_400.0)];
/// let columns = [
///     Column::new("Map", |(name, _): &(&str, f64)| Cell::text(*name)),
///     Column::new("EXP an hour", |(_, rate): &(&str, f64)| Cell::estimate(*rate)).deciding(),
/// ];
/// assert_eq!(Table::of(&maps, &columns).cell(1, "EXP an hour").unwrap().text, "5,400");
/// ```
pub struct Column<'a, Row> {
    heading: String,
    emphasis: Emphasis,
    pub(super) cell: Box<dyn Fn(&Row) -> Cell + 'a>,
    action: ActionOf<'a, Row>,
}

type ActionOf<'a, Row> = Box<dyn Fn(&Row) -> Option<Action> + 'a>;

/// Where a column of a ranked list is shown. A desktop has room for six columns and a phone for three. The rest are in
/// each row's detail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Emphasis {
    /// In the list, while there is room.
    #[default]
    Plain,
    /// It ranks the list. It is always shown, with a bar.
    Deciding,
    /// Only in a row's detail.
    Detail,
}

impl<'a, Row> Column<'a, Row> {
    pub fn new(heading: impl Into<String>, cell: impl Fn(&Row) -> Cell + 'a) -> Self {
        Self { heading: heading.into(), emphasis: Emphasis::Plain, cell: Box::new(cell), action: Box::new(|_| None) }
    }

    pub fn deciding(self) -> Self {
        Self { emphasis: Emphasis::Deciding, ..self }
    }

    pub fn in_detail(self) -> Self {
        Self { emphasis: Emphasis::Detail, ..self }
    }

    /// What choosing its cell does. A [long table](Table::long) works this out only for the rows on show.
    pub fn action(self, action: impl Fn(&Row) -> Option<Action> + 'a) -> Self {
        Self { action: Box::new(action), ..self }
    }

    fn cell_with_action(&self, row: &Row) -> Cell {
        let cell = (self.cell)(row);
        Cell { action: (self.action)(row).or(cell.action), ..cell }
    }
}

impl Table {
    pub fn of<'r, Row: 'r>(rows: impl IntoIterator<Item = &'r Row>, columns: &[Column<Row>]) -> Self {
        let cells = |row| columns.iter().map(|column| column.cell_with_action(row)).collect();
        Self {
            columns: columns.iter().map(|column| column.heading.clone()).collect(),
            emphasis: columns.iter().map(|column| column.emphasis).collect(),
            rows: rows.into_iter().map(cells).collect(),
            ..Self::default()
        }
    }

    /// The columns to show where there is room for `most`. The first is the rows' heading, and always shows.
    ///
    /// Only a ranked list, or one with a deciding column, leaves any out. It also leaves out a column that is the same in every row.
    pub fn columns_within(&self, most: usize) -> Vec<usize> {
        let mut shown: Vec<usize> = (0..self.columns.len()).collect();
        if self.sortable || self.emphasis.contains(&Emphasis::Deciding) {
            let is_wanted = |&column: &usize| match self.emphasis_of(column) {
                Emphasis::Plain => column == 0 || !self.is_constant(column),
                Emphasis::Deciding => true,
                Emphasis::Detail => false,
            };
            shown.retain(is_wanted);
            shown.sort_by_key(|&column| column != 0 && self.emphasis_of(column) != Emphasis::Deciding);
            shown.truncate(most);
            shown.sort_unstable();
        }
        shown
    }

    pub fn emphasis_of(&self, column: usize) -> Emphasis {
        self.emphasis.get(column).copied().unwrap_or_default()
    }

    /// Whether a column reads the same in each of several rows. Buttons that read the same still do different things.
    pub fn is_constant(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().map(|row| &row[column]);
        let Some(first) = cells.next().filter(|_| self.rows.len() > 2 && self.excerpt.is_none()) else { return false };
        first.action.is_none() && cells.all(|cell| cell == first)
    }
}
