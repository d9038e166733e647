//! Unarmed combat against the wiki: every figure of its 2012 "Multiplier modifier" page, and its UAF examples.

use endroll_formulas::Named;
use endroll_formulas::explain::Trust;
use endroll_formulas::gemstone::unarmed::*;
use endroll_formulas::gemstone::{Adventurer, Aim, Armor, ArmorGroup, BodyPart, Lighting, Skill, Stance, Stat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn attack(uaf: u32, udf: u32, mm: i32) -> Attack {
    Attack::new(Uaf(uaf), Udf::new(udf).unwrap(), Mm(mm))
}

fn hands(right: &str, left: &str) -> Hands {
    Hands { right: Held::from_id(right).unwrap(), left: Held::from_id(left).unwrap() }
}

fn holding(right: &str, left: &str, training: f64) -> Fighter {
    let mut fighter = Fighter::default();
    fighter.hands = hands(right, left);
    fighter.weapon_training = RanksPerLevel::new(training);
    fighter.shield_training = RanksPerLevel::new(training);
    fighter
}

fn penalty(fighter: &Fighter, strike: Strike) -> i64 {
    multiplier(fighter, strike, RuleSet::Wiki2012).value - 100
}

fn by_training(right: &str, left: &str) -> [i64; 3] {
    [0.0, 1.0, 2.0].map(|training| penalty(&holding(right, left, training), Strike::Punch))
}

#[test]
fn the_wiki_kick_on_a_triton_combatant_deals_54() {
    let mut kick = attack(418, 246, 89);
    (kick.strike, kick.target_armor) = (Strike::Kick, ArmorGroup::Plate);
    (kick.tier, kick.aim) = (Tier::Good, Aim::At(BodyPart::Arm));
    let outcome = resolve(&kick);
    assert_eq!(outcome.game_line(20), "UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171");
    let roll = outcome.roll(20);
    assert_eq!(roll.raw_damage, 14);
    assert!(roll.critical.unwrap().ranks.iter().any(|(_, critical)| critical.damage == 40));
}

#[test]
fn the_ratio_is_capped_at_two() {
    let bases = [199, 200, 201, 999].map(|uaf| resolve(&attack(uaf, 100, 100)).endrolls.base());
    assert_eq!(bases, [199, 200, 200, 200]);
}

#[test]
fn the_product_is_truncated_in_whole_numbers() {
    assert_eq!(resolve(&attack(113, 100, 100)).endrolls.base(), 113, "floats give 112");
    assert_eq!(resolve(&attack(38, 24, 96)).endrolls.base(), 152, "the printed ratio gives 151");
    assert_eq!(resolve(&attack(150, 100, -5)).endrolls.base(), -7, "toward zero");
}

#[test]
fn a_hit_needs_more_than_100() {
    let outcome = resolve(&attack(100, 100, 60));
    assert_eq!((outcome.roll(40).raw_damage, outcome.roll(41).raw_damage), (0, 1));
    assert_eq!((outcome.endrolls.lowest_hitting_roll(), outcome.endrolls.hit_chance()), (Some(41), 0.6));
    assert_eq!(resolve(&attack(100, 100, 0)).hit, None);
}

#[test]
fn each_held_item_costs_30_in_2012_and_15_today() {
    for &strike in Strike::ALL {
        assert_eq!(penalty(&holding("item", "empty", 2.0), strike), -30);
        assert_eq!(penalty(&holding("item", "item", 2.0), strike), -60);
        assert_eq!(multiplier(&holding("item", "item", 0.0), strike, RuleSet::Current).value, 70);
    }
}

#[test]
fn ucs_weapons_match_the_table_and_skip_kicks() {
    let table = [
        ("cestus", [25, 50, -5, -10]),
        ("paingrip", [25, 50, -5, -10]),
        ("razorpaw", [25, 50, -5, -10]),
        ("knuckle-blade", [50, 100, -10, -20]),
        ("knuckle-duster", [50, 100, -10, -20]),
        ("yierka-spur", [75, 150, -15, -30]),
        ("tiger-claw", [75, 150, -15, -30]),
    ];
    for (weapon, row) in table {
        for &strike in Strike::ALL {
            let bonus = |left| {
                let mut armed = attack(1, 1, 1);
                (armed.strike, armed.hands) = (strike, hands(weapon, left));
                resolve(&armed).df - strike.df(ArmorGroup::Cloth)
            };
            let cost = |left| penalty(&holding(weapon, left, 0.0), strike);
            let expected = if strike == Strike::Kick { [0; 4] } else { row };
            assert_eq!([bonus("empty"), bonus(weapon), cost("empty"), cost(weapon)], expected, "{weapon}");
        }
    }
}

#[test]
fn weapons_match_the_table() {
    assert_eq!(by_training("weapon", "empty"), [-30, -22, -15]);
    assert_eq!(by_training("empty", "weapon"), [-30, -26, -22]);
    assert_eq!(by_training("weapon", "weapon"), [-60, -48, -37]);
}

#[test]
fn shields_match_the_table_and_gain_nothing_past_2x() {
    assert_eq!(by_training("empty", "shield-small"), [-30, -22, -15]);
    assert_eq!(by_training("empty", "shield-medium"), [-32, -24, -17]);
    assert_eq!(by_training("empty", "shield-large"), [-34, -26, -19]);
    assert_eq!(by_training("empty", "shield-tower"), [-36, -28, -19]);
    assert_eq!(penalty(&holding("empty", "shield-small", 3.0), Strike::Kick), -15);
}

#[test]
fn training_between_columns_and_mixed_pairs_are_marked_as_estimates() {
    for (fighter, mm) in [(holding("weapon", "empty", 1.5), 82), (holding("cestus", "tiger-claw", 0.0), 80)] {
        let built = multiplier(&fighter, Strike::Punch, RuleSet::Wiki2012);
        assert_eq!((built.value, built.steps[1].rule.trust), (mm, Trust::Estimate));
    }
}

#[test]
fn armor_matches_the_table() {
    let asgs = [1, 2].into_iter().chain(5..=20);
    let penalties: Vec<i64> = asgs
        .map(|asg| {
            let mut fighter = Fighter::default();
            fighter.armor = Armor::by_asg(asg).unwrap();
            penalty(&fighter, Strike::Jab)
        })
        .collect();
    assert_eq!(penalties, [0, 0, 0, 0, -1, -1, -1, -2, -2, -3, -3, -3, -4, -4, -5, -6, -7, -8]);
}

#[test]
fn lighting_and_stance_match_their_tables() {
    let mut fighter = Fighter::default();
    for (&lighting, mm) in Lighting::ALL.iter().zip([0, 5, -5, -5, -10]) {
        fighter.lighting = lighting;
        assert_eq!(penalty(&fighter, Strike::Punch), mm);
    }
    assert_eq!(Stance::ALL.iter().map(|&stance| stance_mm(stance)).collect::<Vec<_>>(), [100, 80, 60, 40, 20, 0]);
}

#[test]
fn specialization_and_roundtime_follow_the_rule_set() {
    let mut fighter = Fighter::default();
    fighter.specialization_ranks = 5;
    assert_eq!(multiplier(&fighter, Strike::Kick, RuleSet::Wiki2012).value, 115);
    assert_eq!(multiplier(&fighter, Strike::Kick, RuleSet::Current).value, 110);
    assert_eq!(multiplier(&fighter, Strike::Jab, RuleSet::Current).value, 100);
    let roundtimes = |rules: RuleSet| Strike::ALL.iter().map(|&strike| rules.roundtime(strike)).collect::<Vec<_>>();
    assert_eq!((roundtimes(RuleSet::Wiki2012), roundtimes(RuleSet::Current)), (vec![2, 3, 4, 5], vec![2, 3, 3, 4]));
}

#[test]
fn uaf_matches_the_wiki_examples() {
    let uaf = |left, [right_enchant, left_enchant, gloves, other]: [i32; 4]| {
        let mut monk = Adventurer::default();
        (monk.gear.right_enchant, monk.gear.left_enchant) = (right_enchant, left_enchant);
        (monk.gear.glove_enchant, monk.other.uaf, monk.gear.hands) = (gloves, other, hands("cestus", left));
        monk.built_uaf(Strike::Punch).value
    };
    assert_eq!(uaf("empty", [25, 0, 0, 0]), 12);
    assert_eq!(uaf("cestus", [10, 15, 0, 0]), 6);
    assert_eq!(uaf("cestus", [5, 15, 0, 0]), 5);
    assert_eq!(uaf("empty", [20, 0, 20, 15 + 10]), 55);
}

#[test]
fn uaf_halves_each_part_on_its_own_and_kicks_use_boots() {
    let mut monk = Adventurer::new(50)
        .with_ranks(Skill::Brawling, 100)
        .with_ranks(Skill::Maneuvers, 51)
        .with_bonus(Stat::Strength, 25)
        .with_bonus(Stat::Agility, 25);
    (monk.gear.glove_enchant, monk.gear.boot_enchant, monk.gear.right_enchant) = (20, 5, 30);
    monk.gear.hands = hands("cestus", "empty");
    assert_eq!(monk.built_uaf(Strike::Kick).value, 200 + 25 + 12 + 12 + 5);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2012), ..ProptestConfig::default() })]

    #[test]
    fn the_outcome_agrees_with_rolling_every_face(
        (uaf, udf, mm) in (0..900u32, 1..900u32, -50..200i32),
        strike in prop::sample::select(Strike::ALL),
        tier in prop::sample::select(Tier::ALL),
        armor in prop::sample::select(ArmorGroup::ALL),
        part in prop::sample::select(BodyPart::ALL),
    ) {
        let mut blow = attack(uaf, udf, mm);
        (blow.strike, blow.tier, blow.target_armor, blow.aim) = (strike, tier, armor, Aim::At(part));
        let outcome = resolve(&blow);
        let hits: Vec<Roll> = (1..=100).map(|d100| outcome.roll(d100)).filter(|roll| roll.endroll > 100).collect();
        prop_assert_eq!(outcome.endrolls.hit_chance(), hits.len() as f64 / 100.0);
        let totals = || hits.iter().flat_map(|roll| {
            roll.critical.iter().flat_map(|range| &range.ranks).map(|(_, critical)| roll.raw_damage + i64::from(critical.damage))
        });
        prop_assert_eq!(outcome.hit.as_ref().map(|hit| (hit.total_min, hit.total_max)), totals().min().zip(totals().max()));
        for (damage, chance) in outcome.hit.iter().flat_map(|hit| hit.raw_damage.iter()) {
            let count = hits.iter().filter(|roll| roll.raw_damage == damage).count();
            prop_assert!((chance - count as f64 / hits.len() as f64).abs() < 1e-12);
        }
    }
}
