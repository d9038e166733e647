//! A table that can be sorted, searched, paged, saved and copied.

use std::sync::Arc;

use endroll_model::field::Changes;
use endroll_model::format;
use endroll_model::job::ListView;
use endroll_model::page::PageKind;
use endroll_model::report::{Action, Cell, Table};
use endroll_tools::editor::History;
use leptos::prelude::*;

use crate::browser::files;
use crate::components::common::{CopyButton, LazyFold};
use crate::state::{Pasted, Sheet, TableView, TableViews, Toast};

const ROWS_PER_PAGE: usize = 50;

#[component]
pub fn TableBlock(table: Memo<Arc<Table>>, is_stale: Signal<bool>) -> impl IntoView {
    let route = expect_context::<Sheet>().page.route;
    let view = expect_context::<TableViews>().view_of(route, table.read_untracked().columns.clone());
    let wants_csv = follow_long_list(table, view);
    let rows = Memo::new(move |_| match (table.read(), view.read()) {
        (table, _) if table.stretch_of.is_some() => (0..table.rows.len()).collect(),
        (table, view) => table.arrange(&view.search, view.order),
    });
    let page_count = move || rows.read().len().div_ceil(ROWS_PER_PAGE).max(1);
    let page = Memo::new(move |_| view.read().page.min(page_count() - 1));
    let is_numeric = Memo::new(move |_| {
        let table = table.read();
        (0..table.columns.len()).map(|column| table.is_numeric(column)).collect::<Vec<_>>()
    });
    let places = Memo::new(move |_| 0..rows.read().len().saturating_sub(page.get() * ROWS_PER_PAGE).min(ROWS_PER_PAGE));
    // A row is drawn again only if it has changed.
    let row = move |place: usize| {
        let cells = Memo::new(move |_| {
            let index = rows.read().get(page.get() * ROWS_PER_PAGE + place).copied();
            index.map(|index| table.read().rows[index].clone()).unwrap_or_default()
        });
        move || view! { <TableRow cells=cells.get() is_numeric=is_numeric.get() is_stale /> }
    };
    let search = move |event| view.update(|view| (view.search, view.page) = (event_target_value(&event), 0));
    let turn = move |by: usize| view.update(|view| view.page = (page.get_untracked() + by) % untrack(page_count));
    let shown_rows = move || {
        let (first, count) = (page.get() * ROWS_PER_PAGE, rows.read().len());
        let shown = format::range(first as f64 + 1.0, count.min(first + ROWS_PER_PAGE) as f64);
        format!("{shown} of {}", format::whole(count as i64))
    };
    let arranged = Signal::derive(move || {
        let table = Table::clone(&table.read());
        Table { rows: rows.read().iter().map(|&row| table.rows[row].clone()).collect(), ..table }
    });
    view! {
        <div class="table">
            <Show when=move || table.read().searchable>
                <input type="search" aria-label="Search this table" placeholder="Search" value=view.read_untracked().search.clone() on:input=search />
            </Show>
            // Focusable, so that a keyboard can scroll a table that is wider than the screen.
            <div class="scroller" tabindex="0" role="group" aria-label=move || format!("Table of {}", table.read().columns.join(", "))>
                <table>
                    <caption>{move || table.read().caption.clone()}</caption>
                    <thead><Headings table view /></thead>
                    <tbody><For each=move || places.get() key=|place| *place children=row /></tbody>
                </table>
            </div>
            <div class="table-footer">
                <Show when=move || rows.read().is_empty()>
                    <p class="note">"No rows match."</p>
                </Show>
                <Show when=move || page_count() != 1>
                    <button class="quiet" on:click=move |_| turn(untrack(page_count) - 1)>"Previous"</button>
                    <p class="note">{shown_rows}</p>
                    <button class="quiet" on:click=move |_| turn(1)>"Next"</button>
                </Show>
                <Show when=move || table.read().downloadable>
                    <DownloadButton table=arranged wants_csv />
                </Show>
                <LazyFold summary=|| "Copy table">
                    <CopyButton class="quiet" label="Copy as MediaWiki" done="Table copied" text=move || arranged.read().mediawiki() />
                    <CopyButton class="quiet" label="Copy as Markdown" done="Table copied" text=move || arranged.read().markdown() />
                </LazyFold>
            </div>
        </div>
    }
}

#[component]
fn Headings(table: Memo<Arc<Table>>, view: RwSignal<TableView>) -> impl IntoView {
    let columns = Memo::new(move |_| {
        let table = table.read();
        table
            .columns
            .iter()
            .enumerate()
            .map(|(column, name)| (column, name.clone(), table.is_numeric(column), table.sortable))
            .collect::<Vec<_>>()
    });
    let heading = move |(column, name, is_numeric, is_sortable): (usize, String, bool, bool)| {
        let descends = move || view.read().order.filter(|(sorted, _)| *sorted == column).map(|(_, descends)| descends);
        let sort = move |_| {
            let descends = untrack(descends).map_or(is_numeric, |descends| !descends);
            view.update(|view| (view.order, view.page) = (Some((column, descends)), 0));
        };
        let sorted = move || descends().map(|descends| if descends { "descending" } else { "ascending" });
        let content = if is_sortable {
            view! { <button class="sort" on:click=sort>{name}</button> }.into_any()
        } else {
            name.into_any()
        };
        view! { <th scope="col" class:number=is_numeric aria-sort=sorted>{content}</th> }
    };
    view! { <tr><For each=move || columns.get() key=Clone::clone children=heading /></tr> }
}

#[component]
fn TableRow(cells: Vec<Cell>, is_numeric: Vec<bool>, is_stale: Signal<bool>) -> impl IntoView {
    let cell = |(column, (mut cell, is_numeric)): (usize, (Cell, bool))| {
        let (current, detail) = (cell.current.then_some("true"), std::mem::take(&mut cell.detail));
        let has_value = cell.value.is_some();
        let detail = (!detail.is_empty()).then(|| view! { <small>{format!(" {detail}")}</small> });
        let content = match (cell.output.take(), cell.value) {
            (Some(name), value) => {
                let value = move || value.filter(|_| !is_stale.get());
                view! { <output aria-live="off" name=name data-value=value>{cell.text}</output> }.into_any()
            }
            (None, _) if cell.action.is_some() => view! { <CellAction cell class="choose" is_stale /> }.into_any(),
            (None, _) => cell.text.into_any(),
        };
        match column {
            0 => view! { <th scope="row" aria-current=current>{content}{detail}</th> }.into_any(),
            _ => view! { <td class:number=is_numeric class:unbroken=has_value aria-current=current>{content}{detail}</td> }.into_any(),
        }
    };
    view! { <tr>{cells.into_iter().zip(is_numeric).enumerate().map(cell).collect_view()}</tr> }
}

/// A cell's text as a link or a button, if choosing it does anything. An answer to an earlier question is not applied.
#[component]
pub fn CellAction(cell: Cell, class: &'static str, is_stale: Signal<bool>) -> impl IntoView {
    let sheet: Sheet = expect_context();
    match cell.action {
        Some(Action::Open(address)) => view! { <a class=class href=address>{cell.text}</a> }.into_any(),
        Some(action) => {
            let press = move |_| {
                if !is_stale.get_untracked() {
                    sheet.act(&action);
                }
            };
            view! { <button class=class on:click=press>{cell.text}</button> }.into_any()
        }
        None => cell.text.into_any(),
    }
}

/// Where the table is a stretch of a long list, passes its search and order on to the worker. Gives a switch that asks
/// for the whole list as CSV.
fn follow_long_list(table: Memo<Arc<Table>>, view: RwSignal<TableView>) -> RwSignal<bool> {
    let (sheet, pasted, wants_csv) = (expect_context::<Sheet>(), expect_context::<Pasted>(), RwSignal::new(false));
    let PageKind::Reader(reader) = sheet.page.kind else { return wants_csv };
    let wanted = Memo::new(move |_| {
        let TableView { search, order, .. } = view.get();
        Some(ListView { list: table.read().stretch_of.clone()?, search, order, wants_csv: wants_csv.get() })
    });
    Effect::new(move |last: Option<Option<ListView>>| {
        let wanted = wanted.get()?;
        if last.flatten().is_some_and(|last| (&last.search, last.order) != (&wanted.search, wanted.order)) {
            let to_start: Changes = reader.positions.iter().map(|field| field.cleared()).collect();
            sheet.edit(|editor| {
                editor.fill(&to_start);
                History::Replace
            });
        }
        pasted.arrange(wanted.clone());
        Some(wanted)
    });
    wants_csv
}

#[component]
fn DownloadButton(table: Signal<Table>, wants_csv: RwSignal<bool>) -> impl IntoView {
    let toast: Toast = expect_context();
    let save = move |table: &Table, csv: &str| {
        let title = if table.caption.is_empty() { &table.columns.join(" ") } else { &table.caption };
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("endroll-{}.csv", words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase());
        if files::save(&name, csv).is_err() {
            toast.show("This browser would not save the file.");
        }
    };
    let download = move |_| {
        let table = table.get_untracked();
        if table.stretch_of.is_some() { wants_csv.set(true) } else { save(&table, &table.csv()) }
    };
    Effect::new(move || {
        let Some(table) = wants_csv.get().then(|| table.get()) else { return };
        if let Some(csv) = &table.whole_csv {
            save(&table, csv);
            wants_csv.set(false);
        }
    });
    view! { <button class="quiet" on:click=download>"Download CSV"</button> }
}
