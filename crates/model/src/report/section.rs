//! A report's sections, and the blocks in them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, Chart, StepRow, Strip, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    /// What a link calls it: `section=armor`. The page tells sections apart by it, so no two of a page share one.
    pub id: String,
    pub place: Place,
    /// Closed until the player opens it.
    pub folded: bool,
    pub blocks: Vec<Block>,
}

/// Where a section stands on the page. Sections of one place keep their order, and the worker's follow the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    /// Part of the answer. It stands right under the verdict, on a phone and in an embedded page too.
    Answer,
    /// A table that decides something.
    Decision,
    Chart,
    /// The breakdown, and what else explains.
    Explanation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Text(String),
    /// Small print.
    Note(String),
    /// As the game prints it.
    GameText(String),
    Chart(Chart),
    Strip(Strip),
    /// Shared, since the page keeps several copies of a report, and a list can have thousands of rows.
    Table(Arc<Table>),
    Steps(Vec<StepRow>),
    /// Cells with an action, as a row of buttons.
    Buttons(Vec<Cell>),
}

impl Section {
    /// Its place follows from what it holds.
    pub fn new(id: &str, title: &str, blocks: Vec<Block>) -> Self {
        let place = blocks.iter().find_map(|block| match block {
            Block::Table(_) | Block::Buttons(_) | Block::Strip(_) => Some(Place::Decision),
            Block::Chart(_) => Some(Place::Chart),
            Block::Steps(_) => Some(Place::Explanation),
            Block::Text(_) | Block::Note(_) | Block::GameText(_) => None,
        });
        let place = place.unwrap_or(Place::Decision);
        Self { id: id.to_owned(), title: title.to_owned(), place, folded: false, blocks }
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.blocks.iter().filter_map(Block::as_table)
    }

    /// Whether any of its cells is a figure's `<output>`.
    pub fn has_outputs(&self) -> bool {
        let mut cells = self.tables().flat_map(|table| table.rows.iter().flatten());
        cells.any(|cell| cell.output.is_some())
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// Closes it, and moves it among the explanations.
    pub fn folded(self) -> Self {
        Self { folded: true, ..self.at(Place::Explanation) }
    }
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::Note(text.into())
    }

    pub fn as_steps(&self) -> Option<&Vec<StepRow>> {
        if let Self::Steps(steps) = self { Some(steps) } else { None }
    }

    pub fn as_table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn as_chart(&self) -> Option<&Chart> {
        if let Self::Chart(chart) = self { Some(chart) } else { None }
    }
}
