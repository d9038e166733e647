//! A table that can be sorted, searched, paged and saved.

use endroll_calculators::format;
use endroll_calculators::report::{Action, Block, Cell, Table};
use leptos::prelude::*;

use super::output;
use crate::browser::files;
use crate::sheet::Sheet;
use crate::ui::attributes::attributes;
use crate::ui::widgets::{anchor, button, group, live, nothing, paragraph, text, when};

const ROWS_PER_PAGE: usize = 50;

#[derive(Clone, Copy)]
struct TableView {
    sheet: Sheet,
    block: Memo<Option<Block>>,
    is_stale: Memo<bool>,
    search: RwSignal<String>,
    /// A column, and whether it descends.
    order: RwSignal<Option<(usize, bool)>>,
    page: RwSignal<usize>,
}

pub fn table(sheet: Sheet, block: Memo<Option<Block>>, is_stale: Memo<bool>) -> AnyView {
    let view = TableView {
        sheet,
        block,
        is_stale,
        search: RwSignal::default(),
        order: RwSignal::new(None),
        page: RwSignal::new(0),
    };
    let rows = Memo::new(move |_| view.read(|table| table.arrange(&view.search.read(), view.order.get())));
    let caption = move || view.read(|table| table.caption.clone());
    let label = move || view.read(|table| format!("Table of {}", table.columns.join(", ")));
    // Focusable, so that a keyboard can scroll a table that is wider than the screen.
    let scroller = attributes().set("tabindex", "0").set("role", "group").bind("aria-label", label);
    view! {
        <div class="table">
            {when(move || view.read(|table| table.searchable), move || view.search_box())}
            <div class="scroller" {..scroller.done()}>
                <table>
                    <caption>{text(caption)}</caption>
                    <thead><tr>{live(move || view.read(|table| view.headings(table)).into_any())}</tr></thead>
                    <tbody>{live(move || view.read(|table| view.body(table, &rows.read())).into_any())}</tbody>
                </table>
            </div>
            {live(move || view.footer(rows.read().len()))}
        </div>
    }
    .into_any()
}

/// A cell's text as a link or a button, if choosing it does anything. An answer to an earlier question is not applied.
pub fn action(sheet: Sheet, class: &'static str, cell: &Cell, is_stale: Memo<bool>) -> AnyView {
    match cell.action.clone() {
        Some(Action::Open(address)) => anchor(class, address, &cell.text),
        Some(action) => button(class, &cell.text, move || {
            if !is_stale.get_untracked() {
                sheet.act(&action);
            }
        }),
        None => cell.text.clone().into_any(),
    }
}

fn download_button(sheet: Sheet, table: Box<dyn Fn() -> Table>) -> AnyView {
    button("quiet", "Download CSV", move || {
        let table = table();
        let title = if table.caption.is_empty() { &table.columns.join(" ") } else { &table.caption };
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("endroll-{}.csv", words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase());
        if files::save(&name, &table.csv()).is_err() {
            sheet.toast.show("This browser would not save the file.");
        }
    })
}

fn alignment(table: &Table, column: usize) -> &'static str {
    let is_number = |row: &Vec<Cell>| row.get(column).is_some_and(|cell| cell.value.is_some());
    if column > 0 && table.rows.iter().any(is_number) { "number" } else { "" }
}

impl TableView {
    fn read<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        if let Some(Block::Table(table)) = &*self.block.read() { read(table) } else { T::default() }
    }

    fn search_box(self) -> AnyView {
        let search = move |text| {
            self.search.set(text);
            self.page.set(0);
        };
        let input =
            attributes().set("type", "search").set("aria-label", "Search this table").set("placeholder", "Search");
        view! { <input {..input.on_value("input", search).done()} /> }.into_any()
    }

    fn headings(self, table: &Table) -> Vec<AnyView> {
        let heading = |(column, name): (usize, &String)| {
            let class = alignment(table, column);
            let descends = self.order.get().filter(|(sorted, _)| *sorted == column).map(|(_, descends)| descends);
            let sort = move || {
                self.order.set(Some((column, descends.map_or(class == "number", |descends| !descends))));
                self.page.set(0);
            };
            let content = if table.sortable { button("sort", name, sort) } else { name.clone().into_any() };
            let sorted = descends.map(|descends| if descends { "descending" } else { "ascending" });
            view! { <th {..attributes().set("scope", "col").set("aria-sort", sorted).done()} class=class>{content}</th> }
                .into_any()
        };
        table.columns.iter().enumerate().map(heading).collect()
    }

    fn first_shown(self, count: usize) -> usize {
        self.page.get().min(count.saturating_sub(1) / ROWS_PER_PAGE) * ROWS_PER_PAGE
    }

    fn body(self, table: &Table, rows: &[usize]) -> Vec<AnyView> {
        let classes: Vec<&str> = (0..table.columns.len()).map(|column| alignment(table, column)).collect();
        let row = |cells: &Vec<Cell>| {
            let cell = |(column, (cell, &class)): (usize, (&Cell, &&'static str))| {
                let (content, current) =
                    (self.content(cell), attributes().set("aria-current", cell.current.then_some(true)));
                match column {
                    0 => view! { <th {..current.set("scope", "row").done()}>{content}</th> }.into_any(),
                    _ => view! { <td {..current.done()} class=class>{content}</td> }.into_any(),
                }
            };
            view! { <tr>{cells.iter().zip(&classes).enumerate().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
        };
        let shown = rows.iter().skip(self.first_shown(rows.len())).take(ROWS_PER_PAGE);
        shown.filter_map(|&index| table.rows.get(index)).map(row).collect()
    }

    fn content(self, cell: &Cell) -> Vec<AnyView> {
        let main = match cell.output.clone() {
            None => action(self.sheet, "choose", cell, self.is_stale),
            Some(name) => {
                let (value, text) = (cell.value, cell.text.clone());
                let value = move || value.filter(|_| !self.is_stale.get());
                output(Box::new(move || name.clone()), Box::new(value), Box::new(move || text.clone()))
            }
        };
        let detail = if cell.detail.is_empty() {
            nothing()
        } else {
            view! { <small>" " {cell.detail.clone()}</small> }.into_any()
        };
        vec![main, detail]
    }

    fn footer(self, count: usize) -> AnyView {
        let first = self.first_shown(count);
        let mut parts = Vec::new();
        if count == 0 {
            parts.push(paragraph("note", "No rows match."));
        }
        if count > ROWS_PER_PAGE {
            let (page, pages) = (first / ROWS_PER_PAGE, count.div_ceil(ROWS_PER_PAGE));
            let shown = format::range(first as f64 + 1.0, count.min(first + ROWS_PER_PAGE) as f64);
            parts.push(button("quiet", "Previous", move || self.page.set((page + pages - 1) % pages)));
            parts.push(paragraph("note", format!("{shown} of {}", format::whole(count as i64))));
            parts.push(button("quiet", "Next", move || self.page.set((page + 1) % pages)));
        }
        if self.read(|table| table.downloadable) {
            parts.push(download_button(
                self.sheet,
                Box::new(move || untrack(|| self.read(|table| self.as_arranged(table)))),
            ));
        }
        group("table-footer", parts)
    }

    fn as_arranged(self, table: &Table) -> Table {
        let rows = table.arrange(&self.search.read(), self.order.get());
        Table { rows: rows.into_iter().map(|row| table.rows[row].clone()).collect(), ..table.clone() }
    }
}
