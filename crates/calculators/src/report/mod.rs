//! What a calculator or a tool has to say, as plain data. The site draws it, and the worker can send it.

mod breakdown;
mod chart;
mod plot;
mod table;

pub use breakdown::StepRow;
pub(crate) use chart::round_step;
pub use chart::{Chart, ChartStyle, Series};
pub use plot::Plot;
use serde::{Deserialize, Serialize};
pub use table::{Action, Cell, Table};

use crate::figure::Answer;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The result in plain words, fit to paste into a chat.
    pub sentence: String,
    /// By name. The calculator fills these in from [`Calculation::figure`](crate::calculator::Calculation::figure).
    pub figures: Vec<(String, Answer)>,
    pub notices: Vec<Notice>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// Also its identity: while the title stays, so do an open fold, a sort order and the focus.
    pub title: String,
    /// Closed until the player opens it.
    pub folded: bool,
    /// A placeholder for the slow report's section of the same title.
    pub later: bool,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Text(String),
    /// Small print.
    Note(String),
    /// As the game prints it.
    GameText(String),
    Chart(Chart),
    Table(Table),
    Steps(Vec<StepRow>),
    /// Cells with an action, as a row of buttons.
    Buttons(Vec<Cell>),
}

impl Report {
    pub fn answer(&self, name: &str) -> Answer {
        self.figures.iter().find(|(figure, _)| figure == name).map(|(_, answer)| answer.clone()).unwrap_or_default()
    }

    /// A report of one untitled section.
    pub fn of(blocks: Vec<Block>) -> Self {
        Self { sections: vec![Section::new("", blocks)], ..Self::default() }
    }
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: true }
    }
}

impl Section {
    pub fn new(title: &str, blocks: Vec<Block>) -> Self {
        Self { title: title.to_owned(), blocks, ..Self::default() }
    }

    /// Holds the place of a section that the worker fills. If the slow report has none, it is left out.
    pub fn later(title: &str) -> Self {
        Self { later: true, ..Self::new(title, Vec::new()) }
    }

    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::Note(text.into())
    }
}
