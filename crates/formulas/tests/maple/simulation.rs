//! Attacks rolled one number at a time, straight from the written rules, against the exact distributions.

use endroll_formulas::maple::{self, Cap, Fight, Job, Passive, Reaction, Reactions, RuleSet, Weapon};

use crate::setup::*;

const ATTACKS: usize = 200_000;

impl Dice {
    fn hits(&mut self, accuracy: f64, gap: f64, avoid: f64) -> bool {
        self.between(0.7, 1.3) * 100.0 * accuracy / (255.0 + 10.0 * gap) >= avoid
    }

    fn defence(&mut self, defence: f64) -> f64 {
        self.between(0.5, 0.6) * defence
    }
}

fn clamp(damage: f64) -> f64 {
    damage.clamp(1.0, 199_999.0).floor()
}

/// `roll` gives the numbers of one attack. Every tolerance is about four standard errors.
fn agrees(fight: &Fight, mut roll: impl FnMut(&mut Dice) -> Vec<f64>) {
    let outcome = maple::resolve(fight).unwrap();
    let mut dice = Dice(2009);
    let attacks: Vec<Vec<f64>> = (0..ATTACKS).map(|_| roll(&mut dice)).collect();
    let totals: Vec<i64> = attacks.iter().map(|lines| lines.iter().sum::<f64>() as i64).collect();
    let error = 1.0 / (ATTACKS as f64).sqrt();

    let exact = outcome.attack_dist().unwrap();
    let mut counts = vec![0; exact.chances().len()];
    for total in &totals {
        counts[(total - exact.min()) as usize] += 1;
    }
    let mut gap = 0.0;
    for (count, chance) in counts.into_iter().zip(exact.chances()) {
        assert!(count == 0 || *chance > 0.0);
        gap += f64::from(count) / ATTACKS as f64 - chance;
        assert_near(gap, 0.0, 2.0 * error);
    }
    assert_near(outcome.means().attack, exact.mean(), 1e-9 * exact.mean());

    let pushes =
        attacks.iter().filter(|lines| lines.iter().any(|&line| line >= fight.monster.knockback.into())).count();
    assert_near(pushes as f64 / ATTACKS as f64, outcome.knockback_chance(), 2.0 * error);

    let (mut kills, mut dealt) = (0.0_f64, 0);
    for total in totals {
        dealt += total;
        if dealt >= fight.monster.hp.into() {
            (kills, dealt) = (kills + 1.0, 0);
        }
    }
    let mean = outcome.attacks_to_kill().odds().unwrap().mean();
    assert_near(ATTACKS as f64 / kills, mean, 2.0 * mean / kills.sqrt());
}

#[test]
fn a_spear_whose_lines_share_one_animation() {
    let mut fight = fight(character(Job::Spearman, 50, [230, 60, 4, 4], 80), POWER_STRIKE, HECTOR);
    (fight.typed.lines, fight.monster.knockback) = (Some(2), 1200);
    agrees(&fight, |dice| {
        let multiplier = if dice.chance(0.6) { 3.0 } else { 5.0 };
        let mut line = || {
            let base = (dice.between(0.54, 1.0) * 230.0 * multiplier + 60.0) * 0.8;
            let dealt = clamp((base * 0.95 - dice.defence(120.0)) * 2.6);
            if dice.hits(70.0, 5.0, 20.0) { dealt } else { 0.0 }
        };
        vec![line(), line()]
    });
}

#[test]
fn brandish_with_an_axe_combo_and_sharp_eyes() {
    for rules in [RuleSet::Client, RuleSet::Guide] {
        let mut fight = fight(hero(Weapon::TwoHandedAxe), BRANDISH, SKELOSAURUS);
        (fight.rules, fight.orbs, fight.character.passives[Passive::SharpEyes]) = (rules, 10, 30);
        (fight.monster.avoid, fight.monster.knockback) = (0, 25_000);
        agrees(&fight, |dice| {
            let line = |multiplier: f64| {
                let base = |roll: f64| (roll * 800.0 * multiplier + 110.0) * 1.6;
                let bonus = if dice.chance(0.15) { 1.4 } else { 0.0 };
                if rules == RuleSet::Guide {
                    return clamp(dice.between(base(0.54) * 1.9 - 486.0, base(1.0) * 1.9 - 405.0) * (2.6 + bonus));
                }
                let x = base(dice.between(0.54, 1.0)) - dice.defence(810.0);
                clamp(x * 2.6 * 1.9 + x.trunc() * bonus)
            };
            [3.4, 4.8].map(line).to_vec()
        });
    }
}

#[test]
fn triple_throw_with_shadow_partner_and_misses() {
    let mut fight = fight(night_lord(), TRIPLE_THROW, SKELOSAURUS);
    (fight.character.accuracy, fight.monster.avoid, fight.monster.knockback) = (Some(100), 40, 15_000);
    agrees(&fight, |dice| {
        let mut pair = || {
            let x = dice.between(2.5, 5.0) * 850.0 * 1.4 - dice.defence(810.0);
            let dealt = clamp(x * 1.5 + if dice.chance(0.65) { x.trunc() * 2.4 } else { 0.0 });
            let line = if dice.hits(100.0, 0.0, 40.0) { dealt } else { 0.0 };
            [line, if dice.hits(100.0, 0.0, 40.0) { clamp(line * 0.5) } else { 0.0 }]
        };
        [pair(), pair(), pair()].concat()
    });
}

#[test]
fn a_faint_iron_arrow_on_its_third_target() {
    let mut fight = fight(character(Job::Crossbowman, 60, [4, 30, 4, 4], 20), IRON_ARROW, SNAIL);
    (fight.position, fight.character.passives[Passive::Critical]) = (3, 20);
    (fight.monster.wdef, fight.monster.hp, fight.monster.knockback) = (28, 30, 6);
    agrees(&fight, |dice| {
        let x = (dice.between(0.54, 1.0) * 30.0 * 3.6 + 4.0) * 0.2 - dice.defence(28.0);
        vec![(clamp(x * 1.8 + if dice.chance(0.4) { x.trunc() } else { 0.0 }) * 0.81).floor()]
    });
}

#[test]
fn slash_blast_with_final_attack_on_its_second_target() {
    let mut fight = fight(fighter(), SLASH_BLAST, HECTOR);
    (fight.position, fight.character.passives[Passive::FinalAttack]) = (2, 30);
    agrees(&fight, |dice| {
        let fires = dice.chance(0.6);
        let mut line = |percent: f64| {
            let x = (dice.between(0.54, 1.0) * 230.0 * 4.6 + 60.0) * 0.8 * 0.95 - dice.defence(120.0);
            if dice.hits(70.0, 5.0, 20.0) { clamp(x * percent) } else { 0.0 }
        };
        vec![line(1.3), if fires { (line(2.5) * 2.0 / 9.0).floor() } else { 0.0 }]
    });
}

#[test]
fn a_spell_whose_weakness_reaches_the_cap() {
    let mut mage = character(Job::FireWizard, 60, [4, 4, 300, 4], 0);
    (mage.magic, mage.passives[Passive::SharpEyes]) = (Some(400), 30);
    let mut fight = fight(mage, 2101004, HECTOR);
    (fight.cap, fight.monster.reactions, fight.monster.mdef) = (Cap::At(3200), Reactions::all(Reaction::Weak), 500);
    (fight.monster.avoid, fight.monster.hp, fight.monster.knockback) = (40, 9000, 2920);
    agrees(&fight, |dice| {
        let base = (3.3 * dice.between(0.54, 1.0) * 400.0 + 23.2 * 23.2 + 150.0) * 1.2;
        let dealt = ((base * 1.5).min(3200.0) - dice.defence(500.0)) * if dice.chance(0.15) { 1.4 } else { 1.0 };
        vec![if dice.between(0.5, 1.2) * 500.0 * 30.0 / 255.0 >= 40.0 { dealt.min(3200.0).floor() } else { 0.0 }]
    });
}

#[test]
fn shadow_meso_in_steps_of_ten() {
    let mut fight = fight(character(Job::Hermit, 50, [4, 999, 4, 4], 0), 4111004, HECTOR);
    (fight.monster.hp, fight.monster.knockback) = (20_000, 6000);
    agrees(&fight, |dice| {
        let thrown = 10.0 * dice.between(285.0, 855.0).floor() * if dice.chance(0.1) { 1.5 } else { 1.0 };
        vec![clamp(thrown * 95.0 / 100.0)]
    });
}
