//! The home page, and the page for a link that does not open. Both lead to every calculator.

use endroll_calculators::CALCULATORS;
use endroll_calculators::calculator::Calculator;
use endroll_calculators::link::Link;
use leptos::prelude::*;

use crate::browser::storage;
use crate::sheet::LAST_CALCULATION;
use crate::ui::widgets::{alert, anchor, group, paragraph};

pub fn page() -> AnyView {
    let lead = "Exact odds for three classic RPGs: what an attack will do, why, and what to change. \
                Every number shows its source, and every answer is a link.";
    let last = storage::read(LAST_CALCULATION).ok().flatten().and_then(|address| Link::parse(&address));
    with_directory(
        "Know the roll before you make it",
        vec![paragraph("lead", lead), last.map(last_calculation).into_any()],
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

fn with_directory(heading: &'static str, opening: Vec<AnyView>) -> AnyView {
    let entry = |page: &&'static Calculator| {
        view! { <li><a href=format!("#/{}", page.route)><b>{page.title}</b>" "<span>{page.summary}</span></a></li> }
    };
    let card = |pages: &[&'static Calculator]| {
        let game = pages[0].game;
        view! {
            <section class="card game" data-game=game.id>
                <h2>{game.name}</h2>
                <p>{game.summary}</p>
                <ul>{pages.iter().map(entry).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <div class="hero"><h1 id="heading" tabindex="-1">{heading}</h1>{opening}</div>
        <div class="directory">{CALCULATORS.chunk_by(|one, other| one.game.id == other.game.id).map(card).collect_view()}</div>
    }
    .into_any()
}
