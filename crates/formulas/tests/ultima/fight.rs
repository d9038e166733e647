//! Whole fights, against a slow twin and against a seeded simulation.

use endroll_formulas::odds::{Kill, Obstacle};
use endroll_formulas::ultima::fight::{self, Combatant, Fight, Side, Solver};
use endroll_formulas::ultima::{Attack, DamageType, Effect, Fighter, Member, Set, Weapon};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::slow_fight;

fn armed([strength, dexterity, combat, damage, armor, swing]: [u8; 6]) -> Combatant {
    let fighter = Fighter::new(strength, combat).with_dexterity(dexterity).with_armor(armor.into());
    Combatant::new(fighter, Weapon::new(damage)).with_swing(swing)
}

fn avatar() -> Combatant {
    armed([18, 18, 14, 6, 4, 4])
}

fn ghost() -> Combatant {
    let mut ghost = avatar();
    ghost.fighter.immune = Set::from([DamageType::Normal]);
    ghost
}

fn bringing(effects: &[Effect], mut combatant: Combatant) -> Combatant {
    combatant.weapon.effects = effects.iter().copied().collect();
    combatant
}

#[test]
fn the_solver_agrees_with_following_every_state() {
    let (small, witch) =
        (armed([7, 14, 12, 3, 1, 3]), bringing(&[Effect::Curse, Effect::Paralyze], armed([9, 20, 13, 4, 0, 2])));
    let fights = [
        Fight::new(vec![avatar()], vec![avatar()]),
        Fight::new(vec![avatar()], vec![armed([24, 10, 12, 4, 3, 3])]).with_difficulty(2),
        Fight::new(vec![avatar(), armed([14, 22, 10, 3, 1, 3])], vec![armed([30, 15, 18, 8, 6, 3])]),
        Fight::new(vec![small, bringing(&[Effect::Curse], small)], vec![witch]).with_first(Side::Foes),
    ];
    for fight in fights {
        let (outcome, (win_chance, seconds)) = (fight::resolve(&fight), slow_fight::resolve(&fight));
        assert!((outcome.win_chance - win_chance).abs() < 1e-9, "{outcome:?}");
        assert!((outcome.seconds_mean.unwrap() - seconds).abs() < 1e-7 && outcome.at_best.is_none(), "{outcome:?}");
    }
}

#[test]
fn sleep_and_poison_give_a_range_from_nothing_to_their_strongest() {
    let duel =
        |ours, theirs| fight::resolve(&Fight::new(vec![bringing(ours, avatar())], vec![bringing(theirs, avatar())]));
    let range = |outcome: fight::Outcome| [outcome.win_chance, outcome.at_best.unwrap().win_chance];
    let plain = duel(&[], &[]).win_chance;
    assert_eq!(range(duel(&[Effect::Sleep], &[]))[0], plain);
    // Intelligence resists sleep and Strength paralysis, so with both at 18 a sleep that lasts is a paralysis.
    let wise = Combatant::new(avatar().fighter.with_intelligence(18), Weapon::new(6));
    let against = |effect| fight::resolve(&Fight::new(vec![wise], vec![bringing(&[effect], wise)])).win_chance;
    assert_eq!(against(Effect::Sleep), against(Effect::Paralyze));
    let [worst, best] = range(duel(&[], &[Effect::Poison]));
    assert!(best == plain && (plain - 0.1..plain - 0.01).contains(&worst), "{worst}");
}

#[test]
fn a_fight_that_would_take_too_long_is_refused_before_any_work() {
    let giant = Combatant::new(avatar().fighter.with_health(999), Weapon::new(6));
    for count in [1, 2] {
        let mut solver = Solver::new(&Fight::new(vec![giant; count], vec![giant; count]));
        assert!(solver.advance().is_none() && solver.outcome().is_too_long());
    }
}

/// Plays one fight frame by frame, with points and dice as the engine has them. Gives a win as 1, seconds, and the fallen.
fn play(fight: &Fight, die: &mut impl FnMut(i64) -> i64) -> [f64; 3] {
    let mut sides = [fight.party.clone(), fight.foes.clone()];
    let mut health = sides.each_ref().map(|side| side.iter().map(|it| it.fighter.current_health()).collect::<Vec<_>>());
    // Points, the frame at which a swing lands, and the next idle frame.
    let mut clocks = sides.each_ref().map(|side| vec![(0, -1, 0); side.len()]);
    for frame in 0.. {
        for side in if fight.first == Side::Party { [0, 1] } else { [1, 0] } {
            for place in 0..sides[side].len() {
                let (striker, (points, lands, idle)) = (sides[side][place], &mut clocks[side][place]);
                if frame >= *idle && *points >= 30 {
                    (*points, *lands) = (*points - 30, frame + i64::from(striker.swing) + 1);
                    *idle = *lands + 3;
                } else if frame >= *idle {
                    *points += i64::from(striker.fighter.dexterity);
                }
                if frame != *lands || health[side][place] <= 0 {
                    continue;
                }
                let target = health[1 - side].iter().position(|&left| left > 0).unwrap();
                let (ours, theirs) = (striker.fighter, sides[1 - side][target].fighter);
                let bias = i64::from(fight.difficulty) * [-1, 1][side];
                if die(30) <= (16 + i64::from(ours.combat) - i64::from(theirs.combat) + 2 * bias).clamp(1, 29) {
                    let raw = die(i64::from(ours.strength) / 3) + die(striker.weapon.damage.into()) + bias;
                    health[1 - side][target] -= (raw - die(i64::from(theirs.armor) - bias)).max(0);
                }
                if striker.single_use {
                    sides[side][place] = Combatant::new(ours, Weapon::BARE_HANDS);
                }
                if health[1 - side].iter().all(|&left| left <= 0) {
                    let fallen = health[0].iter().filter(|&&left| left <= 0).count();
                    return [[1.0, 0.0][side], frame as f64 / 5.0, fallen as f64];
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn random_fights_agree_with_a_simulation() {
    const PLAYS: usize = 1500;
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, b"Britannia, again");
    let mut die = |sides: i64| if sides > 0 { 1 + i64::from(random.next_u32()) % sides } else { 0 };
    for (party, foes) in [(1, 1), (2, 1), (2, 3), (4, 3), (4, 4), (8, 8)] {
        let mut anyone = |_| {
            let stats = [8 + die(8), 4 + die(26), 10 + die(8), 2 + die(10), die(4), 1 + die(3)];
            armed(stats.map(|stat| stat as u8)).with_single_use(die(4) == 1)
        };
        let fight = Fight::new((0..party).map(&mut anyone).collect(), (0..foes).map(&mut anyone).collect());
        let fight = fight.with_difficulty(party - foes).with_first([Side::Party, Side::Foes][foes as usize % 2]);
        let outcome = fight::resolve(&fight);
        let plays: Vec<[f64; 3]> = (0..PLAYS).map(|_| play(&fight, &mut die)).collect();
        let exact = [outcome.win_chance, outcome.seconds_mean.unwrap(), outcome.fallen_mean.unwrap()];
        for (figure, exact) in exact.into_iter().enumerate() {
            let mean = plays.iter().map(|play| play[figure]).sum::<f64>() / PLAYS as f64;
            let error = plays.iter().map(|play| (play[figure] - mean).powi(2)).sum::<f64>().sqrt() / PLAYS as f64;
            assert!(
                (mean - exact).abs() < 4.0 * error + 0.003,
                "{party} against {foes}, figure {figure}: {mean}, not {exact}"
            );
        }
    }
}

#[test]
fn a_fight_that_neither_side_can_win_takes_no_work() {
    let mut solver = Solver::new(&Fight::new(vec![avatar(), ghost()], vec![ghost()]));
    assert_eq!(solver.advance(), None);
    let outcome = solver.outcome();
    assert_eq!((outcome.win_chance, outcome.stalemate_chance, outcome.seconds_mean), (0.0, 1.0, None));
}

#[test]
fn a_fight_can_become_a_stalemate() {
    let mut mage = avatar();
    mage.weapon.damage_type = DamageType::Magic;
    let outcome = fight::resolve(&Fight::new(vec![mage, ghost()], vec![ghost()]));
    // It is the duel of twins, but for the companion who can neither hurt nor be hurt.
    let (duel, _) = slow_fight::resolve(&Fight::new(vec![avatar()], vec![avatar()]));
    assert!((outcome.win_chance - duel).abs() < 1e-9 && (outcome.stalemate_chance - (1.0 - duel)).abs() < 1e-9);
}

#[test]
fn a_chance_is_0_or_1_only_when_that_is_certain() {
    let win_chance = |ours, theirs| fight::resolve(&Fight::new(vec![ours], vec![theirs])).win_chance;
    assert_eq!([win_chance(ghost(), avatar()), win_chance(avatar(), ghost())], [1.0, 0.0]);
    let (giant, mouse) = (armed([120, 30, 30, 50, 0, 2]), armed([2, 10, 1, 1, 0, 4]));
    assert!(win_chance(giant, mouse) < 1.0 && win_chance(mouse, giant) > 0.0);
}

#[test]
fn a_fight_past_the_ceiling_gives_a_bound() {
    let turtle = armed([3, 1, 1, 1, 255, 4]);
    let outcome = fight::resolve(&Fight::new(vec![turtle], vec![turtle]));
    assert!(outcome.unsettled > 0.0 && outcome.seconds_mean.is_none());
    // Twins win about half the time.
    assert!((outcome.win_chance..outcome.win_chance + outcome.unsettled).contains(&0.5), "{}", outcome.win_chance);
}

#[test]
fn three_times_the_dexterity_is_a_fifth_more_attacks() {
    let frames =
        [10, 20, 30].map(|dexterity| armed([18, dexterity, 14, 6, 4, 4]).seconds_between_blows().unwrap() * 5.0);
    assert_eq!(frames, [11.0, 9.5, 9.0]);
}

#[test]
fn a_sea_serpent_takes_9_frames_and_its_wait() {
    let serpent = Member::find("sea-serpent").unwrap().combatant();
    assert_eq!(serpent.seconds_between_blows(), Some((9.0 + 30.0 / 6.0) / 5.0));
}

#[test]
fn effects_last_until_their_timers_are_looked_at() {
    assert_eq!([Effect::Sleep, Effect::Paralyze].map(Effect::lasts), [Some((7.5, 10.0)), Some((70.0, 120.0))]);
}

#[test]
fn strength_150_is_its_own_obstacle() {
    let attack = Attack::new(avatar().fighter, Weapon::new(6), Fighter::new(150, 1));
    assert!(matches!(attack.attacks_to_kill(), Kill::Never(Obstacle::HealthFloor)));
}
