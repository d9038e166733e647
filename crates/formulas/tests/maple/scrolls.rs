//! Scrolling, against other calculators' examples, exact fractions, brute force and a simulation.

use std::collections::BTreeMap;

use endroll_formulas::maple::gear::{Bonus, Item};
use endroll_formulas::maple::scrolls::{Action, ChaosWeights, Effect, Market, NoPlan, Project, Scroll, State};

use crate::setup::*;

/// 10%, dark 30%, 60%, dark 70% and 100%.
const SWORD_SCROLLS: [u32; 5] = [2044002, 2044005, 2044001, 2044004, 2044000];
const GLOVE_10: u32 = 2040805;
const GLOVE_30: u32 = 2040811;
const GLOVE_60: u32 = 2040804;
const CLEAN_SLATE_20: u32 = 2049003;
const CHAOS: u32 = 2049100;

fn scroll(id: u32) -> Scroll {
    *Scroll::with_id(id).unwrap()
}

fn sword() -> Project {
    Project::new(7).with_goal(Bonus::Attack, 92, 108).with_goal(Bonus::Str, 3, 10)
}

fn gloves(least: i32) -> Project {
    Project::new(5).with_goal(Bonus::Attack, 0, least)
}

fn market(item: f64, scrolls: &[(u32, f64)]) -> Market {
    scrolls.iter().fold(Market::new(item), |market, &(id, price)| market.with_scroll(scroll(id), price))
}

fn uses(scroll: usize) -> Action {
    Action::Use { scroll, white: false }
}

#[test]
fn the_best_chance_matches_scroll_strategists_sword() {
    let (sword, scrolls) = (sword(), SWORD_SCROLLS.map(scroll));
    let next = |state: &State| {
        let step = sword.best_chance(&scrolls, state).unwrap().next().clone();
        ((step.chance * 1e5).round() / 1e3, step.action)
    };
    assert_eq!(next(&sword.fresh()), (14.332, uses(1)));
    assert_eq!(next(&sword.after_pass(&sword.fresh(), &scrolls[1])[0].0), (36.346, uses(2)));
    assert_eq!(next(&sword.fresh().after_failure(&scrolls[1], false)), (9.794, uses(1)));
}

#[test]
fn the_cheapest_sword_starts_with_a_70() {
    let prices = [100_000.0, 1_300_000.0, 50_000.0, 35_000.0, 70_000.0];
    let offers: Vec<_> = SWORD_SCROLLS.into_iter().zip(prices).collect();
    let plan = sword().cheapest(&market(1e6, &offers), &sword().fresh()).unwrap();
    assert_near(plan.cost_mean, 21_385_635.85, 0.01);
    assert_near(plan.items_mean, 11.919, 0.001);
    assert_eq!(plan.policy.next().action, uses(3));
    let shopping: f64 = plan.scrolls_mean.iter().zip(prices).map(|(count, price)| count * price).sum();
    assert_near(shopping + 1e6 * plan.items_mean, plan.cost_mean, 0.01);
    // (1 − 1/11.919)^26 is 10.2%, and one item more brings it to 9.4%.
    assert_eq!(plan.items_enough_for(0.9), 27.0);
}

#[test]
fn resale_comes_off_the_cost_as_in_the_enhance_analyzers_test() {
    let project = Project::new(1).with_goal(Bonus::Attack, 0, 2);
    let mut market = market(10_000.0, &[(GLOVE_60, 1000.0)]);
    market.resale = 3000.0;
    assert_near(project.cheapest(&market, &project.fresh()).unwrap().cost_mean, 16_333.33, 0.01);
    market.resale = 10_000.0;
    assert_eq!(project.cheapest(&market, &project.fresh()), Err(NoPlan::ResaleTooHigh));
}

#[test]
fn white_scrolls_and_clean_slates_make_gloves_cheaper() {
    let cost = |market: &Market| gloves(10).cheapest(market, &gloves(10).fresh()).unwrap().cost_mean;
    let plain = market(5e6, &[(GLOVE_10, 5e5), (GLOVE_60, 2e6)]);
    let mut with_white = plain.clone();
    with_white.white = Some(1e7);
    assert_near(cost(&plain), 121_865_079.37, 0.01);
    assert_near(cost(&with_white), 81_055_312.95, 0.01);
    assert_near(cost(&plain.with_scroll(scroll(CLEAN_SLATE_20), 1e6)), 84_318_193.36, 0.01);
}

#[test]
fn a_fixed_list_has_the_binomial_odds() {
    assert_near(gloves(8).odds(&[scroll(GLOVE_60); 5]).unwrap().goal, 0.33696, 1e-12);
    let dark = gloves(9).odds(&[scroll(GLOVE_30); 5]).unwrap();
    assert_near(dark.goal, 0.04968, 1e-5);
    assert_near(dark.destroyed, 1.0 - 0.65_f64.powi(5), 1e-12);
    assert_near(dark.destroyed + dark.results.iter().map(|(_, chance)| chance).sum::<f64>(), 1.0, 1e-12);
    assert_eq!(gloves(9).odds(&[scroll(GLOVE_30); 6]), Err(NoPlan::TooFewSlots));
}

#[test]
fn chaos_needs_its_weights_and_never_brings_back_a_lost_stat() {
    let mut cape = Project::new(3).with_goal(Bonus::Attack, 2, 7);
    assert_eq!(cape.odds(&[scroll(CHAOS); 3]), Err(NoPlan::ChaosWeightsUnknown));
    cape.chaos = Some(ChaosWeights::Even);
    assert_near(cape.odds(&[scroll(CHAOS); 3]).unwrap().goal, 0.144325, 1e-6);
    cape.goal[0].fresh = 0;
    let refusal = cape.best_chance(&[scroll(CHAOS)], &cape.fresh());
    assert_eq!(refusal, Err(NoPlan::OutOfReach { bonus: Bonus::Attack, most: 0 }));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let refusal = |project: Project, ids: &[u32]| {
        project.best_chance(&ids.iter().map(|&id| scroll(id)).collect::<Vec<_>>(), &project.fresh()).unwrap_err()
    };
    assert_eq!(refusal(gloves(16), &[GLOVE_10, GLOVE_60]), NoPlan::OutOfReach { bonus: Bonus::Attack, most: 15 });
    assert_eq!(refusal(gloves(15).with_goal(Bonus::Dex, 0, 1), &[GLOVE_10, 2040801]), NoPlan::NotTogether);
    let stats = [Bonus::Str, Bonus::Dex, Bonus::Int, Bonus::Luk];
    let mut helmet = stats.iter().fold(Project::new(10), |project, &stat| project.with_goal(stat, 15, 25));
    helmet.chaos = Some(ChaosWeights::Even);
    assert_eq!(refusal(helmet.clone(), &[CHAOS]), NoPlan::TooLarge);
    (helmet.slots, helmet.goal) = (7, helmet.goal[..3].to_vec());
    assert_eq!(refusal(helmet.clone(), &[CHAOS]), NoPlan::TooLarge);
    helmet.goal.pop();
    assert!(helmet.best_chance(&[scroll(CHAOS)], &helmet.fresh()).is_ok());
}

#[test]
fn the_usual_scrolls_are_the_five_that_fit() {
    let usual = |name: &str, wanted: &[Bonus]| {
        let item = Item::all().iter().find(|item| item.name == name).unwrap();
        Scroll::usual(item, wanted).iter().map(|scroll| scroll.id).collect::<Vec<_>>()
    };
    assert_eq!(usual("Lion's Fang", &[Bonus::Attack, Bonus::Str]), SWORD_SCROLLS);
    assert_eq!(usual("Work Gloves", &[Bonus::Attack]), [GLOVE_10, GLOVE_30, GLOVE_60, 2040810, 2040803]);
    assert_eq!(usual("Zakum Helmet", &[Bonus::Attack]), [0_u32; 0]);
}

/// Two or three slots, with any mix of scrolls, White Scrolls, Clean Slates and Chaos.
fn random_case(dice: &mut Dice) -> (Project, Market) {
    let slots = dice.whole(2, 3);
    let mut project = Project::new(slots).with_goal(Bonus::Attack, 3, 3 + dice.whole(2, 2 * slots) as i32);
    if dice.chance(0.5) {
        project = project.with_goal(Bonus::Str, 0, dice.whole(1, slots) as i32);
    }
    project.chaos = Some(ChaosWeights::Counted);
    let mut market = market(dice.between(10.0, 300.0), &[(SWORD_SCROLLS[2], dice.between(1.0, 50.0))]);
    for id in [SWORD_SCROLLS[0], SWORD_SCROLLS[1], SWORD_SCROLLS[3], SWORD_SCROLLS[4], CLEAN_SLATE_20, CHAOS] {
        if dice.chance(0.5) {
            market = market.with_scroll(scroll(id), dice.between(1.0, 30.0));
        }
    }
    market.resale = market.item * dice.between(0.0, 0.5);
    market.white = dice.chance(0.5).then(|| dice.between(5.0, 80.0));
    (project, market)
}

/// Value iteration over every state, with no merging, pruning or algebra.
fn brute_force(project: &Project, market: &Market) -> f64 {
    let (mut cost, mut waiting) = (BTreeMap::new(), vec![project.fresh()]);
    let is_usable =
        |state: &State, it: &Scroll| if it.effect == Effect::CleanSlate { state.failed } else { state.open } > 0;
    while let Some(state) = waiting.pop() {
        if cost.insert(state.clone(), 0.0).is_none() {
            for (scroll, _) in market.scrolls.iter().filter(|(scroll, _)| is_usable(&state, scroll)) {
                waiting.extend(project.after_pass(&state, scroll).into_iter().map(|(after, _)| after));
                waiting.push(state.after_failure(scroll, false));
            }
        }
    }
    let states: Vec<State> = cost.keys().filter(|state| !project.is_met_by(&state.stats)).cloned().collect();
    let mut last = -1.0;
    while cost[&project.fresh()] - last > 1e-7 {
        last = cost[&project.fresh()];
        for state in &states {
            let mut best = market.item + last - market.resale;
            for (scroll, price) in market.scrolls.iter().filter(|(scroll, _)| is_usable(state, scroll)) {
                let passed: f64 = project.after_pass(state, scroll).iter().map(|(to, share)| share * cost[to]).sum();
                let shared = price + scroll.pass_chance() * passed + scroll.destroy_chance() * (market.item + last);
                best = best.min(shared + scroll.fail_chance() * cost[&state.after_failure(scroll, false)]);
                best = best.min(shared + market.white.unwrap_or(f64::INFINITY) + scroll.fail_chance() * cost[state]);
            }
            cost.insert(state.clone(), best);
        }
    }
    market.item + last
}

#[test]
fn the_least_cost_matches_brute_force() {
    let mut dice = Dice(24);
    for _ in 0..30 {
        let (project, market) = random_case(&mut dice);
        let plan = project.cheapest(&market, &project.fresh()).unwrap();
        assert_near(plan.cost_mean / brute_force(&project, &market), 1.0, 1e-6);
    }
}

#[test]
fn following_the_steps_costs_what_they_promise() {
    const PLAYERS: u32 = 4000;
    let mut dice = Dice(2008);
    for _ in 0..8 {
        let (project, market) = random_case(&mut dice);
        let mut advice = BTreeMap::new();
        let mut spend = || {
            let (mut state, mut spent) = (project.fresh(), market.item);
            loop {
                let ask = || project.cheapest(&market, &state).unwrap().policy.next().action;
                let (index, white) = match *advice.entry(state.clone()).or_insert_with(ask) {
                    Action::Done => return spent,
                    Action::Use { scroll, white } => (scroll, white),
                    Action::GiveUp => {
                        (state, spent) = (project.fresh(), spent + market.item - market.resale);
                        continue;
                    }
                };
                let (scroll, price) = &market.scrolls[index];
                spent += price + market.white.filter(|_| white).unwrap_or(0.0);
                if dice.whole(1, 100) <= scroll.success {
                    let (results, mut roll) = (project.after_pass(&state, scroll), dice.between(0.0, 1.0));
                    let is_rolled = |(_, share): &(State, f64)| {
                        roll -= share;
                        roll < 0.0
                    };
                    state = results.into_iter().find(is_rolled).unwrap().0;
                } else if dice.whole(1, 100) <= scroll.destroy {
                    (state, spent) = (project.fresh(), spent + market.item);
                } else {
                    state = state.after_failure(scroll, white);
                }
            }
        };
        let mean = (0..PLAYERS).map(|_| spend()).sum::<f64>() / f64::from(PLAYERS);
        // A cost's standard deviation is below its mean, so this is over four standard errors.
        assert_near(mean / project.cheapest(&market, &project.fresh()).unwrap().cost_mean, 1.0, 0.065);
    }
}
