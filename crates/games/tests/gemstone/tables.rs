use crate::open;

#[test]
fn the_critical_tables_can_be_searched_by_several_words() {
    let page = open("tables");
    let criticals = page.table("criticals");
    let found = criticals.arrange("punch head kills", None);
    let ranks: Vec<_> = found.iter().map(|&row| criticals.cell(row, "Rank").unwrap().text.as_str()).collect();
    assert_eq!(ranks, ["8", "9", "10", "11"]);
    assert_eq!(criticals.arrange("lightning leg", None).len(), 10);
}

#[test]
fn the_undead_are_marked() {
    assert_eq!(open("tables").cell("creatures", "Zombie", "Creature").detail, "Undead");
}
