use endroll_model::field::search;
use endroll_model::figure::Answer;
use endroll_model::report::Block;

use crate::open;
use crate::support::{Opened, Player};

const TARGET: &str = "ds=150&target_asg=8&target_hp=300";

fn swing(keys: &str) -> Opened {
    open(&format!("weapon?{keys}"))
}

fn after(keys: &str, edits: &str) -> Opened {
    Player::at(&format!("#/gemstone/weapon?{keys}")).enter(edits).sees()
}

#[test]
fn the_example_and_a_logged_roll_are_as_printed() {
    assert_eq!([open("weapon").figure("endroll"), open("weapon").figure("raw_damage")], [192.0, 46.0]);
    let logged = swing("as=444&ds=695&avd=12&roll=52");
    assert_eq!([logged.figure("endroll"), logged.figure("hit_chance")], [-187.0, 0.0]);
}

#[test]
fn what_is_unknown_is_asked_for_and_never_stood_in_for() {
    let first_need = |keys: &str| swing(keys).needs()[0].clone();
    let cases = ["as=200&weapon=mace", "ds=100&weapon=mace", "as=200&ds=100", "as=200&weapon=javelin&creature=cyclops"];
    assert_eq!(cases.map(first_need), ["ds", "as", "weapon", "ds"]);
    assert!(cases.iter().all(|keys| swing(keys).answer("hit_chance").value().is_none()));
    assert_eq!(swing("as=0&ds=200&weapon=mace").answer("total_mean"), Answer::missing("No hit"));
}

#[test]
fn the_mastodon_wears_the_plate_that_a_log_shows() {
    let shot = swing("v=1&as=600&ds=300&weapon=long-bow&creature=heavily-armored-battle-mastodon&roll=50");
    assert_eq!([shot.figure("endroll"), shot.figure("raw_damage")], [370.0, 47.0]);
}

#[test]
fn a_bolt_has_damage_a_time_and_mana() {
    let bolt = swing("v=1&weapon=minor-fire-906&as=272&ds=190&target_asg=12&target_hp=240&body_part=unaimed");
    assert!((bolt.figure("total_mean") - 28.138_132).abs() < 1e-6);
    assert!((bolt.figure("seconds_mean") - 27.445_975).abs() < 1e-6);
    assert!((bolt.figure("mana_mean") - 27.445_975 / 3.0 * 6.0).abs() < 1e-5);
}

#[test]
fn a_bow_has_ranged_as_and_meets_the_ranged_ds() {
    let ranger =
        "level=40&edged_ranks=0&ranged_ranks=82&perception=80&dex_bonus=20&str_bonus=40&creature=hunter-troll&roll=1";
    let shot = after(ranger, "weapon=long-bow");
    // A skill bonus of 182, and 10 from Perception. The troll has 63 against arrows, and the bow's AvD is 30.
    assert_eq!(
        [shot.figure("as"), shot.figure("roundtime"), shot.figure("endroll")],
        [212.0, 3.0, 212.0 - 63.0 + 31.0]
    );
}

#[test]
fn a_melee_ds_and_a_swords_ranks_stay_with_the_sword() {
    let mut player =
        Player::at("#/gemstone/weapon?weapon=broadsword&weapon_ranks=40&ranged_ranks=10&creature=hunter-troll&ds=250");
    let endroll =
        |player: &mut Player, weapon: &str| player.enter(&format!("weapon={weapon}")).sees().figure("endroll");
    assert_eq!(endroll(&mut player, "long-bow"), 50.0 - 63.0 + 30.0 + 50.0);
    assert_eq!(endroll(&mut player, "broadsword"), 140.0 - 250.0 + 25.0 + 50.0);
}

#[test]
fn roundtime_and_aim_need_no_target() {
    let roundtime = |keys: &str| swing(keys).figure("roundtime");
    let cases = [
        "weapon=dagger&asg=9",
        "weapon=lance&agi_bonus=38&mstrike=3",
        "weapon=heavy-crossbow",
        "weapon=sai&left_weapon=sai",
    ];
    assert_eq!(cases.map(roundtime), [4.0, 13.0, 5.0, 3.0]);
    let aim = swing("weapon=lance&aim=head&hidden=1&ambush=51&dex_bonus=21&int_bonus=19").figure("aim_chance");
    assert!((aim - 0.532).abs() < 1e-12);
}

#[test]
fn a_typed_roundtime_wins_down_to_the_weapons_minimum() {
    let each = |keys: &str| {
        let page = swing(&format!("as=200&weapon=broadsword&{TARGET}&{keys}"));
        (page.figure("seconds_mean") / page.figure("attacks_mean")).round()
    };
    assert_eq!(["", "roundtime=7", "roundtime=2", "roundtime=2&haste=2"].map(each), [5.0, 7.0, 4.0, 2.0]);
}

#[test]
fn the_body_part_is_that_of_one_blow_and_only_aim_changes_the_fight() {
    let seconds = |keys: &str| swing(&format!("as=300&weapon=dagger&{TARGET}&{keys}")).figure("seconds_mean");
    assert_eq!(["body_part=eye", ""].map(seconds), [seconds("body_part=unaimed"); 2]);
    assert_ne!(seconds("aim=eye"), seconds(""));
}

#[test]
fn an_impossible_combination_is_named_and_gives_no_figure() {
    let page = swing(&format!("as=300&weapon=long-bow&left_weapon=dagger&{TARGET}"));
    assert!(!page.is_legal() && page.says("The long bow cannot be used with a second weapon."));
    assert!(page.report.figures.iter().all(|(_, answer)| answer.bounds().is_none()));
}

#[test]
fn fire_does_nothing_to_a_fire_cat_and_another_bolt_is_offered() {
    let page = swing("level=20&ranks.wizard=10&as=300&ds=100&weapon=minor-fire-906&creature=fire-cat");
    assert_eq!(page.report.verdict, "Fire does nothing to the fire cat.");
    assert_eq!(page.table("weapons").rows[0][0].text, "Major shock (910)");
}

#[test]
fn an_unknown_armor_and_heavy_padding_give_ranges() {
    let kobold = swing("as=99&weapon=mace&creature=kobold");
    // Its DS is 18, and a mace has an AvD from 18 to 42.
    assert_eq!((kobold.answer("hit_chance"), kobold.needs()[0].as_str()), (Answer::Between(0.99, 1.0), "target_asg"));
    assert_eq!(swing("as=38&avd=30&creature=kobold").figure("hit_chance"), 0.5);
    let padded = swing(&format!("as=300&weapon=mace&{TARGET}&padding=18"));
    assert!(matches!(padded.answer("seconds_mean"), Answer::Between(..)) && padded.figure("hit_chance") == 1.0);
}

#[test]
fn a_typed_avd_stays_with_the_first_weapon_and_tells_or_narrows_the_armor() {
    let picked = |avd: u8| after(&format!("as=180&ds=54&avd={avd}"), "weapon=broadsword");
    assert_eq!(picked(32).link, swing("as=180&ds=54&avd=32&weapon=broadsword&target_asg=11").link);
    let unsure = picked(33);
    assert!(unsure.report.all_needs()[0].request.ends_with("This AvD fits double leather and double chain."));
    assert_eq!((unsure.figure("endroll"), unsure.answer("total_mean").value()), (209.0, None));
    assert_eq!(Player::at(&unsure.link.to_string()).enter("target_asg=14").sees().figure("endroll"), 209.0);
}

#[test]
fn a_typed_as_keeps_its_remainder() {
    let moved = |keys: &str, edit: &str| after(keys, edit).figure("as");
    assert_eq!(moved("as=400&enchant=20", "enchant=35"), 415.0);
    assert_eq!(moved("as=400", "stance=defensive"), 200.0);
    assert_eq!(moved("as=280&stance=neutral", "stance=offensive"), 400.0);
    assert_eq!(moved("as=283&stance=neutral", "weighting=5"), 283.0);
    assert_eq!(moved("as=283&str_bonus=20&dex_bonus=5", "weapon=long-bow"), 283.0);
}

#[test]
fn the_next_second_of_roundtime_is_named() {
    let page = swing("weapon=lance&asg=12&armor_ranks=20&agi_bonus=20");
    let text = "An attack takes 9 s. It takes a second less with 3 more Agility and Dexterity bonus together, or with 7 more \
                ranks of Armor Use.";
    assert_eq!(page.report.section("next-second").unwrap().blocks, [Block::text(text)]);
}

#[test]
fn weapons_are_found_by_their_other_names() {
    let choices: Vec<_> = open("weapon").link.page.field("weapon").unwrap().choices().iter().collect();
    let found = ["battlesword", "greatsword", "waraxe"].map(|query| search(&choices, query)[0].id.as_str());
    assert_eq!(found, ["two-handed-sword", "two-handed-sword", "handaxe"]);
}
