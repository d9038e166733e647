//! Advice is something that this character can do, and a verdict leaves out no danger.

use endroll_model::report::Block;
use endroll_tools::tool::Tool;
use endroll_tools::work::Task;

use crate::support::{parse, says, whole_report, work};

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
fn no_skill_is_advised_above_what_the_sp_buys() {
    let hermit = "#/maple/damage?v=1&job=411&level=72&weapon=claw&dex=112&luk=265&atk=60&monster=5130104";
    // Third job's 7 SP, less the 5 that Shadow Meso asks of Meso Up.
    assert!(says(&parse(&format!("{hermit}&skill=4111004")), "can take Shadow Meso only to level 2"));
    assert!(helps(&format!("{hermit}&skill=4001344")).iter().all(|(_, change)| !change.contains("Shadow Meso")));
}

#[test]
fn a_character_that_the_game_would_not_have_is_warned_of() {
    assert!(says(&parse("#/maple/damage?v=1&job=411&level=40"), "Hermit starts at level 70"));
    assert!(says(&parse("#/maple/damage?v=1&job=412&level=130&ap.dex=150&equip.weapon=1472053"), "Pick your stars"));
}

#[test]
fn a_plan_says_what_it_cannot_count() {
    assert!(says(&parse("#/maple/plan?v=1&job=131&level=100"), "accuracy is not counted"));
    let with_unnamed_gear = "#/maple/plan?v=1&job=411&level=85&weapon=claw&atk=60&ap.str=4&dex=130&luk=400";
    assert!(says(&parse(with_unnamed_gear), "more than your level's AP"));
}

#[test]
fn gloves_get_no_credit_for_the_dex_that_a_claw_needs() {
    let gain_and_needs = |base: &str| {
        let keys = "job=411&level=100&skill=4001344&monster=8141000&equip.weapon=1472053&equip.ammo=2070006";
        let report = whole_report(&parse(&format!("#/maple/plan?v=1&{keys}&{base}")));
        let mut rows = report.blocks().filter_map(Block::as_table).flat_map(|table| &table.rows);
        let gloves = rows.find(|row| row[0].text == "Stormcaster Gloves").unwrap();
        (gloves[1].value, gloves[2].text.clone())
    };
    assert_eq!(gain_and_needs("ap.dex=25&ap.luk=492"), gain_and_needs("ap.dex=140&ap.luk=377"));
}

#[test]
fn a_boss_is_not_called_safe_for_its_first_form_or_for_full_hp() {
    assert!(says(&parse("#/maple/defence?v=1&job=412&level=155&hp=6000&monster=9420547"), "one part or form of"));
    let knight = "job=132&level=165&weapon=spear&str=880&berserk=30&achilles=30&hp=12000&wdef=900&mdef=300";
    let verdict = whole_report(&parse(&format!("#/maple/boss?v=1&boss=horntail&{knight}"))).verdict;
    assert!(verdict.ends_with("but not in Berserk."), "{verdict}");
}

#[test]
fn an_archer_is_asked_for_an_as_before_anything_is_ranked() {
    let report = whole_report(&parse("#/gemstone/hunting?v=1&level=40&weapon=long-bow&weapon_ranks=82"));
    assert!(report.verdict.starts_with("Type your AS") && report.sections.is_empty());
}
