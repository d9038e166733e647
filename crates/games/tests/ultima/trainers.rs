//! `#/ultima/trainers`.

use endroll_games::ultima::character::party;

use crate::{apply_all, open};

const SPARK_AND_IOLO: &str = "party.1=iolo&party.1.training=0&party.2=spark&party.2.training=1&foe.1=cyclops";

#[test]
fn a_route_follows_the_games_steps_and_spends_the_purse() {
    let opened = open("trainers", SPARK_AND_IOLO);
    assert_eq!(opened.cell("route", "Trinsic", "Lessons").text, "Spark trains with Markus.");
    // Half of the way from Combat 10 to Dexterity 22, for 20 gold.
    let trained = party(&opened.choosing(apply_all(&opened).unwrap()).link.inputs());
    assert_eq!((trained.members[1].fighter.combat, trained.members[1].training_points, trained.gold), (16, 0, 80));
}

#[test]
fn a_town_can_be_left_out() {
    let opened = open("trainers", &format!("{SPARK_AND_IOLO}&avoid=trinsic"));
    assert_eq!(opened.cell("route", "Britain", "Lessons").text, "Spark trains with Sentri.");
    assert!(
        open("trainers", &format!("{SPARK_AND_IOLO}&avoid=trinsic,britain"))
            .report
            .verdict
            .starts_with("No trainer helps")
    );
}

#[test]
fn everyone_trains_unless_a_link_names_one() {
    let pupils =
        |who| open("trainers", &format!("party.1=iolo&party.2=spark&foe.1=cyclops{who}")).table("trained").rows.len();
    assert_eq!(["", "&who=1", "&who=2"].map(pupils), [2, 1, 1]);
}

#[test]
fn serpent_isles_trainers_are_unknown() {
    assert!(open("trainers", "party.1=si-stefano&foe.1=si-goblin-gobl14").report.verdict.contains("unknown"));
}
