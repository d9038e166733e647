//! GemStone IV's creatures, the time to kill and the hunting list, from link text to report.

use endroll_model::field::search;
use endroll_model::figure::Answer;
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Place, Report, Table};

use crate::support::{after, check_hits, parse, whole_report};

const CHECKED: &str = "rules=current&uaf=226&udf=200&mm=100&target_armor=scale&target_hp=240&open_jab=60&open_other=20";

fn link(address: &str) -> Link {
    parse(&format!("#/gemstone/{address}"))
}

fn report(address: &str) -> Report {
    whole_report(&link(address))
}

fn figure(address: &str, name: &str) -> f64 {
    report(address).answer(name).value().unwrap_or_else(|| panic!("{address} has no {name}"))
}

fn warns(report: &Report, words: &str) -> bool {
    report.notices.iter().any(|notice| notice.is_warning() && notice.text.contains(words))
}

fn blocks<'a>(report: &'a Report, title: &str) -> &'a [Block] {
    &report.sections.iter().find(|section| section.title == title).unwrap_or_else(|| panic!("no {title}")).blocks
}

fn table<'a>(report: &'a Report, title: &str) -> &'a Table {
    blocks(report, title).iter().find_map(Block::as_table).unwrap()
}

fn cell<'a>(table: &'a Table, heading: &str, column: &str) -> &'a Cell {
    let row = table.rows.iter().find(|row| row[0].text == heading).unwrap_or_else(|| panic!("no {heading}"));
    &row[table.columns.iter().position(|name| name == column).unwrap()]
}

#[test]
fn a_creature_gives_its_td_by_circle_and_a_borrowed_one_is_labeled() {
    let radical = "warding?creature=triton-radical&cs=440&cva=10";
    let sorcery = format!("{radical}&sphere=sorcerer");
    assert_eq!([figure(&sorcery, "td"), figure(&sorcery, "hit_chance")], [420.0, 0.3]);
    assert_eq!(figure(&format!("{sorcery}&td_bonus=10"), "td"), 430.0);
    assert_eq!(figure(&format!("{radical}&circle=bard"), "td"), 375.0);
    assert!(!warns(&report(&format!("{radical}&circle=bard")), "borrowed"));
    assert!(warns(&report(&format!("{radical}&circle=wizard")), "Major Elemental (500s) is borrowed"));
    assert_eq!(report(&format!("{radical}&sphere=mental")).answer("hit_chance"), Answer::missing("Needs TD"));
}

#[test]
fn the_second_source_gets_its_odds_too() {
    let shepherd = report("unarmed?uaf=38&mm=100&creature=kobold-shepherd");
    let ends = table(&shepherd, "Across the creature's range");
    assert_eq!(["In play", "Test server"].map(|row| cell(ends, row, "Chance to hit").value), [Some(0.66), Some(0.5)]);
    assert!(warns(&shepherd, "test server it was 76"));
}

#[test]
fn a_pick_replaces_the_examples_defense_with_its_own_or_with_unknown() {
    let troll = whole_report(&after("#/gemstone/unarmed", "creature=stone-troll"));
    assert_eq!((troll.answer("hit_chance"), troll.answer("uaf")), (Answer::missing("Needs UDF"), Answer::Is(418.0)));
    assert_eq!(troll.verdict, "The stone troll's UDF is unknown: type it, or paste a log.");
    // 195 − 304 + the AvD of 47 against a breastplate + the roll of 4.
    assert_eq!(
        whole_report(&after("#/gemstone/weapon", "creature=ithzir-champion")).answer("endroll"),
        Answer::Is(-58.0)
    );
    assert_eq!(figure("unarmed?uaf=50", "hit_chance"), 0.5);
}

#[test]
fn an_unknown_armor_withholds_only_what_rests_on_it() {
    let kobold = report("unarmed?uaf=77&mm=50&creature=kobold");
    assert_eq!(
        (kobold.answer("hit_chance"), kobold.answer("total_max")),
        (Answer::Is(0.5), Answer::missing("Needs armor"))
    );
    assert_eq!(report("weapon?as=99&weapon=mace&creature=kobold").answer("hit_chance"), Answer::missing("Needs AvD"));
    assert_eq!(figure("weapon?as=38&avd=30&creature=kobold", "hit_chance"), 0.5);
    assert_eq!(report("warding?cs=9&sphere=sorcerer&creature=kobold").answer("hit_chance").value(), None);
    assert_eq!(figure("warding?cs=28&sphere=sorcerer&creature=kobold&cva=25", "hit_chance"), 0.5);
    assert_eq!(report("weapon?as=99&weapon=bite").answer("hit_chance").value(), None);
}

#[test]
fn a_bolt_meets_the_creatures_bolt_ds() {
    // The cyclops has 265 against melee weapons, and 148 against bolts.
    let endroll =
        |weapon: &str| figure(&format!("weapon?as=300&avd=0&roll=1&creature=cyclops&weapon={weapon}"), "endroll");
    assert_eq!(["mace", "minor-fire-906"].map(endroll), [36.0, 153.0]);
}

#[test]
fn a_typed_avd_stays_with_the_first_weapon_and_tells_or_asks_for_the_armor() {
    let picked = |avd: u8| after(&format!("#/gemstone/weapon?as=180&ds=54&avd={avd}"), "weapon=broadsword");
    assert_eq!(picked(32), link("weapon?as=180&ds=54&avd=32&weapon=broadsword&target_asg=11"));
    let unsure = whole_report(&picked(33));
    assert_eq!(
        unsure.verdict,
        "The damage needs the target's armor: pick it. This AvD fits double leather and double chain."
    );
    assert_eq!((unsure.answer("endroll"), unsure.answer("total_mean").value()), (Answer::Is(209.0), None));
    let answered = after(&picked(33).to_string(), "target_asg=14");
    assert_eq!(whole_report(&answered).answer("endroll"), Answer::Is(209.0));
}

#[test]
fn a_spell_fumbles_on_a_one() {
    let sure = report("warding?cs=300&td=180&cva=20&roll=1");
    assert_eq!(sure.answer("hit_chance"), Answer::Is(0.99));
    assert!(matches!(&blocks(&sure, "Your roll")[1], Block::Text(text) if text.starts_with("A fumble")));
    assert!(sure.notices.iter().any(|notice| notice.text.contains("inferred")));
}

#[test]
fn weapons_are_found_by_their_other_names() {
    let choices: Vec<_> = link("weapon").page.field("weapon").unwrap().choices().iter().collect();
    let found = ["battlesword", "greatsword", "waraxe"].map(|query| search(&choices, query)[0].id.as_str());
    assert_eq!(found, ["two-handed-sword", "two-handed-sword", "handaxe"]);
}

#[test]
fn no_critical_kills_a_wraith_or_a_golem() {
    let kills = |keys: &str| {
        let report =
            report(&format!("unarmed?uaf=400&udf=200&target_armor=cloth&body_part=head&tier=excellent&{keys}"));
        let is_listed = table(&report, "Criticals").rows.iter().any(|row| row[3].text.contains("Kills"));
        (is_listed, report.answer("crit_kill_chance").value().unwrap() > 0.0)
    };
    assert_eq!(
        ["creature=wraith", "creature=lava-golem", "creature=cyclops"].map(kills),
        [(false, false), (false, false), (true, true)]
    );
}

#[test]
fn check_my_hits_takes_the_damage_that_the_game_prints() {
    assert!(check_hits(&link("unarmed"), "54").text().contains("can happen"));
    assert!(check_hits(&link("unarmed"), "14").text().contains("cannot happen"));
}

#[test]
fn the_roll_and_the_penalties_in_force_are_part_of_the_answer() {
    let report = report("unarmed?uaf=200&stance=advance&right=cestus&light=bright");
    assert_eq!((report.sections[0].title.as_str(), report.sections[0].place), ("Your roll", Place::Answer));
    assert_eq!(
        report.sections[0].blocks[2],
        Block::text("In your MM: advance stance −20, UCS weapons −5, lighting +5.")
    );
}

#[test]
fn the_time_to_kill_needs_health_and_an_aimed_one_is_flagged() {
    assert_eq!(report("unarmed?uaf=200").answer("seconds_mean"), Answer::missing("Needs health"));
    assert!(warns(&report(&format!("unarmed?{CHECKED}")), "one body part"));
    let unaimed = report(&format!("unarmed?{CHECKED}&body_part=unaimed"));
    assert_eq!(unaimed.verdict, "Your punch always hits, and you kill it in about 19 s.");
    assert!(!warns(&unaimed, "one body part"));
    assert!(link("unarmed").page.field("target_hp").unwrap().parse("5001").is_err());
}

#[test]
fn the_estimate_has_a_range_until_both_chances_are_typed() {
    let ends = |keys: &str| {
        ["seconds_low", "seconds_mean", "seconds_high"].map(|name| figure(&format!("unarmed?{keys}"), name))
    };
    let [low, mean, high] = ends("uaf=226&udf=200&target_hp=240&body_part=unaimed");
    assert!(low < mean && mean < high);
    let [low, mean, high] = ends(CHECKED);
    assert!(low == mean && mean == high);
}

#[test]
fn advice_is_for_unaimed_blows() {
    let order =
        |part: &str| blocks(&report(&format!("unarmed?{CHECKED}&body_part={part}")), "Best attack order").to_vec();
    assert_eq!(order("eye"), order("unaimed"));
    let time = figure(&format!("unarmed?{CHECKED}&body_part=eye"), "order_seconds");
    assert!((17.124_736_93..18.950_131_96).contains(&time));
}

#[test]
fn a_roundtime_starts_at_the_weapons_base_and_stops_at_its_minimum() {
    let each = |keys: &str| {
        let address = format!("weapon?as=200&ds=100&weapon=broadsword&target_hp=200&{keys}");
        (figure(&address, "seconds_mean") / figure(&address, "attacks_mean")).round()
    };
    assert_eq!(["", "roundtime=7", "roundtime=2"].map(each), [5.0, 7.0, 4.0]);
}

#[test]
fn the_hunting_list_gives_the_danger_and_opens_each_fight() {
    let hunt = report("hunting?level=14&uaf=200&mm=100&my_ds=170&asg=1&area=grasslands");
    let list = table(&hunt, "Creatures");
    // A claw with AS 179 and an AvD of 41 against clothing, from a creature two levels up.
    assert_eq!(["It hits you", "Exp"].map(|column| cell(list, "Agresh bear", column).value), [Some(0.5), Some(120.0)]);
    let Some(Action::Open(address)) = &cell(list, "Agresh bear", "Creature").action else { panic!() };
    assert!(address.contains("body_part=unaimed"));
    assert_eq!(
        whole_report(&parse(address)).answer("seconds_mean").value(),
        cell(list, "Agresh bear", "Time to kill").value
    );
    assert!(list.rows.iter().all(|row| row.last().unwrap().text == "Grasslands"));
}

#[test]
fn a_doubt_goes_into_the_list_and_a_missing_attack_is_asked_for() {
    let hunt = report("hunting?level=3&uaf=60");
    assert_eq!(cell(table(&hunt, "Creatures"), "Kobold shepherd", "You hit").detail, "UDF 76 on the test server");
    let blank = report("hunting?level=3");
    assert_eq!((blank.verdict.as_str(), blank.sections.len()), ("Type your UAF under “Unarmed”.", 0));
}

#[test]
fn what_is_unknown_is_never_ranked_as_easy() {
    let hunt = report("hunting?level=55&uaf=400&my_ds=900");
    let list = table(&hunt, "Creatures");
    assert_eq!(cell(list, "Stone troll", "Exp a minute").text, "Needs UDF");
    let merits: Vec<_> = list.rows.iter().map(|row| row[1].value).collect();
    assert!(merits[0].is_some() && merits.is_sorted_by(|one, other| one >= other));
    // No table has the AvD of a bite.
    let danger = list.columns.iter().position(|name| name == "It hits you").unwrap();
    let bites: Vec<_> =
        list.rows.iter().map(|row| &row[danger]).filter(|cell| cell.detail.starts_with("Bite")).collect();
    assert!(!bites.is_empty() && bites.iter().all(|cell| cell.value.is_none()));
}
