//! One row of a table, and its detail: the columns that there is no room for.

use endroll_model::report::{Action, Cell};
use leptos::prelude::*;

use super::table::{ColumnLook, Room};
use crate::components::common::aria;
use crate::state::PageState;

#[component]
pub fn TableRow(
    cells: Vec<Cell>,
    columns: Vec<ColumnLook>,
    is_open: RwSignal<bool>,
    is_stale: Signal<bool>,
) -> impl IntoView {
    let mut cells = cells.into_iter().zip(columns);
    let (heading, _) = cells.next()?;
    let cells: Vec<(Cell, ColumnLook)> = cells.collect();
    let is_detail =
        |(cell, look): &&(Cell, ColumnLook)| matches!(look.room, Room::Desktop | Room::Detail) && !cell.text.is_empty();
    let details: Vec<(Cell, ColumnLook)> = cells.iter().filter(is_detail).cloned().collect();
    let is_phone_only = details.iter().all(|(_, look)| look.room == Room::Desktop);
    let toggle = (!details.is_empty()).then(|| {
        view! {
            <button
                class="more"
                class:on-phone=is_phone_only
                aria-label=format!("More about {}", heading.text)
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            ></button>
        }
    });
    let in_row: Vec<_> = cells.into_iter().filter(|(_, look)| look.is_in_row()).collect();
    let width = in_row.len() + 1;
    let detail = move || {
        let item = |(cell, look): (Cell, ColumnLook)| {
            view! { <div class:on-phone=look.room == Room::Desktop><dt>{look.heading}</dt><dd><Content cell is_stale /></dd></div> }
        };
        let items =
            is_open.get().then(|| details.iter().cloned().map(item).collect_view()).filter(|_| !details.is_empty())?;
        Some(view! { <tr class="detail" class:on-phone=is_phone_only><td colspan=width><dl>{items}</dl></td></tr> })
    };
    let (has_more, current) = (toggle.is_some(), heading.current.then_some("true"));
    Some(view! {
        <tr>
            <th scope="row" class:has-more=has_more aria-current=current>{toggle}<Content cell=heading is_stale /></th>
            {in_row.into_iter().map(|(cell, look)| view! { <DataCell cell look is_stale /> }).collect_view()}
        </tr>
        {detail}
    })
}

#[component]
fn DataCell(cell: Cell, look: ColumnLook, is_stale: Signal<bool>) -> impl IntoView {
    let share = cell.value.zip(look.full_bar.filter(|full| *full > 0.0)).map(|(value, full)| (value / full).max(0.0));
    let bar = share.map(|share| view! { <span class="rank-bar" style=("--share", format!("{share:.3}"))></span> });
    let (is_one_number, current) = (cell.value.is_some() && !cell.is_range, cell.current.then_some("true"));
    view! {
        <td class:number=look.is_numeric class:unbroken=is_one_number class:on-desktop=look.room == Room::Desktop aria-current=current>
            <Content cell is_stale />
            {bar}
        </td>
    }
}

#[component]
fn Content(mut cell: Cell, is_stale: Signal<bool>) -> impl IntoView {
    let detail = Some(std::mem::take(&mut cell.detail)).filter(|detail| !detail.is_empty());
    let text = match (cell.output.take(), cell.value) {
        (Some(name), value) => {
            let value = move || value.filter(|_| !is_stale.get());
            view! { <output aria-live="off" name=name data-value=value>{cell.text}</output> }.into_any()
        }
        (None, _) if cell.action.is_some() => view! { <CellAction cell class="choose" is_stale /> }.into_any(),
        (None, _) => cell.text.into_any(),
    };
    view! { {text} {detail.map(|detail| view! { <small>{format!(" {detail}")}</small> })} }
}

/// A cell's text as a link or a button, if choosing it does anything. An answer to an earlier question is not applied.
#[component]
pub fn CellAction(cell: Cell, class: &'static str, is_stale: Signal<bool>) -> impl IntoView {
    let state: PageState = expect_context();
    match cell.action {
        Some(Action::Open(address)) => view! { <a class=class href=address>{cell.text}</a> }.into_any(),
        Some(action) => {
            let press = move |_| {
                if !is_stale.get_untracked() {
                    state.act(&action);
                }
            };
            view! { <button class=class on:click=press>{cell.text}</button> }.into_any()
        }
        None => cell.text.into_any(),
    }
}
