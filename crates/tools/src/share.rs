//! What leaves the page: a result for a chat, and a snippet for a wiki or a blog.

use endroll_model::field::{FieldSpec, Inputs, Kind, Role};
use endroll_model::link::Link;
use endroll_model::page::NAME;
use endroll_model::report::Report;

const MOST_INPUTS: usize = 8;

/// The verdict with its warnings, the key inputs, and the address.
pub fn result_text(link: &Link, report: &Report, address: &str) -> String {
    let verdict = if report.verdict.is_empty() { &report.sentence } else { &report.verdict };
    let warnings = report.notices.iter().filter(|notice| notice.is_warning()).map(|notice| notice.text.as_str());
    let verdict = [verdict.as_str()].into_iter().chain(warnings).collect::<Vec<_>>().join(" ");
    let lines = [verdict, link.name_prefix(0) + &key_inputs(link)]
        .into_iter()
        .chain(differences(link))
        .chain([address.to_owned()]);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// What the player set for the first build: its picks and totals, and the first of the rest in the order of the form.
fn key_inputs(link: &Link) -> String {
    let (page, inputs) = (link.page, link.build(0));
    let counts = |field: &&'static FieldSpec| {
        inputs.typed(field).is_some() && field.advice.role != Role::View && page.is_affected_by(field, &inputs)
    };
    let is_pick =
        |field: &'static FieldSpec| matches!(field.kind, Kind::Choice(_)) && page.cleared_by(field).next().is_some();
    let in_form = page.layout.fields();
    let on_the_sheet = page.character_fields().filter(|field| !in_form.contains(field));
    let set = in_form.iter().copied().chain(on_the_sheet).filter(counts).enumerate();
    let key = set.filter(|(place, field)| *place < MOST_INPUTS || is_pick(field) || field.is_total());
    listed(key.map(|(_, field)| field), &inputs)
}

/// A line for each further build.
fn differences(link: &Link) -> impl Iterator<Item = String> {
    (1..link.build_count()).map(|build| {
        let changed = link.differences(build).iter().map(|(field, _)| *field).filter(|field| **field != *NAME);
        let text = Some(listed(changed, &link.build(build))).filter(|text| !text.is_empty());
        link.name_prefix(build) + &text.unwrap_or_else(|| "the same".to_owned())
    })
}

fn listed(fields: impl Iterator<Item = &'static FieldSpec>, inputs: &Inputs) -> String {
    let text = |field: &'static FieldSpec| {
        format!("{} {}", field.full_label_for(inputs), field.describe(inputs.value(field).as_ref()))
    };
    fields.map(text).collect::<Vec<_>>().join(" · ")
}

/// An `iframe` that shows this link's answer. `site` is the address up to the `#`.
pub fn embed_snippet(link: &Link, site: &str) -> String {
    let mut embedded = link.clone();
    embedded.embed = true;
    let source = format!("{site}{embedded}").replace('&', "&amp;").replace('"', "%22");
    format!("<iframe src=\"{source}\" title=\"Endroll: {}\" width=\"100%\" height=\"480\"></iframe>", link.page.title)
}
