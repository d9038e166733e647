//! What a log teaches, and whom.

use endroll_games::GAMES;
use endroll_games::gemstone::GAME;
use endroll_model::report::{Action, Block};
use endroll_tools::saved::SavedList;
use endroll_tools::work::{Request, Runner, Task};

use crate::log::{EXAMPLE, reading};
use crate::support::{Opened, Player, parse};

fn attack(words: &str, [attack, ds, avd]: [i32; 3]) -> String {
    let endroll = attack - ds + avd + 50;
    format!("{words}!\n  AS: +{attack} vs DS: +{ds} with AvD: +{avd} + d100 roll: +50 = +{endroll}\n>\n")
}

/// A player who has typed these keys on their sheet.
fn player(keys: &str) -> Player {
    let mut player = Player::at("#/gemstone/character");
    player.start_blank().enter(keys);
    player
}

fn paste(player: &mut Player, log: &str) -> Opened {
    reading(player.go_to("gemstone/log").link(), log, Vec::new())
}

fn button(page: &Opened) -> Option<Action> {
    page.report.section("learn")?.blocks.iter().find_map(|block| match block {
        Block::Buttons(cells) => cells[0].action.clone(),
        _ => None,
    })
}

fn learn(player: &mut Player, log: &str) {
    let page = paste(player, log);
    player.act(&button(&page).unwrap());
}

fn typed<const N: usize>(player: &Player, keys: [&str; N]) -> [String; N] {
    keys.map(|key| player.typed(key).unwrap_or_default())
}

fn value(player: &Player, key: &str) -> Option<f64> {
    player.link().inputs().number(player.link().page.field(key).unwrap())
}

fn own_hunt() -> String {
    format!("You stand up.\n{EXAMPLE}")
}

#[test]
fn the_example_teaches_nobody() {
    let mut player = player("uaf=140");
    assert_eq!(button(&paste(&mut player, EXAMPLE)), None);
    assert_eq!(button(&paste(&mut player, &EXAMPLE.replace('\n', "\r\n"))), None);
}

#[test]
fn learning_shows_what_it_will_change_and_on_whom() {
    let page = paste(&mut player("name=Ayla&uaf=140"), &own_hunt());
    assert_eq!(["Now", "From this log"].map(|heading| &*page.cell("learn", "UAF", heading).text), ["140", "406"]);
    let says = |page: &Opened, words: &str| {
        page.report.blocks().any(|block| matches!(block, Block::Text(text) if text.contains(words)))
    };
    assert!(says(&page, "of Ayla, and no other character"));
    assert!(says(&paste(&mut Player::at("#/gemstone/log"), &own_hunt()), "makes a new character"));
}

#[test]
fn the_character_keeps_its_gear_and_gains_the_measured_numbers() {
    let mut player = player("name=Ayla&right=cestus&mm=50");
    learn(&mut player, &own_hunt());
    // 4 of 5 jabs give an opening. The two other hits below excellent are too few.
    let keys = ["right", "uaf", "mm", "open_jab", "open_other", "my_ds", "creature", "udf"];
    assert_eq!(typed(&player, keys), ["cestus", "406", "96", "80", "", "377", "triton-radical", "362"]);
    assert_eq!((player.link().page.route, player.characters()), ("gemstone/unarmed", vec!["Ayla".to_owned()]));
    assert!(player.page.id().is_some());
    assert_eq!(player.new_tab("#/gemstone/character").typed("uaf").unwrap(), "406");
}

#[test]
fn a_learned_creature_is_one_own_target_with_every_defense_that_was_seen() {
    let mut player = Player::at("#/gemstone/log");
    learn(&mut player, &own_hunt());
    learn(&mut player, &own_hunt());
    let targets = SavedList::open(player.store.clone()).saved().own_targets(&GAME, GAMES);
    let radical = targets.iter().find(|target| target.label == "Triton radical").unwrap();
    let link = parse("#/gemstone/unarmed?v=1");
    let inputs = link.inputs().with_all(&radical.sets);
    assert_eq!(["udf", "td"].map(|key| inputs.number(link.page.field(key).unwrap())), [Some(362.0), Some(392.0)]);
    assert_eq!((targets.len(), player.characters().len()), (2, 1));
    assert_eq!(player.typed("rules").unwrap(), "current");
}

#[test]
fn the_hunting_list_uses_a_learned_defense() {
    let mut player = Player::at("#/gemstone/log");
    learn(&mut player, "You attempt to jab a kobold! UAF: 90 vs UDF: 9000 = 0.010 * MM: 100 + d100: 1 = 2");
    let learned = SavedList::open(player.store.clone()).entries().iter().map(|entry| entry.link.clone()).collect();
    let link = parse("#/gemstone/hunting?v=1&level=1&uaf=200&mm=100&my_ds=50&my_td=5");
    let mentions_own_numbers = |own_targets: Vec<String>| {
        let report = Runner::new(GAMES).run(&Request { own_targets, ..Request::new(Task::Page, &link) });
        let mut rows = report.blocks().filter_map(Block::as_table).flat_map(|table| &table.rows);
        rows.find(|row| row[0].text == "Kobold").unwrap().iter().any(|cell| cell.detail.contains("your own numbers"))
    };
    assert_eq!([mentions_own_numbers(Vec::new()), mentions_own_numbers(learned)], [false, true]);
}

#[test]
fn a_melee_ds_is_not_lent_to_a_bow() {
    let mut player = Player::at("#/gemstone/log");
    learn(&mut player, &attack("You swing a vultite broadsword at a hunter troll", [272, 250, 25]));
    // 272 − 250 + 25 + d100 passes 100 on a roll of 54 or more.
    assert_eq!((value(&player, "ds"), player.sees().figure("hit_chance")), (Some(250.0), 0.47));
    assert_eq!(value(player.enter("weapon=long-bow"), "ds"), Some(63.0));
}

#[test]
fn an_arrow_teaches_a_ranged_ds_and_a_bolt_a_bolt_ds() {
    for (words, weapon, key) in [
        ("You fire a wooden arrow at a hunter troll", "long-bow", "ranged_ds"),
        ("You hurl a stream of fire at a hunter troll", "minor-fire-906", "bolt_ds"),
    ] {
        let mut player = player("weapon=broadsword");
        learn(&mut player, &attack(words, [272, 100, 30]));
        assert_eq!(typed(&player, [key, "melee_ds", "weapon", "as"]), ["100", "", "", "272"]);
        assert_eq!(player.sees().answer("hit_chance").value(), None);
        assert!(player.sees().needs().contains(&"weapon".to_owned()));
        player.enter(&format!("weapon={weapon}"));
        assert_eq!(["as", "ds"].map(|key| value(&player, key)), [Some(272.0), Some(100.0)]);
    }
}

#[test]
fn an_as_comes_with_the_weapon_that_it_was_rolled_with() {
    let after = |words: &str| {
        let mut player = player("weapon=long-bow&as=200");
        learn(&mut player, &attack(words, [351, 299, 25]));
        typed(&player, ["weapon", "as", "avd"])
    };
    assert_eq!(after("You swing a mithril war-hammer at a kobold"), ["war-hammer", "351", "25"]);
    assert_eq!(after("You swing a wooden spoon at a kobold"), ["", "351", "25"]);
    assert_eq!(after("You fire an ash arrow at a kobold"), ["long-bow", "351", "25"]);
}

#[test]
fn a_log_teaches_my_defenses_in_the_stance_that_i_attack_from() {
    let log = [
        "You are now in a defensive stance.\n".to_owned(),
        attack("A kobold swings a stick at you", [300, 290, 30]).repeat(3),
        "You are now in a forward stance.\n".to_owned(),
        attack("You swing a mace at a kobold", [200, 20, 31]),
        attack("A kobold swings a stick at you", [300, 150, 30]),
        attack("A kobold hurls a stream of fire at you", [300, 120, 30]),
        "A kobold gestures at you!\nCS: +90 - TD: +77 + CvA: +5 + d100: +2 == +20\n".to_owned(),
    ];
    let mut player = Player::at("#/gemstone/log");
    learn(&mut player, &log.concat());
    assert_eq!(
        typed(&player, ["stance", "as", "my_ds", "my_bolt_ds", "my_td"]),
        ["forward", "200", "150", "120", "77"]
    );
}
