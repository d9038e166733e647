//! MapleStory's character: the stat window, gear, skill points and the starting point.

use endroll_formulas::Named;
use endroll_formulas::maple::Job;
use endroll_games::GAMES;
use endroll_games::maple::damage::PAGE;
use endroll_games::maple::{character, gear, skill_points};
use endroll_model::field::Inputs;
use endroll_model::link::{Link, Route};
use endroll_model::report::{Block, Report};
use endroll_tools::work::Task;

use crate::support::{after, editor, enter, parse, says, work};

const FIGHTER: &str = "job=110&level=55&weapon=sword-2h&str=250&dex=60";
const HERMIT: &str = "job=411&level=100&ap.dex=125&ap.luk=392&equip.weapon=1472053&equip.ammo=2070006&equip.hat=1002357\
                      &skill=4001344";

fn address(keys: &str) -> String {
    format!("#/maple/damage?v=1&{keys}")
}

fn inputs(keys: &str) -> Inputs {
    let link = parse(&address(keys));
    link.build(link.build_count() - 1)
}

fn value(inputs: &Inputs, key: &str) -> f64 {
    inputs.number(PAGE.field(key).unwrap()).unwrap()
}

fn figure(inputs: &Inputs, name: &str) -> f64 {
    PAGE.answer(inputs, PAGE.figure(name).unwrap()).value().unwrap()
}

fn warnings(inputs: &Inputs) -> String {
    PAGE.evaluate(inputs).warnings().into_iter().map(|it| it.text).collect::<Vec<_>>().join(" ")
}

/// The first cells of the table with this caption.
fn advice(report: &Report, caption: &str) -> String {
    let tables = report.blocks().filter_map(Block::as_table).filter(|table| table.caption == caption);
    tables.flat_map(|table| &table.rows).map(|row| row[0].text.as_str()).collect::<Vec<_>>().join("; ")
}

#[test]
fn players_published_ranges_come_out() {
    let rows: Vec<&str> = include_str!("../../../formulas/tests/data/maple/stat_windows.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 11);
    for row in rows {
        let cells: Vec<&str> = row.split(',').collect();
        let range = ["window_min", "window_max"].map(|name| figure(&inputs(cells[0]), name).to_string());
        assert_eq!(range, cells[1..3], "{row}");
    }
}

#[test]
fn the_bottom_of_a_range_gives_the_mastery() {
    for range in ["612 ~ 1089", "612〜1089", "612-1,089"] {
        let typed = after(&address(FIGHTER), &format!("window_max={range}")).inputs();
        assert_eq!([figure(&typed, "window_min"), value(&typed, "mastery"), value(&typed, "atk")], [612.0, 60.0, 90.0]);
        assert!((figure(&typed, "line_mean") - 850.4).abs() < 0.1);
        assert_eq!(warnings(&typed), "");
    }
    assert!(warnings(&after(&address(FIGHTER), "window_max=590 ~ 1089").inputs()).contains("No mastery gives"));
    assert!(character::WINDOW_MAX.parse("6x2 ~ 1089").is_err());
    // (0.54 × 4.6 × 300 + 60) × 0.9
    assert_eq!(figure(&inputs(&format!("{FIGHTER}&window_max=612~1089&b.str=300")), "window_min"), 724.0);
}

#[test]
fn a_stat_is_read_with_its_base_and_its_gear() {
    let typed = after(&address("job=411&level=100"), "dex=160 (35+125)").inputs();
    assert_eq!(["dex", "ap.dex", "gear.dex"].map(|key| value(&typed, key)), [160.0, 35.0, 125.0]);
    // Maple Warrior 20 adds a tenth of the 35.
    assert_eq!(value(&inputs("dex=160 (35%2B125)&b.maple_warrior=20"), "dex"), 163.0);
    assert!(character::DEX.parse("160 (35+120)").is_err());
}

#[test]
fn the_top_of_the_range_can_be_compared_swept_and_solved() {
    for first in ["atk=80", "window_max=968"] {
        let second = inputs(&format!("{FIGHTER}&{first}&b.window_max=1089"));
        assert_eq!((figure(&second, "line_max"), warnings(&second)), (1089.0, String::new()));
        let link = |keys: &str| parse(&address(&format!("{FIGHTER}&{first}&figure=line_max&{keys}")));
        let solved = work(Task::Solve, &link("solve=window_max&at_least=1089")).answer("solution").value().unwrap();
        assert_eq!(value(&inputs(&format!("{FIGHTER}&window_max={solved}")), "atk"), 90.0);
        let swept = work(Task::Sweep, &link("sweep=window_max&sweep_from=605&sweep_to=1210"));
        let tops = &swept.blocks().find_map(Block::as_chart).unwrap().series[0].ys;
        assert_eq!((tops[0], tops[tops.len() - 1]), (Some(605.0), Some(1210.0)));
    }
}

#[test]
fn advice_is_what_this_character_can_do() {
    let helps = |keys: &str| work(Task::Helps, &parse(&address(&format!("{keys}&helps=1"))));
    let fighter = "job=110&level=45&weapon=sword-2h&str=190&dex=55&atk=62&weapon_mastery=3&monster=4230125";
    for keys in [fighter.to_owned(), format!("{fighter}&skill=1001004")] {
        let report = helps(&keys);
        assert!(!advice(&report, "Better choices").contains("Bare hands"));
        assert!(advice(&report, "What you can train or buy").contains("Rage"));
    }
    let hermit = helps("job=411&level=80&weapon=claw&dex=100&luk=330&atk=70&skill=4001344");
    let (own, others) = (advice(&hermit, "What you can train or buy"), advice(&hermit, "Buffs from others"));
    assert!(own.contains("LUK"));
    assert!(["Sharp Eyes", "Echo", "Rage"].iter().all(|buff| others.contains(buff) && !own.contains(buff)), "{others}");
}

#[test]
fn passives_are_maxed_within_the_levels_sp_for_every_page() {
    let maxed = |keys| inputs(keys).with_all(&skill_points::maxed(&inputs(keys)));
    let hermit = maxed("job=411&level=70&weapon=claw&skill=4001344");
    assert_eq!(["weapon_mastery", "critical", "shadow_partner"].map(|key| value(&hermit, key)), [20.0, 30.0, 1.0]);
    assert_eq!(skill_points::maxed(&hermit), []);
    let hero = maxed("job=112&level=200&weapon=sword-2h");
    assert_eq!(["adv_combo", "orbs", "achilles"].map(|key| value(&hero, key)), [30.0, 10.0, 30.0]);
}

#[test]
fn picking_a_job_gives_a_starting_point_that_follows_the_level() {
    let mut form = editor("#/maple/damage");
    let example = form.link().clone();
    enter(&mut form, "job=411");
    let hermit = form.link().inputs();
    assert_eq!(["level", "ap.dex", "ap.luk"].map(|key| value(&hermit, key)), [70.0, 110.0, 257.0]);
    assert!(value(&hermit, "str") < 10.0 && form.link().to_string().contains("skill=4001344"));
    assert!(warnings(&hermit).contains("starting point"));
    assert_eq!(form.remark_on(&character::JOB).unwrap().text, "Undo");
    form.undo();
    assert_eq!(*form.link(), example);

    enter(&mut form, "job=411&critical=12&luk=500&level=100");
    let own = form.link().inputs();
    assert_eq!(["ap.dex", "shadow_partner", "critical", "luk"].map(|key| value(&own, key)), [140.0, 30.0, 12.0, 500.0]);
    assert!(!warnings(&own).contains("starting point"));
    assert_eq!(value(&inputs("job=411&level=100"), "luk"), 4.0);
    assert_eq!(value(&after(&address("level=100&luk=450&dex=90"), "job=411").inputs(), "luk"), 450.0);
}

#[test]
fn every_jobs_starting_point_is_legal_and_deals_damage() {
    for job in Job::ALL.iter().filter(|job| job.first_level() > 1) {
        let start = after(&address(""), &format!("job={}&level={}", job.id(), job.first_level() + 15)).inputs();
        assert_eq!(PAGE.evaluate(&start).warnings().len(), 1, "{job}: {}", warnings(&start));
        assert!(figure(&start, "line_max") > 40.0, "{job}");
        assert_eq!(skill_points::maxed(&start), [], "{job}");
    }
}

#[test]
fn totals_come_from_ap_gear_and_buffs() {
    let totals = |keys: &str| ["dex", "luk", "atk"].map(|key| value(&inputs(&format!("{HERMIT}&{keys}")), key));
    assert_eq!(totals(""), [140.0, 413.0, 73.0]);
    assert_eq!(totals("equip.weapon.atk=60&equip.hat.luk=20"), [140.0, 418.0, 87.0]);
    // Maple Warrior leaves gear alone. The apple replaces Rage, and Echo takes 4% of all 173.
    assert_eq!(totals("maple_warrior=20&rage=20&potion=2022179&echo=1"), [152.0, 452.0, 179.0]);
    assert_eq!(totals("potion=2022179&atk_potion=5&luk=999&gear.dex=40"), [165.0, 999.0, 78.0]);
    let wand = inputs("job=212&level=150&ap.int=700&equip.weapon=1372035&skill=2121007&meditation=20");
    assert_eq!(value(&wand, "elemental_weapon"), 125.0);
}

#[test]
fn armor_gives_the_defenses() {
    // Zakum Helmet has 150 of each defense and 15 INT. The claw has 6 weapon defense, and the shirt 3.
    let armored = inputs(&format!("{HERMIT}&equip.top=1040002"));
    assert_eq!(["wdef", "mdef"].map(|key| value(&armored, key)), [159.0, 169.0]);
    assert_eq!(value(&inputs("level=60&wdef=300&b.equip.hat=1002357"), "wdef"), 450.0);
}

#[test]
fn the_verdict_counts_the_attacks() {
    // 4,600 HP, at 1,060 to 2,053 a line.
    let verdict = |keys| PAGE.quick_report(&parse("#/maple/damage").inputs().with(&character::ACC, keys)).verdict;
    assert_eq!(verdict(100), "Power Strike kills Hector in 3–5 attacks.");
    assert_eq!(verdict(1), "Power Strike always misses Hector.");
    let mist = inputs("job=211&level=90&int=400&magic=500&skill=2111003&monster=8141000");
    assert_eq!(PAGE.quick_report(&mist).verdict, "Poison Mist's poison takes Spirit Viking to 1 HP in 40 s.");
}

#[test]
fn a_typed_total_moves_with_an_item_but_not_with_the_first_weapon() {
    let seen = "job=411&level=100&weapon=claw&dex=150&luk=400&atk=90";
    let totals = |keys: &str| ["luk", "atk"].map(|key| value(&inputs(&format!("{seen}&{keys}")), key));
    assert_eq!(totals("b.equip.weapon=1472053"), [400.0, 90.0]);
    assert_eq!(value(&inputs("level=60&ap.luk=200&gear.luk=30&b.equip.hat=1002357"), "luk"), 245.0);
    assert_eq!(totals("equip.weapon=1472055&b.equip.weapon=1472053&b.equip.hat=1002357"), [418.0, 103.0]);
}

#[test]
fn an_item_that_cannot_be_worn_says_what_it_lacks() {
    let short = inputs(&format!("{HERMIT}&ap.dex=120&maple_warrior=20"));
    assert!(warnings(&short).contains("cannot wear Red Craven: it needs 5 more DEX"));
    assert_eq!(value(&short, "atk"), 27.0);
    assert!(warnings(&inputs("equip.hat=1472053")).contains("Red Craven does not go under “Hat”"));
    let Route::Link(link, left_out) = Route::parse(&address(&format!("{HERMIT}&equip.cape=77")), GAMES) else {
        panic!()
    };
    assert!(left_out[0].sentence.contains("77") && link.inputs() == inputs(HERMIT));
}

#[test]
fn a_full_scrolled_set_fits_in_a_chat_message() {
    let mut link: Link = after(&address("monster=8190004"), "job=412&level=200");
    for slot in &gear::SLOTS {
        let picker = slot.field(&gear::ITEM);
        let id = &picker.offered_choices(&link.inputs())[0].id;
        link.apply(
            0,
            &[picker.to(id.as_str()), slot.field(gear::BONUSES[1]).to(12), slot.field(gear::BONUSES[3]).to(12)],
            endroll_model::field::Totals::Keep,
        );
    }
    assert!(link.to_string().len() < 1_900, "{link}");
}

#[test]
fn the_hp_on_gear_moves_typed_hp_and_hyper_body_raises_it() {
    // The Blackfist Cloak gives 120 HP, and Hyper Body 30 adds 60%.
    let cloaked = |keys: &str| value(&inputs(&format!("job=412&level=155&hp=4800&b.equip.cape=1102206{keys}")), "hp");
    assert_eq!([cloaked(""), cloaked("&b.equip.cape.hp=150"), cloaked("&hyper_body=30")], [4920.0, 4950.0, 4992.0]);
}

#[test]
fn every_page_with_gear_says_what_an_item_lacks() {
    for page in ["damage", "defence", "boss", "training", "maps", "plan"] {
        let link = parse(&format!("#/maple/{page}?v=1&job=110&level=55&monster=8130100&equip.cape=1102206"));
        assert!(says(&link, "Blackfist Cloak: it needs level 100"), "{page}");
    }
}
