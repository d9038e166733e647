//! Snapshots of every example's whole report. They guard wording and refactors: no number here is a check of a rule.

use std::fmt::Write;

use endroll_model::report::{Block, Cell, Report};
use endroll_tools::work::Task;

use crate::support::{pages, parse, work};

/// A longer table is held by its length and its first rows.
const MOST_ROWS: usize = 12;

fn row(cells: &[Cell]) -> String {
    let text = |cell: &Cell| format!("{} {}", cell.text, cell.detail).trim().to_owned();
    cells.iter().map(text).collect::<Vec<_>>().join(" | ")
}

fn lines(block: &Block) -> Vec<String> {
    match block {
        Block::Text(text) | Block::Note(text) | Block::GameText(text) => vec![text.clone()],
        Block::Strip(strip) => vec![strip.summary.clone()],
        Block::Buttons(cells) => vec![row(cells)],
        Block::Steps(steps) => steps.iter().map(|it| format!("{}: {} = {}", it.rule, it.working, it.result)).collect(),
        Block::Chart(chart) => {
            let readings = [0, chart.xs.len() / 2, chart.xs.len() - 1].map(|point| chart.read_out(point));
            vec![format!("Chart of {} points: {}", chart.xs.len(), readings.join("; "))]
        }
        Block::Table(table) => {
            let heading = format!("{} ({} rows): {}", table.caption, table.rows.len(), table.columns.join(" | "));
            [heading].into_iter().chain(table.rows.iter().take(MOST_ROWS).map(|cells| row(cells))).collect()
        }
    }
}

fn write_report(out: &mut String, report: &Report) {
    writeln!(out, "{}", report.text()).unwrap();
    for (name, answer) in &report.figures {
        let text = answer.value().map_or_else(|| format!("{answer:?}"), |value| format!("{value:.6}"));
        writeln!(out, "{name} = {text}").unwrap();
    }
    for notice in &report.notices {
        writeln!(out, "! {}", notice.text).unwrap();
    }
    for section in report.sections.iter().filter(|section| !section.blocks.is_empty()) {
        writeln!(out, "## {}", section.title).unwrap();
        section.blocks.iter().flat_map(lines).for_each(|line| writeln!(out, "{line}").unwrap());
    }
}

#[test]
fn every_example_reports_what_it_did() {
    for page in pages() {
        let mut out = String::new();
        let examples = page.examples.iter().map(|example| (example.name, example.keys));
        for (name, keys) in examples.chain([("Blank", "")]) {
            let link = parse(&format!("#/{}?v=1&{keys}", page.route));
            writeln!(out, "\n# {name}").unwrap();
            write_report(&mut out, &page.quick_report(&link.inputs()));
            write_report(&mut out, &work(Task::Page, &link));
        }
        insta::assert_snapshot!(page.route.replace('/', "-"), out);
    }
}
