//! What a page or a tool has to say, as plain data. The site draws it, and the worker can send it.

mod action;
mod breakdown;
mod chart;
mod column;
mod export;
mod long_table;
mod plot;
mod section;
mod strip;
mod table;

pub use action::{Action, Edits, SavedTarget};
pub use breakdown::StepRow;
pub use chart::{Chart, ChartStyle, Series, round_step};
pub use column::{Column, Emphasis};
pub use long_table::{Excerpt, TableView};
pub use plot::Plot;
pub use section::{Block, Place, Section};
use serde::{Deserialize, Serialize};
pub use strip::{Span, Strip};
pub use table::{Cell, Table};

use crate::field::Needs;
use crate::figure::Answer;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The decision, in one short sentence: "B kills 4% faster."
    pub verdict: String,
    /// The result in plain words, which follows the verdict.
    pub sentence: String,
    /// By name.
    pub figures: Vec<(String, Answer)>,
    /// What its words and tables wait for. What a figure waits for is in its answer.
    pub needs: Vec<Needs>,
    pub notices: Vec<Notice>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoticeKind {
    /// An assumption or a source. It is folded away.
    Info,
    /// A caveat. It stands beside the figures, and goes with them into comparisons and copied text.
    Warning,
    /// A warning that the game does not allow this build. Advice never leads to one.
    Illegal,
}

impl Report {
    /// A report of one untitled section.
    pub fn of(blocks: Vec<Block>) -> Self {
        Self { sections: vec![Section::new("findings", "", blocks)], ..Self::default() }
    }

    /// A verdict, and nothing else.
    pub fn saying(verdict: impl Into<String>) -> Self {
        Self { verdict: verdict.into(), ..Self::default() }
    }

    /// In place of an answer.
    pub fn asking(needs: Needs) -> Self {
        Self { verdict: needs.request.clone(), needs: vec![needs], ..Self::default() }
    }

    /// Each value that it or one of its figures waits for, once.
    pub fn all_needs(&self) -> Vec<Needs> {
        let of_figures = self.figures.iter().filter_map(|(_, answer)| match answer {
            Answer::Needs(needs) => Some(needs),
            _ => None,
        });
        let mut all: Vec<Needs> = Vec::new();
        for needs in self.needs.iter().chain(of_figures) {
            if all.iter().all(|listed| listed.key != needs.key) {
                all.push(needs.clone());
            }
        }
        all
    }

    pub fn section(&self, id: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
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
        self.needs.extend(slow.needs);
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
        Self { text: text.into(), kind: NoticeKind::Info }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: NoticeKind::Warning }
    }

    pub fn illegal(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: NoticeKind::Illegal }
    }

    pub fn is_warning(&self) -> bool {
        self.kind != NoticeKind::Info
    }
}
