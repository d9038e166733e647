//! The log page: the hunt report, and the links from its rolls.

use endroll_games::GAMES;
use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::report::{Cell, Table, TableView};
use endroll_tools::work::{Message, Request, Runner, Task};

use crate::support::{Opened, assert_sound, parse};

pub(crate) const EXAMPLE: &str = include_str!("../../src/gemstone/pages/log/example.txt");
const HUNT: &str = include_str!("../../../formulas/tests/data/gemstone/hunt.log");

/// The page of this link, with a log pasted into it.
pub(crate) fn reading(link: &Link, log: &str, views: Vec<TableView>) -> Opened {
    let mut runner = Runner::new(GAMES);
    runner.paste(vec![log.to_owned()]);
    let report = runner.run(&Request { views, ..Request::new(Task::Page, link) });
    assert_sound(link, &report);
    Opened { link: link.clone(), report }
}

fn read(log: &str) -> Opened {
    reading(&parse("#/gemstone/log?v=1"), log, Vec::new())
}

fn first_roll_of(log: &str) -> Opened {
    let page = read(log);
    page.choosing(page.table("rolls").cell(0, "Roll").unwrap())
}

#[test]
fn the_hunt_report_leads_with_kills_and_time() {
    let page = read(EXAMPLE);
    let names =
        ["kills", "seconds_per_kill", "damage_dealt", "damage_taken", "tier_ups", "attacks_stopped", "rolls_yours"];
    // The three fights take 9, 12 and 14 seconds.
    assert_eq!(names.map(|name| page.figure(name)), [3.0, 35.0 / 3.0, 460.0, 26.0, 6.0, 1.0, 13.0]);
    assert_eq!(page.report.verdict, "You killed 3 creatures, and took 26 damage.");
    assert_eq!(page.cell("creatures", "Triton radical", "Kills").value, Some(2.0));
}

#[test]
fn no_list_shows_more_than_six_columns() {
    let page = read(&format!("{EXAMPLE}{HUNT}[SMR result: 120 (Open d100: 80)]\nUAF: 1 vs"));
    let widest = page.report.sections.iter().flat_map(|it| it.tables()).map(|it| it.columns_within(usize::MAX).len());
    assert_eq!(widest.max(), Some(6));
}

#[test]
fn damage_with_no_owner_is_reported_apart() {
    let page = read("Brambles wind about a cave troll.\n... 25 points of damage!");
    assert_eq!(["damage_dealt", "damage_taken", "damage_unclear"].map(|name| page.figure(name)), [0.0, 0.0, 25.0]);
    assert!(page.says("leaves 25 damage unclear") && !page.report.verdict.is_empty());
}

#[test]
fn a_log_with_no_roll_can_still_tell_of_a_fumble() {
    let page = read("You gesture at an orc.\nd100 == 1 FUMBLE!");
    assert_eq!(["fumbles", "rolls_found"].map(|name| page.figure(name)), [1.0, 0.0]);
}

#[test]
fn text_that_tells_of_no_fight_says_so() {
    assert!(read("Hello.").report.verdict.starts_with("No roll"));
    let blank = read(" \n");
    assert!(blank.report.verdict.starts_with("Paste a log") && blank.report.sections.is_empty());
    assert_eq!(blank.answer("kills"), Answer::Irrelevant);
}

#[test]
fn a_log_of_bare_rolls_is_summed_up_all_the_same() {
    let page = read("UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171");
    assert_eq!(page.report.verdict, "The attacks hit on 1 of 1 roll, where the odds gave 1. MM averaged 89.");
}

#[test]
fn every_roll_of_a_log_opens_in_its_calculator_with_the_same_endroll() {
    let page = read(HUNT);
    assert_eq!(["rolls_found", "rolls_mismatched", "rolls_unreadable"].map(|name| page.figure(name)), [9.0, 1.0, 0.0]);
    let endrolls: Vec<f64> =
        (0..9).map(|row| page.choosing(page.table("rolls").cell(row, "Roll").unwrap()).figure("endroll")).collect();
    assert_eq!(endrolls, [116.0, 154.0, 348.0, 53.0, 101.0, -33.0, 233.0, 146.0, -117.0]);
}

#[test]
fn a_logged_weapon_comes_with_the_armor_that_its_avd_tells() {
    let opened = |weapon: &str, avd: i32| {
        let log = format!("You swing a {weapon} at Ayla! AS: 9 vs DS: 9 with AvD: {avd} + d100 roll: 1 = {}", avd + 1);
        first_roll_of(&log).link.to_string()
    };
    let has = |link: String, keys: [&str; 2]| keys.map(|key| link.contains(key));
    assert_eq!(has(opened("steel mace", 42), ["weapon=mace", "target_asg=13"]), [true; 2]);
    assert_eq!(has(opened("steel mace", 31), ["target_asg=unknown", "Ayla"]), [true, false]);
    assert_eq!(has(opened("steel mace", 99), ["weapon=", "target_asg"]), [false; 2]);
    assert!(opened("well-balanced lance", 53).contains("weapon=lance"));
    assert!(!opened("well-balanced warblade", 53).contains("weapon=lance"));
}

#[test]
fn a_target_carries_its_mean_mm_and_udf_into_the_calculator() {
    let page = read(HUNT);
    let by_target = page.report.section("unarmed").unwrap().tables().nth(1).unwrap();
    let cell = |heading| by_target.cell(0, heading).unwrap();
    assert_eq!(["Target", "UAF", "UDF", "MM"].map(|it| &*cell(it).text), ["Cave troll", "495.5", "320", "108.5"]);
    assert_eq!(
        page.choosing(cell("Target")).link,
        parse("#/gemstone/unarmed?v=1&uaf=496&udf=320&mm=109&creature=cave-troll")
    );
}

#[test]
fn search_sort_and_csv_cover_every_row_of_a_long_list() {
    let log: String = (1..=2_500).map(|cs| format!("CS: +{cs} - TD: +{cs} + CvA: 0 + d100: +5 == +5\n")).collect();
    let list = |keys: &str, search: &str, order| -> Table {
        let view = TableView { id: "rolls".to_owned(), search: search.to_owned(), order, more: 0, wants_csv: true };
        reading(&parse(&format!("#/gemstone/log?v=1&{keys}")), &log, vec![view]).table("rolls").clone()
    };
    let line = |cells: &Vec<Cell>| cells[0].value.unwrap();
    let lines = |table: &Table| table.rows.iter().map(line).collect::<Vec<_>>();
    assert_eq!(lines(&list("", "+2499", None)), [2499.0]);
    assert_eq!(lines(&list("first_roll=2499", "", None)), [2499.0, 2500.0]);
    assert_eq!(lines(&list("first_roll=9999", "", None)), [2500.0]);
    let descending = list("", "", Some((0, true)));
    assert_eq!((lines(&descending)[0], descending.rows.len()), (2500.0, 10));
    let csv = descending.excerpt.unwrap().csv.unwrap();
    assert_eq!((csv.lines().count(), &csv.lines().nth(1).unwrap()[..5]), (2_501, "2500,"));
}

#[test]
fn a_long_log_reports_progress_and_is_read_once() {
    let ticks = std::cell::Cell::new(0.0);
    let now = || ticks.replace(ticks.get() + 100.0);
    let start = || Message::Start(Request::new(Task::Page, &parse("#/gemstone/log")));
    let mut runner = Runner::new(GAMES);
    runner.paste(vec![HUNT.repeat(150), HUNT.repeat(50)]);
    let (mut reply, mut shares) = (runner.handle(start(), &now), Vec::new());
    while let Some(share) = reply.progress {
        shares.push(share);
        reply = runner.handle(Message::Continue(Task::Page), &now);
    }
    assert!(shares.len() > 3 && shares.is_sorted() && shares.last() == Some(&1.0));
    assert_eq!(reply.report.as_ref().unwrap().answer("rolls_found"), Answer::Is(1800.0));
    assert_eq!(runner.handle(start(), &now), reply);
}
