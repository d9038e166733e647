//! What a party wears, and what Exult puts in its hands.

use endroll_formulas::ultima::fight::{self, Encounter};
use endroll_formulas::ultima::tables::Game;
use endroll_formulas::ultima::{Attack, Fighter, Item, Member, Party, Spot};

fn item(id: &str) -> Item {
    Item::find(id).unwrap()
}

/// What is in the weapon hand, the quiver and the off hand once a fight starts.
fn readied(equipped: &[(Spot, &str)], pack: &[&str]) -> [&'static str; 3] {
    let outfit = equipped.iter().map(|&(spot, id)| (spot, item(id))).collect();
    let (mut member, mut spare) =
        (Member::new("Ann", Fighter::new(18, 14)).with_outfit(outfit), pack.iter().map(|id| item(id)).collect());
    member.ready(&mut spare);
    assert_eq!(member.outfit.iter().count() + spare.len(), equipped.len() + pack.len());
    [Spot::WeaponHand, Spot::Quiver, Spot::OffHand]
        .map(|spot| member.outfit.get(spot).and_then(|it| it.id).unwrap_or(""))
}

#[test]
fn exult_readies_the_weapon_that_it_rates_highest_of_those_that_can_be_used() {
    let on_the_belt = [(Spot::Belt, "sword")];
    assert_eq!(readied(&on_the_belt, &["powder-keg"]), ["sword", "", ""]);
    assert_eq!(readied(&on_the_belt, &["bow", "bolt"]), ["sword", "", ""]);
    // A bow rates 8 + 20 and a halberd 10 + 5. Magic arrows rate 8, and plain ones 1.
    assert_eq!(
        readied(&on_the_belt, &["halberd", "bow", "arrow", "magic-arrow", "buckler"]),
        ["bow", "magic-arrow", ""]
    );
    assert_eq!(readied(&[(Spot::WeaponHand, "dagger")], &["death-scythe"]), ["dagger", "", ""]);
    assert_eq!(readied(&[(Spot::WeaponHand, "bow")], &["club"]), ["club", "", ""]);
}

#[test]
fn exult_readies_the_best_shield_for_a_free_hand() {
    let pack = ["buckler", "magic-shield", "plate-armour"];
    assert_eq!(readied(&[(Spot::WeaponHand, "sword")], &pack)[2], "magic-shield");
    assert_eq!(readied(&[(Spot::WeaponHand, "sword"), (Spot::OffHand, "torch")], &pack)[2], "torch");
    assert_eq!(readied(&[(Spot::WeaponHand, "halberd")], &pack)[2], "");
}

#[test]
fn shamino_and_dupre_fight_with_the_shields_from_their_packs() {
    let [shamino, dupre, troll] = ["shamino", "dupre", "troll"].map(|id| Member::find(id).unwrap());
    assert_eq!([&shamino, &dupre].map(|it| it.combatant().fighter.armor), [2, 9]);
    let fight = Encounter::new(vec![troll.combatant()]).fight(&Party::new(vec![shamino]));
    assert!((fight::resolve(&fight).win_chance - 0.875).abs() < 0.0005);
}

#[test]
fn a_named_foe_has_the_hide_of_its_type() {
    let [avatar, harpie, its_type] =
        ["avatar", "stone-harpie", "stone-harpie-type"].map(|id| Member::find(id).unwrap().fighter);
    assert_eq!((harpie.natural_armor, harpie.immune, harpie.strength), (10, its_type.immune, 28));
    assert_eq!(Attack::new(avatar, item("death-scythe").arms.unwrap().weapon, harpie).damage().value.max(), 0);
}

#[test]
fn gloves_leave_no_room_for_rings_in_the_black_gate() {
    let mut member = Member::new("Ann", Fighter::new(18, 14));
    for id in ["gauntlets", "ring-of-protection", "ring-of-protection", "magic-leggings", "greaves"] {
        member.outfit.wear(item(id));
    }
    assert_eq!(member.outfit.clashes(Game::SerpentIsle), []);
    assert_eq!(member.outfit.fit(Game::BlackGate).len(), 2);
    assert_eq!(member.outfit.armor().protection, 2 + 2);
}
