//! `#/maple/training`.

use std::collections::BTreeSet;

use endroll_games::GAMES;
use endroll_model::report::Cell;
use endroll_tools::work::{Request, Runner, Task};

use crate::characters::random_characters;
use crate::support::{Opened, Player, parse};

const FIGHTER: &str = "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&skill=1001004";

fn training(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/training?v=1&{keys}"))
}

#[test]
fn the_first_row_is_the_verdict_and_opens_its_own_fight() {
    for keys in random_characters(22, 8) {
        let list = training(&format!("{keys}&list.spawning=1"));
        let table = list.table("monsters");
        assert!(list.report.verdict.contains(&table.rows[0][0].text), "{keys}");
        let (low, high) = list.choosing(&table.rows[0][0]).answer("attacks_mean").bounds().unwrap();
        let listed = table.cell(0, "Hits to kill").unwrap().value.unwrap();
        assert!((0.989 * low..=1.011 * high).contains(&listed), "{keys}: {listed} against {low}");
    }
}

#[test]
fn a_deadly_first_row_is_followed_by_the_best_safe_one() {
    let list = training(&format!("{FIGHTER}&hp=60&wdef=0&list.spawning=1"));
    assert!(list.report.sentence.starts_with("It can kill you in one hit. The best that cannot is"));
    assert_eq!(training(&format!("{FIGHTER}&hp=30000&list.spawning=1")).report.sentence, "");
}

#[test]
fn an_edited_monster_is_listed_once_with_its_own_numbers() {
    let exp = |opened: &Opened| opened.cell("monsters", "Hector", "EXP per attack").value.unwrap();
    let mut player = Player::at(&format!("#/maple/damage?v=1&{FIGHTER}&monster=5130104"));
    let edited = player.enter("monster.exp=1700").go_to("maple/training").sees();
    assert_eq!(edited.table("monsters").rows.iter().filter(|row| row[0].text == "Hector").count(), 1);
    // The table's Hector gives 170.
    assert!((exp(&edited) / exp(&training(FIGHTER)) - 10.0).abs() < 1e-9);
}

fn names(keys: &str) -> Vec<Cell> {
    training(&format!("{FIGHTER}&{keys}")).table("monsters").rows.iter().map(|row| row[0].clone()).collect()
}

fn has(list: &[Cell], name: &str) -> bool {
    list.iter().any(|cell| cell.text == name)
}

#[test]
fn hectors_row_has_the_worked_examples_whatever_was_typed_over_another_monster() {
    let list =
        training(&format!("{FIGHTER}&monster=100100&monster.hp=1&monster.cancel=1&darkness=1&hp=221&wdef=280&mdef=50"));
    let texts =
        ["Level", "Hit chance", "Worst hit"].map(|heading| list.cell("monsters", "Hector", heading).whole_text());
    assert_eq!(texts, ["55", "71.4%", "221 (can kill you)"]);
    let fight = list.choosing(list.cell("monsters", "Hector", "Monster"));
    assert_eq!(["line_min", "line_max"].map(|name| fight.figure(name)), [1060.0, 2053.0]);
}

#[test]
fn the_list_is_filtered() {
    assert!(has(&names("list.group=all&list.max_level=20"), "Zoo Snail"));
    assert!(!has(&names("list.group=all&list.max_level=20&list.spawning=1"), "Zoo Snail"));
    let bosses = names("list.min_level=40&list.max_level=60&list.group=regional&list.bosses=only");
    assert!(bosses.len() > 1 && bosses.iter().all(|it| it.detail.contains("boss") && it.detail.contains("regional")));
    assert_eq!(training("list.min_level=60&list.max_level=50").report.verdict, "No monster passes these filters.");
}

#[test]
fn the_list_keeps_freaks_for_the_whole_table_and_tells_twins_apart() {
    let [world, open, all] = ["list.group=world", "list.group=open", "list.group=all"].map(names);
    assert!(has(&all, "Fairy 1") && !has(&world, "Fairy 1") && has(&world, "Goby"));
    assert!(has(&open, "Dreamy Ghost") && !has(&world, "Dreamy Ghost"));
    // `monsters.csv` has 573 world and regional monsters that are no bosses.
    assert_eq!(open.iter().map(|cell| (&cell.text, &cell.detail)).collect::<BTreeSet<_>>().len(), 573 - 9);
}

#[test]
fn an_untimed_skill_is_ranked_by_attack_and_an_unknown_one_is_not_ranked() {
    let panic =
        training("job=111&level=80&weapon=sword-2h&str=350&atk=90&skill=1111003&combo=30&orbs=5&list.max_level=20");
    assert!(panic.report.verdict.ends_with("EXP per attack.") && panic.says("Nobody has timed"));
    let blank_shot = training("job=520&level=40&weapon=gun&atk=50&skill=5201004");
    assert!(blank_shot.report.verdict.starts_with("No source gives Blank Shot's mastery"));
}

#[test]
fn a_saved_monster_is_listed_under_its_name_and_opens_with_its_numbers() {
    let link = parse(&format!("#/maple/training?v=1&{FIGHTER}"));
    let own_targets =
        ["monster=5130104&monster.exp=99999&monster.name=Mine", "monster.hp=10&monster.exp=9&monster.name=New"];
    let own_targets = own_targets.map(|keys| format!("#/maple/damage?v=1&{keys}")).to_vec();
    let report = Runner::new(GAMES).run(&Request { own_targets, ..Request::new(Task::Page, &link) });
    let list = Opened { link, report };
    assert!(list.report.verdict.starts_with("With Power Strike, Mine (level 55)"));
    for (name, hp) in [("Mine", "monster.exp=99999"), ("New", "monster.hp=10")] {
        assert!(list.choosing(list.cell("monsters", name, "Monster")).link.to_string().contains(hp));
    }
}
