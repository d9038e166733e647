//! What the home page shows of a game, and a plain page of each question.

use endroll_model::figure::FigureSpec;
use endroll_model::job::Context;
use endroll_model::link::Link;
use endroll_model::page::Page;
use serde::{Deserialize, Serialize};

/// The answer that a page opens with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// The example's name.
    pub name: String,
    pub address: String,
    pub verdict: String,
    /// Each headline figure's label and text.
    pub figures: Vec<(String, String)>,
}

impl Sample {
    pub fn of(page: &'static Page) -> Self {
        let link = Link::opening(page);
        let slow = page.slow_job(Context { inputs: link.inputs(), ..Context::default() }, Default::default()).finish();
        let report = page.quick_report(&link.inputs()).followed_by(slow);
        let answer = |figure: &FigureSpec| report.answer(figure.name);
        let tile = |figure: &FigureSpec| (figure.tile_label().to_owned(), figure.tile_text(&answer));
        Self {
            name: page.examples.first().map_or(page.title, |example| example.name).to_owned(),
            address: link.to_string(),
            figures: page.headlines(|figure| answer(figure).bounds().is_some()).into_iter().map(tile).collect(),
            verdict: report.verdict,
        }
    }
}
