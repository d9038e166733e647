use endroll_model::figure::Answer;

use crate::open;
use crate::support::Player;

#[test]
fn the_example_and_a_logged_roll_are_as_printed() {
    assert_eq!(open("warding").figure("cs"), 300.0);
    let spell = open("warding?cs=409&td=392&cva=0&roll=5");
    assert_eq!([spell.figure("endroll"), spell.figure("hit_chance")], [22.0, 0.17]);
}

#[test]
fn there_are_no_odds_until_there_is_a_target() {
    let page = open("warding?cs=300");
    assert_eq!((page.answer("hit_chance").value(), page.needs()), (None, vec!["td".to_owned()]));
}

#[test]
fn a_creature_gives_its_td_by_circle_and_a_borrowed_one_is_labeled() {
    let radical = |keys: &str| open(&format!("warding?creature=triton-radical&cs=440&cva=10&{keys}"));
    assert_eq!(["td", "hit_chance"].map(|name| radical("sphere=sorcerer").figure(name)), [420.0, 0.3]);
    assert_eq!(radical("sphere=sorcerer&td_bonus=10").figure("td"), 430.0);
    assert_eq!((radical("circle=bard").figure("td"), radical("circle=bard").says("borrowed")), (375.0, false));
    assert!(radical("circle=wizard").says("Major Elemental (500s) is borrowed"));
    assert_eq!(radical("sphere=mental").needs(), ["td"]);
}

#[test]
fn an_unknown_armor_gives_the_range_of_cva_until_one_is_typed() {
    // Its TD is 3. Clothing adds 25, and full plate −13.
    let kobold =
        |keys: &str| open(&format!("warding?cs=28&sphere=sorcerer&creature=kobold{keys}")).answer("hit_chance");
    assert_eq!(["", "&cva=25"].map(kobold), [Answer::Between(0.12, 0.5), Answer::Is(0.5)]);
}

#[test]
fn cs_comes_from_the_ranks_of_each_circle() {
    let keys = "level=60&ranks.sorcerer=80&ranks.minor-elemental=30&ranks.minor-spiritual=20&aur_bonus=30&wis_bonus=25";
    assert_eq!(open(&format!("warding?{keys}")).figure("cs"), 300.0);
    // Half of the 27 that 30 ranks give.
    assert_eq!(open(&format!("warding?{keys}&spells=425")).figure("cs"), 313.0);
}

#[test]
fn mental_cs_is_withheld_while_its_stat_is_unknown() {
    assert_eq!(open("warding?level=30&ranks.minor-mental=30&td=90").needs(), ["cs"]);
}

#[test]
fn a_spell_fumbles_on_a_one() {
    let sure = open("warding?cs=300&td=180&cva=20&roll=1");
    assert_eq!((sure.figure("hit_chance"), sure.says("inferred")), (0.99, true));
}

#[test]
fn a_typed_cs_and_td_keep_their_remainders() {
    let page = Player::at("#/gemstone/warding?cs=300&td=250&level=50&circle_ranks=50")
        .enter("circle_ranks=54&elemental_td=15")
        .sees();
    assert_eq!([page.figure("cs"), page.figure("td")], [303.0, 257.0]);
}

#[test]
fn a_cva_seen_with_no_armor_named_gives_way_to_the_armors_own() {
    // Chain mail has a CvA of 1, and full plate of −13.
    let cva = |keys: &str| {
        let mut player = Player::at(&format!("#/gemstone/warding?cs=0&td=0&roll=1&{keys}"));
        player.enter("target_asg=20").sees().figure("endroll") - 1.0
    };
    assert_eq!(["cva=1", "cva=4&target_asg=13"].map(cva), [-13.0, -10.0]);
}
