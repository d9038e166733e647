//! What follows a player from one page to the next, and what an example or a starting point must not leave behind.

use endroll_model::link::Link;
use endroll_tools::visits::Visits;

use crate::support::{after, editor, parse, says};

fn then_to(from: &str, route: &str) -> Link {
    after_visits(&[from], route)
}

fn after_visits(addresses: &[&str], route: &str) -> Link {
    let mut visits = Visits::default();
    addresses.iter().for_each(|address| visits.remember(parse(address)));
    let page = parse(route).page;
    visits.link_to(page).unwrap()
}

#[test]
fn the_menu_keeps_the_training_list_to_monsters_that_spawn() {
    let list = then_to("#/maple/damage?v=1&job=411&level=100", "#/maple/training");
    assert_eq!(list, parse("#/maple/training?v=1&job=411&level=100&list.spawning=1"));
}

#[test]
fn ultimas_fighters_go_between_one_attack_and_a_whole_fight() {
    let attack = then_to("#/ultima/fight?v=1&party.2=dupre&party.2.combat=20&foe.1=dragon", "#/ultima/attack");
    let (address, brought) = (attack.to_string(), "weapon=sword");
    assert!(
        ["attacker=dupre", "attacker.combat=20", brought, "defender=dragon"].iter().all(|key| address.contains(key))
    );
    let fight = then_to("#/ultima/attack?v=1&attacker=iolo&weapon=halberd&defender=gharl", "#/ultima/fight");
    assert_eq!(fight, parse("#/ultima/fight?v=1&party.1=iolo&party.1.weapon=halberd&foe.1=gharl"));
}

const PARTY: &str = "#/ultima/fight?v=1&party.1=avatar&party.2=dupre&party.2.training=6&foe.1=dragon";

#[test]
fn a_change_on_the_attack_page_reaches_the_same_fighter_of_the_party() {
    let attack = "#/ultima/attack?v=1&attacker=dupre&attacker.combat=25&weapon=sword&defender=gharl";
    let fight = "#/ultima/fight?v=1&party.1=avatar&party.2=dupre&party.2.combat=25&party.2.training=6&foe.1=gharl";
    assert_eq!(after_visits(&[PARTY, attack], "#/ultima/fight"), parse(fight));
}

#[test]
fn a_strangers_blow_and_swapped_sides_leave_the_party_alone() {
    for keys in ["attacker=iolo&weapon=halberd&defender=dragon", "attacker=dragon&defender=dupre&defender.party=1"] {
        let attack = format!("#/ultima/attack?v=1&{keys}");
        assert_eq!(after_visits(&[PARTY, &attack], "#/ultima/fight"), parse(PARTY), "{keys}");
    }
}

#[test]
fn a_page_left_at_its_example_gives_way_to_the_players_character() {
    let pages = [(PARTY, "#/ultima/attack"), ("#/gemstone/weapon?v=1&level=30", "#/gemstone/unarmed")];
    for (own, route) in pages {
        let example = Link::opening(parse(route).page).to_string();
        assert_eq!(after_visits(&[&example, own], route), then_to(own, route), "{route}");
    }
}

#[test]
fn a_pasted_character_keeps_only_the_examples_target() {
    let mut form = editor("#/gemstone/unarmed");
    form.fill_in_character(&[form.link().page.field("brawling").unwrap().to(40)]);
    let own = "#/gemstone/unarmed?v=1&rules=current&body_part=unaimed&brawling=40&udf=246&target_armor=plate";
    assert_eq!(form.link(), &parse(own));
}

#[test]
fn a_new_job_drops_the_last_ones_defenses() {
    assert!(!after("#/maple/boss", "job=232").to_string().contains("&hp="));
    assert!(after("#/maple/defence?v=1", "hp=3000&job=232").to_string().contains("&hp=3000"));
}

#[test]
fn the_weapon_that_was_filled_in_gives_way_to_the_players_attack() {
    let stats = "job=411&level=85&luk=380 (340+40)&dex=110 (70+40)";
    assert!(says(&after("#/maple/damage?v=1", stats), "was filled in as a guess"));
    let own = after("#/maple/damage?v=1", &format!("{stats}&atk=95"));
    assert!(!own.to_string().contains("equip.") && own.to_string().contains("&atk=95"));
}

#[test]
fn a_page_with_no_target_says_that_its_defense_stands_in() {
    for (page, target) in [("unarmed", "udf=100"), ("weapon", "ds=0"), ("warding", "creature=kobold")] {
        assert!(says(&parse(&format!("#/gemstone/{page}?v=1")), "only a stand-in"), "{page}");
        assert!(!says(&parse(&format!("#/gemstone/{page}?v=1&{target}")), "only a stand-in"), "{page}");
    }
}
