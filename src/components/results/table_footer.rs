//! Under a table: more rows, what every row has in common, and the ways to take it elsewhere.

use std::sync::Arc;

use endroll_model::format;
use endroll_model::report::{Table, TableView};
use leptos::prelude::*;

use super::table::{ColumnLook, Room};
use crate::browser::files;
use crate::components::common::{CopyButton, LazyFold};
use crate::state::Toast;

/// How many rows the first Show more adds. Each later one doubles the list.
const MORE_ROWS: usize = 40;

/// `rows` are those that the search found, in order, and `shown` is how many of them are drawn.
#[component]
pub fn TableFooter(
    table: Memo<Arc<Table>>,
    columns: Memo<Vec<ColumnLook>>,
    rows: Memo<Vec<usize>>,
    shown: Memo<usize>,
    view: RwSignal<TableView>,
) -> impl IntoView {
    let found = move || table.read().excerpt.as_ref().map_or(rows.read().len(), |excerpt| excerpt.found);
    let show_more = move |_| view.update(|view| view.more += view.rows().max(MORE_ROWS));
    let in_common = move || {
        let (table, columns) = (table.read(), columns.read());
        let cells = columns.iter().zip(table.rows.first()?).filter(|(look, _)| look.room == Room::Footer);
        let told = cells.filter(|(_, cell)| !["", "—"].contains(&cell.text.as_str()));
        let said: Vec<String> = told.map(|(look, cell)| format!("{}: {}", look.heading, cell.whole_text())).collect();
        (!said.is_empty()).then(|| view! { <p class="note">"In every row. " {said.join("; ")} "."</p> })
    };
    let arranged = Signal::derive(move || {
        let table = Table::clone(&table.read());
        Table { rows: rows.read().iter().map(|&row| table.rows[row].clone()).collect(), ..table }
    });
    view! {
        {in_common}
        <div class="table-footer">
            <Show when=move || found() == 0>
                <p class="note">"No rows match."</p>
            </Show>
            <Show when=move || shown.get() < found()>
                <button class="quiet" on:click=show_more>"Show more"</button>
                <p class="note">{shown} " of " {move || format::whole(found() as i64)}</p>
            </Show>
            <Show when=move || table.read().downloadable>
                <DownloadButton table=arranged view />
            </Show>
            <LazyFold summary=|| "Copy table">
                <CopyButton class="quiet" label="Copy as MediaWiki" done="Table copied" text=move || arranged.read().mediawiki() />
                <CopyButton class="quiet" label="Copy as Markdown" done="Table copied" text=move || arranged.read().markdown() />
            </LazyFold>
        </div>
    }
}

/// Of a table that is only an excerpt, it asks the worker for the whole.
#[component]
fn DownloadButton(table: Signal<Table>, view: RwSignal<TableView>) -> impl IntoView {
    let toast: Toast = expect_context();
    let save = move |table: &Table, csv: &str| {
        let title = if table.caption.is_empty() { &table.columns.join(" ") } else { &table.caption };
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("endroll-{}.csv", words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase());
        if files::save(&name, csv).is_err() {
            toast.show("This browser would not save the file.");
        }
    };
    let download = move |_| match table.get_untracked() {
        Table { excerpt: Some(_), .. } => view.update(|view| view.wants_csv = true),
        table => save(&table, &table.csv()),
    };
    Effect::new(move || {
        let Some(table) = view.with(|view| view.wants_csv).then(|| table.get()) else { return };
        if let Some(csv) = table.excerpt.as_ref().and_then(|excerpt| excerpt.csv.as_ref()) {
            save(&table, csv);
            view.update(|view| view.wants_csv = false);
        }
    });
    view! { <button class="quiet" on:click=download>"Download CSV"</button> }
}
