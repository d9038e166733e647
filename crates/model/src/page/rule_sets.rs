//! Tells the player where another rule set would give another answer.

use super::{Evaluation, Page};
use crate::field::{Choice, Inputs, Subject};
use crate::figure::{Answer, FigureSpec};
use crate::format::mid_sentence;
use crate::report::Notice;

/// A smaller difference, as a share of the figure, is not worth a notice.
const WORTH_NOTING: f64 = 0.01;

impl Page {
    /// A notice for each other rule set that changes a headline figure. Slow ones are worked out only where no quick
    /// one differs.
    pub(super) fn other_rule_sets(&self, inputs: &Inputs, ours: &Evaluation) -> Vec<Notice> {
        let rules = self.own_fields().find(|field| field.subject == Subject::Rules);
        let Some(rules) = rules else { return Vec::new() };
        let notice = |choice: &Choice| {
            let theirs = self.evaluate(&inputs.with(rules, choice.id.as_str()));
            let mut differing = self.differing_headlines(ours, &theirs, false);
            if differing.is_empty() {
                differing = self.differing_headlines(ours, &theirs, true);
            }
            let text = format!("Under “{}”: {}.", choice.label, differing.join(", "));
            (!differing.is_empty()).then(|| Notice::info(text))
        };
        let chosen = inputs.ids(rules);
        rules.choices().iter().filter(|choice| !chosen.contains(&choice.id)).filter_map(notice).collect()
    }

    fn differing_headlines(&self, ours: &Evaluation, theirs: &Evaluation, slow: bool) -> Vec<String> {
        let differs = |figure: &FigureSpec| differs(figure, &ours.figure(figure), theirs);
        let describe = |figure: &FigureSpec| {
            let label = mid_sentence(figure.tile_label());
            match theirs.figure(figure) {
                Answer::Missing(reason) => format!("no {label} ({})", mid_sentence(&reason)),
                _ => format!("{label} {}", figure.tile_text(&|figure| theirs.figure(figure))),
            }
        };
        let headlines = self.figures().into_iter().filter(|figure| figure.headline && figure.slow == slow);
        headlines.filter(|figure| differs(figure) || figure.upper_end().is_some_and(differs)).map(describe).collect()
    }
}

fn differs(figure: &FigureSpec, ours: &Answer, theirs: &Evaluation) -> bool {
    let is_close = |their: f64| ours.value().is_some_and(|our| (their - our).abs() <= WORTH_NOTING * our.abs());
    // A bracket often settles it, for far less work than the exact figure.
    if theirs.bracket(figure).is_some_and(|(low, high)| is_close(low) && is_close(high)) {
        return false;
    }
    match (ours, theirs.figure(figure)) {
        (Answer::Is(_), Answer::Is(their)) => !is_close(their),
        (_, their) => their != Answer::Irrelevant && ours.text(figure.unit) != their.text(figure.unit),
    }
}
