//! `#/maple/boss`, from link text to figures and words.

use endroll_games::maple::pages::boss::fields::{BOSS, PARTY, teammate_from};
use endroll_model::field::{Totals, search};

use crate::support::{Opened, after, parse};

const THIEF: &str = "job=412&level=155&weapon=claw&str=20&dex=150&int=20&luk=700&atk=140&wdef=500&mdef=400";
/// Every line deals the cap of 1,000, and an attack takes a second.
const STEADY: &str = "job=112&level=200&weapon=sword-2h&str=30000&atk=1999&acc=999&skill=1001004&cap=1000&period=1000";

fn open(character: &str, keys: &str) -> Opened {
    Opened::at(&format!("#/maple/boss?v=1&{character}&{keys}"))
}

#[test]
fn a_boss_needs_the_hp_for_its_hardest_buffed_attack() {
    let horntail = open(THIEF, "boss=horntail&hp=6000");
    let figures = ["safe_hp", "safe_hp_hyper_body", "safe_hp_unbuffed", "boss_hp"].map(|name| horntail.figure(name));
    assert_eq!(figures, [9506.0, 5942.0, 7312.0, 2_750_000_000.0]);
    assert_eq!(horntail.report.verdict, "You survive Horntail only with Hyper Body: you need 9,506 HP.");
    assert_eq!(horntail.table("attacks").rows.len(), 5);
}

#[test]
fn each_attack_opens_the_hit_that_it_was_worked_out_for() {
    let horntail = open(THIEF, "boss=horntail&monster=100100&monster.watk=5&hit_by=touch");
    let table = horntail.table("all-attacks");
    for (place, row) in table.rows.iter().enumerate() {
        let needed = table.cell(place, "HP to survive").unwrap().value;
        assert_eq!(horntail.choosing(&row[0]).answer("safe_hp").value(), needed, "{:?}", row[0]);
    }
}

#[test]
fn the_verdict_holds_every_danger() {
    let zakum = open(THIEF, "hp=30000");
    assert_eq!(zakum.report.verdict, "No single hit from Zakum kills you, but one leaves you at 1 HP: heal at once.");
    assert!(zakum.report.notices.iter().all(|notice| !notice.text.contains("1 HP")));

    let knight = open("job=132&level=165&weapon=spear&str=880&berserk=30&hp=12000&wdef=900&mdef=300", "boss=horntail");
    assert!(knight.report.verdict.contains("while you are in Berserk"), "{}", knight.report.verdict);
    assert_eq!(knight.figure("safe_hp_berserk"), 2.0 * knight.figure("safe_hp"));
}

#[test]
fn a_party_attacks_for_an_estimated_70_percent_of_the_time() {
    let alone = open(STEADY, "");
    assert_eq!(alone.figure("clear_seconds").round(), (482_100.0_f64 / 0.7).round());
    assert!(alone.report.sentence.contains("an estimated 70%"));
}

#[test]
fn a_boss_of_one_part_is_found_too() {
    let choices: Vec<_> = BOSS.choices().iter().collect();
    let pianus = open(STEADY, &format!("uptime=100&boss={}", search(&choices, "pianus")[0].id));
    assert_eq!([pianus.figure("boss_hp"), pianus.figure("clear_seconds").round()], [30_000_000.0, 30_000.0]);
}

#[test]
fn a_part_that_i_edited_is_used() {
    // Zakum's first body has 66,000,000 of its 482,100,000 HP.
    assert_eq!(open(STEADY, "monster=8800000&monster.hp=1000").figure("boss_hp"), 416_101_000.0);
}

#[test]
fn one_of_my_characters_joins_the_party_as_plain_numbers() {
    let mut page = open(STEADY, "uptime=50").link;
    let twin = parse(&format!("#/maple/damage?v=1&{STEADY}&cap=3000&monster=100100&monster.cancel=1")).inputs();
    let changes = teammate_from("Twin", &twin, &page.inputs()).unwrap();
    let changes: Vec<_> = changes.into_iter().map(|(field, value)| (PARTY[0].field(field), value)).collect();
    page.apply(0, &changes, Totals::Keep);
    assert!(page.to_string().contains("party.1.name=Twin&party.1.dps=3000"));
    assert_eq!(Opened::of(page.clone()).figure("clear_seconds").round(), 482_100.0 / 2.0);

    // The figure was for Zakum.
    let horntail = Opened::of(after(&page.to_string(), "boss=horntail"));
    assert_eq!((horntail.needs(), horntail.answer("clear_seconds").value()), (vec!["party.1.dps".to_owned()], None));
    let healer = parse("#/maple/damage?v=1&job=230&skill=2301002").inputs();
    assert!(teammate_from("Healer", &healer, &page.inputs()).unwrap_err().contains("Zakum"));
}
