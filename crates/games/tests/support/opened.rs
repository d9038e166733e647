//! A link, and all that its page shows.

use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::report::{Action, Cell, NoticeKind, Report, Table};
use endroll_tools::editor::Editor;

use super::{choose, parse, whole_report};

pub(crate) struct Opened {
    pub(crate) link: Link,
    pub(crate) report: Report,
}

impl Opened {
    #[track_caller]
    pub(crate) fn at(address: &str) -> Self {
        Self::of(parse(address))
    }

    pub(crate) fn of(link: Link) -> Self {
        Self { report: whole_report(&link), link }
    }

    pub(crate) fn answer(&self, figure: &str) -> Answer {
        self.report.answer(figure)
    }

    #[track_caller]
    pub(crate) fn figure(&self, name: &str) -> f64 {
        self.answer(name).value().unwrap_or_else(|| panic!("{name} is {:?} at {}", self.answer(name), self.link))
    }

    /// The keys that the page asks for.
    pub(crate) fn needs(&self) -> Vec<String> {
        self.report.all_needs().into_iter().map(|needs| needs.key).collect()
    }

    /// Whether a notice holds these words.
    pub(crate) fn says(&self, words: &str) -> bool {
        self.report.notices.iter().any(|notice| notice.text.contains(words))
    }

    pub(crate) fn is_legal(&self) -> bool {
        self.report.notices.iter().all(|notice| notice.kind != NoticeKind::Illegal)
    }

    /// The first table of the section with this id.
    #[track_caller]
    pub(crate) fn table(&self, section: &str) -> &Table {
        let table = self.report.section(section).and_then(|section| section.tables().next());
        table.unwrap_or_else(|| panic!("no table {section} at {}", self.link))
    }

    /// In the row that starts with this text, the cell under a heading.
    #[track_caller]
    pub(crate) fn cell(&self, section: &str, row: &str, heading: &str) -> &Cell {
        let table = self.table(section);
        let cell = table.rows.iter().position(|cells| cells[0].text == row).and_then(|row| table.cell(row, heading));
        cell.unwrap_or_else(|| panic!("no {heading} for {row} in {section} at {}", self.link))
    }

    /// The page after the player has chosen this cell or button.
    #[track_caller]
    pub(crate) fn choosing(&self, cell: &Cell) -> Self {
        if let Some(Action::Open(address)) = &cell.action {
            return Self::at(address);
        }
        let mut editor = Editor::new(self.link.clone(), Vec::new());
        choose(&mut editor, cell);
        Self::at(&editor.link().to_string())
    }
}
