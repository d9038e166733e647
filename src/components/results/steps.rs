//! A breakdown: each step's rule, its working and its source.

use endroll_model::report::StepRow;
use leptos::prelude::*;

/// A step is drawn once for its rule. Typing then changes only its numbers.
#[component]
pub fn Steps(steps: Memo<Vec<StepRow>>) -> impl IntoView {
    let rule_of = |step: &StepRow| StepRow { working: String::new(), result: String::new(), ..step.clone() };
    let rules = move || steps.read().iter().map(rule_of).enumerate().collect::<Vec<_>>();
    let step = move |(index, step): (usize, StepRow)| {
        let text =
            move |part: fn(&StepRow) -> &String| move || steps.read().get(index).map(part).cloned().unwrap_or_default();
        let source = if step.url.is_empty() {
            step.source.into_any()
        } else {
            view! { <a href=step.url>{step.source}</a> }.into_any()
        };
        view! {
            <li>
                <b>{step.rule}</b>
                <span class="working">{text(|step| &step.working)}</span>
                <span class="result">{text(|step| &step.result)}</span>
                <small>{step.note + " "}{source}" · "<span class:estimate=step.is_estimate>{step.trust}</span></small>
            </li>
        }
    };
    view! { <ol class="steps"><For each=rules key=Clone::clone children=step /></ol> }
}
