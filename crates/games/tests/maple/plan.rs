//! `#/maple/plan`, against splits that were worked out elsewhere and against trying every one.

use endroll_games::maple::{damage, gear};
use endroll_model::report::{Block, Cell, Report, Table};
use endroll_tools::editor::Editor;

use crate::support::{editor, parse, whole_report};

const WARRIOR: &str = "job=110&level=50&equip.weapon=1402003&weapon_mastery=20&skill=1001004&monster=5130104";
const HERMIT: &str = "job=411&level=100&equip.hat=1002357&equip.ammo=2070006&skill=4001344";

fn address(keys: &str) -> String {
    format!("#/maple/plan?v=1&{keys}")
}

fn plan(keys: &str) -> Report {
    whole_report(&parse(&address(keys)))
}

fn best(report: &Report) -> [u32; 4] {
    ["best_str", "best_dex", "best_int", "best_luk"].map(|name| report.answer(name).value().unwrap() as u32)
}

fn table<'a>(report: &'a Report, id: &str) -> &'a Table {
    report.sections.iter().find(|section| section.id == id).unwrap().blocks.iter().find_map(Block::as_table).unwrap()
}

fn row<'a>(table: &'a Table, name: &str) -> &'a [Cell] {
    table.rows.iter().find(|row| row[0].text == name).unwrap_or_else(|| panic!("no {name}"))
}

fn figure(form: &Editor, name: &str) -> f64 {
    damage::PAGE.answer(&form.link().inputs(), damage::PAGE.figure(name).unwrap()).value().unwrap()
}

#[test]
fn a_warrior_buys_accuracy_until_it_stops_paying() {
    let keys = format!("{WARRIOR}&figure=attack_mean");
    let report = plan(&keys);
    assert_eq!(best(&report), [180, 82, 4, 4]);
    let Block::Buttons(buttons) = &report.sections[0].blocks[0] else { panic!() };
    let mut form = editor(&address(&keys));
    crate::support::choose(&mut form, &buttons[0]);
    assert!((figure(&form, "hit_chance") - 0.9981).abs() < 5e-5);
    // The check value is 1,070.46 before the game drops each line's fraction.
    assert!((figure(&form, "attack_mean") - (1070.46 - 0.5)).abs() < 0.02);
    assert_eq!(whole_report(form.link()).verdict, "Your AP are already at their best.");
}

#[test]
fn a_claws_dex_requirement_is_counted() {
    for (claw, split, top) in [(1472055, [4, 25, 4, 492], 1530.0), (1472053, [4, 125, 4, 392], 1507.45)] {
        let keys = format!("{HERMIT}&equip.weapon={claw}&skill.power=100");
        assert_eq!(best(&plan(&format!("{keys}&figure=line_mean"))), split);
        let form = editor(&address(&format!("{keys}&ap.dex={}&ap.luk={}", split[1], split[3])));
        assert_eq!(figure(&form, "line_max"), f64::floor(top));
    }
}

#[test]
fn no_split_of_the_free_points_beats_the_best() {
    const FREE: u32 = 7;
    let cases = [
        ("job=100&level=20&equip.weapon=1302000&skill=1001004&monster=2230101", "seconds_mean", [70, 35, 4, 5]),
        ("job=100&level=20&weapon=spear&atk=30&acc=30&str=90&monster=2230101&within=9", "kill_chance", [70, 30, 4, 4]),
        ("job=420&level=35&weapon=dagger&atk=20&maple_warrior=20&monster=2230101", "attacks_mean", [9, 37, 4, 78]),
        ("job=230&level=40&magic=200&skill=2301002&monster=5130107", "attack_mean", [4, 4, 156, 47]),
        ("job=300&level=20&weapon=bow&atk=30&skill=3001005", "window_min", [20, 80, 4, 4]),
    ];
    for (keys, name, base @ [str, dex, int, luk]) in cases {
        let points = base.iter().sum::<u32>() + FREE;
        let keys =
            format!("{keys}&figure={name}&ap.total={points}&ap.str={str}&ap.dex={dex}&ap.int={int}&ap.luk={luk}");
        let (inputs, figure) = (parse(&address(&keys)).inputs(), damage::PAGE.figure(name).unwrap());
        let merit = |split: [u32; 4]| {
            let changes: Vec<_> = gear::AP.iter().zip(split).map(|(field, value)| field.to(value)).collect();
            figure.gain(0.0, damage::PAGE.answer(&damage::PAGE.varied(&inputs, &changes), figure).value().unwrap())
        };
        let found = best(&plan(&keys));
        assert_eq!(found.iter().sum::<u32>(), points);
        let top = merit(found);
        for a in 0..=FREE {
            for b in 0..=FREE - a {
                for c in 0..=FREE - a - b {
                    let split = [str + a, dex + b, int + c, luk + FREE - a - b - c];
                    assert!(merit(split) <= top + 1e-6 * top.abs(), "{keys}: {split:?} beats {found:?}");
                }
            }
        }
    }
}

#[test]
fn the_verdict_says_where_the_free_points_go() {
    let keys = format!("{HERMIT}&equip.weapon=1472055&ap.dex=25&ap.luk=467");
    assert_eq!(plan(&keys).verdict, "Put all 25 AP in LUK.");
    let report = plan(&format!("{HERMIT}&equip.weapon=1472053&ap.dex=25&ap.luk=467"));
    assert!(report.notices.iter().any(|notice| notice.text.contains("too few free AP to wear Red Craven")));
    let report = plan("job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80");
    assert!(report.notices.iter().any(|notice| notice.text.contains("28 more than your level's AP")));
}

#[test]
fn upgrades_state_what_they_need_and_give_what_they_promise() {
    let keys = format!("{HERMIT}&equip.weapon=1472055&ap.dex=25&ap.luk=492&figure=line_max&skill.power=100");
    let report = plan(&keys);
    let all = table(&report, "all-upgrades");
    // With 100 AP moved to DEX it gives 1,507 against 1,530.
    assert!(all.rows.iter().all(|row| row[0].text != "Red Craven"));
    assert_eq!(row(all, "Dragon Purple Sleve")[2].text, "Level 110, 110 more DEX");
    for row in table(&report, "upgrades").rows.iter().filter(|row| row[0].action.is_some()) {
        let mut form = editor(&address(&keys));
        crate::support::choose(&mut form, &row[0]);
        assert_eq!(Some(figure(&form, "line_max")), row[4].value, "{}", row[0].text);
        assert_eq!(damage::PAGE.evaluate(&form.link().inputs()).warnings(), []);
    }
    // 5 × 510 LUK × (33 + 30) ATK ÷ 100.
    let stars = table(&report, "ammo");
    assert_eq!(row(stars, "Balanced Fury")[4].value, Some(1606.0));
    assert!(row(stars, "Ilbi Throwing-Stars")[0].current);
}

#[test]
fn every_attack_of_the_job_is_listed() {
    let report = plan(&format!("{HERMIT}&equip.weapon=1472055&monster=8141000"));
    let skills = table(&report, "skills");
    assert!(
        row(skills, "Lucky Seven")[0].current && skills.rows.is_sorted_by(|one, next| one[1].value >= next[1].value)
    );
    assert_eq!(row(skills, "Avenger")[5].value, Some(6.0));
    assert!(skills.rows.iter().all(|row| !["Triple Throw", "Double Stab"].contains(&row[0].text.as_str())));
}

#[test]
fn a_weapon_above_my_level_gets_no_advice_for_an_empty_hand() {
    // Red Craven needs level 100.
    let link =
        crate::support::parse("#/maple/plan?job=411&level=60&ap.dex=60&ap.luk=250&equip.weapon=1472053&skill=4001344");
    let report = crate::support::whole_report(&link);
    assert!(report.verdict.starts_with("No AP lets you hold Red Craven"), "{}", report.verdict);
    assert!(!report.sentence.contains("upgrade"), "{}", report.sentence);
}
