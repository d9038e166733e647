//! `#/ultima/fight`.

use endroll_games::ultima::character::fighter::{ARMOR, COMPANIONS, FOES, WEAPON_SWING};
use endroll_model::figure::Answer;
use endroll_tools::tool::Tool;
use endroll_tools::work::Task;

use crate::open;
use crate::support::{after, parse, work};

fn leader_armor(keys: &str) -> u16 {
    parse(&format!("#/ultima/fight?{keys}")).inputs().row(&COMPANIONS[0]).get(&ARMOR)
}

#[test]
fn a_pick_brings_the_gear_that_exult_readies() {
    assert_eq!(
        ["party.1=shamino", "party.1=dupre", "party.1=dupre&party.1.armor.head=none"].map(leader_armor),
        [2, 9, 7]
    );
    assert!((open("fight", "party.1=shamino&foe.1=troll").figure("win_chance") - 0.875).abs() < 0.0005);
    let swing = |keys| open("character", keys).link.inputs().row(&COMPANIONS[0]).get(&WEAPON_SWING);
    assert_eq!(["party.1=dupre", "party.1=iolo", "party.1=iolo&party.1.weapon=none"].map(swing), [4, 2, 3]);
    assert_eq!(
        after("#/ultima/fight?party.1=iolo&party.1.weapon=halberd", "party.1=spark"),
        parse("#/ultima/fight?party.1=spark")
    );
}

#[test]
fn a_piece_with_no_room_is_left_out() {
    let cases = [
        ("party.1=sentri&party.1.weapon=halberd&party.1.armor.off_hand=buckler", 0),
        ("party.1.armor.hands=gauntlets&party.1.armor.left_ring=ring-of-protection", 2),
        ("party.1.armor.legs=magic-leggings&party.1.armor.other=greaves", 4),
    ];
    for (keys, armor) in cases {
        assert_eq!(leader_armor(keys), armor, "{keys}");
        assert!(!open("fight", &format!("{keys}&foe.1=troll")).is_legal(), "{keys}");
    }
}

#[test]
fn a_creature_has_its_weapon_hide_and_usual_armor_on_both_pages() {
    // A third of Strength 40, a breath of 14, and at least 1 off for the Avatar's leather.
    assert_eq!(open("attack", "attacker=dragon&defender=avatar").figure("hit_max"), 13.0 + 14.0 - 1.0);
    let fight = open("fight", "party.1=avatar&party.1.weapon=fire-sword&foe.1=dragon");
    assert!(fight.report.verdict == "Your party cannot win." && fight.says("unconfirmed"));
    // Every pirate spawns in five pieces of leather.
    assert_eq!(parse("#/ultima/fight?foe.1=pirate").inputs().row(&FOES[0]).get(&ARMOR), 5);
}

#[test]
fn what_is_missing_is_asked_for_at_its_field() {
    let keys = "party.1=avatar&foe.1=si-goblin-gobl01";
    for page in ["fight", "gear", "trainers"] {
        assert_eq!([open(page, keys).needs(), open(page, "party.1=avatar").needs()], [["foe.1.weapon"], ["foe.1"]]);
    }
    assert!(open("fight", keys).report.verdict.contains("shovel"));
    assert!(open("fight", &format!("{keys}&foe.1.weapon.damage=6")).figure("win_chance") > 0.0);
}

#[test]
fn a_fight_with_no_result_says_why() {
    assert_eq!(open("fight", "party.1=ghost&party.1.weapon=sword&foe.1=golem").report.verdict, "Neither side can win.");
}

#[test]
fn a_fight_past_the_ceiling_is_too_long_to_tell_on_every_page() {
    let duel = "party.1=avatar&party.1.health=999&foe.1=troll&foe.1.health=999&owned=halberd";
    for keys in [duel, &format!("{duel}&party.2=dupre&party.2.health=999&foe.2=troll&foe.2.health=999")] {
        for page in ["fight", "gear", "trainers"] {
            let opened = open(page, keys);
            assert_eq!(opened.report.verdict, "Too long to tell.");
            assert_eq!(opened.answer("win_chance"), Answer::missing("Too long to tell"));
            assert!(crate::apply_all(&opened).is_none());
        }
    }
}

#[test]
fn paralysis_counts_and_poison_gives_a_range() {
    let ghost = "party.1=avatar&party.1.weapon=magic-sword&foe.1=ghost";
    let without = |keys: &str| open("fight", &format!("{keys}&foe.1.weapon.effects=none")).figure("win_chance");
    assert!(open("fight", ghost).figure("win_chance") < without(ghost) - 0.1);
    let scorpion = "party.1=avatar&foe.1=scorpion";
    let Answer::Between(least, most) = open("fight", scorpion).answer("win_chance") else { panic!() };
    assert!(least < most && (most - without(scorpion)).abs() < 1e-9);
}

#[test]
fn each_harder_difficulty_is_won_less_often_and_opens_its_own_fight() {
    let opened = open("fight", "party.1=dupre&foe.1=cyclops&difficulty=1");
    let chances =
        ["−3", "−2", "−1", "0", "+1", "+2", "+3"].map(|row| opened.cell("difficulties", row, "Chance to win").value);
    assert!(chances.is_sorted_by(|easier, harder| easier > harder));
    assert_eq!(Some(opened.choosing(opened.cell("difficulties", "+3", "Difficulty")).figure("win_chance")), chances[6]);
}

#[test]
fn what_helps_most_counts_dexterity_names_the_companion_and_recruits_nobody() {
    let mut link = parse("#/ultima/fight?party.1=dupre&foe.1=cyclops");
    Tool::Helps.open(&mut link);
    let advice = format!("{:?}", work(Task::Helps, &link));
    assert!(advice.contains("Dexterity (Dupre)") && !advice.to_lowercase().contains("companion "), "{advice}");
}

#[test]
fn the_tables_list_one_game_at_a_time() {
    assert_eq!(open("tables", "game=serpent-isle").table("creatures").rows.len(), 36);
}
