//! The home page, and the page for a link that does not open. Both lead to every calculator.

use endroll_calculators::CALCULATORS;
use endroll_calculators::calculator::Calculator;
use endroll_calculators::link::Link;
use leptos::prelude::*;

use crate::browser::storage;
use crate::sheet::LAST_CALCULATION;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{alert, anchor, anchor_with, group, heading, paragraph, span};

pub fn page() -> AnyView {
    let lead = "Exact odds for three classic RPGs: what an attack will do, why, and what to change. \
                Every number shows its source, and every answer is a link.";
    let last = storage::read(LAST_CALCULATION).ok().flatten().and_then(|address| Link::parse(&address));
    with_directory(
        "Know the roll before you make it",
        vec![paragraph("lead", lead), Vec::from_iter(last.map(last_calculation)).into_any()],
    )
}

pub fn refusal(why: String) -> AnyView {
    with_directory("This link does not open", vec![alert(why), paragraph("lead", "These calculators are here.")])
}

fn last_calculation(link: Link) -> AnyView {
    let calculator = link.calculator;
    let label = format!("Continue your last calculation: {}, {}", calculator.game.name, calculator.title);
    group("buttons", vec![anchor("button primary", link.to_string(), label)])
}

fn with_directory(title: &'static str, opening: Vec<AnyView>) -> AnyView {
    let entry = |page: &&'static Calculator| {
        let label = vec![view! { <b>{page.title}</b> }.into_any(), span("", format!(" {}", page.summary))];
        view! { <li>{anchor_with(attributes().set("href", format!("#/{}", page.route)), label)}</li> }.into_any()
    };
    let card = |pages: &[&'static Calculator]| {
        let game = pages[0].game;
        view! {
            <section class="card game" {..attributes().set("data-game", game.id).done()}>
                <h2>{game.name}</h2>
                {paragraph("", game.summary)}
                <ul>{pages.iter().map(entry).collect::<Vec<_>>()}</ul>
            </section>
        }
        .into_any()
    };
    let cards = CALCULATORS.chunk_by(|one, other| one.game.id == other.game.id).map(card).collect();
    vec![group("hero", vec![heading(vec![title.into_any()]), opening.into_any()]), group("directory", cards)].into_any()
}
