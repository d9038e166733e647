//! The tools treat a figure that is only known within bounds as a number, and never as missing.

use endroll_tools::work::Task;

use crate::support::{parse, work};

fn verdict(task: Task, address: &str) -> String {
    work(task, &parse(address)).verdict
}

#[test]
fn a_comparison_ranks_a_bounded_build() {
    // C's range is too wide to solve exactly, and deals over four times as much as B's.
    let verdict = verdict(Task::Compare, "#/odds?min=1&max=1000&hp=20000000&b.max=2000&c.max=9000000");
    assert!(verdict.starts_with("C kills ") && verdict.ends_with(" than B."), "{verdict}");
}

#[test]
fn a_comparison_names_a_build_that_it_cannot_rank() {
    let verdict = verdict(Task::Compare, "#/odds?min=10&max=10&hp=100&b.min=20&b.max=20&c.hit=0");
    assert_eq!(verdict, "B kills 100% faster than A. C is not ranked: cannot kill.");
}

#[test]
fn losing_sooner_is_no_win() {
    let verdict =
        verdict(Task::Compare, "#/ultima/fight?party.1=spark&party.1.armor=10&foe.1=dragon&b.party.1.armor=0");
    assert!(!verdict.starts_with("B "), "{verdict}");
}

#[test]
fn a_goal_that_the_bounds_meet_is_already_met() {
    // 6.5 million a hit takes about 16 attacks.
    let verdict =
        verdict(Task::Solve, "#/odds?min=4000000&max=9000000&hp=100000000&solve=hit&figure=attacks_mean&at_most=100");
    assert!(verdict.starts_with("Already met"), "{verdict}");
}
