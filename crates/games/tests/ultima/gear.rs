//! `#/ultima/gear`.

use endroll_formulas::ultima::tables::Game;
use endroll_games::ultima::character::fighter::{ARMOR, COMPANIONS};
use endroll_games::ultima::character::party;

use crate::support::Opened;
use crate::{apply_all, on, open};

const THE_BEST: &str = "death-scythe,magic-helm,magic-gorget,magic-armour,magic-gauntlets,magic-leggings,greaves,kidney-belt,\
                        magic-shield,ring-of-protection,ring-of-protection";

fn dealt(keys: &str) -> Opened {
    let opened = open("gear", keys);
    opened.choosing(apply_all(&opened).unwrap())
}

fn leader_armor(opened: &Opened) -> u16 {
    opened.link.inputs().row(&COMPANIONS[0]).get(&ARMOR)
}

#[test]
fn the_best_outfit_can_be_worn() {
    // Helm 5, gorget 4, armor 5, leggings 4, boots 1, belt 1, and two rings of 2 in place of the gauntlets.
    let applied = dealt(&format!("party.1=avatar&foe.1=drake&owned={THE_BEST}"));
    assert!(leader_armor(&applied) == 24 && applied.is_legal() && apply_all(&applied).is_none());
}

#[test]
fn a_deal_never_adds_to_a_typed_total() {
    let armor =
        |typed| leader_armor(&dealt(&format!("party.1=avatar&party.1.armor={typed}&foe.1=drake&owned={THE_BEST}")));
    assert_eq!([armor(25), armor(5)], [25, 24]);
}

#[test]
fn the_one_death_scythe_goes_to_one_companion() {
    let keys = "party.1=avatar&party.2=dupre&foe.1=dragon&owned=death-scythe";
    assert_eq!(dealt(keys).link.to_string().matches("weapon=death-scythe").count(), 1);
    assert!(open("gear", keys).report.sentence.contains("proven best"));
}

#[test]
fn the_chance_now_counts_the_arrows_in_the_quiver() {
    let opened =
        open("gear", "party.1=iolo&party.1.weapon=magic-bow&party.1.ammo=magic-arrow&party.2=dupre&foe.1=dragon");
    assert_eq!(opened.figure("win_chance"), on("fight", &opened).figure("win_chance"));
}

#[test]
fn a_bow_is_dealt_only_with_arrows() {
    let keys = "party.1=spark&foe.1=cyclops&owned=magic-bow";
    let unloaded = open("gear", keys);
    assert!(
        apply_all(&unloaded).is_none()
            && format!("{:?}", unloaded.report.section("deal")).contains("nothing for it to fire")
    );
    assert!(dealt(&format!("{keys},arrow")).link.to_string().contains("party.1.weapon=magic-bow"));
}

#[test]
fn items_from_the_players_files_change_hands_and_none_is_lost() {
    let keys = "party.1=spark&party.1.weapon.name=Twig&party.1.weapon.damage=2&foe.1=cyclops\
                &owned.other=Rune+blade:+weapon+weapon.damage%3D9;+Kite+shield:+shield+armor%3D3";
    let applied = dealt(keys);
    let party = party(&applied.link.inputs());
    assert_eq!((leader_armor(&applied), party.members[0].combatant().weapon.damage), (1 + 3, 9));
    assert_eq!(
        party.spare.iter().map(|item| (&*item.name, item.arms.unwrap().weapon.damage)).collect::<Vec<_>>(),
        [("Twig", 2)]
    );
}

#[test]
fn what_to_find_is_what_i_lack_in_my_own_game() {
    let opened = open("gear", "party.1=si-stefano&foe.1=si-goblin-gobl14&owned=si-halberd");
    let names: Vec<&str> = opened.table("finds").rows.iter().map(|row| &*row[0].text).collect();
    assert!(
        names.contains(&"Juggernaut hammer") && !names.contains(&"Halberd") && !names.contains(&"Death Scythe"),
        "{names:?}"
    );
}

#[test]
fn a_foe_from_serpent_isle_brings_that_games_items() {
    assert_eq!(party(&open("gear", "party.1=dupre&foe.1=si-goblin-gobl01").link.inputs()).game, Game::SerpentIsle);
}
