//! HP by level and washing, against figures worked in exact fractions, and plans played out level by level.

use endroll_formulas::Named;
use endroll_formulas::maple::Job;
use endroll_formulas::maple::hp::{Growth, HpRules, NoWash, Start, Stretch, WashGoal, WashPlan, unwashed_hp};

use crate::setup::*;

fn growth(job: Job, rules: HpRules) -> Growth {
    Growth::new(job, rules).unwrap()
}

fn wash(job: Job, level: u32, hp: u32, mp: u32) -> Result<WashPlan, NoWash> {
    let (mut growth, mut goal) = (growth(job, HpRules::Legends), WashGoal::new(level, hp));
    (growth.gear_int, goal.mp) = (40, mp);
    growth.wash(&goal)
}

#[test]
fn unwashed_hp_has_its_exact_spread() {
    let legends = growth(Job::NightLord, HpRules::Legends);
    assert_eq!((legends.mean_hp_at(120), legends.mean_mp_at(120)), (3083.0, 1929.0));
    assert_near(legends.hp_at(120).chance_at_least(3100), 0.14258, 1e-5);
    let cosmic = growth(Job::NightLord, HpRules::Cosmic).hp_at(120);
    assert_eq!((cosmic.min(), cosmic.mean().round(), cosmic.max()), (3358, 3696.0, 4034));
    assert_eq!(unwashed_hp(Job::DarkKnight, 120, HpRules::Legends), Some(7521));
    assert_eq!(unwashed_hp(Job::Aran4, 120, HpRules::Legends), None);
}

#[test]
fn the_spread_matches_a_simulation() {
    let mut dice = Dice(62);
    let mut thief = || {
        let levels: u32 = (2..=120).map(|to| if to <= 10 { dice.whole(12, 16) } else { dice.whole(20, 24) }).sum();
        50 + levels + dice.whole(100, 150) + (0..3).map(|_| dice.whole(300, 350)).sum::<u32>()
    };
    let share = (0..20_000).filter(|_| thief() >= 3720).count() as f64 / 20_000.0;
    assert_near(share, growth(Job::NightLord, HpRules::Cosmic).hp_at(120).chance_at_least(3720), 0.012);
}

#[test]
fn growth_from_typed_hp_adds_only_the_later_levels() {
    let mut hermit = growth(Job::NightLord, HpRules::Cosmic);
    hermit.start = Start { level: 110, hp: 3000, mp: 2000, int: 4 };
    assert_eq!([110, 119, 120].map(|level| hermit.mean_hp_at(level)), [3000.0, 3198.0, 3545.0]);
}

#[test]
fn a_job_advances_on_time() {
    let path = [9, 10, 69, 70, 120].map(|level| Job::Shadower.at_level(level));
    assert_eq!(path, [Job::Beginner, Job::Rogue, Job::Bandit, Job::ChiefBandit, Job::Shadower]);
    assert_eq!(Job::Rogue.futures(29), [Job::Rogue]);
    assert_eq!(Job::Rogue.futures(70), [Job::Hermit, Job::ChiefBandit]);
    assert_eq!(Job::Cleric.futures(200), [Job::Bishop]);
    assert_eq!(Job::Bishop.futures(50), [Job::Bishop]);
}

#[test]
fn the_fewest_resets_match_the_reference() {
    let light = wash(Job::NightLord, 155, 6000, 0).unwrap();
    assert_eq!((light.resets(), light.base_int, light.fresh_hp), (166, 50, 120));
    let full = wash(Job::NightLord, 180, 30_000, 5000).unwrap();
    assert_eq!((full.resets(), full.base_int, full.fresh_mp, full.fresh_hp, full.moved), (2374, 440, 351, 106, 1481));
    assert_eq!(wash(Job::Hero, 180, 30_000, 2000).unwrap().resets(), 456);
}

#[test]
fn a_goal_that_is_met_takes_no_resets_and_others_are_refused_with_their_cause() {
    assert_eq!(wash(Job::NightLord, 120, 3083, 0), Ok(WashPlan::default()));
    assert_eq!(wash(Job::Hermit, 70, 30_000, 0), Err(NoWash::OutOfReach));
    assert_eq!(wash(Job::Assassin, 30, 2000, 0), Err(NoWash::TooEarly));
    assert_eq!(growth(Job::Bishop, HpRules::Royals).wash(&WashGoal::new(150, 5000)), Err(NoWash::UnknownRules));
}

#[test]
fn a_plan_by_level_adds_up_to_its_counts_and_reaches_its_goal() {
    let (mut dice, mut planned) = (Dice(155), 0);
    let jobs = [Job::Hero, Job::DarkKnight, Job::Bishop, Job::Bowmaster, Job::NightLord, Job::Buccaneer, Job::Corsair];
    for (job, &rules) in jobs.iter().cycle().take(105).zip(HpRules::ALL.iter().cycle()) {
        let mut growth = growth(*job, rules);
        growth.gear_int = dice.whole(0, 100);
        if dice.chance(0.5) {
            let level = dice.whole(30, 120);
            let (hp, mp) = (growth.mean_hp_at(level) as u32, growth.mean_mp_at(level) as u32);
            growth.start = Start { level, hp, mp, int: if *job == Job::Bishop { 4 * level } else { 4 } };
        }
        let level = dice.whole(120, 200);
        let mut goal = WashGoal::new(level, growth.mean_hp_at(level) as u32 + dice.whole(1, 9000));
        (goal.mp, goal.int_back_at) = (dice.whole(0, 4000), dice.whole(110, 220));
        let Ok(plan) = growth.wash(&goal) else { continue };
        planned += 1;

        let total = |count: fn(&Stretch) -> u32| plan.stretches.iter().map(count).sum::<u32>();
        assert_eq!(total(Stretch::resets) + u32::from(plan.needs_first_point), plan.resets());
        assert_eq!((total(|it| it.into_mp), total(|it| it.into_hp)), (plan.fresh_mp, plan.fresh_hp));
        for stretch in plan.stretches.iter().filter(|stretch| stretch.levels.0 > 1) {
            // Third and fourth job give five points each.
            let most = 5 * (stretch.levels.1 - stretch.levels.0 + 1) + 10;
            assert!(stretch.into_int + stretch.into_mp + stretch.into_hp <= most, "{job} {stretch:?}");
        }
        let end = plan.stretches.last().unwrap();
        assert!(end.hp >= goal.hp.into() && end.hp < f64::from(goal.hp + 55), "{job} {goal:?} {end:?}");
        assert!(end.mp >= goal.mp.into(), "{job} {goal:?} {end:?}");
        assert_near(growth.hp_after(&plan, level).mean(), end.hp, 1.0);
    }
    assert!(planned > 50, "{planned}");
}
