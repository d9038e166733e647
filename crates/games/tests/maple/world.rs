//! MapleStory's monsters, maps and whole bosses, from link text to figures and words.

use endroll_games::GAMES;
use endroll_games::maple::{boss, monster, training};
use endroll_model::field::search;
use endroll_model::figure::Answer;
use endroll_model::link::{Link, Route};
use endroll_model::report::Report;
use endroll_tools::saved::{Entry, Saved};

use crate::pages::{FIGHTER, answer, column, figures, link, list, notices, opened, quick, tables, texts};
use crate::support::{after, whole_report};

const THIEF: &str = "job=412&level=155&weapon=claw&str=20&dex=150&int=20&luk=700&wdef=500&mdef=400";
/// Every line deals the cap of 1,000, and an attack takes a second.
const STEADY: &str = "job=112&level=200&weapon=sword-2h&str=30000&atk=1999&acc=999&skill=1001004&cap=1000&period=1000";
const NEST: &str = "map=240040511";

fn maps(keys: &[&str]) -> Report {
    whole_report(&link("maps", keys))
}

fn number(report: &Report, name: &str) -> f64 {
    report.answer(name).value().unwrap()
}

#[test]
fn an_attack_is_picked_by_its_number_and_may_be_buffed() {
    let range = |keys| figures(&link("defence", &[THIEF, keys]), ["taken_min", "taken_max"]);
    assert_eq!(range("monster=8810008&monster.attack=1&hit_by=touch"), [6860.0, 7311.0]);
    assert_eq!(range("monster=8810008&monster.attack=1&monster.buffed=1"), [8918.0, 9505.0]);
    assert_eq!(range("monster=8800002&monster.attack=2"), [2294.0, 2457.0]);
    let deadly = link("defence", &[THIEF, "monster=8800002&monster.attack=1"]);
    assert_eq!(answer(&deadly, "taken_max"), Answer::missing("Leaves 1 HP"));
    let next = after(&deadly.to_string(), "monster=5130104");
    assert!(!next.to_string().contains("monster.attack"));
}

#[test]
fn a_monster_that_borrows_its_attacks_has_them() {
    let golem = quick(&link("defence", &[THIEF, "monster=8190002"]));
    assert!(golem.verdict.contains("Nest Golem"));
    assert!(tables(&golem, "Each of its attacks")[0].rows.len() > 1);
}

#[test]
fn an_unknown_attack_never_looks_safe() {
    let bar = link("defence", &[THIEF, "hp=100&monster=8810018"]);
    assert!(quick(&bar).verdict.ends_with("is unknown.") && notices(&bar).contains("does not prove it harmless"));
    assert_eq!(answer(&bar, "taken_max"), Answer::missing("Unknown"));

    let typed = link("defence", &[THIEF, "monster.watk=100"]);
    assert_eq!(answer(&typed, "dodge_chance"), Answer::missing("Type its accuracy"));
    assert!(notices(&typed).contains("Only the attacks that you typed"));

    let own = link("damage", &["monster.name=Mine&monster.hp=500&monster.exp=50"]).to_string();
    assert_eq!(texts(&list(&[FIGHTER, "list.max_level=1"], vec![own]), "Mine")[0][4], "Unknown");
}

#[test]
fn a_search_finds_the_monster_that_players_mean() {
    let choices: Vec<_> = monster::MONSTER.choices().iter().collect();
    let first = ["jr balrog", "scarlion", "targa", "horntail"].map(|query| search(&choices, query)[0].id.as_str());
    assert_eq!(first, ["8130100", "9420547", "9420542", "8810000"]);
}

#[test]
fn lists_keep_the_damage_pages_notices() {
    for page in ["training", "maps", "boss"] {
        assert!(notices(&link(page, &[FIGHTER, "job=132&berserk=30"])).contains("Berserk counts as active"), "{page}");
        assert!(
            notices(&link(page, &[FIGHTER, "final_attack=30"])).contains("the time that Final Attack adds"),
            "{page}"
        );
    }
}

#[test]
fn a_typed_monster_shows_its_undead_switch() {
    let shows = |keys| monster::UNDEAD.is_relevant(&link("damage", &[FIGHTER, keys]).build(0));
    assert_eq!(
        ["monster=5130104", "monster.hp=500", "monster=5130104&monster.undead=1"].map(shows),
        [false, true, true]
    );
}

#[test]
fn the_training_list_can_keep_to_hunting_grounds_and_leads_with_its_ranking() {
    let all = list(&[FIGHTER, "list.group=all&list.rank=attack&list.max_level=20"], Vec::new());
    let spawning = list(&[FIGHTER, "list.group=all&list.spawning=1&list.max_level=20"], Vec::new());
    assert_eq!([&all.columns[1], &spawning.columns[1]], ["EXP per attack", "EXP per second"]);
    assert!(!texts(&all, "Zoo Snail").is_empty() && texts(&spawning, "Zoo Snail").is_empty());
    assert_eq!(texts(&spawning, "Ribbon Pig").len(), 1);
    assert!(Link::blank(&training::PAGE).build(0).get(&training::fields::SPAWNING));
}

#[test]
fn a_map_gives_the_lesser_of_the_spawns_and_the_pace() {
    // Skelegon has 80,000 HP and Skelosaurus 85,000, on 8 and 9 points. They give 4,500 and 4,750 EXP.
    let slow = maps(&[STEADY, NEST, "in_reach=2&walk=4"]);
    let expected = 3600.0 * (8.0 * 4500.0 + 9.0 * 4750.0) / (8.0 * 82.0 + 9.0 * 87.0);
    assert!((number(&slow, "exp_hour") / expected - 1.0).abs() < 0.01);
    assert_eq!(number(&slow, "ceiling_exp_hour").round(), 35_735_294.0);
    assert!(slow.sentence.starts_with("Your pace limits you"));

    let quick = maps(&[STEADY, "map=104040000&respawn=cosmic&walk=0&period=100"]);
    assert_eq!(["exp_hour", "ceiling_exp_hour"].map(|name| number(&quick, name).round()), [86_677.0; 2]);
    assert!(quick.sentence.starts_with("The spawns limit you"));
}

#[test]
fn the_best_map_is_one_that_the_character_survives() {
    let report = maps(&[FIGHTER, "hp=120&wdef=280"]);
    let table = tables(&report, "Maps").remove(0);
    assert!(column(&table, "EXP per hour").is_sorted_by(|one, next| one >= next));
    let best = table.rows.iter().position(|row| row[5].detail != "can kill you").unwrap();
    assert!(best > 0 && report.verdict.starts_with(&format!("Train at {},", table.rows[best][0].text)));
    assert_eq!(table.rows[best][1].value, report.answer("exp_hour").value());
}

#[test]
fn a_map_that_cannot_be_cleared_or_found_says_so() {
    let heal = maps(&["job=230&level=55&weapon=wand&int=250&magic=340&skill=2301002&map=104040000"]);
    assert!(heal.verdict.starts_with("You cannot clear Henesys Hunting Ground I"));
    assert_eq!(heal.answer("exp_hour"), Answer::missing("Unknown"));
    let Route::Link(link, left_out) = Route::parse("#/maple/maps?v=1&map=123&level=30", GAMES) else { panic!() };
    assert!(left_out[0].sentence.contains("123") && link.to_string().contains("level=30"));
}

#[test]
fn a_boss_needs_the_hp_for_its_hardest_buffed_attack() {
    let names = ["safe_hp", "safe_hp_hyper_body", "safe_hp_unbuffed", "boss_hp"];
    let horntail = link("boss", &[THIEF, "boss=horntail&hp=6000"]);
    assert_eq!(figures(&horntail, names), [9506.0, 5942.0, 7312.0, 2_750_000_000.0]);
    assert_eq!(quick(&horntail).verdict, "You survive Horntail only with Hyper Body: you need 9,506 HP.");
    let hardest = opened(&tables(&quick(&horntail), "Each of its attacks")[0].rows[0]);
    assert_eq!(figures(&hardest, ["taken_min", "taken_max"]), [8918.0, 9505.0]);

    let knight = link("boss", &["job=132&level=160&berserk=30&hp=9000&boss=horntail"]);
    let [needed, berserk] = figures(&knight, ["safe_hp", "safe_hp_berserk"]);
    assert!(berserk == 2.0 * needed && notices(&knight).contains("At Berserk's low HP"));
}

#[test]
fn a_saved_build_joins_the_party_as_plain_numbers() {
    let mut page = link("boss", &[STEADY, "uptime=50"]);
    assert_eq!(figures(&page, ["clear_seconds"])[0].round(), 2.0 * 482_100.0);

    let entries = vec![Entry::build("Twin", &link("damage", &[STEADY, "cap=3000&monster=100100&monster.cancel=1"]))];
    let (name, build) = Saved::of(entries).builds_of(page.page.game, GAMES).remove(0);
    let changes = boss::fields::member_from(&name, &build, &page.inputs()).unwrap();
    let changes: Vec<_> =
        changes.into_iter().map(|(field, value)| (boss::fields::PARTY[0].field(field), value)).collect();
    page.apply(0, &changes, endroll_model::field::Totals::Keep);
    assert!(page.to_string().contains("party.1.name=Twin&party.1.dps=3000"));
    assert_eq!(figures(&page, ["clear_seconds"])[0].round(), 482_100.0 / 2.0);

    // The figure was for Zakum.
    assert!(notices(&after(&page.to_string(), "boss=horntail")).contains("Member 1 is left out"));
    let healer = link("damage", &["job=230&skill=2301002"]).inputs();
    assert!(boss::fields::member_from("Healer", &healer, &page.inputs()).unwrap_err().contains("Zakum"));
}

#[test]
fn poison_gives_its_time_to_one_hp() {
    let mist =
        |monster| link("damage", &["job=211&level=80&weapon=wand&int=380&luk=83&magic=480&skill=2111003", monster]);
    // A fortieth of 4,600 HP each second.
    assert_eq!(figures(&mist("monster=5130104"), ["poison_seconds"]), [40.0]);
    assert!(whole_report(&mist("monster=5130104")).text().contains("to 1 HP in 40 s"));
    assert_eq!(answer(&mist("monster=8130100"), "poison_seconds"), Answer::Irrelevant);
}
