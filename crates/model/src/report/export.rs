//! A table as text for a spreadsheet, a wiki or a chat. In each, somebody's text stays text.

use super::{Cell, Table};
use crate::field::number;

impl Table {
    /// With numbers unrounded, and a byte-order mark so that spreadsheets read it as UTF-8. Small print follows in
    /// columns of its own: it can be all that tells two rows apart.
    pub fn csv(&self) -> String {
        let has_details = |&column: &usize| self.rows.iter().any(|row| !row[column].detail.is_empty());
        let detailed: Vec<usize> = (0..self.columns.len()).filter(has_details).collect();
        let heading = |name: &String| Cell::text(name).detail(format!("{name}: details"));
        let headings: Vec<Cell> = self.columns.iter().map(heading).collect();
        let line = |row: &Vec<Cell>| {
            let details = detailed.iter().map(|&column| csv_text(&row[column].detail));
            row.iter().map(csv_cell).chain(details).collect::<Vec<_>>().join(",") + "\r\n"
        };
        ["\u{FEFF}".to_owned(), line(&headings)].into_iter().chain(self.rows.iter().map(line)).collect()
    }

    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = |column| if self.is_numeric(column) { "--:" } else { "---" }.to_owned();
        let mut text = if self.caption.is_empty() { String::new() } else { markdown_text(&self.caption) + "\n\n" };
        text += &line(self.columns.iter().map(|name| markdown_text(name)).collect());
        text += &line((0..self.columns.len()).map(rule).collect());
        text.extend(
            self.rows.iter().map(|row| line(row.iter().map(|cell| markdown_text(&cell.whole_text())).collect())),
        );
        text
    }

    pub fn mediawiki(&self) -> String {
        let mut text = "{| class=\"wikitable sortable\"\n".to_owned();
        if !self.caption.is_empty() {
            text += &format!("|+ {}\n", wiki_text(&self.caption));
        }
        let headings: Vec<String> = self.columns.iter().map(|name| wiki_text(name)).collect();
        text += &format!("! {}\n", headings.join(" !! "));
        for row in &self.rows {
            let cells: Vec<String> = row.iter().map(|cell| wiki_text(&cell.whole_text())).collect();
            text += &format!("|-\n| {}\n", cells.join(" || "));
        }
        text + "|}\n"
    }
}

fn csv_cell(cell: &Cell) -> String {
    match cell.value {
        Some(value) if !cell.is_range => value.to_string(),
        _ => csv_text(&cell.text),
    }
}

fn csv_text(text: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_number = number::plain(text.strip_prefix('+').unwrap_or(text)).is_some();
    // A spreadsheet would run text that starts like a formula.
    let is_risky = !is_number && text.trim_start().starts_with(FORMULA_STARTS) || text.starts_with(['\t', '\r']);
    let text = if is_risky { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '"', '\r', '\n', '\t']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn markdown_text(text: &str) -> String {
    escaped(text, "\\`*_[]<>|~&@#", |mark| format!("\\{mark}"))
}

fn wiki_text(text: &str) -> String {
    let as_entity = |mark: char| format!("&#{};", u32::from(mark));
    // One apostrophe is a letter, but two start italics. A bare address would become a link.
    escaped(text, "&<>[]{}|!~_", as_entity).replace("''", "&#39;&#39;").replace("://", "&#58;//")
}

/// On one line, and with each of `marks` made harmless.
fn escaped(text: &str, marks: &str, escape: impl Fn(char) -> String) -> String {
    let letter = |letter: char| match letter {
        '\r' | '\n' => " ".to_owned(),
        _ if marks.contains(letter) => escape(letter),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}
