//! `#/maple/hp`.

use endroll_model::figure::Answer;

use crate::characters::random_characters;
use crate::support::Opened;

fn hp(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/hp?v=1&{keys}"))
}

#[test]
fn unwashed_hp_follows_the_server() {
    let legends = hp("server=legends&job=412&to_level=120&goal.hp=3100");
    assert_eq!((legends.figure("hp_mean"), (legends.figure("goal_chance") * 1e5).round()), (3083.0, 14_258.0));
    let cosmic = hp("server=cosmic&job=410&level=45&to_level=120");
    assert_eq!(["hp_min", "hp_mean", "hp_max"].map(|name| cosmic.figure(name)), [3358.0, 3696.0, 4034.0]);
}

#[test]
fn the_fewest_resets_match_the_reference() {
    let resets = |keys| hp(&format!("server=legends&gear.int=40&{keys}")).figure("resets");
    assert_eq!(resets("job=412&to_level=155&goal.hp=6000"), 166.0);
    assert_eq!(resets("job=412&to_level=180&goal.hp=30000&goal.mp=5000"), 2374.0);
    assert_eq!(resets("job=112&to_level=180&goal.hp=30000&goal.mp=2000"), 456.0);
}

#[test]
fn typed_hp_is_the_start_and_hyper_body_multiplies_what_is_added() {
    assert_eq!(hp("job=411&level=100&hp=5000&to_level=110").figure("hp_mean"), 5220.0);
    assert_eq!(hp("job=411&level=100&hp=8000&hyper_body=30&to_level=110").figure("hp_mean"), 8352.0);
    assert_eq!(hp("job=411&level=100&hp=5000&to_level=90").needs(), ["to_level"]);
}

#[test]
fn only_a_class_whose_branches_differ_is_asked_for_one() {
    assert_eq!(hp("job=400&level=20&to_level=120").figure("hp_mean"), 3083.0);
    assert_eq!(hp("job=100&level=20&to_level=120").needs(), ["to_job"]);
    assert_eq!(hp("job=100&level=20&to_level=120&to_job=130").figure("hp_mean"), 7521.0);
}

#[test]
fn what_no_source_covers_is_withheld() {
    assert_eq!(hp("job=2112&level=120").needs(), ["job"]);
    assert_eq!(
        hp("server=royals&job=232&to_level=150&goal.hp=5000").answer("resets"),
        Answer::missing("Rules unknown")
    );
}

#[test]
fn a_boss_becomes_the_goal_and_its_plan_adds_up_and_reaches_it() {
    let mut planned = 0;
    for keys in random_characters(34, 12) {
        let opened = hp(&format!("{keys}&to_level=180&gear.int=50"));
        let (boss, needed) = (&opened.table("bosses").rows[0][0], opened.table("bosses").cell(0, "HP needed").unwrap());
        let washed = opened.choosing(boss);
        let Some(plan) = washed.report.section("plan").and_then(|section| section.tables().next()) else { continue };
        planned += 1;
        let resets: f64 = (0..plan.rows.len()).map(|row| plan.cell(row, "AP Resets").unwrap().value.unwrap()).sum();
        assert_eq!(resets, washed.figure("resets"), "{keys}");
        assert!(plan.cell(plan.rows.len() - 1, "HP by then").unwrap().value >= needed.value, "{keys}");
    }
    assert!(planned >= 6, "{planned}");
}
