//! The time to kill unarmed, against a slow twin and against fights played out with seeded dice.

use std::collections::HashMap;

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{
    self, Attack, Mm, Order, Plan, PromptChances, Strike, Tier, Uaf, Udf, UnarmedFight,
};
use endroll_formulas::gemstone::{Aim, ArmorGroup, BodyPart, raw_damage};
use endroll_formulas::odds::chain::{Chain, MOST_HEALTH, Move, Unsolved};
use endroll_formulas::odds::{self, Dist, Kill};

use crate::support::{Dice, Played, assert_agrees};

fn punch(uaf: u32) -> Attack {
    Attack::new(Uaf(uaf), Udf::new(200).unwrap(), Mm(100)).with_target_armor(ArmorGroup::Scale)
}

fn unaimed(uaf: u32, health: u32) -> UnarmedFight {
    UnarmedFight::new(punch(uaf), health).with_prompts(PromptChances { jab: 0.6, other: 0.2 })
}

fn play_unarmed(fight: &UnarmedFight, order: Order) -> impl FnMut(&mut Dice) -> Played {
    let outcomes: Vec<_> =
        Strike::ALL.iter().map(|&strike| unarmed::resolve(&fight.attack.with_strike(strike))).collect();
    move |dice| {
        let (mut health, mut tier, mut prompt) = (i64::from(fight.health), fight.attack.tier, None);
        let mut played = Played::default();
        while health > 0 && !played.was_fatal {
            let strike = order.attack(tier, prompt);
            played.seconds += f64::from(fight.rules.roundtime(strike));
            played.attacks += 1.0;
            let outcome = &outcomes[strike as usize];
            let endroll = outcome.endrolls.with_roll(dice.between(1, 100));
            if endroll <= 100 {
                continue;
            }
            if prompt == Some(strike) {
                tier = Tier::ALL[tier as usize + 1];
            }
            let is_solid = endroll >= unarmed::lowest_critical_endroll(fight.attack.target_armor);
            let rank = if is_solid { dice.between(*tier.ranks().start(), *tier.ranks().end()) } else { 0 };
            let critical = unarmed::critical(strike, dice.pick(BodyPart::unaimed_chance), rank).unwrap();
            health -= raw_damage(endroll, outcome.df) + i64::from(critical.damage);
            played.was_fatal = critical.fatal && !fight.crit_immune;
            let chance = if strike == Strike::Jab { fight.prompts.jab } else { fight.prompts.other };
            prompt = (tier != Tier::Excellent && dice.share() < chance).then(|| dice.pick(|_| 0.25));
        }
        played
    }
}

type Known = HashMap<(i64, Tier, Option<Strike>), f64>;

/// The mean seconds left, by the words of the model, one roll, part, rank and opening at a time.
fn by_recursion(fight: &UnarmedFight, plan: Plan, state: (i64, Tier, Option<Strike>), known: &mut Known) -> f64 {
    let (health, tier, prompt) = state;
    if health <= 0 {
        return 0.0;
    }
    if let Some(&seconds) = known.get(&state) {
        return seconds;
    }
    let choices = match plan {
        Plan::Repeat => vec![fight.attack.strike],
        Plan::Follow => vec![prompt.unwrap_or(if tier == Tier::Decent { Strike::Jab } else { fight.attack.strike })],
        _ => Strike::ALL.to_vec(),
    };
    let mut best = f64::INFINITY;
    for strike in choices {
        let outcome = unarmed::resolve(&fight.attack.with_strike(strike));
        let tier = Tier::ALL[tier as usize + usize::from(prompt == Some(strike))];
        let opening = if strike == Strike::Jab { fight.prompts.jab } else { fight.prompts.other };
        let opening = if tier == Tier::Excellent { 0.0 } else { opening };
        let mut wounds = HashMap::<i64, f64>::new();
        for endroll in outcome.endrolls.hits() {
            let is_solid = endroll >= unarmed::lowest_critical_endroll(fight.attack.target_armor);
            let ranks = if is_solid { tier.ranks() } else { 0..=0 };
            for (&part, rank) in BodyPart::ALL.iter().flat_map(|part| ranks.clone().map(move |rank| (part, rank))) {
                let critical = unarmed::critical(strike, part, rank).unwrap();
                let lands = fight.attack.aim.part().map_or(part.unaimed_chance(), |aimed| f64::from(aimed == part));
                if !critical.fatal {
                    let damage = raw_damage(endroll, outcome.df) + i64::from(critical.damage);
                    *wounds.entry(damage).or_default() += lands / 100.0 / ranks.len() as f64;
                }
            }
        }
        let mut seconds = f64::from(fight.rules.roundtime(strike));
        for (damage, chance) in wounds {
            let prompts = Strike::ALL.iter().map(|&named| (Some(named), opening / 4.0)).chain([(None, 1.0 - opening)]);
            for (prompt, share) in prompts.filter(|(_, share)| *share > 0.0) {
                seconds += chance * share * by_recursion(fight, plan, (health - damage, tier, prompt), known);
            }
        }
        // A miss leaves everything as it was.
        best = best.min(seconds / outcome.endrolls.hit_chance());
    }
    known.insert(state, best);
    best
}

#[test]
fn each_plan_takes_the_time_of_a_slow_recursion() {
    let at_the_chest = UnarmedFight::new(punch(226).with_aim(Aim::At(BodyPart::Chest)), 90);
    for (fight, plan) in
        [(at_the_chest, Plan::Repeat), (unaimed(226, 90), Plan::Follow), (unaimed(170, 50), Plan::Best)]
    {
        let slow = by_recursion(&fight, plan, (fight.health.into(), Tier::Decent, None), &mut Known::new());
        let fast = fight.course(plan).unwrap().seconds_mean;
        assert!((fast - slow).abs() < 1e-7, "{plan:?}: {fast} against {slow}");
    }
}

#[test]
fn unarmed_fights_agree_with_seeded_dice() {
    let mut from_good = unaimed(300, 400).with_crit_immune(true);
    from_good.attack.tier = Tier::Good;
    let weak = unaimed(130, 150);
    for (fight, order) in [
        (weak, Order::following(Strike::Kick)),
        (from_good, Order::repeating(Strike::Punch)),
        (weak, weak.best_order().unwrap().0),
    ] {
        assert_agrees(fight.course_of(order).unwrap(), play_unarmed(&fight, order));
    }
}

#[test]
fn the_best_order_lies_between_perfect_play_and_every_plain_plan() {
    for (uaf, health) in [(100, 60), (226, 240), (400, 400), (400, 10)] {
        let fight = unaimed(uaf, health);
        let best = fight.best_order().unwrap().1.seconds_mean;
        assert!(fight.course(Plan::Best).unwrap().seconds_mean <= best + 1e-9);
        for order in Strike::ALL.iter().flat_map(|&strike| [Order::following(strike), Order::repeating(strike)]) {
            assert!(best <= fight.course_of(order).unwrap().seconds_mean);
        }
    }
}

#[test]
fn an_attack_that_cannot_hit_gives_way_or_ends_the_fight_unsolved() {
    let only_punches = [Strike::Jab, Strike::Grapple, Strike::Kick]
        .into_iter()
        .fold(unaimed(226, 100), |fight, strike| fight.with_numbers(strike, Uaf(226), Mm(0)));
    assert_eq!(only_punches.course(Plan::Follow), only_punches.course(Plan::Repeat));
    assert_eq!(unaimed(0, 100).course(Plan::Best), Err(Unsolved::CannotHit));
    assert_eq!(unaimed(226, MOST_HEALTH + 1).course(Plan::Follow), Err(Unsolved::TooMuchHealth));
}

#[test]
fn a_chain_of_one_move_agrees_with_the_kill_odds() {
    let Kill::Takes(odds) = odds::Attack::single(0.5, Dist::uniform(1, 30)).attacks_to_kill(200) else { panic!() };
    let chain = Chain::repeating(Move::new(2.0, 0.5, Dist::uniform(1, 30)));
    assert!((chain.solve(200).unwrap().attacks_mean - odds.mean()).abs() < 1e-7);
    assert!((chain.hits_by_state(200).unwrap()[0][0] - odds.mean() / 2.0).abs() < 1e-7);
    assert_eq!(chain.solve(0).unwrap().seconds_mean, 0.0);
}

#[test]
fn an_unsound_chain_is_refused() {
    let blow = || Move::new(1.0, 1.0, Dist::constant(1));
    for unsound in
        [Move::new(1.0, 1.0, Dist::uniform(0, 3)), blow().with_fatal_chance(f64::NAN), blow().with_next(vec![(1, 1.0)])]
    {
        assert_eq!(Chain::repeating(unsound).solve(5), Err(Unsolved::Unsound));
    }
}
