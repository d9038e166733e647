//! A report's sections as plain HTML, with the classes that the site's style sheets know.

use endroll_model::report::{Action, Block, Cell, Section, StepRow, Table};
use maud::{Markup, html};

pub(crate) fn section(section: &Section) -> Markup {
    html! {
        section .card id=(section.id) {
            @if !section.title.is_empty() { h2 { (section.title) } }
            .blocks { @for each in &section.blocks { (block(each)) } }
        }
    }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Text(text) => p { (text) },
            Block::Note(text) => p .note { (text) },
            Block::GameText(text) => p .game-text { (text) },
            Block::Table(each) => (table(each)),
            Block::Steps(rows) => ul { @for row in rows { (step(row)) } },
            // These need the live page.
            Block::Chart(_) | Block::Strip(_) | Block::Buttons(_) => {},
        }
    }
}

fn table(table: &Table) -> Markup {
    let is_numeric: Vec<bool> = (0..table.columns.len()).map(|column| table.is_numeric(column)).collect();
    html! {
        .scroller tabindex="0" role="group" aria-label={ "Table of " (table.columns.join(", ")) } {
            table {
                @if !table.caption.is_empty() { caption { (table.caption) } }
                thead { tr {
                    @for (heading, is_numeric) in table.columns.iter().zip(&is_numeric) {
                        th scope="col" class=[is_numeric.then_some("number")] { (heading) }
                    }
                } }
                tbody { @for row in &table.rows { tr {
                    th scope="row" { (cell(&row[0])) }
                    @for (each, is_numeric) in row.iter().zip(&is_numeric).skip(1) {
                        td class=[is_numeric.then_some("number")] { (cell(each)) }
                    }
                } } }
            }
        }
    }
}

fn cell(cell: &Cell) -> Markup {
    html! {
        @match &cell.action {
            Some(Action::Open(address)) => a .choose href={ "./" (address) } { (cell.text) },
            _ => (cell.text),
        }
        @if !cell.detail.is_empty() { small { " " (cell.detail) } }
    }
}

fn step(row: &StepRow) -> Markup {
    html! {
        li {
            b { (row.rule) } " " (row.working) " " (row.result) " " (row.note) " "
            small { (source(&row.source, &row.url)) ", " (row.trust) }
        }
    }
}

/// A source's name, as a link if it has an address.
pub(crate) fn source(name: &str, url: &str) -> Markup {
    html! { @if url.is_empty() { (name) } @else { a href=(url) { (name) } } }
}
