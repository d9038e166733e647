//! What earlier releases stored and exported opens whole. The files are frozen: a browser running 06fd21c wrote them,
//! and the figures here are those that it showed after a restart.

use std::collections::BTreeMap;

use endroll_games::GAMES;
use endroll_tools::saved::{BUILD, Saved, SavedList};
use endroll_tools::store::{MemoryStorage, Storage};

use crate::support::{Player, parse};

const STORED: &str = include_str!("../../../../tests/data/stored-06fd21c.json");
const EXPORTS: [&str; 2] = [
    include_str!("../../../../tests/data/saved-version-1.json"),
    include_str!("../../../../tests/data/export-06fd21c.json"),
];

fn stored() -> BTreeMap<String, String> {
    serde_json::from_str(STORED).unwrap()
}

fn upgraded(address: &str) -> Player {
    let storage = MemoryStorage::default();
    stored().iter().for_each(|(key, text)| storage.set(key, text).unwrap());
    Player::with(storage, address)
}

#[track_caller]
fn assert_has(player: &Player, keys: &str) {
    for (key, text) in keys.split('&').map(|pair| pair.split_once('=').unwrap()) {
        assert_eq!(player.typed(key).unwrap_or_default(), text, "{key} at {}", player.link());
    }
}

#[track_caller]
fn assert_gives(player: &Player, figures: &[(&str, f64)]) {
    let seen = player.sees();
    for &(name, released) in figures {
        assert!((seen.figure(name) / released - 1.0).abs() < 1e-6, "{name} is {} at {}", seen.figure(name), seen.link);
    }
}

#[test]
fn gemstones_pages_become_one_character() {
    let mut player = upgraded("#/gemstone/unarmed");
    // The light was set on one page, and put back on a later one.
    assert_has(&player, "uaf=140&mm=91&attack=kick&kick_ranks=2&asg=6&level=22&light=&creature=hill-troll&udf=");
    assert_gives(&player, &[("hit_chance", 0.95), ("endroll", 145.0)]);
    assert_has(player.go_to("gemstone/weapon"), "as=163&weapon=falchion&weighting=4");
    assert_gives(player.go_to("gemstone/warding"), &[("cs", 97.0), ("td", 63.0)]);
    assert_has(player.go_to("gemstone/hunting"), "my_ds=141&my_td=66");
    assert_eq!(player.characters().len(), 1);
}

#[test]
fn ultimas_party_keeps_its_own_weapon_and_its_gold() {
    let mut player = upgraded("#/ultima/fight");
    assert_has(
        &player,
        "party.1.str=24&party.1.weapon.name=Rune blade&party.2.str=27&foe.1=troll&gold=250&difficulty=",
    );
    assert_has(
        player.go_to("ultima/attack"),
        "attacker=avatar&attacker.str=24&weapon.damage=7&defender.name=Marsh ogre",
    );
}

#[test]
fn maples_character_gives_the_figures_that_it_gave() {
    let mut player = upgraded("#/maple/damage");
    assert_has(
        &player,
        "job=411&level=75&equip.weapon.atk=47&hp=2100&sharp_eyes=&exp_rate=3&monster=6300000&monster.hp=",
    );
    assert_gives(&player, &[("attack_mean", 739.45021), ("attacks_mean", 15.418348)]);
    assert_gives(player.go_to("maple/defence"), &[("hits_survived", 4.0)]);
}

#[test]
fn every_stored_link_is_a_state_of_its_character_and_a_second_start_adds_nobody() {
    let player = upgraded("#/odds").new_tab("#/odds");
    let released: serde_json::Value = serde_json::from_str(&stored()["endroll.characters"]).unwrap();
    for address in released["links"].as_array().unwrap() {
        let link = parse(address.as_str().unwrap());
        let characters: Vec<_> = player.roster.of_game(link.page.game.id).collect();
        let [(_, character)] = characters[..] else { panic!("{characters:?}") };
        let holds_it = |step| {
            let keys = character.keys_before(step);
            let is_held = |(field, value): (&'static endroll_model::field::FieldSpec, _)| {
                keys.get(field.key).and_then(|text| field.parse(text).ok()?).as_ref() == Some(value)
            };
            link.inputs().all_typed().all(is_held)
        };
        assert!((0..=character.history.len()).any(holds_it), "{link}");
    }
    assert_eq!(player.store.problems(), [""; 0]);
}

#[test]
fn a_character_stays_in_its_old_form_until_the_new_one_is_written() {
    let storage = MemoryStorage::default();
    stored().iter().for_each(|(key, text)| storage.set(key, text).unwrap());
    storage.set_full(true);
    assert_has(&Player::with(storage.clone(), "#/maple/damage"), "job=411");
    assert_eq!(storage.get("endroll.characters").as_ref(), stored().get("endroll.characters"));
}

#[test]
fn saved_targets_and_game_files_are_still_there_and_are_exported() {
    let player = upgraded("#/odds");
    let saved = SavedList::open(player.store.clone());
    let names = |game: &str| {
        let targets = saved.saved().own_targets(parse(game).page.game, GAMES);
        targets.into_iter().map(|target| target.label).collect::<Vec<_>>()
    };
    assert_eq!(names("#/gemstone"), ["Cave troll", "Kobold", "Hobgoblin"]);
    let kobold = &saved.saved().own_targets(parse("#/gemstone").page.game, GAMES)[1];
    assert!(kobold.sets.iter().any(|(field, value)| field.key == "melee_ds" && *value == Some(31.into())));
    assert_eq!(names("#/maple"), ["Server Hector"]);
    let export: serde_json::Value = serde_json::from_str(&player.store.export()).unwrap();
    let files = parse("#/ultima").page.game.own_files.unwrap();
    assert_eq!(export["files"][files.storage_key], stored()[files.storage_key]);
    assert!((files.restore)(&stored()[files.storage_key]).is_some_and(|files| !files.summary().is_empty()));
}

#[test]
fn every_older_export_imports_and_each_of_its_builds_opens() {
    for export in EXPORTS {
        let player = Player::at("#/odds");
        player.store.import("old.json", export).unwrap();
        let saved = SavedList::open(player.store.clone());
        assert_eq!(saved.entries(), Saved::from_json(export).unwrap().entries);
        let builds: Vec<_> = saved.entries().iter().filter(|it| it.kind == BUILD).map(|it| parse(&it.link)).collect();
        assert!(!builds.is_empty());
    }
}
