//! `#/maple/defence`, from link text to figures and words.

use endroll_games::maple::character::totals;
use endroll_model::figure::Answer;

use crate::support::{Opened, after};

const ON_HECTOR: &str =
    "job=110&level=50&weapon=sword-2h&str=230&dex=60&weapon_mastery=20&wdef=280&mdef=50&monster=5130104";
const THIEF: &str = "job=412&level=155&weapon=claw&str=20&dex=150&int=20&luk=700&wdef=500&mdef=400";

fn open(character: &str, keys: &str) -> Opened {
    Opened::at(&format!("#/maple/defence?v=1&{character}&{keys}"))
}

fn figures<const N: usize>(opened: &Opened, names: [&str; N]) -> [f64; N] {
    names.map(|name| opened.figure(name))
}

#[test]
fn hector_hits_the_fighter() {
    let names = ["taken_min", "taken_max", "safe_hp", "safe_hp_hyper_body", "hits_survived"];
    assert_eq!(figures(&open(ON_HECTOR, "hp=1000"), names), [206.0, 221.0, 222.0, 139.0, 4.0]);
    let touched = open(ON_HECTOR, "hp=1000&hit_by=touch");
    assert_eq!(figures(&touched, names), [105.0, 118.0, 119.0, 75.0, 8.0]);
    let buffed = ["Your HP", "Hits you survive"].map(|heading| touched.cell("hyper-body", "With +60%", heading).value);
    assert_eq!(buffed, [Some(1600.0), Some(13.0)]);
}

#[test]
fn survival_counts_the_hits_before_the_last() {
    let spell = |hp| figures(&open(ON_HECTOR, hp), ["hits_survived", "survive_chance", "survived_mean"]);
    assert_eq!(["hp=206", "hp=222", "hp=500"].map(spell), [[0.0, 0.0, 0.0], [1.0, 1.0, 1.0], [2.0, 1.0, 2.0]]);
}

#[test]
fn untyped_hp_is_the_unwashed_figure_and_says_so() {
    // A level 120 thief has 3,083 HP on average.
    let opened = open("job=412&level=120&wdef=500", "monster=8810008");
    assert!(
        opened.report.verdict.starts_with("Unwashed, you have 3,083 HP on average. One hit"),
        "{}",
        opened.report.verdict
    );
    assert_eq!(open("job=2112&level=120", "monster=5130104").needs(), ["hp"]);
}

#[test]
fn typed_totals_hold_their_buffs_and_move_in_a_comparison() {
    let totals = |keys: &str| {
        let link = open(ON_HECTOR, &format!("hp=1600&avoid=30&{keys}")).link;
        let inputs = link.build(link.build_count() - 1);
        totals::DEFENSE.iter().map(|field| inputs.number(field).unwrap() as u32).collect::<Vec<_>>()
    };
    assert_eq!(totals("hyper_body=30&bless=20"), [1600, 280, 50, 30]);
    assert_eq!(totals("b.hyper_body=30&b.bless=20"), [2560, 300, 70, 50]);
    assert_eq!(totals("hyper_body=30&b.hyper_body=0&b.level=70&b.int=14&b.luk=14"), [1000, 280, 60, 35]);
}

#[test]
fn an_attack_is_picked_by_its_number_and_may_be_buffed() {
    let range = |keys| figures(&open(THIEF, keys), ["taken_min", "taken_max"]);
    assert_eq!(range("monster=8810008&monster.attack=1&hit_by=touch"), [6860.0, 7311.0]);
    assert_eq!(range("monster=8810008&monster.attack=1&monster.buffed=1"), [8918.0, 9505.0]);
    assert_eq!(range("monster=8800002&monster.attack=2"), [2294.0, 2457.0]);
    let deadly = open(THIEF, "monster=8800002&monster.attack=1");
    assert_eq!(deadly.answer("taken_max"), Answer::missing("Leaves 1 HP"));
    assert!(!after(&deadly.link.to_string(), "monster=5130104").to_string().contains("monster.attack"));
}

#[test]
fn a_monster_that_borrows_its_attacks_has_them() {
    assert!(open(THIEF, "monster=8190002").table("attacks").rows.len() > 1);
}

#[test]
fn an_unknown_attack_never_looks_safe() {
    let bar = open(THIEF, "hp=100&monster=8810018");
    assert!(bar.report.verdict.ends_with("is unknown.") && bar.report.sentence.contains("does not prove it harmless"));
    assert_eq!(open(THIEF, "").needs(), ["monster"]);
    assert_eq!(open(THIEF, "monster=100100&hit_by=magic").report.verdict, "No spell is listed for Snail.");

    let typed = open("job=110&level=50&str=230&dex=60&mdef=50", "monster.matk=175");
    assert_eq!(figures(&typed, ["taken_min", "taken_max"]), [206.0, 221.0]);
    assert_eq!(typed.needs(), ["monster.acc"]);
}

#[test]
fn a_boss_is_not_called_safe_for_its_first_form() {
    assert!(open("job=412&level=155&hp=6000", "monster=9420547").report.sentence.contains("one part or form of"));
}

#[test]
fn power_guard_says_when_accuracy_fails_it() {
    let fails =
        |accuracy| open(ON_HECTOR, &format!("power_guard=30&acc={accuracy}")).says("Power Guard returns nothing");
    assert_eq!([60, 61].map(fails), [true, false]);
}
