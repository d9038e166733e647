//! Every skill that a job is offered gives sound figures, or says why it has none.

use endroll_formulas::Named;
use endroll_formulas::maple::{self, Cap, Fight, Job, Monster, NoDamage, Passive, RuleSet, Skill, Weapon};

use crate::setup::*;

/// The last job that learns `skill`, with all its passives, holding a weapon that suits.
fn expert_at(skill: &Skill, monster: u32) -> Fight {
    let job = *Job::ALL.iter().rfind(|job| job.learns(skill)).unwrap();
    let mut character = character(job, 150, [300, 300, 300, 300], 60);
    let weapons = [job.usual_weapon()].into_iter().chain(Weapon::ALL.iter().copied());
    character.weapon = weapons.into_iter().find(|&weapon| skill.works_with(weapon)).unwrap();
    for passive in job.skills().filter_map(|skill| skill.passive).chain([Passive::SharpEyes]) {
        character.passives[passive] = 30;
    }
    let mut fight = fight(character, skill.id, monster);
    (fight.orbs, fight.piles) = (10, 20);
    fight
}

fn attacks() -> impl Iterator<Item = &'static Skill> {
    Skill::all().iter().filter(|skill| skill.kind.deals_damage())
}

#[test]
fn against_a_weak_and_a_strong_monster() {
    let mut with_figures = 0;
    for (skill, &rules) in attacks().flat_map(|skill| RuleSet::ALL.iter().map(move |rules| (skill, rules))) {
        for monster in [SNAIL, HORNTAIL_HEAD] {
            let mut fight = expert_at(skill, monster);
            (fight.rules, fight.position) = (rules, fight.most_targets());
            let Ok(outcome) = maple::resolve(&fight) else { continue };
            let (name, means, (low, high)) = (skill.name, outcome.means(), outcome.line_range());
            let last = outcome.steps.last().unwrap();
            assert_eq!((last.low, last.high), (low as f64, high as f64), "{name}");
            for step in outcome.steps.iter().chain(outcome.accuracy.steps.iter()) {
                assert!(step.low.is_finite() && step.low <= step.high, "{name}: {step:?}");
                assert_eq!(step.working.matches("{}").count(), step.terms.len(), "{name}: {step:?}");
            }
            assert!(0 <= low && low as f64 <= means.line + 1e-6, "{name}");
            assert!(means.attack <= outcome.attack_range().1 as f64 + 1e-6, "{name}");
            assert_near(outcome.line_dist().unwrap().mean(), means.line, 1e-9 * means.line.max(1.0));
            assert!((0.0..=1.0).contains(&outcome.knockback_chance()), "{name}");
            if let Some(odds) =
                (rules == RuleSet::Client).then(|| outcome.attacks_to_kill()).as_ref().and_then(|kill| kill.odds())
            {
                let (least, most) = outcome.mean_attacks_bracket().unwrap();
                assert!(least <= odds.mean() && odds.mean() <= most && most <= 1.02 * least, "{name}");
                let median = odds.percentile(0.5);
                let (least, most) = outcome.kill_chance_bracket(median);
                assert!((least - 1e-9..=most + 1e-9).contains(&odds.within(median)), "{name}");
            }
            with_figures += 1;
        }
    }
    assert!(with_figures > 800, "{with_figures}");
}

#[test]
fn at_the_ends_of_every_range() {
    for skill in attacks() {
        let mut giant = expert_at(skill, HORNTAIL_HEAD);
        let character = &mut giant.character;
        [character.str, character.dex, character.int, character.luk, character.attack] = [32_767; 5];
        (giant.cap, giant.position, giant.monster.hp, giant.monster.boss) = (Cap::None, 15, u32::MAX, false);

        let mut feeble = expert_at(skill, HORNTAIL_HEAD);
        let character = &mut feeble.character;
        [character.str, character.dex, character.int, character.luk, character.attack, character.level] = [0; 6];
        (feeble.typed.power, feeble.guard, feeble.mesos, feeble.monster.avoid) = (Some(0.0), 0.0, 0, 0);

        for outcome in [giant, feeble].iter().filter_map(|fight| maple::resolve(fight).ok()) {
            assert!(outcome.knockback_chance().is_finite() && outcome.line_range().0 >= 0, "{}", skill.name);
            assert!(outcome.means().attack.is_finite(), "{}", skill.name);
            assert!(
                outcome.mean_attacks_bracket().is_none_or(|(low, high)| 0.9 < low && low <= high),
                "{}",
                skill.name
            );
        }
    }
}

#[test]
fn the_bracket_holds_the_exact_mean_across_the_monsters() {
    let mut fight = fight(night_lord(), TRIPLE_THROW, SNAIL);
    fight.character.accuracy = Some(90);
    for monster in Monster::all().iter().step_by(37) {
        fight.monster = monster.clone();
        let outcome = maple::resolve(&fight).unwrap();
        let (exact, bracket) =
            (outcome.attacks_to_kill().odds().map(|odds| odds.mean()), outcome.mean_attacks_bracket());
        assert_eq!(exact.is_some(), bracket.is_some(), "{}", monster.name);
        if let Some((exact, (low, high))) = exact.zip(bracket) {
            assert!(
                low <= exact * (1.0 + 1e-9) && exact <= high * (1.0 + 1e-9) && high <= 1.02 * low,
                "{}",
                monster.name
            );
        }
    }
}

#[test]
fn a_huge_roll_cut_down_by_its_target_factor_has_a_short_table() {
    let mut fight = steady(Job::Fighter, 1100002, 0.0);
    (fight.typed.base_max, fight.cap, fight.position) = (Some(3.0_f64.powi(15) * 200.0), Cap::None, 15);
    let line = maple::resolve(&fight).unwrap().line_dist().unwrap();
    assert_near(line.mean(), 499.5, 1e-3);
}

#[test]
fn a_number_out_of_range_is_an_error() {
    let setters: [fn(&mut Fight, f64); 6] = [
        |fight, number| fight.typed.base_max = Some(number),
        |fight, number| fight.typed.mastery = Some(number),
        |fight, number| fight.typed.crit_chance = Some(number),
        |fight, number| fight.typed.partner = Some(number),
        |fight, number| fight.elemental_weapon = Some(number),
        |fight, number| fight.guard = number,
    ];
    for set in setters {
        for number in [f64::NAN, f64::INFINITY, -1.0, 1e300] {
            let mut fight = fight(night_lord(), TRIPLE_THROW, HECTOR);
            set(&mut fight, number);
            assert!(matches!(maple::resolve(&fight), Err(NoDamage::OutOfRange)), "{fight:?}");
        }
    }
}

#[test]
fn the_largest_splash_does_not_overflow_an_attack() {
    let mut bomb = steady(Job::Hunter, 3101005, 1e12);
    (bomb.cap, bomb.typed.combo, bomb.typed.power, bomb.typed.lines) = (Cap::None, Some(1e12), Some(1e12), Some(20));
    let outcome = maple::resolve(&bomb).unwrap();
    assert_eq!(outcome.attack_range().1, 20 * outcome.line_range().1);
    assert_eq!(outcome.most_attacks(), Some(1));
}
