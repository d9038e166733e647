//! A report's tables, as `package/index.d.ts` describes them.

use endroll_model::report::{Action, Cell, Report, Section, Table};
use endroll_tools::tool::Tool;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct PlainTable {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
    title: String,
    caption: String,
    columns: Vec<String>,
    rows: Vec<Vec<PlainCell>>,
}

#[derive(Serialize)]
struct PlainCell {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

impl PlainTable {
    pub(crate) fn all_in(report: &Report, tool: Option<Tool>) -> impl Iterator<Item = Self> {
        let sections = report.sections.iter();
        sections.flat_map(move |section| section.tables().map(move |table| Self::new(section, table, tool)))
    }

    fn new(section: &Section, table: &Table, tool: Option<Tool>) -> Self {
        Self {
            id: section.id.clone(),
            tool: tool.map(Tool::id),
            title: section.title.clone(),
            caption: table.caption.clone(),
            columns: table.columns.clone(),
            rows: table.rows.iter().map(|row| row.iter().map(PlainCell::new).collect()).collect(),
        }
    }
}

impl PlainCell {
    fn new(cell: &Cell) -> Self {
        Self {
            text: cell.text.clone(),
            // A range's value only sorts it.
            value: cell.value.filter(|value| !cell.is_range && value.is_finite()),
            detail: cell.detail.clone(),
            link: if let Some(Action::Open(address)) = &cell.action { Some(address.clone()) } else { None },
        }
    }
}
