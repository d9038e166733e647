//! What the engine's cases leave out: the post's own rules, the tables, and laws that hold for any fight.

use endroll_formulas::Named;
use endroll_formulas::odds::{Dist, Kill, Obstacle};
use endroll_formulas::ultima::tables::{AMMO, ARMOR, CHARACTERS, WEAPONS};
use endroll_formulas::ultima::{
    Attack, DamageType, Effect, Fighter, Flag, RuleSet, Set, Status, Usage, Weapon, spawned_stat,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Strength 18, Combat 14 and a sword, against Combat 12 and armor 4.
fn fight(rules: RuleSet, change: impl FnOnce(&mut Attack)) -> Attack {
    let mut attack = Attack::new(Fighter::new(18, 14), Weapon::new(6), Fighter::new(20, 12));
    (attack.rules, attack.attacker.in_party, attack.defender.armor) = (rules, true, 4);
    change(&mut attack);
    attack
}

fn span(attack: Attack) -> (i64, i64) {
    let damage = attack.damage().value;
    (damage.min(), damage.max())
}

fn faces(attack: Attack) -> i64 {
    attack.hitting_faces().value
}

#[test]
fn the_posts_hit_sentence_is_corrected_so_that_skill_helps() {
    assert_eq!(faces(fight(RuleSet::Post, |a| (a.attacker.combat, a.defender.combat) = (20, 10))), 26);
}

#[test]
fn typed_modifiers_count_under_both_rule_sets() {
    for &rules in RuleSet::ALL {
        assert_eq!(faces(fight(rules, |a| (a.hit_modifier, a.range_penalty) = (5, 2))), 21);
        assert_eq!(faces(fight(rules, |a| a.weapon.flags = Set::from([Flag::AlwaysHits]))), 30);
    }
}

#[test]
fn the_post_has_no_reach_luck_or_status() {
    let far_and_lucky = |a: &mut Attack| {
        (a.distance, a.weapon.usage, a.weapon.flags) = (30, Usage::Missile, Set::from([Flag::Lucky, Flag::Explodes]));
        (a.attacker.status, a.defender.status) = (Set::from([Status::Might]), Set::from([Status::Asleep]));
    };
    assert_eq!(faces(fight(RuleSet::Post, far_and_lucky)), 18);
    assert_eq!(faces(fight(RuleSet::Exult, far_and_lucky)), 0);
}

#[test]
fn the_post_lowers_both_sides_of_friendly_fire() {
    let attack = fight(RuleSet::Post, |a| (a.difficulty, a.defender.in_party) = (3, true));
    assert_eq!(faces(attack), 18);
    assert_eq!(span(attack), (0, 6 + 6 - 3 - 1));
}

#[test]
fn the_post_hurts_a_helpless_target_through_immunity() {
    let immune = |a: &mut Attack| {
        (a.defender.status, a.defender.immune) = (Set::from([Status::Paralyzed]), Set::from([DamageType::Normal]));
        a.defender.vulnerable = a.defender.immune;
    };
    assert_eq!(span(fight(RuleSet::Post, immune)), (1, 6));
    assert_eq!(span(fight(RuleSet::Exult, immune)), (0, 0));
}

#[test]
fn the_post_keeps_the_strength_die_of_a_weapon_of_0() {
    assert_eq!(span(fight(RuleSet::Post, |a| (a.weapon.damage, a.defender.armor) = (0, 0))), (1, 6));
}

#[test]
fn only_exactly_127_is_fixed_in_the_post() {
    assert_eq!(span(fight(RuleSet::Post, |a| (a.weapon.damage, a.defender.armor) = (128, 0))), (2, 134));
}

#[test]
fn a_thrown_weapon_spends_no_ammunition_in_melee() {
    let at =
        |tiles| fight(RuleSet::Exult, |a| (a.weapon.usage, a.ammo.damage, a.distance) = (Usage::GoodThrown, 5, tiles));
    assert_eq!((span(at(3)).1, span(at(4)).1), (11, 16));
}

#[test]
fn magebane_needs_no_roll_and_a_resisted_effect_never_holds() {
    let attack = fight(RuleSet::Exult, |a| {
        (a.weapon.effects, a.defender.resists) =
            (Set::from([Effect::Poison, Effect::Magebane]), Set::from([Effect::Poison]));
        a.defender.armor = 0;
    });
    assert_eq!(attack.effect_chances(), [(Effect::Poison, 0.0), (Effect::Magebane, 1.0)]);
}

#[test]
fn the_floor_on_health_keeps_strength_150_alive() {
    assert_eq!([149, 150].map(|strength| Fighter::new(strength, 0).dead_at()), [Some(-50), None]);
}

#[test]
fn a_target_that_no_blow_can_hurt_never_falls() {
    let immune = fight(RuleSet::Post, |a| a.defender.immune = Set::from([DamageType::Normal]));
    assert!(matches!(immune.attacks_to_kill(), Kill::Never(Obstacle::NoDamage)));
    assert!(matches!(
        fight(RuleSet::Exult, |a| a.distance = 9).attacks_to_knock_out(),
        Kill::Never(Obstacle::NeverHits)
    ));
}

#[test]
fn spawned_stats_vary_around_the_listed_value() {
    let spans = [0, 1, 7, 8, 20].map(spawned_stat).map(|stat| (stat.min(), stat.max()));
    assert_eq!(spans, [(1, 1), (1, 1), (1, 13), (4, 12), (16, 24)]);
}

#[test]
fn the_tables_hold_their_sources_figures() {
    let hammer = &WEAPONS.iter().find(|entry| entry.id == "juggernaut-hammer").unwrap().value;
    assert_eq!((hammer.weapon.damage, hammer.weapon.flags), (25, Set::from([Flag::Lucky])));
    assert!(hammer.note.contains("conflict"));

    let arrow = &AMMO.iter().find(|entry| entry.id == "si-sleep-arrow").unwrap().value;
    assert_eq!(
        (arrow.ammo.flags, arrow.ammo.effects),
        (Set::from([Flag::AlwaysHits, Flag::NoDamage]), Set::from([Effect::Sleep]))
    );

    let helms = ARMOR.iter().filter(|entry| entry.name == "Magic helm");
    assert_eq!(helms.map(|entry| entry.value.protection).collect::<Vec<_>>(), [5, 4]);

    let avatar = CHARACTERS.iter().find(|entry| entry.id == "si-avatar").unwrap().value.fighter;
    assert_eq!((avatar.in_party, avatar.strength, avatar.current_health()), (true, 18, 16));
}

fn set<T: Named>() -> impl Strategy<Value = Set<T>> {
    // Two masks together leave most choices out.
    any::<(u8, u8)>()
        .prop_map(|(a, b)| (0..).zip(T::ALL).filter(|(n, _)| (a & b) >> n & 1 == 1).map(|(_, c)| *c).collect())
}

fn one_of<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    proptest::sample::select(T::ALL)
}

prop_compose! {
    fn any_fighter()(
        (in_party, strength, combat, health) in any::<(bool, u8, u8, Option<i16>)>(),
        armor in 0..1000u16, status in set(), immune in set(), vulnerable in set(),
    ) -> Fighter {
        let mut fighter = Fighter::new(strength, combat);
        (fighter.in_party, fighter.health, fighter.armor) = (in_party, health, armor);
        (fighter.status, fighter.immune, fighter.vulnerable) = (status, immune, vulnerable);
        fighter
    }
}

prop_compose! {
    fn any_attack()(
        attacker in any_fighter(), defender in any_fighter(), rules in one_of(), difficulty in any::<i8>(),
        (damage, ammo, range, distance) in any::<(u8, u8, u8, u8)>(),
        damage_type in one_of(), usage in one_of(), flags in set(), effects in set(),
    ) -> Attack {
        let mut attack = Attack::new(attacker, Weapon::new(damage), defender);
        (attack.rules, attack.difficulty, attack.distance, attack.ammo.damage) = (rules, difficulty, distance, ammo);
        let weapon = &mut attack.weapon;
        (weapon.range, weapon.damage_type, weapon.usage, weapon.flags, weapon.effects) = (range, damage_type, usage, flags, effects);
        attack
    }
}

/// The post's damage for a party member's blow, one throw of the dice at a time.
fn post_by_enumeration(strength: i64, weapon: i64, armor: i64, difficulty: i64, helpless: bool, times: i64) -> Dist {
    let die = |sides: i64| sides.clamp(0, 1)..=sides.max(0);
    let mut outcomes = Vec::new();
    for s in die(strength / 3) {
        for w in die(weapon) {
            for a in die(armor + difficulty) {
                for fresh in die(strength / 3) {
                    let dealt = (s + w - difficulty - a).max(0) * times;
                    outcomes.push((if dealt == 0 && helpless { fresh } else { dealt }, 1.0));
                }
            }
        }
    }
    Dist::from_weights(&outcomes)
}

/// The chance that health has come down to `goal` after each attack, with the rules asked afresh at every health.
fn by_following_health(attack: Attack, goal: i64, attacks: usize) -> Vec<f64> {
    let start = attack.defender.current_health();
    let at = |health: i64| {
        let mut attack = attack;
        attack.defender.health = Some(health as i16);
        Dist::mix(&[(attack.hit_chance(), &attack.damage().value), (1.0 - attack.hit_chance(), &Dist::constant(0))])
    };
    let blows: Vec<Dist> = (goal + 1..=start).map(at).collect();
    let mut health = Dist::constant(start);
    let strike = |_| {
        let mut next = vec![(goal, health.chance_between(i64::MIN, goal))];
        for (now, chance) in health.iter().filter(|(now, _)| *now > goal) {
            next.extend(blows[(now - goal - 1) as usize].iter().map(|(damage, odds)| (now - damage, chance * odds)));
        }
        health = Dist::from_weights(&next);
        health.chance_between(i64::MIN, goal)
    };
    (0..attacks).map(strike).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_attack_has_sound_answers(attack in any_attack()) {
        let (damage, faces) = (attack.damage(), attack.hitting_faces());
        let (last, after) = (damage.steps.last().unwrap(), attack.defender.after(&damage.value));
        prop_assert!(damage.value.min() >= 0);
        prop_assert_eq!((last.low, last.high), (damage.value.min() as f64, damage.value.max() as f64));
        prop_assert_eq!(faces.steps.last().unwrap().low, faces.value as f64);
        prop_assert!((0..=30).contains(&faces.value));
        prop_assert!((after.standing + after.unconscious + after.dead - 1.0).abs() < 1e-12);
        prop_assert!(attack.effect_chances().iter().all(|(_, chance)| (0.0..=1.0).contains(chance)));
    }

    #[test]
    fn armor_never_changes_the_hit_nor_adds_damage_to_one_who_can_defend(mut attack in any_attack()) {
        (attack.defender.status, attack.defender.health) = (Set::EMPTY, Some(1));
        let mut armored = attack;
        armored.defender.armor += 1;
        prop_assert_eq!(armored.hit_chance(), attack.hit_chance());
        prop_assert!(armored.damage().value.mean() <= attack.damage().value.mean() + 1e-12);
    }

    #[test]
    fn post_damage_matches_every_throw_of_the_dice(
        strength in 0..31u8, weapon in 0..15u8, armor in 0..25u16, difficulty in -3..=3i8, helpless: bool, times in 0..3i64,
    ) {
        let attack = fight(RuleSet::Post, |a| {
            (a.attacker.strength, a.weapon.damage, a.defender.armor, a.difficulty) = (strength, weapon, armor, difficulty);
            a.defender.health = helpless.then_some(0);
            a.defender.immune = (times == 0).then_some(DamageType::Normal).into_iter().collect();
            a.defender.vulnerable = (times == 2).then_some(DamageType::Normal).into_iter().collect();
        });
        let slow = post_by_enumeration(strength.into(), weapon.into(), armor.into(), difficulty.into(), helpless, times);
        let fast = attack.damage().value;
        prop_assert!((0..=60).all(|points| (fast.chance_of(points) - slow.chance_of(points)).abs() < 1e-12));
    }

    #[test]
    fn knock_outs_and_kills_match_following_the_health_blow_by_blow(
        rules in one_of(), weapon in 1..30u8, combat in 0..31u8, strength in 0..31u8, health in -12..31i16,
        armor in 0..25u16, status in set(), vulnerable in set(),
    ) {
        let attack = fight(rules, |a| {
            (a.weapon.damage, a.defender) = (weapon, Fighter::new(strength, combat));
            (a.defender.health, a.defender.armor) = (Some(health), armor);
            (a.defender.status, a.defender.vulnerable) = (status, vulnerable);
        });
        for (fast, goal) in [(attack.attacks_to_knock_out(), 0), (attack.attacks_to_kill(), -i64::from(strength / 3) - 1)] {
            for (attacks, slow) in (1..).zip(by_following_health(attack, goal, 25)) {
                prop_assert!((fast.odds().unwrap().within(attacks) - slow).abs() < 1e-9);
            }
        }
    }
}
