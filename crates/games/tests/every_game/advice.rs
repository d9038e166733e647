//! Advice is something that this character can do, and a verdict leaves out no danger.

use endroll_model::report::Block;
use endroll_tools::tool::Tool;
use endroll_tools::work::Task;

use crate::support::{parse, whole_report, work};

/// The first cell of each row, under each table's caption.
fn helps(address: &str) -> Vec<(String, String)> {
    let mut link = parse(address);
    Tool::Helps.open(&mut link);
    let report = work(Task::Helps, &link);
    let tables = report.blocks().filter_map(Block::as_table);
    tables.flat_map(|table| table.rows.iter().map(|row| (table.caption.clone(), row[0].text.clone()))).collect()
}

const SWORDSMAN: &str = "#/gemstone/weapon?v=1&as=250&weapon=broadsword&body_part=unaimed&creature=hunter-troll";

#[test]
fn a_swordsman_is_judged_by_time_and_is_not_handed_a_bow() {
    let mut link = parse(SWORDSMAN);
    Tool::Helps.open(&mut link);
    assert_eq!(link.study.figure.unwrap().name, "seconds_mean");
    let rows = helps(SWORDSMAN);
    assert!(rows.iter().all(|(_, change)| !change.contains("bow")), "{rows:?}");
    assert!(rows.contains(&("If you can weaken the target".to_owned(), "−10 DS".to_owned())), "{rows:?}");
}

#[test]
fn an_archer_is_asked_for_an_as_before_anything_is_ranked() {
    let report = whole_report(&parse("#/gemstone/hunting?v=1&level=40&weapon=long-bow&weapon_ranks=82"));
    assert!(report.verdict.starts_with("Type your AS") && report.sections.is_empty());
}
