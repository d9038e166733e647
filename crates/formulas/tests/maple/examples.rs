//! Examples worked by hand from the written rules, and one report from play.

use endroll_formulas::maple::{self, Fight, Job, Passive, RuleSet, Weapon};

use crate::setup::*;

fn under_both(mut fight: Fight) -> [(i64, i64); 2] {
    [RuleSet::Client, RuleSet::Guide].map(|rules| {
        fight.rules = rules;
        range(&fight)
    })
}

#[test]
fn power_strike_on_hector_step_by_step() {
    let fight = fight(fighter(), POWER_STRIKE, HECTOR);
    let outcome = maple::resolve(&fight).unwrap();
    let expected = [
        ("Base damage", 505.056, 894.4),
        ("Level Multiplier", 479.803, 849.68),
        ("Defense", 407.803, 789.68),
        ("Skill", 1060.288, 2053.168),
        ("At least 1, at most the cap", 1060.0, 2053.0),
    ];
    assert_eq!(outcome.steps.len(), expected.len());
    for (step, (name, low, high)) in outcome.steps.iter().zip(expected) {
        assert_eq!(step.rule.name, name);
        assert_near(step.low, low, 0.001);
        assert_near(step.high, high, 0.001);
    }
    assert_eq!(fight.stat_window(), (505, 894));
    assert_near(outcome.means().line, 1556.2, 0.05);
}

#[test]
fn power_strike_on_hector_hits_and_kills() {
    let mut fight = fight(fighter(), POWER_STRIKE, HECTOR);
    let outcome = maple::resolve(&fight).unwrap();
    assert_eq!((outcome.accuracy.rating, outcome.accuracy.never_misses_from), (70, 88));
    assert_near(outcome.accuracy.chance, 0.714, 0.0005);
    let kill = outcome.attacks_to_kill();
    for (attacks, chance) in [(3, 0.202), (4, 0.491), (5, 0.722)] {
        assert_near(kill.odds().unwrap().within(attacks), chance, 0.0005);
    }

    fight.character.accuracy = Some(87);
    assert!(fight.accuracy().chance < 1.0);
    fight.character.accuracy = Some(88);
    assert_eq!(fight.accuracy().chance, 1.0);
    assert_near(maple::resolve(&fight).unwrap().attacks_to_kill().odds().unwrap().within(3), 0.554, 0.0005);
}

#[test]
fn brandish_with_ten_orbs() {
    let mut fight = fight(hero(Weapon::TwoHandedSword), BRANDISH, SKELOSAURUS);
    fight.orbs = 10;
    assert_eq!(under_both(fight), [(14_175, 27_955), (15_312, 28_903)]);
}

#[test]
fn magic_claw_on_a_zombie_mushroom() {
    let mut magician = character(Job::Magician, 25, [4, 4, 112, 4], 0);
    magician.magic = Some(150);
    assert_eq!(under_both(fight(magician, 2001005, 2230101)), [(141, 235), (142, 237)]);
}

#[test]
fn heal_on_three_coolie_zombies() {
    let mut cleric = character(Job::Cleric, 55, [4, 4, 250, 58], 0);
    cleric.magic = Some(340);
    let mut fight = fight(cleric, 2301002, 5130107);
    fight.targets = 3;
    assert_eq!(under_both(fight), [(265, 914), (262, 912)]);
}

#[test]
fn a_small_and_a_large_pile_of_mesos() {
    let mut fight = fight(character(Job::ChiefBandit, 80, [4; 4], 0), MESO_EXPLOSION, SKELOSAURUS);
    fight.mesos = 500;
    assert_eq!(range(&fight), (2066, 4132));
    fight.mesos = 50_000;
    assert_eq!(range(&fight), (22_624, 45_248));
    assert_eq!(fight.accuracy().chance, 1.0);
}

/// Players on MapleRoyals put it at about 1,306 to 1,315 magic. They give no INT: 1,000 is usual at that magic.
#[test]
fn blizzard_kills_skelosaurus_in_one_cast_from_the_magic_that_players_report() {
    let always_kills = |&magic: &u32| {
        let mut mage = character(Job::IceArchMage, 160, [4, 4, 1000, 4], 0);
        (mage.magic, mage.passives[Passive::Amplification]) = (Some(magic), 30);
        let mut fight = fight(mage, 2221007, SKELOSAURUS);
        fight.elemental_weapon = Some(125.0);
        maple::resolve(&fight).unwrap().most_attacks() == Some(1)
    };
    let magic = (1200..1400).find(always_kills).unwrap();
    assert!((1306..=1315).contains(&magic), "{magic}");
}
