//! What a page or a tool has to say, as plain data. The site draws it, and the worker can send it.

mod action;
mod breakdown;
mod chart;
mod export;
mod plot;
mod section;
mod table;

pub use action::{Action, Edits, LearnedTarget, Lesson};
pub use breakdown::StepRow;
pub use chart::{Chart, ChartStyle, Series, round_step};
pub use plot::Plot;
pub use section::{Block, Place, Section};
use serde::{Deserialize, Serialize};
pub use table::{Cell, Table};

use crate::figure::Answer;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The decision, in one short sentence: "B kills 4% faster."
    pub verdict: String,
    /// The result in plain words, which follows the verdict.
    pub sentence: String,
    /// By name.
    pub figures: Vec<(String, Answer)>,
    pub notices: Vec<Notice>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    /// A warning stands beside the figures, and goes with them into comparisons and copied text.
    pub is_warning: bool,
}

impl Report {
    /// A report of one untitled section.
    pub fn of(blocks: Vec<Block>) -> Self {
        Self { sections: vec![Section::new("", blocks)], ..Self::default() }
    }

    pub fn answer(&self, name: &str) -> Answer {
        self.figures.iter().find(|(figure, _)| figure == name).map(|(_, answer)| answer.clone()).unwrap_or_default()
    }

    /// The verdict and the sentence.
    pub fn text(&self) -> String {
        format!("{} {}", self.verdict, self.sentence).trim().to_owned()
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }

    /// A page's whole report, from its quick part and its slow part.
    pub fn followed_by(mut self, slow: Self) -> Self {
        if !slow.verdict.is_empty() {
            self.verdict = slow.verdict;
        }
        self.sentence = format!("{} {}", self.sentence, slow.sentence).trim().to_owned();
        self.figures.extend(slow.figures);
        self.notices.extend(slow.notices);
        self.sections.extend(slow.sections);
        self.sections.sort_by_key(|section| section.place);
        self
    }

    /// Drops each chart whose shape tells nothing, and any section that is left empty.
    pub(crate) fn drop_dull_charts(&mut self) {
        for section in &mut self.sections {
            section.blocks.retain(|block| block.as_chart().is_none_or(Chart::has_a_shape));
        }
        self.sections.retain(|section| section.blocks.iter().any(|block| !matches!(block, Block::Note(_))));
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
