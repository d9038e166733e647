//! Sections and their blocks. A block is updated in place, so that its focus, sort order and page survive typing.

use std::mem::discriminant;

use endroll_model::report::{Block, Place, Report, Section};
use leptos::prelude::*;

use super::chart::ChartView;
use super::steps::Steps;
use super::strip::StripView;
use super::table::TableBlock;
use super::table_row::CellAction;
use crate::components::common::LazyFold;
use crate::state::Results;

/// The page's own sections of one place: the quick ones, and then the worker's.
#[component]
pub fn PageSections(place: Place) -> impl IntoView {
    let results: Results = expect_context();
    view! {
        <Sections report=results.quick place class="card" is_stale=false />
        <Sections report=results.slow.report place class="card" is_stale=results.slow.is_stale />
    }
}

#[component]
pub fn Sections(
    #[prop(into)] report: Signal<Report>,
    /// Only the sections of this place.
    #[prop(optional, into)]
    place: Option<Place>,
    #[prop(optional)] class: &'static str,
    /// Whether the report answers an earlier question.
    #[prop(into)]
    is_stale: Signal<bool>,
) -> impl IntoView {
    let is_wanted = move |section: &&Section| place.is_none_or(|place| section.place == place);
    let keys = Memo::new(move |_| {
        report.read().sections.iter().filter(is_wanted).map(|it| (it.id.clone(), it.folded)).collect::<Vec<_>>()
    });
    let section = move |(id, _): (String, bool)| {
        let section = Memo::new(move |last: Option<&Section>| {
            // A section that has left the report keeps its content until it is removed.
            report.read().section(&id).or(last).cloned().unwrap_or_else(|| Section::new(&id, "", Vec::new()))
        });
        view! { <SectionView section class is_stale /> }
    };
    view! { <For each=move || keys.get() key=Clone::clone children=section /> }
}

#[component]
fn SectionView(section: Memo<Section>, class: &'static str, is_stale: Signal<bool>) -> impl IntoView {
    let (id, is_folded) = section.with_untracked(|it| (it.id.clone(), it.folded));
    let title = Memo::new(move |_| section.read().title.clone());
    let heading = move || view! { <Show when=move || !title.read().is_empty()><h2>{title}</h2></Show> };
    let blocks = move || view! { <Blocks section is_stale /> };
    let content = match is_folded {
        false => view! { {heading()} {blocks()} }.into_any(),
        // Scripts must find a figure's `<output>` while the fold is closed.
        true if section.with_untracked(Section::has_outputs) => {
            view! { <details><summary>{heading()}</summary>{blocks()}</details> }.into_any()
        }
        true => view! { <LazyFold summary=heading>{blocks()}</LazyFold> }.into_any(),
    };
    // Links lead only to the page's own sections, and a tool may use any id.
    let id = (!class.is_empty()).then(|| format!("section-{id}"));
    view! { <section class=class class:stale=move || is_stale.get() tabindex=id.is_some().then_some("-1") id=id>{content}</section> }
}

#[component]
fn Blocks(section: Memo<Section>, is_stale: Signal<bool>) -> impl IntoView {
    let keys = Memo::new(move |_| section.read().blocks.iter().map(discriminant).enumerate().collect::<Vec<_>>());
    let block = move |(index, _)| {
        let block = move |section: &Section| section.blocks.get::<usize>(index).cloned();
        match section.with_untracked(block) {
            Some(Block::Chart(_)) => {
                let chart = Memo::new(move |_| {
                    section.read().blocks.get(index).and_then(Block::as_chart).cloned().unwrap_or_default()
                });
                view! { <ChartView chart is_stale /> }.into_any()
            }
            Some(Block::Table(_)) => {
                let table = Memo::new(move |_| match section.read().blocks.get(index) {
                    Some(Block::Table(table)) => table.clone(),
                    _ => Default::default(),
                });
                let place = format!("{} {index}", section.read_untracked().id);
                view! { <TableBlock table place is_stale /> }.into_any()
            }
            Some(Block::Strip(_)) => {
                let strip = Memo::new(move |_| match section.read().blocks.get(index) {
                    Some(Block::Strip(strip)) => strip.clone(),
                    _ => Default::default(),
                });
                view! { <StripView strip is_stale /> }.into_any()
            }
            Some(Block::Steps(_)) => {
                let steps = Memo::new(move |_| {
                    section.read().blocks.get(index).and_then(Block::as_steps).cloned().unwrap_or_default()
                });
                view! { <Steps steps /> }.into_any()
            }
            _ => {
                let block = Memo::new(move |_| section.with(block));
                (move || block.get().map(|block| view! { <PlainBlock block is_stale /> })).into_any()
            }
        }
    };
    view! { <div class="blocks"><For each=move || keys.get() key=|key| *key children=block /></div> }
}

/// A block with no state of its own.
#[component]
fn PlainBlock(block: Block, is_stale: Signal<bool>) -> impl IntoView {
    match block {
        Block::Text(text) => view! { <p>{text}</p> }.into_any(),
        Block::Note(text) => view! { <p class="note">{text}</p> }.into_any(),
        Block::GameText(text) => view! { <p class="game-text">{text}</p> }.into_any(),
        Block::Buttons(cells) => {
            let button = |cell| view! { <CellAction cell class="button" is_stale /> };
            view! { <div class="buttons">{cells.into_iter().map(button).collect_view()}</div> }.into_any()
        }
        Block::Chart(_) | Block::Steps(_) | Block::Strip(_) | Block::Table(_) => ().into_any(),
    }
}
