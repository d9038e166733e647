//! What the tools advise.

use endroll_model::report::{Block, Report};
use endroll_tools::work::{Request, Runner, Task};

use crate::toy::{GAMES, link};

fn work(task: Task, address: &str) -> Report {
    Runner::new(GAMES).run(&Request::new(task, &link(address)))
}

fn changes(report: &Report) -> Vec<&str> {
    report.blocks().filter_map(Block::as_table).flat_map(|table| &table.rows).map(|row| row[0].text.as_str()).collect()
}

#[test]
fn only_an_illegal_choice_is_dropped_though_every_choice_changes_a_warning() {
    let helps = |level| work(Task::Helps, &format!("#/toy/fight?v=1&level={level}&str=10&figure=power"));
    assert!(changes(&helps(9)).contains(&"Weapon: club"));
    assert!(changes(&helps(10)).contains(&"Weapon: axe"));
}

#[test]
fn a_field_of_the_sheet_is_advised_where_it_helps_and_is_not_named_where_it_does_not() {
    let report = work(Task::Helps, "#/toy/fight?v=1&str=10&monster=wolf");
    // Wolves have 90 HP: 9 blows of 10, and 8 of 12.
    assert!(changes(&report).contains(&"+2 Strength"));
    assert!(!format!("{report:?}").contains("Charm"));
}

#[test]
fn a_goal_is_reached_or_the_field_is_said_to_have_no_bearing() {
    let solve = |key| work(Task::Solve, &format!("#/toy/fight?v=1&str=10&monster=wolf&solve={key}&at_most=2"));
    assert_eq!(solve("str").verdict, "You need Strength 45 or more.");
    assert_eq!(solve("charm").verdict, "Charm does not change “Blows to kill”.");
}

#[test]
fn builds_are_compared_on_a_list_by_its_figure() {
    // 2 + 9 + 40 blows, against 1 + 5 + 20.
    let report = work(Task::Compare, "#/toy/hunt?v=1&str=10&b.str=20");
    assert_eq!([report.answer("all_blows").value(), report.answer("b.all_blows").value()], [Some(51.0), Some(26.0)]);
    assert_eq!(report.verdict, "B hunts 96% faster than A.");
}
