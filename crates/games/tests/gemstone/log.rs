//! The hunt report, what is learned from a log, its long lists, and INFO and SKILLS.

use endroll_games::GAMES;
use endroll_model::job::ListView;
use endroll_model::layout::{Part, Paste};
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Lesson, Report, Table};
use endroll_tools::editor::Editor;
use endroll_tools::saved::Saved;
use endroll_tools::visits;
use endroll_tools::work::{Request, Runner, Task};

use crate::support::parse;

const EXAMPLE: &str = include_str!("../../src/gemstone/log/example.txt");

fn read(log: &str, keys: &str, list_views: Vec<ListView>) -> Report {
    let mut runner = Runner::new(GAMES);
    runner.paste(vec![log.into()]);
    runner.run(&Request { list_views, ..Request::new(Task::Page, &parse(&format!("#/gemstone/log?v=1&{keys}"))) })
}

fn lesson(log: &str) -> Lesson {
    let lesson = |block: &Block| match block {
        Block::Buttons(cells) => match &cells[0].action {
            Some(Action::Learn(lesson)) => Some(lesson.clone()),
            _ => None,
        },
        _ => None,
    };
    read(log, "", Vec::new()).blocks().find_map(lesson).unwrap()
}

/// After an export and an import.
fn saved_from(log: &str) -> Saved {
    let mut saved = Saved::default();
    saved.learn(&lesson(log));
    saved.learn(&lesson(log));
    Saved::from_json(&saved.to_json()).unwrap()
}

#[test]
fn the_hunt_report_leads_with_kills_and_time() {
    let report = read(EXAMPLE, "", Vec::new());
    let names =
        ["kills", "seconds_per_kill", "damage_dealt", "damage_taken", "tier_ups", "attacks_stopped", "rolls_yours"];
    // The three fights take 9, 12 and 14 seconds.
    let expected = [3.0, 35.0 / 3.0, 460.0, 26.0, 6.0, 1.0, 13.0];
    assert_eq!(names.map(|name| report.answer(name).value().unwrap()), expected);
    assert!(report.verdict.starts_with("You killed 3 creatures"), "{}", report.verdict);
}

#[test]
fn a_log_with_no_roll_can_still_tell_of_a_fumble() {
    let report = read("You gesture at an orc.\nd100 == 1 FUMBLE!", "", Vec::new());
    assert_eq!(["fumbles", "rolls_found"].map(|name| report.answer(name).value()), [Some(1.0), Some(0.0)]);
}

#[test]
fn a_learned_creature_carries_its_number_into_the_link() {
    let saved = saved_from(EXAMPLE);
    assert_eq!(saved.entries.len(), 3);
    let link = parse("#/gemstone/unarmed?v=1&uaf=400&creature=kobold&udf=50");
    let picker = link.page.field("creature").unwrap();
    let choices = saved.learned_choices(link.page, picker, GAMES);
    assert_eq!(choices.iter().map(|it| &*it.label).collect::<Vec<_>>(), ["Triton radical", "War griffin"]);
    let mut editor = Editor::new(link, Vec::new());
    editor.pick(picker, &[vec![picker.cleared()], choices[1].sets.clone()].concat());
    assert_eq!(*editor.link(), parse("#/gemstone/unarmed?v=1&uaf=400&creature=war-griffin&udf=327"));

    let link = parse("#/gemstone/warding?v=1&cs=400&creature=kobold&td=9");
    let choice = saved.learned_choices(link.page, picker, GAMES).remove(0);
    let mut editor = Editor::new(link, Vec::new());
    editor.pick(picker, &[vec![picker.cleared()], choice.sets].concat());
    assert_eq!(*editor.link(), parse("#/gemstone/warding?v=1&cs=400&creature=triton-radical&td=392"));
}

#[test]
fn the_character_keeps_its_gear_and_gains_the_measured_numbers() {
    let measured = parse(&lesson(EXAMPLE).character);
    let own = parse("#/gemstone/unarmed?v=1&right=cestus&mm=50&creature=kobold&target_hp=9");
    // 4 of 5 jabs prompt. The two other hits below excellent are too few.
    let expected = "#/gemstone/unarmed?v=1&right=cestus&uaf=406&mm=96&open_jab=80&creature=triton-radical&udf=362";
    assert_eq!(visits::taught(Some(own), &measured), parse(expected));
}

#[test]
fn the_hunting_list_uses_a_learned_defense() {
    let jab = "You attempt to jab a kobold! UAF: 90 vs UDF: 9000 = 0.010 * MM: 100 + d100: 1 = 2";
    let link = parse("#/gemstone/hunting?v=1&level=1&uaf=200&mm=100");
    let kobold = |own_targets: Vec<String>| {
        let report = Runner::new(GAMES).run(&Request { own_targets, ..Request::new(Task::Page, &link) });
        let mut rows = report.blocks().filter_map(Block::as_table).flat_map(|table| &table.rows);
        let row = rows.find(|row| row[0].text == "Kobold").unwrap();
        row.iter().any(|cell| cell.text == "2%")
    };
    assert_eq!([kobold(Vec::new()), kobold(saved_from(jab).learned_links(link.page))], [false, true]);
}

#[test]
fn search_sort_and_csv_cover_every_row_of_a_long_list() {
    let cast = |cs: i32| format!("CS: +{cs} - TD: +{cs} + CvA: 0 + d100: +5 == +5\n");
    let log: String = (1..=2_500).map(cast).collect();
    let list = |keys: &str, search: &str, order| -> Table {
        let view = ListView { list: "first_roll".to_owned(), search: search.to_owned(), order, wants_csv: true };
        read(&log, keys, vec![view]).blocks().filter_map(Block::as_table).last().unwrap().clone()
    };
    let lines = |table: &Table| table.rows.iter().map(|row| row[0].value.unwrap()).collect::<Vec<_>>();
    assert_eq!(lines(&list("", "+2499", None)), [2499.0]);
    let descending = list("first_roll=1001", "", Some((0, true)));
    assert_eq!(lines(&descending)[..2], [1500.0, 1499.0]);
    assert!(descending.rows[0][1].action.is_some());
    let csv = descending.whole_csv.unwrap();
    assert_eq!((csv.lines().count(), &csv.lines().nth(1).unwrap()[..5]), (2_501, "2500,"));
}

const CHARACTER: &str = "Gender: Female    Age: 35    Expr: 1,234,567    Level:  40
    Strength (STR):    90 (20)    ...   96 (23)
     Agility (AGI):    80 (15)    ...   80 (15)
      Wisdom (WIS):    70 (10)    ...   70 (10)
 Ayla (at level 40), your current skill bonuses and ranks (including all modifiers) are:
  Combat Maneuvers...................|     140      40
  Blunt Weapons......................|     182      82
  Brawling...........................|     180      80
  Minor Spiritual....................|              12
  Cleric.............................|              40";

fn pasted(address: &str, text: &str) -> Result<Link, String> {
    fn find(parts: &'static [Part]) -> Option<&'static Paste> {
        parts.iter().find_map(|part| match part {
            Part::Paste(paste) => Some(*paste),
            Part::Fold(_, parts) => find(parts),
            _ => None,
        })
    }
    let link = parse(address);
    let paste = link.page.layout.groups.iter().find_map(|group| find(group.parts)).unwrap();
    let mut editor = Editor::new(link, Vec::new());
    editor.fill(&(paste.read)(text)?.0);
    Ok(editor.link().clone())
}

#[test]
fn info_and_skills_build_each_attack() {
    let total = |page: &str, key: &str| {
        let link = pasted(&format!("#/gemstone/{page}?v=1&{key}=1"), CHARACTER).unwrap();
        link.inputs().number(link.page.field(key).unwrap()).unwrap() as i32
    };
    assert_eq!(total("unarmed", "uaf"), 2 * 80 + 40 / 2 + 23 / 2 + 15 / 2);
    assert_eq!(total("weapon", "as"), 182 + 23 + 40 / 2);
    assert_eq!([total("warding", "cs"), total("hunting", "cs")], [3 * 40 + 40 + 12 / 3 + 10; 2]);
    assert!(pasted("#/gemstone/unarmed?v=1", CHARACTER).unwrap().to_string().contains("rules=current"));
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let refusal = |text: &str| pasted("#/gemstone/unarmed?v=1", text).unwrap_err();
    assert!(refusal("You rest.").contains("not what INFO or SKILLS prints"));
    assert!(refusal("Brawling.....|  1  5000").contains("Brawling ranks of 5,000"));
}

#[test]
fn a_weapon_is_learned_with_the_avd_that_it_had() {
    let log =
        "You swing a broadsword at a hunter troll!\n  AS: +200 vs DS: +170 with AvD: +25 + d100 roll: +50 = +105\n";
    let link = parse(&lesson(log).character);
    // 200 − 170 + 25 + d100 passes 100 on a roll of 46 or more.
    assert_eq!(link.page.quick_report(&link.inputs()).answer("hit_chance").value(), Some(0.55));
}
