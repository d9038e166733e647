//! The page that every calculator shares: menu, examples, form, answer and results.

use endroll_calculators::CALCULATORS;
use endroll_calculators::calculator::{Calculator, Example};
use endroll_calculators::field::Role;
use endroll_calculators::link::{Link, Route};
use leptos::prelude::*;

use super::{LAYOUTS, Shape};
use crate::browser::{address, clipboard, worker};
use crate::sheet::Sheet;
use crate::tools;
use crate::ui::announcer::announcer;
use crate::ui::attributes::attributes;
use crate::ui::form;
use crate::ui::results::{self, Results};
use crate::ui::widgets::{
    alert, anchor_with, block, button, effect, group, heading, live, navigation, nothing, paragraph, span, when,
};
use crate::visits::Visits;

pub fn page(calculator: &'static Calculator, route: RwSignal<Route>, visits: Visits) -> AnyView {
    let opened = move || match route.get() {
        Route::Calculator(link, dropped) if link.calculator == calculator => Some((link, dropped)),
        _ => None,
    };
    let sheet = Sheet::new(opened().map_or_else(|| Link::new(calculator), |(link, _)| link));
    effect(move || opened().into_iter().for_each(|(link, _)| sheet.open(link)));
    effect(move || visits.remember(sheet.link.get()));
    let dropped =
        live(move || opened().into_iter().flat_map(|(_, dropped)| dropped).map(alert).collect::<Vec<_>>().into_any());
    request_animation_frame(worker::warm_up);

    let layout = LAYOUTS.iter().find(|layout| layout.calculator == calculator);
    let class = match layout.map(|layout| layout.shape) {
        Some(Shape::Beside) => "calculator beside",
        Some(Shape::Columns) => "calculator above columns",
        Some(Shape::Above) | None => "calculator above",
    };
    let groups = layout.map_or(&[][..], |layout| layout.groups);
    let results = Results::new(sheet);
    let title = heading(vec![span("unseen", format!("{}: ", calculator.game.name)), calculator.title.into_any()]);
    let form = group("form", vec![tools::compare::tabs(sheet), form::groups(sheet, groups).into_any()]);
    let findings = vec![
        results::headline(results),
        answer(results),
        group("notices", vec![results.notices()]),
        results::secondary(results),
        tools::panels(results),
        group("sections", vec![results.sections()]),
    ];
    let class = move || format!("{class}{}", if results.is_withheld.get() { " withheld" } else { "" });
    vec![
        menu(calculator, visits),
        group("intro", vec![title, paragraph("", calculator.summary), examples(sheet)]),
        group("dropped", vec![dropped]),
        block(attributes().bind("class", class), vec![form, group("results", findings)]),
        announcer(Box::new(move || (!is_working(results)).then(|| sentences(results)))),
    ]
    .into_any()
}

fn menu(calculator: &Calculator, visits: Visits) -> AnyView {
    let game = calculator.game;
    let entry = |page: &'static Calculator| {
        let link = attributes().bind("href", move || visits.address_of_page(page));
        anchor_with(link.set("aria-current", (page == calculator).then_some("page")), vec![page.title.into_any()])
    };
    let pages: Vec<_> = CALCULATORS.iter().copied().filter(|page| page.game.id == game.id).map(entry).collect();
    if pages.len() < 2 { nothing() } else { navigation("pages", game.name, pages) }
}

fn examples(sheet: Sheet) -> AnyView {
    let calculator = sheet.calculator;
    let entry = |example: &Example| {
        let link = Link::parse(&format!("#/{}?v=1&{}", calculator.route, example.keys));
        let href = link.as_ref().map(Link::to_string);
        let current = move || (link.as_ref() == Some(&sheet.link.read())).then_some(true);
        anchor_with(attributes().set("href", href).bind("aria-current", current), vec![example.name.into_any()])
    };
    if calculator.examples.is_empty() {
        return nothing();
    }
    let entries = calculator.examples.iter().chain([&Example { name: "Start blank", keys: "" }]).map(entry);
    navigation("examples", "Examples", [span("", "Examples")].into_iter().chain(entries).collect())
}

fn sentence(results: Results) -> String {
    let mistakes: Vec<String> =
        results.sheet.mistakes().iter().map(|field| format!("“{}”", field.full_label())).collect();
    if mistakes.is_empty() { results.sentence() } else { format!("Fix {} to see the result.", mistakes.join(" and ")) }
}

/// The page's sentence, and those of the open tools.
fn sentences(results: Results) -> Vec<String> {
    let page = results.sheet.whose.get() + &sentence(results);
    let tools = results.sheet.tools.get().into_iter().filter(|tool| !tool.is_stale.get());
    let all = [page].into_iter().chain(tools.map(|tool| tool.report.read().sentence.clone()));
    all.filter(|sentence| !sentence.is_empty()).collect()
}

fn is_working(results: Results) -> bool {
    results.slow.is_running() || results.sheet.tools.read().iter().any(|tool| tool.is_running())
}

fn answer(results: Results) -> AnyView {
    let has_sentence = move || !sentence(results).is_empty();
    // A link to a page that works on pasted text would not hold the result.
    let is_in_link = results.sheet.calculator.all_fields().any(|field| field.role != Role::View);
    let sharing = when(move || has_sentence() && is_in_link, move || sharing(results));
    let said = when(has_sentence, move || live(move || paragraph("sentence", sentence(results))));
    group("answer", vec![said, sharing, results.slow.progress_bar()])
}

fn sharing(results: Results) -> AnyView {
    let refused = RwSignal::new(String::new());
    let copy = move |text: String, done: &'static str| {
        leptos::task::spawn_local(async move {
            if clipboard::copy(&text).await {
                refused.set(String::new());
                results.sheet.toast.show(done);
            } else {
                refused.set(text);
            }
        });
    };
    let link = move || address::absolute(&results.sheet.link.read_untracked().to_string());
    let by_hand = live(move || match refused.get() {
        text if text.is_empty() => nothing(),
        text => group(
            "by-hand",
            vec![alert("This browser would not copy it. Copy it from here:"), paragraph("game-text", text)],
        ),
    });
    let buttons = vec![
        button("button primary", "Copy link", move || copy(link(), "Link copied")),
        button("button", "Copy result", move || copy(untrack(|| sentences(results)).join("\n"), "Result copied")),
        tools::shortcut(),
    ];
    vec![group("buttons", buttons), by_hand].into_any()
}
