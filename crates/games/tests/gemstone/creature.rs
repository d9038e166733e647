use endroll_games::GAMES;
use endroll_model::link::Link;
use endroll_tools::saved::SavedList;
use endroll_tools::work::{Request, Runner, Task};

use crate::open;
use crate::support::{Opened, Player, parse};

const HUNTER: &str = "level=53&uaf=400&mm=100&my_ds=300&my_bolt_ds=300&my_td=300";

/// The list as the site asks for it, with what this player's browser has kept.
fn list(player: &Player) -> Opened {
    let link = parse(&format!("#/gemstone/hunting?{HUNTER}"));
    let kept = SavedList::open(player.store.clone()).saved().own_targets(link.page.game, GAMES);
    let own_targets = kept.iter().map(|target| Link::with(link.page, &target.sets).to_string()).collect();
    Opened { report: Runner::new(GAMES).run(&Request { own_targets, ..Request::new(Task::Page, &link) }), link }
}

#[test]
fn a_card_has_both_directions_its_nature_and_its_home() {
    let card = open("creature?level=7&as=100&ds=50&weapon=broadsword&my_ds=111&asg=16&creature=shelfae-soldier");
    assert_eq!(card.cell("its-attacks", "Trident", "Hits").text, "16% to 21%");
    assert!(card.report.verdict.starts_with("You kill the shelfae soldier in about"), "{}", card.report.verdict);
    assert!(card.report.sentence.contains("Coastal Cliffs"));
    assert!(open("creature?creature=zombie").report.sentence.starts_with("It is level 23, and undead."));
}

#[test]
fn a_typed_blow_takes_the_place_of_those_on_record() {
    // A maul has an AvD of 31 against clothing.
    let card = open("creature?my_ds=200&creature=kobold&target_as=219&target_weapon=maul");
    assert_eq!(card.figure("foe_hit_chance"), 0.5);
}

#[test]
fn what_is_typed_on_a_card_reaches_the_list_and_outlasts_another_card() {
    let mut player = Player::at(&format!("#/gemstone/creature?{HUNTER}&creature=stone-troll"));
    assert_eq!(list(&player).cell("creatures", "Stone troll", "Time to kill").text, "Needs its UDF");
    let seconds = player.enter("udf=300&target_hp=350&target_asg=12").sees().figure("seconds_mean");
    player.enter("creature=kobold&target_hp=99&creature=stone-troll&padding=3");
    let hunt = list(&player);
    assert_eq!(hunt.cell("creatures", "Stone troll", "Time to kill").value, Some(seconds));
    let row = hunt.cell("creatures", "Stone troll", "Creature");
    assert!(row.detail.contains("your own numbers"));
    assert_eq!(hunt.choosing(row).figure("seconds_mean"), seconds);
}

#[test]
fn a_fact_that_is_cleared_is_forgotten() {
    let mut player = Player::at(&format!("#/gemstone/creature?{HUNTER}&creature=stone-troll"));
    player.enter("udf=300&udf=");
    assert!(SavedList::open(player.store.clone()).entries().is_empty());
}
