//! GemStone IV's weapon, warding, log and table pages, from link text to report.

use endroll_model::figure::Answer;
use endroll_model::report::{Action, Block, Cell, Report, Table};
use endroll_tools::work::{Message, Request, Runner, Task};

use crate::support::parse;

const HUNT: &str = include_str!("../../../formulas/tests/data/gemstone/hunt.log");

/// Of the last build in the link.
fn report(address: &str) -> Report {
    let link = parse(address);
    link.page.quick_report(&link.build(link.build_count() - 1))
}

fn figure(address: &str, name: &str) -> f64 {
    report(address).answer(name).value().unwrap_or_else(|| panic!("{address} has no {name}"))
}

fn read_log(keys: &str, log: &str) -> Report {
    let mut runner = Runner::new(endroll_games::GAMES);
    runner.paste(vec![log.into()]);
    runner.run(&Request::new(Task::Page, &parse(&format!("#/gemstone/log?v=1&{keys}"))))
}

fn tables<'a>(report: &'a Report, title: &str) -> Vec<&'a Table> {
    let section = report.sections.iter().find(|section| section.title == title).unwrap_or_else(|| panic!("no {title}"));
    section.blocks.iter().filter_map(Block::as_table).collect()
}

fn texts(row: &[Cell]) -> Vec<&str> {
    row.iter().map(|cell| cell.text.as_str()).collect()
}

fn address(cell: &Cell) -> &str {
    if let Some(Action::Open(address)) = &cell.action { address } else { panic!("{cell:?} opens nothing") }
}

fn says(report: &Report, words: &str) -> bool {
    report.notices.iter().any(|notice| notice.text.contains(words))
}

#[test]
fn the_fixed_keys_give_the_logged_endrolls() {
    let swing = "#/gemstone/weapon?v=1&as=444&ds=695&avd=12&roll=52";
    assert_eq!([figure(swing, "endroll"), figure(swing, "hit_chance")], [-187.0, 0.0]);
    let spell = "#/gemstone/warding?v=1&cs=409&td=392&cva=0&roll=5";
    assert_eq!([figure(spell, "endroll"), figure(spell, "hit_chance")], [22.0, 0.17]);
}

#[test]
fn the_first_examples_are_the_wikis() {
    assert_eq!([figure("#/gemstone/weapon", "endroll"), figure("#/gemstone/weapon", "raw_damage")], [192.0, 46.0]);
    assert_eq!(figure("#/gemstone/warding", "cs"), 300.0);
}

#[test]
fn damage_is_withheld_with_its_reason() {
    let mean = |keys: &str| report(&format!("#/gemstone/weapon?{keys}")).answer("total_mean");
    assert_eq!(mean("as=200"), Answer::missing("No weapon"));
    assert_eq!(mean("ds=200&weapon=mace"), Answer::missing("No hit"));
    assert_eq!(mean("as=200&weapon=minor-fire-906"), Answer::missing("No table"));
    assert_eq!(mean("as=200&avd=31&df=0.4&damage_type=crush"), mean("as=200&weapon=mace"));
}

#[test]
fn a_typed_as_keeps_its_remainder_in_another_build() {
    let other = |keys: &str| figure(&format!("#/gemstone/weapon?{keys}"), "as");
    assert_eq!(other("as=400&enchant=20&b.enchant=35"), 415.0);
    assert_eq!(other("as=400&b.stance=defensive"), 200.0);
    assert_eq!(other("as=280&stance=neutral&b.stance=offensive"), 400.0);
    assert_eq!(other("as=280&stance=neutral&b.enchant=20"), 294.0);
    assert_eq!(other("as=283&stance=neutral&b.weighting=5"), 283.0);
}

#[test]
fn a_typed_avd_follows_the_weapon_in_another_build() {
    let endroll = |keys: &str| figure(&format!("#/gemstone/weapon?roll=1&{keys}"), "endroll") - 1.0;
    assert_eq!(endroll("avd=39&weapon=broadsword&b.weapon=dagger"), 28.0);
    assert_eq!(endroll("avd=39&b.weapon=dagger"), 25.0);
}

#[test]
fn a_cva_or_avd_seen_with_no_armor_named_gives_way_to_the_armors_own() {
    // Chain mail has a CvA of 1 and full plate of −13. A mace has an AvD of 42 against the one and 18 against the other.
    let endroll = |address: &str| figure(&format!("#/gemstone/{address}&roll=1&b.target_asg=20"), "endroll") - 1.0;
    assert_eq!(endroll("warding?cva=1"), -13.0);
    assert_eq!(endroll("warding?cva=4&target_asg=13"), -10.0);
    assert_eq!(endroll("weapon?weapon=mace&avd=42"), 18.0);
    assert_eq!(endroll("weapon?weapon=mace&avd=45&target_asg=13"), 21.0);
    assert_eq!(figure("#/gemstone/warding?cva=1&roll=1&b.cs=10", "endroll"), 12.0);
}

#[test]
fn a_typed_cs_and_td_keep_their_remainders_in_another_build() {
    let address = "#/gemstone/warding?cs=300&td=250&level=50&circle_ranks=50&b.circle_ranks=54&b.elemental_td=15";
    assert_eq!([figure(address, "cs"), figure(address, "td")], [303.0, 257.0]);
}

#[test]
fn a_creature_gives_the_odds_at_both_ends_of_its_range() {
    let unarmed = report("#/gemstone/unarmed?uaf=190&mm=100&creature=cyclops");
    let ends: Vec<_> =
        tables(&unarmed, "Across the creature's range")[0].rows.iter().map(|row| texts(&row[1..3])).collect();
    assert_eq!(ends, [["190", "100%"], ["240", "79%"], ["290", "65%"]]);
    assert!(says(&unarmed, "players' observations"));

    let weapon = report("#/gemstone/weapon?as=300&weapon=broadsword&creature=aivren");
    let ends: Vec<_> =
        tables(&weapon, "Across the creature's range")[0].rows.iter().map(|row| texts(&row[1..3])).collect();
    assert_eq!(ends, [["300", "33%"], ["350", "0%"], ["400", "0%"]]);
}

#[test]
fn a_typed_value_wins_over_a_creature() {
    assert_eq!(figure("#/gemstone/unarmed?uaf=100&mm=100&creature=cyclops&udf=200", "hit_chance"), 0.5);
}

#[test]
fn every_roll_of_a_log_opens_in_its_calculator_with_the_same_endroll() {
    let log = read_log("", HUNT);
    let counts = ["rolls_found", "rolls_mismatched", "rolls_unreadable"].map(|name| log.answer(name).value());
    assert_eq!(counts, [Some(9.0), Some(1.0), Some(0.0)]);
    let endrolls: Vec<f64> =
        tables(&log, "Rolls")[0].rows.iter().map(|row| figure(address(&row[1]), "endroll")).collect();
    assert_eq!(endrolls, [116.0, 154.0, 348.0, 53.0, 101.0, -33.0, 233.0, 146.0, -117.0]);
}

#[test]
fn a_logged_weapon_is_named_only_where_its_avd_fits_one_armor() {
    let opened = |avd: i32| {
        let text = format!("You swing a steel mace at Ayla! AS: 9 vs DS: 9 with AvD: {avd} + d100 roll: 0 = {avd}");
        address(&tables(&read_log("", &text), "Rolls")[0].rows[0][1]).to_owned()
    };
    assert!(opened(42).ends_with("&weapon=mace&target_asg=13"));
    assert!(!opened(31).contains("weapon=") && !opened(31).contains("Ayla"));
}

#[test]
fn a_logged_weapon_is_named_by_whole_words() {
    let opens_lance = |weapon: &str| {
        let text = format!("You swing a {weapon} at Ayla! AS: 9 vs DS: 9 with AvD: 53 + d100 roll: 1 = 54");
        address(&tables(&read_log("", &text), "Rolls")[0].rows[0][1]).contains("weapon=lance")
    };
    assert_eq!(["well-balanced lance", "well-balanced warblade"].map(opens_lance), [true, false]);
}

#[test]
fn a_target_carries_its_mean_mm_and_udf_into_the_calculator() {
    let log = read_log("", HUNT);
    let troll = &tables(&log, "Unarmed rolls")[1].rows[0];
    assert_eq!(texts(troll), ["Cave troll", "495.5", "320", "108.5", "2", "2", "1.9", "59.5", "119"]);
    assert_eq!(address(&troll[0]), "#/gemstone/unarmed?v=1&uaf=496&udf=320&mm=109&creature=cave-troll");
}

#[test]
fn a_log_of_bare_rolls_is_summed_up_all_the_same() {
    let log = read_log("", "UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171");
    assert_eq!(log.sentence, "The attacks hit on 1 of 1 roll, against 1 expected. MM was 89, mean 89.");
    assert!(says(&read_log("", "Hello."), "No roll"));
    assert!(read_log("", " \n").notices.is_empty());
}

#[test]
fn a_long_list_comes_a_stretch_at_a_time() {
    let text = "CS: +409 - TD: +392 + CvA: 0 + d100: +5 == +22\n".repeat(2_500);
    let lines = |keys: &str| {
        let log = read_log(keys, &text);
        let rows = &tables(&log, "Rolls")[0].rows;
        (rows[0][0].value.unwrap(), rows.len())
    };
    assert_eq!(["", "first_roll=1001", "first_roll=9999"].map(lines), [(1.0, 1000), (1001.0, 1000), (2001.0, 500)]);
}

#[test]
fn a_long_log_reports_progress_and_is_read_once() {
    let ticks = std::cell::Cell::new(0.0);
    let now = || ticks.replace(ticks.get() + 100.0);
    let start =
        || Message::from_bytes(&Message::Start(Request::new(Task::Page, &parse("#/gemstone/log"))).to_bytes()).unwrap();
    let mut runner = Runner::new(endroll_games::GAMES);
    runner.paste(vec![HUNT.repeat(150).into(), HUNT.repeat(50).into()]);
    let (mut reply, mut slices) = (runner.handle(start(), &now), 1);
    while reply.progress.is_some() {
        (reply, slices) = (runner.handle(Message::Continue(Task::Page), &now), slices + 1);
    }
    assert!(slices > 3);
    assert_eq!(reply.report.as_ref().unwrap().answer("rolls_found"), Answer::Is(1800.0));
    assert_eq!(runner.handle(start(), &now), reply);
}

#[test]
fn the_critical_tables_can_be_searched_by_several_words() {
    let page = report("#/gemstone/tables");
    let criticals = tables(&page, "Criticals")[0];
    let ranks: Vec<_> =
        criticals.arrange("punch head kills", None).iter().map(|&row| &criticals.rows[row][2].text).collect();
    assert_eq!(ranks, ["8", "9", "10", "11"]);
}

#[test]
fn a_penalty_lowers_a_typed_uaf_with_no_training_filled_in() {
    let other = |keys: &str| figure(&format!("#/gemstone/unarmed?v=1&{keys}"), "uaf");
    assert_eq!(other("uaf=418&b.uaf_bonus=-20"), 398.0);
    assert_eq!(other("uaf=418&str_bonus=-10&b.brawling=1"), 420.0);
    assert_eq!(other("uaf=10&b.uaf_bonus=-20"), 0.0);
}
