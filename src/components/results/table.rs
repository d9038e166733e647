//! A table that can be sorted and searched. A ranked list starts short and narrow, and gives the rest on request.

use std::sync::Arc;

use endroll_model::report::{Emphasis, Table, TableView};
use leptos::prelude::*;

use super::table_footer::TableFooter;
use super::table_row::TableRow;
use crate::state::{PageState, TableViews};

const DESKTOP_COLUMNS: usize = 6;
const PHONE_COLUMNS: usize = 3;
/// How many more rows than a ranked list any other table starts with.
const UNRANKED_ROWS: usize = 40;

/// How one column is drawn.
#[derive(Clone, PartialEq)]
pub struct ColumnLook {
    pub heading: String,
    pub is_numeric: bool,
    pub room: Room,
    /// In the deciding column, the value of a full bar.
    pub full_bar: Option<f64>,
}

/// Where a column's cells stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Everywhere,
    /// On a phone they are in the row's detail.
    Desktop,
    Detail,
    /// They all read the same, so the footer says it once.
    Footer,
}

impl ColumnLook {
    pub fn is_in_row(&self) -> bool {
        matches!(self.room, Room::Everywhere | Room::Desktop)
    }
}

/// `place` tells it from the page's other tables.
#[component]
pub fn TableBlock(table: Memo<Arc<Table>>, place: String, is_stale: Signal<bool>) -> impl IntoView {
    let place = format!("{} {place}", expect_context::<PageState>().page.route);
    let excerpt = table.read_untracked().excerpt.as_ref().map(|excerpt| excerpt.id.clone());
    let view = expect_context::<TableViews>().view_of(place, excerpt);
    let rows = Memo::new(move |_| match (table.read(), view.read()) {
        (table, _) if table.excerpt.is_some() => (0..table.rows.len()).collect(),
        (table, view) => table.arrange(&view.search, view.order),
    });
    let shown = Memo::new(move |_| {
        let room = view.read().rows() + if table.read().sortable { 0 } else { UNRANKED_ROWS };
        rows.read().len().min(room)
    });
    let columns = Memo::new(move |_| {
        let shown: Vec<usize> = rows.get().into_iter().take(shown.get()).collect();
        looks_of(&table.read(), &shown)
    });
    // A row is drawn again only if it has changed.
    let row = move |place: usize| {
        let cells = Memo::new(move |_| {
            rows.read().get(place).and_then(|&row| table.read().rows.get(row).cloned()).unwrap_or_default()
        });
        let is_open = RwSignal::new(false);
        move || view! { <TableRow cells=cells.get() columns=columns.get() is_open is_stale /> }
    };
    let search = move |event| view.update(|view| (view.search, view.more) = (event_target_value(&event), 0));
    view! {
        <div class="table" class:ranked=move || table.read().sortable class:timeline=move || table.read().is_timeline>
            <Show when=move || table.read().searchable>
                <input type="search" aria-label="Search this table" placeholder="Search" value=view.read_untracked().search.clone() on:input=search />
            </Show>
            // Focusable, so that a keyboard can scroll a table that is wider than the screen.
            <div class="scroller" tabindex="0" role="group" aria-label=move || format!("Table of {}", table.read().columns.join(", "))>
                <table>
                    <caption>{move || table.read().caption.clone()}</caption>
                    <thead><Headings columns is_sortable=table.read_untracked().sortable view /></thead>
                    <tbody><For each=move || 0..shown.get() key=|place| *place children=row /></tbody>
                </table>
            </div>
            <TableFooter table columns rows shown view />
        </div>
    }
}

/// The longest bar is that of the greatest value among the rows that are `shown`.
fn looks_of(table: &Table, shown: &[usize]) -> Vec<ColumnLook> {
    let (on_desktop, on_phone) = (table.columns_within(DESKTOP_COLUMNS), table.columns_within(PHONE_COLUMNS));
    let look = |(column, heading): (usize, &String)| {
        let values = shown.iter().filter_map(|&row| table.rows.get(row)?[column].value);
        let room = match column {
            _ if on_phone.contains(&column) => Room::Everywhere,
            _ if on_desktop.contains(&column) => Room::Desktop,
            _ if table.is_constant(column) => Room::Footer,
            _ => Room::Detail,
        };
        let full_bar = (table.emphasis_of(column) == Emphasis::Deciding).then(|| values.fold(0.0, f64::max));
        ColumnLook { heading: heading.clone(), is_numeric: table.is_numeric(column), room, full_bar }
    };
    table.columns.iter().enumerate().map(look).collect()
}

#[component]
fn Headings(columns: Memo<Vec<ColumnLook>>, is_sortable: bool, view: RwSignal<TableView>) -> impl IntoView {
    let headings = Memo::new(move |_| {
        let in_row = columns.get().into_iter().enumerate().filter(|(_, look)| look.is_in_row());
        in_row
            .map(|(column, look)| (column, look.heading, look.is_numeric, look.room == Room::Desktop))
            .collect::<Vec<_>>()
    });
    let heading = move |(column, name, is_numeric, is_desktop_only): (usize, String, bool, bool)| {
        let descends = move || view.read().order.filter(|(sorted, _)| *sorted == column).map(|(_, descends)| descends);
        let sort = move |_| {
            let descends = untrack(descends).map_or(is_numeric, |descends| !descends);
            view.update(|view| view.order = Some((column, descends)));
        };
        let sorted = move || descends().map(|descends| if descends { "descending" } else { "ascending" });
        let content = match is_sortable {
            true => view! { <button class="sort" on:click=sort>{name}</button> }.into_any(),
            false => name.into_any(),
        };
        view! { <th scope="col" class:number=is_numeric class:on-desktop=is_desktop_only aria-sort=sorted>{content}</th> }
    };
    view! { <tr><For each=move || headings.get() key=Clone::clone children=heading /></tr> }
}
