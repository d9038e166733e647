//! `#/maple/character`: the stat window, gear, typed totals and guesses.

use endroll_formulas::Named;
use endroll_formulas::maple::{Job, Passive, Total};
use endroll_games::maple::character::{gear, passives, sheet, totals};
use endroll_model::field::{Inputs, search};

use crate::support::{Opened, after, parse};

const FIGHTER: &str = "job=110&level=55&weapon=sword-2h&str=250&dex=60";
const HERMIT: &str = "job=411&level=100&ap.dex=125&ap.luk=392&equip.weapon=1472053&equip.ammo=2070006&equip.hat=1002357\
                      &skill=4001344";

fn address(keys: &str) -> String {
    format!("#/maple/character?v=1&{keys}")
}

/// The last of the link's builds.
fn inputs(keys: &str) -> Inputs {
    let link = parse(&address(keys));
    link.build(link.build_count() - 1)
}

fn values<const N: usize>(inputs: &Inputs, keys: [&str; N]) -> [f64; N] {
    keys.map(|key| inputs.number(sheet::PAGE.field(key).unwrap()).unwrap())
}

fn has_warnings(opened: &Opened) -> bool {
    opened.report.notices.iter().any(|notice| notice.is_warning())
}

#[test]
fn players_published_ranges_come_out() {
    let rows: Vec<&str> = include_str!("../../../formulas/tests/data/maple/stat_windows.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 11);
    for row in rows {
        let cells: Vec<&str> = row.split(',').collect();
        let opened = Opened::at(&address(cells[0]));
        assert_eq!(["window_min", "window_max"].map(|name| opened.figure(name).to_string()), cells[1..3], "{row}");
    }
}

#[test]
fn every_total_and_passive_has_a_field_with_its_key() {
    assert!(Total::ALL.iter().all(|&total| totals::field(total).key == total.id()));
    assert_eq!(passives::BY_PASSIVE.len(), Passive::ALL.len());
    for (passive, field) in passives::BY_PASSIVE {
        let top = passive.versions().map(|skill| skill.top_level).max().unwrap();
        assert_eq!((field.key, field.range().unwrap().max), (passive.id(), top.into()));
    }
}

#[test]
fn a_range_gives_the_attack_and_the_mastery() {
    for range in ["612 ~ 1089", "612〜1089", "612-1,089", "612 – 1089", "６１２～１０８９"] {
        let typed = after(&address(FIGHTER), &format!("window_max={range}"));
        assert_eq!(values(&typed.inputs(), ["mastery", "atk"]), [60.0, 90.0], "{range}");
        assert!(!has_warnings(&Opened::of(typed)));
    }
    assert!(Opened::of(after(&address(FIGHTER), "window_max=590 ~ 1089")).says("No mastery gives"));
    for text in ["-894", "505~", "505~lots", "1~2~3", "6x2 ~ 1089"] {
        assert!(totals::WINDOW_MAX.parse(text).is_err(), "{text}");
    }
    // (0.54 × 4.6 × 300 + 60) × 0.9
    assert_eq!(values(&inputs(&format!("{FIGHTER}&window_max=612~1089&b.str=300")), ["window_min"]), [724.0]);
}

#[test]
fn the_bottom_of_a_range_goes_with_its_top() {
    for page in ["character", "damage"] {
        let start = format!("#/maple/{page}?v=1&job=110&level=50&weapon=sword-2h&str=230&dex=60");
        let with_attack = after(&start, "window_max=505 ~ 894&atk=95");
        assert!(!with_attack.to_string().contains("window_m"), "{with_attack}");
        for retyped in [with_attack, after(&start, "window_max=505 ~ 894&window_max=1062")].map(Opened::of) {
            // (0.54 × 4.6 × 230 + 60) × 0.95
            assert_eq!(retyped.figure("window_min"), 599.0);
            assert!(!has_warnings(&retyped), "{:?}", retyped.report.notices);
        }
    }
}

#[test]
fn totals_are_read_as_the_stat_window_prints_them() {
    let lines =
        "wdef=412 (312+100)&mdef=380 (340+40)&avoid=140 (120+20)&acc=205 (210-5)&hp=3100 / 8,200&dex=160 (35+125)";
    let typed = after(&address("job=411&level=100"), lines).inputs();
    assert_eq!(values(&typed, ["wdef", "mdef", "avoid", "acc", "hp"]), [412.0, 380.0, 140.0, 205.0, 8200.0]);
    assert_eq!(values(&typed, ["dex", "ap.dex", "gear.dex"]), [160.0, 35.0, 125.0]);
    // Maple Warrior 20 adds a tenth of the 35.
    assert_eq!(values(&inputs("dex=160 (35%2B125)&b.maple_warrior=20"), ["dex"]), [163.0]);
    for field in [&totals::LUK, &totals::MAGIC, &totals::WDEF] {
        assert_eq!(field.parse("660 (597+60)").unwrap_err(), "The sum is wrong: 597 + 60 is 657, not 660.");
    }
    assert!(totals::HP.parse("8200 / 3100").unwrap_err().contains("above your full HP"));
}

#[test]
fn items_are_found_by_players_short_names() {
    let choices: Vec<_> = gear::ITEM.choices().iter().collect();
    let found = ["zhelm", "scg", "bwg", "htp"].map(|query| search(&choices, query)[0].label.as_str());
    assert_eq!(found, ["Zakum Helmet", "Stormcaster Gloves", "Brown Work Gloves", "Horntail Necklace"]);
}

#[test]
fn the_picker_shows_what_an_item_gains() {
    let (stars, hermit) = (gear::AMMO_SLOT.field(&gear::ITEM), inputs(HERMIT));
    let detail = |id| stars.detail_of(&hermit, stars.choice_by_id(id).unwrap());
    // Balanced Fury has 3 more ATK than Ilbi, and Subi 12 less.
    assert!(detail("2070018").starts_with('+') && detail("2070018").contains("% DPS"), "{}", detail("2070018"));
    assert!(detail("2070000").starts_with('−') && !detail("2070006").contains("DPS"));
}

#[test]
fn gear_and_potions_give_the_totals() {
    let totals = |keys: &str| values(&inputs(&format!("{HERMIT}&{keys}")), ["dex", "luk", "atk"]);
    assert_eq!(totals("equip.weapon.atk=60&equip.hat.luk=20"), [140.0, 418.0, 87.0]);
    assert_eq!(totals("maple_warrior=20&rage=20&potion=2022179&echo=1"), [152.0, 452.0, 179.0]);
    assert_eq!(totals("potion=2022179&atk_potion=5&luk=999&gear.dex=40"), [165.0, 999.0, 78.0]);
    // Zakum Helmet has 150 of each defense and 15 INT. The claw has 6 weapon defense, and the shirt 3.
    assert_eq!(values(&inputs(&format!("{HERMIT}&equip.top=1040002")), ["wdef", "mdef"]), [159.0, 169.0]);
    let wand = inputs("job=212&level=150&ap.int=700&equip.weapon=1372035&skill=2121007");
    assert_eq!(values(&wand, ["elemental_weapon"]), [125.0]);
}

#[test]
fn naming_gear_explains_a_total_here_and_moves_it_elsewhere() {
    let seen = "v=1&job=411&level=100&weapon=claw&dex=150&luk=400&atk=90";
    let named = |page| values(&after(&format!("#/maple/{page}?{seen}"), "equip.hat=1002357").inputs(), ["dex", "luk"]);
    assert_eq!([named("character"), named("damage")], [[150.0, 400.0], [165.0, 415.0]]);
}

#[test]
fn a_compared_item_moves_the_ap_that_it_needs_or_frees() {
    let tried = |keys: &str| values(&inputs(&format!("{HERMIT}&acc=999&{keys}")), ["ap.dex", "ap.luk"]);
    assert_eq!(tried("b.equip.weapon=1472055"), [25.0, 492.0]);
    assert_eq!(tried("equip.weapon=1472055&ap.dex=25&ap.luk=492&b.equip.weapon=1472053"), [125.0, 392.0]);
}

#[test]
fn every_page_says_what_an_item_lacks() {
    let short = Opened::at(&address(&format!("{HERMIT}&ap.dex=120&maple_warrior=20")));
    assert!(short.says("cannot wear Red Craven: it needs 5 more DEX") && !short.is_legal());
    assert_eq!(short.figure("total_atk"), 27.0);
    assert!(Opened::at(&address("equip.hat=1472053")).says("Red Craven does not go under “Hat”"));
    for page in ["damage", "defence", "boss", "plan"] {
        let opened = Opened::at(&format!("#/maple/{page}?v=1&job=110&level=55&monster=8130100&equip.cape=1102206"));
        assert!(opened.says("Blackfist Cloak: it needs level 100"), "{page}");
    }
}

#[test]
fn guesses_follow_the_job_and_the_level_and_are_never_written() {
    let hermit = after(&address(""), "job=411");
    assert_eq!(values(&hermit.inputs(), ["level", "ap.dex", "ap.luk", "shadow_partner"]), [70.0, 110.0, 257.0, 1.0]);
    assert_eq!(hermit.inputs().all_typed().count(), 2);
    let older = after(&hermit.to_string(), "critical=12&level=100").inputs();
    assert_eq!(values(&older, ["ap.dex", "shadow_partner", "critical"]), [140.0, 30.0, 12.0]);
    assert_eq!(values(&inputs("job=411&level=100"), ["luk"]), [4.0]);
}

#[test]
fn every_jobs_guess_is_legal_and_deals_damage() {
    for job in Job::ALL.iter().filter(|job| job.first_level() > 1) {
        let start = after("#/maple/damage?v=1", &format!("job={}&level={}", job.id(), job.first_level() + 15));
        let opened = Opened::of(start);
        assert!(opened.is_legal() && opened.says("guessed"), "{job}: {:?}", opened.report.notices);
        assert!(opened.figure("line_max") > 40.0, "{job}");
    }
}

#[test]
fn a_full_scrolled_set_fits_in_a_chat_message() {
    let mut link = after(&address("monster=8190004"), "job=412&level=200");
    for slot in &gear::SLOTS {
        let picker = slot.field(&gear::ITEM);
        let id = picker
            .choices()
            .iter()
            .rfind(|it| gear::takes(slot, gear::item_with_id(&it.id).unwrap()))
            .unwrap()
            .id
            .as_str();
        let changes = [picker.to(id), slot.field(gear::BONUSES[1]).to(12), slot.field(gear::BONUSES[3]).to(12)];
        link.apply(0, &changes, endroll_model::field::Totals::Keep);
    }
    assert!(link.to_string().len() < 1_900, "{link}");
}
