//! Each rule that the Southperry thread states.

use endroll_formulas::Named;
use endroll_formulas::maple::{self, Cap, Fight, Job, Passive, Reaction, Reactions, RuleSet, StatWindow};

use crate::setup::*;

fn thread(job: Job, skill: u32, base: f64) -> Fight {
    let mut fight = steady(job, skill, base);
    fight.rules = RuleSet::Draft;
    fight
}

#[test]
fn level_50_on_level_100_halves_6000_and_defence_leaves_2600() {
    for &rules in RuleSet::ALL {
        let mut fight = steady(Job::Fighter, 0, 6000.0);
        (fight.rules, fight.character.level, fight.monster.level) = (rules, 50, 100);
        assert_eq!(range(&fight), (3000, 3000));
        fight.monster.wdef = 800;
        assert_eq!(range(&fight), (2520, 2600));
        fight.monster.wdef = 810;
        assert_eq!(range(&fight).1, 2595);
    }
}

#[test]
fn level_multiplier_is_guarded_at_high_monster_levels() {
    let table = [
        (20, 50, 0.8, 0.7),
        (50, 100, 0.5, 0.5),
        (120, 140, 2.0 / 3.0, 0.8),
        (120, 160, 0.0, 0.6),
        (150, 180, 0.0, 0.7),
        (150, 200, 0.0, 0.5),
        (150, 250, 0.0, 0.0),
        (200, 200, 1.0, 1.0),
        (100, 50, 1.0, 1.0),
    ];
    for (player, monster, thread, client) in table {
        assert_near(RuleSet::Draft.level_multiplier(player, monster), thread, 1e-15);
        assert_near(RuleSet::Client.level_multiplier(player, monster), client, 1e-15);
    }
    let mut fight = thread(Job::Hero, POWER_STRIKE, 6000.0);
    (fight.character.level, fight.monster.level) = (150, 200);
    assert_eq!(range(&fight), (1, 1));
    assert!(fight.remarks()[0].contains("held at 0"));
}

#[test]
fn the_weakest_power_strike_deals_1_not_2() {
    for &rules in RuleSet::ALL {
        let mut fight = steady(Job::Fighter, POWER_STRIKE, 10.0);
        (fight.rules, fight.monster.wdef) = (rules, 800);
        assert_eq!(range(&fight), (1, 1));
    }
}

#[test]
fn skill_element_charge_amplification_and_combo_stop_at_the_cap() {
    let mut knight = thread(Job::Hero, POWER_STRIKE, 30_000.0);
    assert_eq!(range(&knight).1, 78_000);
    let mut combo = knight.clone();
    (combo.character.passives[Passive::Combo], combo.orbs) = (30, 5);
    (knight.charge, knight.monster.reactions) = (crate::setup::learned(1211003, 30), Reactions::all(Reaction::Weak));
    let mut mage = thread(Job::FireArchMage, 2121007, 80_000.0);
    let mut weak = mage.clone();
    (mage.character.passives[Passive::Amplification], weak.monster.reactions) = (30, Reactions::all(Reaction::Weak));
    for fight in [combo, knight, mage, weak] {
        assert_eq!(range(&fight), (99_999, 99_999));
    }
}

#[test]
fn the_cap_follows_the_rule_set_unless_it_is_given() {
    let mut fight = steady(Job::Hero, 0, 250_000.0);
    assert_eq!(range(&fight).1, 199_999);
    for (cap, dealt) in [(Cap::None, 250_000), (Cap::At(150_000), 150_000)] {
        fight.cap = cap;
        assert_eq!(range(&fight).1, dealt);
    }
}

#[test]
fn heals_target_multiplier_comes_before_the_floor() {
    let mut fight = fight(character(Job::Cleric, 30, [4; 4], 0), 2301002, 2230101);
    (fight.rules, fight.targets) = (RuleSet::Draft, 5);
    assert_eq!(range(&fight), (1, 1));
}

#[test]
fn iron_arrow_loses_a_tenth_at_each_target_and_can_show_miss() {
    assert_eq!(by_target(&thread(Job::Crossbowman, IRON_ARROW, 1000.0)), [1800, 1620, 1458, 1312, 1180, 1062]);
    for &rules in RuleSet::ALL {
        let mut weak = steady(Job::Crossbowman, IRON_ARROW, 10.0);
        (weak.rules, weak.monster.wdef) = (rules, 800);
        assert_eq!(by_target(&weak), [1, 0]);
    }
}

#[test]
fn piercing_arrow_passes_the_cap() {
    assert_eq!(by_target(&thread(Job::Marksman, 3221001, 20_000.0)), [99_999, 119_998, 143_998]);
    assert_eq!(by_target(&steady(Job::Marksman, 3221001, 30_000.0)), [199_999, 239_998]);
}

#[test]
fn arrow_bomb_strikes_for_five_thirteenths_of_its_splash() {
    let mut fight = thread(Job::Hunter, 3101005, 1000.0);
    assert_eq!(by_target(&fight), [500, 1300, 1300]);
    fight.skill = crate::setup::learned(3101005, 1);
    assert_eq!(by_target(&fight), [720 * 5 / 13, 720]);
    assert_eq!(by_target(&steady(Job::Hunter, 3101005, 1000.0)), [1300, 1300]);
}

#[test]
fn final_attack_after_slash_blast_falls_to_a_third_at_each_target() {
    assert_eq!(by_target(&thread(Job::Fighter, 1100002, 4000.0)), [10_000, 3300, 1089, 359]);
    assert_eq!(by_target(&steady(Job::Fighter, 1100002, 3600.0)), [6000, 2000, 666]);
    assert_eq!(by_target(&thread(Job::Fighter, SLASH_BLAST, 1000.0)), [1300; 3]);
}

#[test]
fn combo_is_the_piecewise_formula_at_every_level() {
    let mut hero = StatWindow::new(Job::Hero, 120);
    for level in 1..=30 {
        hero.passives[Passive::Combo] = level as u8;
        assert_eq!(hero.combo_percent(RuleSet::Draft, 0, false), 100.0);
        for orbs in 1..=hero.most_orbs() {
            let expected = match level {
                1 => 95 + 5 * orbs,
                2..10 => 97 + 5 * orbs + level,
                10..21 => 102 + 5 * orbs + (level - 1) / 2,
                _ => 105 + 5 * orbs + level / 3,
            };
            assert_eq!(hero.combo_percent(RuleSet::Draft, orbs, false), f64::from(expected), "{level}, {orbs}");
        }
    }
    for level in 1..=30 {
        hero.passives[Passive::AdvancedCombo] = level as u8;
        for orbs in 1..=hero.most_orbs() {
            let expected = if orbs < 6 { 115 + 5 * orbs + level } else { 120 + 4 * orbs + level };
            assert_eq!(hero.combo_percent(RuleSet::Draft, orbs, false), f64::from(expected), "{level}, {orbs}");
        }
    }
}

#[test]
fn combo_under_each_rule_set() {
    let table = [
        ([1, 0, 3], [110.0, 100.0, 100.0, 116.0]),
        ([10, 0, 3], [121.0, 114.0, 114.0, 146.0]),
        ([20, 0, 4], [131.0, 126.0, 125.0, 224.0]),
        ([30, 0, 5], [140.0, 140.0, 140.0, 350.0]),
        ([30, 30, 10], [190.0, 190.0, 190.0, 470.0]),
    ];
    for ([combo, advanced, orbs], expected) in table {
        let mut hero = StatWindow::new(Job::Hero, 120);
        (hero.passives[Passive::Combo], hero.passives[Passive::AdvancedCombo]) = (combo, advanced);
        let columns =
            [(RuleSet::Draft, false), (RuleSet::Guide, false), (RuleSet::Client, false), (RuleSet::Client, true)];
        assert_eq!(columns.map(|(rules, finisher)| hero.combo_percent(rules, orbs.into(), finisher)), expected);
    }
}

#[test]
fn a_summons_minimum_has_the_factor_of_seven_tenths() {
    let mut hawk = fight(character(Job::Ranger, 80, [100, 400, 4, 4], 90), 3111005, SKELOSAURUS);
    hawk.rules = RuleSet::Draft;
    assert_eq!(range(&hawk), (800, 1100));
}

#[test]
fn phoenix_and_frostprey_have_their_whole_element_at_every_level() {
    for (skill, level) in [(3121006, 1), (3121006, 30), (3221005, 1), (3221005, 30)] {
        let mut fight = thread(Job::Bowmaster, skill, 1000.0);
        fight.skill = crate::setup::learned(skill, level);
        for (reaction, dealt) in [(Reaction::Weak, 1500), (Reaction::Strong, 500), (Reaction::Immune, 1)] {
            fight.monster.reactions = Reactions::all(reaction);
            assert_eq!(range(&fight).1, dealt);
        }
    }
}

#[test]
fn meso_explosion_sums_20_piles_into_6_numbers_past_the_cap() {
    let mut fight = fight(character(Job::ChiefBandit, 80, [4; 4], 0), MESO_EXPLOSION, SNAIL);
    (fight.mesos, fight.piles) = (50_000, 20);
    for (rules, piles) in [(RuleSet::Draft, &[4, 4, 3, 3, 3, 3][..]), (RuleSet::Client, &[3; 5])] {
        fight.rules = rules;
        let shown = fight.shown_numbers(&maple::resolve(&fight).unwrap());
        assert_eq!(shown.iter().map(|number| number.piles).collect::<Vec<_>>(), piles);
        assert_eq!(shown[0].range.1, 45_248 * i64::from(piles[0]));
    }
}

#[test]
fn a_sword_against_no_defence_is_uniform() {
    let mut fight = thread(Job::Beginner, 0, 10.0);
    fight.typed.base_max = Some(20.0);
    let line = maple::resolve(&fight).unwrap().line_dist().unwrap();
    for damage in 10..20 {
        assert_near(line.chance_of(damage), 0.1, 1e-10);
    }
}
