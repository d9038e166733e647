//! `#/maple/tables`.

use endroll_model::report::Table;

use crate::support::Opened;

/// The rest of each row that starts with `heading`.
fn rows<'a>(table: &'a Table, heading: &str) -> Vec<Vec<&'a str>> {
    let rows = table.rows.iter().filter(|row| row[0].text == heading);
    rows.map(|row| row[1..].iter().map(|cell| cell.text.as_str()).collect()).collect()
}

#[test]
fn the_tables_show_where_the_rule_sets_part() {
    let opened = Opened::at("#/maple/tables?v=1&job=232&level=20&table.combo=20");
    assert_eq!(rows(opened.table("level"), "50"), [["70%", "70%", "80%"]]);
    assert_eq!(rows(opened.table("combo"), "4"), [["125%", "126%", "131%"]]);
    assert_eq!(rows(opened.table("weapons"), "Spear"), [["STR, DEX", "3.0", "5.0", "60%"]]);

    let first_two =
        |skill| rows(opened.table("targets"), skill).into_iter().map(|row| [row[0], row[1]]).collect::<Vec<_>>();
    assert_eq!(first_two("Iron Arrow"), [["1", "0.9"]]);
    assert_eq!(first_two("Arrow Bomb"), [["1.3", "1.3"], ["0.5", "1.3"]]);
    assert_eq!(first_two("Slash Blast's Final Attack"), [["0.667", "0.222"], ["1", "0.33"]]);
}
