//! The time to kill, against check values from a separate script and against fights played out with seeded dice.

use endroll_formulas::Named;
use endroll_formulas::gemstone::Aim;
use endroll_formulas::gemstone::unarmed::{
    self, Attack, Fight, Mm, Order, Plan, PromptChances, Strike, Tier, Uaf, Udf,
};
use endroll_formulas::gemstone::weapon::{self, As, DamageType, Ds, Weapon};
use endroll_formulas::gemstone::{Armor, ArmorGroup, BodyPart};
use endroll_formulas::odds::chain::{Chain, Course, MOST_HEALTH, Move, Unsolved};
use endroll_formulas::odds::{self, Dist, Kill};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

const FIGHTS: usize = 20_000;

fn punch(uaf: u32) -> Attack {
    Attack::new(Uaf(uaf), Udf::new(200).unwrap(), Mm(100)).with_target_armor(ArmorGroup::Scale)
}

fn unaimed(uaf: u32, health: u32) -> Fight {
    Fight::new(punch(uaf).with_aim(Aim::Unaimed), health).with_prompts(PromptChances { jab: 0.6, other: 0.2 })
}

struct Dice(TestRng);

impl Dice {
    fn new() -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]))
    }

    fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    fn between(&mut self, low: u8, high: u8) -> u8 {
        low + (self.share() * f64::from(high - low + 1)) as u8
    }

    fn pick<T: Named>(&mut self, chance: impl Fn(T) -> f64) -> T {
        let mut left = self.share();
        let found = T::ALL.iter().find(|&&each| {
            left -= chance(each);
            left < 0.0
        });
        *found.unwrap_or(&T::ALL[0])
    }
}

/// One fight that was played out.
#[derive(Default)]
struct Played {
    seconds: f64,
    attacks: f64,
    was_fatal: bool,
}

fn assert_agrees(course: Course, mut play: impl FnMut(&mut Dice) -> Played) {
    let mut dice = Dice::new();
    let fights: Vec<Played> = (0..FIGHTS).map(|_| play(&mut dice)).collect();
    let check = |name: &str, exact: f64, read: &dyn Fn(&Played) -> f64| {
        let mean = fights.iter().map(read).sum::<f64>() / FIGHTS as f64;
        let variance = fights.iter().map(|fight| (read(fight) - mean).powi(2)).sum::<f64>() / FIGHTS as f64;
        assert!((mean - exact).abs() <= 4.0 * (variance / FIGHTS as f64).sqrt(), "{name}: {exact} against {mean}");
    };
    check("seconds", course.seconds_mean, &|fight| fight.seconds);
    check("variance", course.seconds_deviation.powi(2), &|fight| (fight.seconds - course.seconds_mean).powi(2));
    check("attacks", course.attacks_mean, &|fight| fight.attacks);
    check("fatal", course.fatal_chance, &|fight| fight.was_fatal.into());
}

fn play_unarmed(fight: &Fight, order: Order) -> impl FnMut(&mut Dice) -> Played {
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
            health -= endroll_formulas::gemstone::raw_damage(endroll, outcome.df) + i64::from(critical.damage);
            played.was_fatal = critical.fatal && !fight.crit_immune;
            let chance = if strike == Strike::Jab { fight.prompts.jab } else { fight.prompts.other };
            prompt = (tier != Tier::Excellent && dice.share() < chance).then(|| dice.pick(|_| 0.25));
        }
        played
    }
}

#[test]
fn the_check_values_hold() {
    let at_the_chest = Fight::new(punch(226), 240).with_prompts(PromptChances { jab: 0.0, other: 0.0 });
    for (fight, plan, seconds) in [
        (at_the_chest, Plan::Repeat, 28.220_615_29),
        (unaimed(226, 240), Plan::Follow, 18.950_131_96),
        (unaimed(226, 240), Plan::Best, 17.124_736_93),
    ] {
        let mean = fight.course(plan).unwrap().seconds_mean;
        assert!((mean - seconds).abs() < 1e-7, "{plan:?}: {mean}");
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
fn a_weapon_fight_agrees_with_seeded_dice() {
    let (sword, chain_mail) = (Weapon::by_name("broadsword").unwrap(), Armor::by_asg(13).unwrap());
    let attack =
        weapon::Attack::new(As(250), Ds(200)).with_weapon(sword).with_target_armor(chain_mail).with_weighting(30);
    let outcome = weapon::resolve(&attack.with_aim(Aim::Unaimed));
    assert_agrees(outcome.fight(200, 5.0).unwrap().unwrap(), |dice| {
        let (mut health, mut played) = (200, Played::default());
        while health > 0 && !played.was_fatal {
            (played.seconds, played.attacks) = (played.seconds + 5.0, played.attacks + 1.0);
            // The broadsword has an AvD of 37 and a damage factor of .225 against chain mail.
            let margin = 250 - 200 + 37 + i64::from(dice.between(1, 100)) - 100;
            if margin <= 0 {
                continue;
            }
            let part = dice.pick(BodyPart::unaimed_chance);
            let rank_of = |raw: f64| (raw / chain_mail.critical_divisor(part) as f64).min(9.0) as u8;
            let raw = (margin * 225) as f64 / 1000.0;
            let highest = if rank_of(raw) == 0 { 0 } else { rank_of(raw + 30.0) };
            let kind: DamageType = dice.pick(|kind| attack.share_of(kind));
            let critical = weapon::critical(kind, part, dice.between(highest.div_ceil(2), highest)).unwrap();
            health -= raw.round().max(1.0) as i64 + i64::from(critical.damage);
            played.was_fatal = critical.fatal;
        }
        played
    });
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
