//! Sections and their blocks. A block is updated in place, so that its focus, sort order and page survive typing.

use endroll_calculators::report::{Block, Notice, Section, StepRow};
use leptos::prelude::*;

use super::{chart, table};
use crate::sheet::Sheet;
use crate::ui::Live;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{anchor, flag, fold, group, live, nothing, paragraph, span};

pub fn notices(source: Live<Vec<Notice>>) -> AnyView {
    let draw = |notice: Notice| paragraph(if notice.is_warning { "notice warning" } else { "notice" }, notice.text);
    live(move || source().into_iter().map(draw).collect::<Vec<_>>().into_any())
}

/// `is_stale` applies to the sections that came from the worker.
pub fn sections(sheet: Sheet, class: &'static str, source: Live<Vec<Section>>, is_stale: RwSignal<bool>) -> AnyView {
    let all = Memo::new(move |_| source());
    let titles = move || all.read().iter().map(|section| section.title.clone()).collect();
    keyed(Box::new(titles), Box::new(move |title| section(sheet, class, all, title, is_stale)))
}

/// Draws each key once, and leaves it be for as long as it is listed.
fn keyed(keys: Live<Vec<String>>, draw: Box<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
    let draw = std::sync::Arc::new(draw);
    view! { <For each=move || keys() key=String::clone children=move |key| draw(key) /> }.into_any()
}

fn section(
    sheet: Sheet,
    class: &'static str,
    all: Memo<Vec<Section>>,
    title: String,
    is_stale: RwSignal<bool>,
) -> AnyView {
    let wanted = title.clone();
    let place = Memo::new(move |_| all.read().iter().position(|section| section.title == wanted));
    let has = move |property: fn(&Section) -> bool| place.get().and_then(|place| all.read().get(place).map(property));
    let is_stale = flag(move || has(|section| section.later) == Some(true) && is_stale.get());
    let blocks = move || {
        let keys = move || {
            let all = all.read();
            let blocks = place.get().and_then(|place| all.get(place)).map_or(&[][..], |section| &section.blocks);
            blocks.iter().enumerate().map(|(index, block)| format!("{index} {}", kind(block))).collect()
        };
        let draw = move |key: String| {
            let index: usize = key.split(' ').next().and_then(|index| index.parse().ok()).unwrap_or(0);
            block(sheet, Memo::new(move |_| all.read().get(place.get()?)?.blocks.get(index).cloned()), is_stale)
        };
        group("blocks", vec![keyed(Box::new(keys), Box::new(draw))])
    };
    let heading = if title.is_empty() { nothing() } else { view! { <h2>{title}</h2> }.into_any() };
    let content = match untrack(|| has(|section| section.folded)) {
        Some(true) => fold("", heading, blocks),
        _ => vec![heading, blocks()].into_any(),
    };
    let section = attributes().bind("class", move || format!("{class}{}", if is_stale.get() { " stale" } else { "" }));
    view! { <section {..section.done()}>{content}</section> }.into_any()
}

fn kind(block: &Block) -> &'static str {
    match block {
        Block::Chart(_) => "chart",
        Block::Table(_) => "table",
        _ => "plain",
    }
}

fn block(sheet: Sheet, block: Memo<Option<Block>>, is_stale: Memo<bool>) -> AnyView {
    match *block.read_untracked() {
        Some(Block::Chart(_)) => chart::chart(sheet, block),
        Some(Block::Table(_)) => table::table(sheet, block, is_stale),
        _ => live(move || match block.get() {
            Some(Block::Text(text)) => paragraph("", text),
            Some(Block::Note(text)) => paragraph("note", text),
            Some(Block::GameText(text)) => paragraph("game-text", text),
            Some(Block::Steps(steps)) => {
                view! { <ol class="steps">{steps.into_iter().map(step).collect::<Vec<_>>()}</ol> }.into_any()
            }
            Some(Block::Buttons(cells)) => {
                let buttons = cells.iter().map(|cell| table::action(sheet, "button", cell, is_stale));
                group("buttons", buttons.collect())
            }
            Some(Block::Chart(_) | Block::Table(_)) | None => nothing(),
        }),
    }
}

fn step(step: StepRow) -> AnyView {
    let source = if step.url.is_empty() { step.source.into_any() } else { anchor("", step.url, step.source) };
    let trust = span(if step.is_estimate { "estimate" } else { "" }, step.trust);
    view! {
        <li>
            <b>{step.rule}</b> " " {span("working", step.working)} " " {span("result", step.result)} " "
            <small>{step.note} " " {source} " · " {trust}</small>
        </li>
    }
    .into_any()
}
