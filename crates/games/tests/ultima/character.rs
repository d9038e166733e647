//! `#/ultima/character`, and the party as the other pages keep it.

use endroll_games::ultima::character::{OWN_SPARES, party};
use endroll_model::field::Totals;
use endroll_model::layout::Part;
use endroll_model::report::Action;

use crate::open;
use crate::support::{Player, parse};

fn with_my_shamino() -> Player {
    let mut player = Player::at("#/ultima/character");
    player.start_blank().enter("party.2=shamino&party.2.str=27&party.2.weapon=halberd");
    player
}

#[test]
fn my_shamino_is_the_same_on_attack_and_on_fight() {
    let mut player = with_my_shamino();
    let mine = player.link().character();
    assert_eq!(player.go_to("ultima/attack").sees().needs(), ["attacker"]);
    // A third of Strength 27 and a halberd's 10, less at least 1 for a troll's hide.
    assert_eq!(player.enter("attacker=shamino&defender=troll").sees().figure("hit_max"), 9.0 + 10.0 - 1.0);
    player.enter("attacker.str=3&weapon=club").go_to("ultima/fight");
    assert_eq!((player.link().character(), player.characters().len()), (mine, 1));
}

#[test]
fn attack_offers_each_of_my_party_for_either_side() {
    let mut player = with_my_shamino();
    player.go_to("ultima/attack");
    let parts = player.link().page.layout.parts().into_iter();
    for (offer, pick) in
        parts.filter_map(|part| if let Part::Offer(_, offer) = part { Some(offer) } else { None }).zip([1, 0])
    {
        let choices = offer(&player.link().inputs());
        player.act(&Action::apply(&choices[pick].sets, Totals::Keep));
    }
    assert!(player.sees().report.sentence.starts_with("Shamino with Halberd hits Avatar"));
}

#[test]
fn an_example_at_another_difficulty_leaves_my_party_alone() {
    let mut player = with_my_shamino();
    let example = format!("#/ultima/fight?v=1&{}", endroll_games::ultima::pages::fight::PAGE.examples[0].keys);
    player.open(&example).enter("difficulty=2");
    assert_eq!(player.new_tab("#/ultima/fight").typed("party.2.str").as_deref(), Some("27"));
    assert_eq!(player.characters().len(), 1);
}

#[test]
fn what_is_worn_is_owned_and_counted_once() {
    let spare = |keys: &str| open("character", &format!("party.1=dupre&party.2=shamino&{keys}")).figure("spare_items");
    assert_eq!(["", "owned=sword", "owned=sword,sword,sword,halberd"].map(spare), [0.0, 0.0, 2.0]);
}

#[test]
fn an_item_that_the_lists_lack_is_described_or_refused_with_the_cause() {
    let text = "Kite shield: shield armor=3 armor_immune=fire;Rune blade:weapon weapon.damage=7 weapon.flags=lucky ; ";
    let spare = party(&parse("#/ultima/character?v=1").inputs().with(&OWN_SPARES, text)).spare;
    assert_eq!(
        (&*spare[0].name, spare[0].armor.protection, spare[1].arms.unwrap().weapon.damage),
        ("Kite shield", 3, 7)
    );
    let cases = [
        ("Kite shield", "a name and a slot"),
        ("Kite: arm", "arm"),
        ("Kite: shield 3", "no figure"),
        ("Kite: shield armor=x", "Kite"),
    ];
    for (text, cause) in cases {
        assert!(OWN_SPARES.spec.parse(text).unwrap_err().contains(cause), "{text}");
    }
}
