//! The searches: what to hunt, and what with.

use endroll_formulas::gemstone::advice::{self, Hunt, Method, NextSecond, Prey, Ranking, Upgrade};
use endroll_formulas::gemstone::unarmed::{Held, Shield};
use endroll_formulas::gemstone::warding::Circle;
use endroll_formulas::gemstone::{Adventurer, Aim, Danger, Defense, Foe, Need, Skill, Stat};

use crate::support::{arm, asg, creature};

fn warrior() -> Adventurer {
    let mut warrior = Adventurer::new(40).with_weapon(arm("broadsword"), 20).with_armor(asg(16), 20);
    warrior.skills.extend([Skill::Edged, Skill::ShieldUse, Skill::ArmorUse].map(|skill| (skill, 82)));
    warrior.skills.extend([Skill::Maneuvers, Skill::Dodging, Skill::Ambush].map(|skill| (skill, 41)));
    warrior.bonuses.extend([(Stat::Strength, 25), (Stat::Dexterity, 10), (Stat::Wisdom, 5), (Stat::Aura, 5)]);
    (warrior.gear.hands.left, warrior.gear.shield_enchant, warrior.other.ds) = (Held::Shield(Shield::Large), 20, 60);
    warrior
}

fn ranked(hunt: Hunt, ranking: Ranking) -> Vec<Prey> {
    let mut prey: Vec<Prey> = hunt.prey().unwrap().collect();
    prey.sort_by(|one, other| one.better(other, ranking));
    prey
}

#[test]
fn the_shelfae_soldiers_trident_hits_16_to_21_percent_of_the_time() {
    let mut hunter = Adventurer::new(7).with_armor(asg(16), 0);
    hunter.given.melee_ds = Some(111);
    let hits = Danger::of(&creature("shelfae soldier").into(), &hunter).worst().unwrap().hit_chance;
    assert_eq!((hits.low, hits.high), (0.16, 0.21));
}

#[test]
fn a_danger_with_a_gap_is_unknown() {
    let soldier = creature("shelfae soldier").into();
    assert_eq!(Danger::of(&soldier, &Adventurer::new(7)).worst(), Err(Need::OwnDs));
    assert_eq!(Danger::of(&Foe::default(), &warrior()).worst(), Err(Need::FoesAttack));
}

#[test]
fn the_safest_creature_teaches_and_has_its_whole_danger_counted() {
    let prey = ranked(Hunt::new(warrior(), Method::Weapon), Ranking::Safe);
    let advisable: Vec<&Prey> = prey.iter().take_while(|prey| prey.is_advisable()).collect();
    assert!(advisable.len() > 10 && advisable.len() == prey.iter().filter(|prey| prey.is_advisable()).count());
    assert!(advisable.is_sorted_by_key(|prey| prey.damage_taken.unwrap().high));
    assert!(advisable.iter().all(|prey| prey.experience > Some(0) && prey.danger.maneuvers.is_empty()));
}

#[test]
fn every_creature_with_a_defense_and_health_is_timed_or_out_of_reach() {
    let mut strong = warrior();
    strong.given.attack_strength = Some(600);
    let prey = ranked(Hunt::new(strong, Method::Weapon), Ranking::Fast);
    for prey in &prey {
        let is_known = prey.creature.max_hp.is_some() && prey.creature.defense(Defense::MeleeDs).is_some();
        assert_eq!(prey.seconds.is_ok(), is_known, "{}", prey.creature.name);
    }
    assert!(prey.iter().any(|prey| prey.seconds.is_ok_and(|seconds| seconds.low < seconds.high)));
    assert!(prey.iter().filter_map(Prey::experience_a_minute).is_sorted_by_key(|rate| -rate.low));
}

#[test]
fn the_players_own_numbers_reach_the_list() {
    let (mut hunt, troll) = (Hunt::new(warrior(), Method::Weapon), creature("swamp troll"));
    hunt.levels_below = 40;
    hunt.own_foes = vec![Foe::from(troll).with_defense(Defense::MeleeDs, 9_000)];
    let prey = hunt.prey().unwrap().find(|prey| prey.creature == troll).unwrap();
    assert_eq!(prey.hit_chance.unwrap().high, 0.0);
}

#[test]
fn a_hunt_asks_for_the_level_and_the_attack() {
    let need = |adventurer, method| Hunt::new(adventurer, method).prey().err();
    assert_eq!(need(Adventurer::default(), Method::Unarmed), Some(Need::Level.into()));
    assert_eq!(need(warrior(), Method::Unarmed), Some(Need::Uaf.into()));
    assert_eq!(need(Adventurer::new(9), Method::Weapon), Some(Need::Weapon.into()));
}

#[test]
fn weapons_are_those_that_are_trained_and_fit_the_hands() {
    let troll = creature("hunter troll").into();
    let offered = |it: &Adventurer| advice::weapons(it, &troll).map(|row| row.choice.id).collect::<Vec<_>>();
    let versatile = warrior().with_ranks(Skill::Blunt, 40).with_ranks(Skill::TwoHanded, 40);
    assert!(offered(&warrior()).contains(&"falchion") && !offered(&warrior()).contains(&"mace"));
    assert!(offered(&versatile).contains(&"mace") && !offered(&versatile).contains(&"maul"));
    let wizard = Adventurer::new(6).with_weapon(arm("minor-shock-901"), 0).with_circle_ranks(Circle::Wizard, 7);
    assert_eq!(offered(&wizard), ["minor-acid-904", "minor-fire-906", "minor-shock-901", "minor-water-903"]);
}

#[test]
fn each_aim_and_upgrade_is_the_fight_of_the_changed_adventurer() {
    let (warrior, zombie) = (warrior(), Foe::from(creature("zombie")).with_defense(Defense::MeleeDs, 200));
    let aims: Vec<_> = advice::aims(&warrior, &zombie).collect();
    assert_eq!((aims.len(), aims[0].choice, aims[0].time), (10, Aim::Unaimed, warrior.time_with_weapon(&zombie)));
    let upgrades: Vec<_> = advice::upgrades(&warrior, &zombie).collect();
    let choices: Vec<_> = upgrades.iter().map(|row| row.choice).collect();
    assert_eq!(choices, [Upgrade::FiveEnchant, Upgrade::Flares, Upgrade::Blessing]);
    assert!(upgrades.iter().all(|row| row.time.unwrap().seconds().high < aims[0].time.unwrap().seconds().high));
}

#[test]
fn the_next_second_is_the_least_that_buys_one() {
    let knight = Adventurer::new(20).with_weapon(arm("lance"), 0).with_armor(asg(12), 0).with_bonus(Stat::Agility, 20);
    let knight = knight.with_ranks(Skill::ArmorUse, 20);
    assert_eq!(advice::next_seconds(&knight), [NextSecond::Quickness(3), NextSecond::ArmorUse(7)]);
    let archer = Adventurer::new(20).with_weapon(arm("long bow"), 0).with_bonus(Stat::Strength, 26);
    assert_eq!(advice::next_seconds(&archer), [NextSecond::Strength(4)]);
    assert_eq!(advice::next_seconds(&archer.with_bonus(Stat::Strength, 40)), []);
}
