//! `#/maple/plan`, from link text to advice.

use endroll_tools::work::Task;

use crate::support::{Opened, parse, work};

const WARRIOR: &str = "job=110&level=50&equip.weapon=1402003&weapon_mastery=20&skill=1001004";
const HERMIT: &str = "job=411&level=100&equip.hat=1002357&equip.ammo=2070006&skill=4001344";
const DEXLESS: &str = "equip.weapon=1472055&ap.dex=25&ap.luk=492";

fn open(character: &str, keys: &str) -> Opened {
    Opened::at(&format!("#/maple/plan?v=1&{character}&{keys}"))
}

fn names<'a>(opened: &'a Opened, section: &str) -> Vec<&'a str> {
    opened.table(section).rows.iter().map(|row| row[0].text.as_str()).collect()
}

#[test]
fn a_warrior_buys_accuracy_until_it_stops_paying() {
    let plan = open(WARRIOR, "monster=5130104&figure=attack_mean");
    assert_eq!(["best_str", "best_dex", "best_int", "best_luk"].map(|name| plan.figure(name)), [180.0, 82.0, 4.0, 4.0]);
    assert!((plan.figure("hit_chance") - 0.9981).abs() < 5e-5);
}

#[test]
fn with_no_monster_accuracy_counts_against_a_named_one() {
    let plan = open(WARRIOR, "");
    assert!(
        plan.figure("best_dex") > 40.0 && plan.report.sentence.starts_with("That is against "),
        "{}",
        plan.report.text()
    );
    assert!(plan.report.notices.iter().all(|notice| !notice.is_warning()));
}

#[test]
fn the_verdict_says_where_the_free_points_go() {
    assert_eq!(
        open(HERMIT, "equip.weapon=1472055&ap.dex=25&ap.luk=467&acc=999").report.verdict,
        "Put all 25 AP in LUK."
    );
    assert!(open(HERMIT, "equip.weapon=1472053&ap.dex=25&ap.luk=467").says("too few free AP to wear Red Craven"));
    assert_eq!(open(WARRIOR, "ap.total=16&monster=100100").report.verdict, "You have no AP to spend.");
}

#[test]
fn totals_that_hide_gear_are_asked_for_their_base() {
    let knight =
        "job=132&level=165&weapon=spear&str=880&dex=110&atk=150&acc=240&weapon_mastery=20&skill=1311001&berserk=30";
    let plan = open(knight, "");
    assert_eq!((plan.needs(), plan.report.section("ap")), (vec!["ap.str".to_owned()], None));
    assert!(plan.report.verdict.contains(names(&plan, "upgrades")[0]));
}

#[test]
fn guessed_ap_are_not_what_the_verdict_is_about() {
    let plan = open("guess=1&job=411&level=72", "");
    assert!(plan.report.verdict.starts_with("Your best upgrade is") && plan.report.section("ap").unwrap().folded);
}

#[test]
fn overspent_ap_give_one_build_and_one_figure() {
    let plan = open(WARRIOR, "ap.str=300&figure=dps");
    assert_eq!(plan.cell("ap", "Now", "DPS").value, Some(plan.figure("dps")));
    let best = plan.cell("ap", "Best with AP Resets", "DPS");
    assert!(best.value > Some(plan.figure("dps")) && plan.report.sentence.contains(&best.text));
}

#[test]
fn a_claw_user_is_offered_no_shield() {
    let plan = open("job=411&level=100&weapon=claw&dex=120&luk=390&atk=90&skill=4001344", "plan.rare=1");
    assert!(plan.table("all-upgrades").rows.iter().all(|row| !row[0].detail.starts_with("Shield")));
}

#[test]
fn stars_are_in_the_one_ranking() {
    let plan = open(HERMIT, &format!("{DEXLESS}&figure=line_max&skill.power=100&monster.hp=1000"));
    // 5 × 510 LUK × (33 + 30) ATK ÷ 100.
    assert_eq!(plan.cell("upgrades", "Balanced Fury", "Highest line").value, Some(1606.0));
    assert!(plan.report.sentence.contains(&format!("best upgrade is {}", names(&plan, "upgrades")[0])));
    // With 100 AP moved to DEX it gives 1,507 against 1,530.
    assert!(!names(&plan, "all-upgrades").contains(&"Red Craven"));
}

#[test]
fn each_upgrade_says_where_it_comes_from_and_can_be_hidden() {
    let fighter = "job=110&level=55&ap.str=215&ap.dex=72&equip.weapon=1402003&skill=1001004";
    let ordinary = open(fighter, "");
    assert!(names(&ordinary, "all-upgrades").iter().all(|name| !name.contains("Zakum") && !name.contains("Medal")));
    assert_eq!(
        open(fighter, "plan.sources=boss").cell("upgrades", "Zakum Helmet", "Get it from").text,
        "Dropped by Zakum"
    );

    let best = names(&ordinary, "upgrades")[0];
    let hidden = ordinary.choosing(ordinary.cell("upgrades", best, "Not for me"));
    assert!(!names(&hidden, "all-upgrades").contains(&best));
}

#[test]
fn an_item_is_tried_with_the_stats_that_i_type() {
    let keys = format!("{DEXLESS}&figure=line_max&skill.power=100&monster.hp=1000&plan.item=1472053");
    assert!(open(HERMIT, &keys).report.sentence.contains("The Red Craven that you are trying gives −1.5%"));
    // 5 × (392 + 15 + 6) LUK × (60 + 27) ATK ÷ 100.
    let scrolled = open(HERMIT, &format!("{keys}&plan.item.atk=60"));
    assert_eq!(scrolled.cell("upgrades", "Red Craven", "Highest line").value, Some(1796.0));
    assert_eq!(scrolled.cell("upgrades", "Red Craven", "Needs").text, "Moving 100 AP to DEX");
}

#[test]
fn gloves_get_no_credit_for_the_dex_that_a_claw_needs() {
    let gain = |base| {
        let plan = open("job=411&level=100&skill=4001344&equip.weapon=1472053&equip.ammo=2070006&plan.rare=1", base);
        plan.cell("all-upgrades", "Stormcaster Gloves", "Gain").value
    };
    assert_eq!(gain("ap.dex=25&ap.luk=492"), gain("ap.dex=140&ap.luk=377"));
}

#[test]
fn every_attack_of_the_job_is_listed_and_the_next_skill_point_is_named() {
    let plan = open(HERMIT, &format!("{DEXLESS}&monster=8141000&critical=30"));
    assert!(plan.cell("skills", "Lucky Seven", "Skill").current && !names(&plan, "skills").contains(&"Triple Throw"));
    assert_eq!(plan.cell("skills", "Avenger", "Monsters hit").value, Some(6.0));
    // Its first level copies a fifth of every line.
    assert_eq!(names(&plan, "skill-points")[0], "Shadow Partner");
}

#[test]
fn a_weapon_above_my_level_gets_no_advice_for_an_empty_hand() {
    let plan = open("job=411&level=70&ap.dex=60&ap.luk=250&equip.weapon=1472053&equip.ammo=2070006&skill=4001344", "");
    assert_eq!((plan.report.text().as_str(), plan.report.sections.len()), ("No AP lets you hold Red Craven yet.", 0));
}

#[test]
fn builds_are_compared_at_their_best_ap() {
    let link = parse(&format!("#/maple/plan?v=1&{HERMIT}&equip.weapon=1472053&monster.hp=9999&b.equip.weapon=1472055"));
    let verdict = work(Task::Compare, &link).verdict;
    assert!(verdict.starts_with('B'), "{verdict}");
}
