//! Which rows and columns of a table are shown.

use endroll_model::report::{Cell, Column, Table, TableView};

fn columns() -> Vec<Column<'static, i64>> {
    vec![
        Column::new("Name", |row| Cell::text(format!("Row {row}"))),
        Column::new("Same", |_| Cell::text("Always")),
        Column::new("Double", |row| Cell::whole(2 * row)),
        Column::new("Square", |row| Cell::whole(row * row)),
        Column::new("Rest", |row| Cell::whole(row % 7)).deciding(),
        Column::new("Aside", |row| Cell::whole(-row)).in_detail(),
    ]
}

#[test]
fn a_ranked_list_keeps_its_heading_and_its_deciding_column_and_drops_what_never_differs() {
    let table = Table::of(&[1, 2, 3], &columns());
    let ranked = table.ranking();
    assert_eq!([ranked.columns_within(3), ranked.columns_within(6)], [vec![0, 2, 4], vec![0, 2, 3, 4]]);
}

#[test]
fn an_unranked_table_keeps_every_column_unless_one_decides() {
    assert_eq!(Table::of(&[1, 2, 3], &columns()[..4]).columns_within(3), [0, 1, 2, 3]);
    assert_eq!(Table::of(&[1, 2, 3], &columns()).columns_within(3), [0, 2, 4]);
}

#[test]
fn a_long_table_gives_the_rows_that_the_whole_one_would() {
    let rows: Vec<i64> = (0..2_500).collect();
    let view =
        TableView { id: "rows".into(), search: "row 1".into(), order: Some((4, true)), more: 5, wants_csv: true };
    let whole = Table::of(&rows, &columns());
    let found: Vec<_> =
        whole.arrange(&view.search, view.order).into_iter().map(|row| whole.rows[row].clone()).collect();
    let long = Table::long("rows", &rows, &columns(), &[view]);
    assert_eq!(long.rows, found[..15]);
    let excerpt = long.excerpt.unwrap();
    assert_eq!((excerpt.found, excerpt.csv), (found.len(), Some(Table { rows: found, ..whole }.csv())));
}
