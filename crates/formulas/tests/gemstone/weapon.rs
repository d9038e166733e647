//! Weapons against rolls that the game printed, the wiki's examples, and a slow count of every case.

use std::collections::HashMap;

use endroll_formulas::Named;
use endroll_formulas::gemstone::weapon::*;
use endroll_formulas::gemstone::{ARMORS, Aim, Armor, BodyPart, Lighting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{arm, asg};

type Row = HashMap<String, String>;

fn rows() -> Vec<Row> {
    let mut table = csv::Reader::from_reader(include_str!("../data/gemstone/rolls.csv").as_bytes());
    table.deserialize::<Row>().map(Result::unwrap).filter(|row| row["kind"] == "as_ds").collect()
}

fn number(row: &Row, column: &str) -> i32 {
    row[column].parse().unwrap()
}

fn logged(row: &Row) -> Attack {
    let mut attack = Attack::new(As(number(row, "attack")), Ds(number(row, "defense")));
    attack.die = number(row, "die") as u8;
    attack.avd = Some(number(row, "modifier"));
    attack
}

/// An attack whose roll of 1 deals `raw` damage, against a divisor of 6.
fn dealing(raw: i32, weighting: u16, padding: u16) -> Outcome {
    let mut attack = Attack::new(As(99 + raw), Ds(0));
    (attack.df, attack.target_armor, attack.weighting, attack.padding) = (Some(1000), asg(8), weighting, padding);
    (attack.die, attack.aim) = (1, Aim::At(BodyPart::Chest));
    resolve(&attack)
}

fn ranks(hit: Option<Hit>) -> (i64, i64) {
    let rank = hit.unwrap().rank;
    (rank.min(), rank.max())
}

#[test]
fn every_roll_but_the_known_misfit_adds_up() {
    let rows = rows();
    assert_eq!(rows.len(), 165);
    for row in rows {
        let endroll = resolve(&logged(&row)).endrolls.with_roll(number(&row, "roll") as u8);
        assert_eq!(endroll == i64::from(number(&row, "result")), row["matches_formula"] == "1", "{row:?}");
    }
}

#[test]
fn every_hit_with_a_known_weapon_is_raw_damage_plus_its_critical() {
    let hits: Vec<Row> = rows().into_iter().filter(|row| !row["weapon"].is_empty()).collect();
    assert_eq!(hits.len(), 11);
    for row in hits {
        let mut attack = logged(&row);
        attack.weapon = Weapon::by_name(&row["weapon"]).ok();
        let fits = |armor: &&Armor| {
            armor.group.id() == row["armor_group"]
                && Some(attack.weapon.unwrap().avd(**armor)) == attack.avd.map(i64::from)
        };
        attack.target_armor = *ARMORS.iter().find(fits).unwrap_or_else(|| panic!("no armor gives the AvD of {row:?}"));
        attack.aim = Aim::At(BodyPart::from_id(&row["crit_location"]).unwrap());
        let hit = resolve(&attack).roll(number(&row, "roll") as u8).unwrap();
        let rank = number(&row, "crit_rank");
        let entry =
            critical(DamageType::from_id(&row["crit_table"]).unwrap(), attack.aim.part().unwrap(), rank as u8).unwrap();
        assert_eq!(hit.raw_damage.max() + i64::from(entry.damage), number(&row, "damage").into(), "{row:?}");
        // Two are ambushes, which weight the blow by an amount that the log does not show.
        let ambush = ["201", "226"].contains(&row["attack"].as_str());
        assert_eq!(hit.rank.chance_of(rank.into()) > 0.0, !ambush, "{row:?}");
    }
}

#[test]
fn every_identified_critical_is_in_the_tables() {
    for row in rows().iter().filter(|row| !row["crit_table"].is_empty()) {
        let (table, part) = (DamageType::from_id(&row["crit_table"]), BodyPart::from_id(&row["crit_location"]));
        let entry = critical(table.unwrap(), part.unwrap(), number(row, "crit_rank") as u8).unwrap();
        assert_eq!(i32::from(entry.damage), number(row, "crit_damage"), "{row:?}");
    }
}

#[test]
fn a_roll_prints_as_the_game_prints_it() {
    let mut attack = Attack::new(As(512), Ds(624));
    (attack.avd, attack.die) = (Some(52), 80);
    assert_eq!(resolve(&attack).game_line(27), "AS: +512 vs DS: +624 with AvD: +52 + d80 roll: +27 = -33");
}

#[test]
fn the_wikis_battlesword_hits_a_thunder_troll_for_53() {
    let mut attack = Attack::new(As(195), Ds(49));
    attack.weapon = Weapon::by_name("two-handed-sword").ok();
    (attack.target_armor, attack.aim) = (asg(10), Aim::At(BodyPart::Hand));
    let outcome = resolve(&attack);
    assert_eq!(outcome.game_line(4), "AS: +195 vs DS: +49 with AvD: +42 + d100 roll: +4 = +192");
    assert!(outcome.roll(4).unwrap().wound.unwrap().total_damage.chance_of(53) > 0.0);
}

#[test]
fn ranks_are_randomized_as_in_the_wikis_table() {
    let table = [(0, 0), (1, 1), (1, 2), (2, 3), (2, 4), (3, 5), (3, 6), (4, 7), (4, 8), (5, 9), (5, 9)];
    for (base_rank, range) in (0..).zip(table) {
        assert_eq!(ranks(dealing(6 * base_rank + 1, 0, 0).hit), range);
    }
}

#[test]
fn ten_points_of_weighting_lift_the_wikis_15_raw_damage_from_rank_2_to_4() {
    assert_eq!(ranks(dealing(15, 0, 0).hit).1, 2);
    assert_eq!(ranks(dealing(15, 10, 0).hit).1, 4);
    assert_eq!(dealing(15, 10, 0).hit.unwrap().raw_damage.max(), 15);
}

#[test]
fn weighting_and_padding_never_cross_rank_0() {
    assert_eq!(ranks(dealing(5, 40, 0).hit), (0, 0));
    assert_eq!(ranks(dealing(6, 0, 40).hit), (1, 1));
}

#[test]
fn the_divisor_follows_what_the_armor_covers() {
    let parts = [BodyPart::Back, BodyPart::Hand, BodyPart::Leg, BodyPart::Eye];
    let divisors = |number| parts.map(|part| asg(number).critical_divisor(part));
    assert_eq!([1, 2, 5, 6].map(divisors), [[5; 4], [5; 4], [6, 5, 5, 5], [6, 6, 5, 5]]);
    assert_eq!([11, 13, 17, 20].map(divisors), [[7, 7, 7, 6], [9, 7, 7, 7], [11, 9, 9, 9], [11; 4]]);
}

#[test]
fn a_logged_major_fire_takes_a_leg_for_60() {
    let bolt = Attack::new(As(12), Ds(-27)).with_weapon(arm("major-fire-908")).with_aim(Aim::At(BodyPart::Leg));
    let outcome = resolve(&bolt);
    let hit = outcome.roll(78).unwrap();
    assert_eq!((outcome.endrolls.with_roll(78), hit.raw_damage.max(), hit.rank.max()), (187, 35, 6));
    assert_eq!(hit.wound.unwrap().total_damage.max(), 60);
}

#[test]
fn lore_adds_to_a_bolts_damage_factor_by_its_curve() {
    let gain = |bolt, ranks| {
        let df = |ranks| resolve(&Attack::new(As(0), Ds(0)).with_weapon(arm(bolt)).with_lore_ranks(ranks)).df.unwrap();
        df(ranks) - df(0)
    };
    assert_eq!([50, 100, 126].map(|ranks| gain("minor-fire-906", ranks)), [50, 75, 81]);
    assert_eq!([50, 100, 200].map(|ranks| gain("major-shock-910", ranks)), [25, 50, 75]);
    assert_eq!(gain("minor-acid-904", 100), 0);
}

#[test]
fn nothing_stuns_or_slays_the_non_corporeal() {
    let mut attack = Attack::new(As(300), Ds(100));
    (attack.weapon, attack.aim) = (Weapon::by_name("maul").ok(), Aim::At(BodyPart::Head));
    assert!(resolve(&attack).hit.unwrap().wound.unwrap().fatal_chance > 0.5);
    attack.non_corporeal = true;
    let wound = resolve(&attack).hit.unwrap().wound.unwrap();
    assert_eq!((wound.stun_chance, wound.fatal_chance), (0.0, 0.0));
}

#[test]
fn conditions_move_defensive_strength() {
    let with = |change: fn(&mut Conditions)| {
        let mut conditions = Conditions::default();
        change(&mut conditions);
        defensive_strength(100, conditions).value - 100
    };
    assert_eq!(with(|all| all.lighting = Lighting::Bright), -10);
    assert_eq!(with(|all| all.lighting = Lighting::Dark), 20);
    assert_eq!(with(|all| all.lighting = Lighting::Foggy), 30);
    assert_eq!(with(|all| all.stunned = true), -20);
    assert_eq!(with(|all| all.prone = true), -50);
    assert_eq!(with(|all| all.bound = true), -50);
}

/// Mean damage and the chances of a stun and of death, by the wiki's words, one case at a time.
fn by_counting(attack: &Attack) -> Option<[f64; 3]> {
    let weapon = attack.weapon?;
    let base = i64::from(attack.attack_strength.0 - attack.defensive_strength.0) + weapon.avd(attack.target_armor);
    let divisor = 1000 * attack.target_armor.critical_divisor(attack.aim.part().unwrap());
    let margins: Vec<i64> = (1..=100).map(|roll| base + roll - 100).filter(|margin| *margin > 0).collect();
    let mut sums = [0.0; 3];
    for margin in &margins {
        let product = margin * weapon.df(attack.target_armor.group);
        let moved = product + 1000 * (i64::from(attack.weighting) - i64::from(attack.padding));
        let highest = if product < divisor { 0 } else { (moved / divisor).clamp(1, 9) };
        let ranks: Vec<i64> = (0..=highest).filter(|rank| 2 * rank >= highest).collect();
        for &(kind, thousandths) in weapon.damage_types {
            let chance = f64::from(thousandths) / 1000.0 / (ranks.len() * margins.len()) as f64;
            for &rank in &ranks {
                let entry = critical(kind, attack.aim.part().unwrap(), rank as u8)?;
                sums[0] += chance * ((product as f64 / 1000.0).round().max(1.0) + f64::from(entry.damage));
                sums[1] += chance * f64::from(entry.stun_rounds > 0 && !entry.fatal);
                sums[2] += chance * f64::from(entry.fatal);
            }
        }
    }
    (sums[0] > 0.0).then_some(sums)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn wounds_match_a_count_of_every_case(
        lead in -80..300, weapon in 0..WEAPONS.len(), armor in 0..ARMORS.len(), part in 0..9usize,
        weighting in 0..30u16, padding in 0..30u16,
    ) {
        let mut attack = Attack::new(As(lead + 50), Ds(50));
        (attack.weapon, attack.target_armor) = (Some(&WEAPONS[weapon]), ARMORS[armor]);
        (attack.aim, attack.weighting, attack.padding) = (Aim::At(BodyPart::ALL[part]), weighting, padding);
        let wound = resolve(&attack).hit.and_then(|hit| hit.wound);
        let fast = wound.map(|wound| [wound.total_damage.mean(), wound.stun_chance, wound.fatal_chance]);
        let slow = by_counting(&attack);
        prop_assert_eq!(fast.is_some(), slow.is_some());
        for (fast, slow) in fast.into_iter().flatten().zip(slow.into_iter().flatten()) {
            prop_assert!((fast - slow).abs() < 1e-9, "{fast} against {slow}");
        }
    }

    #[test]
    fn any_attack_has_an_answer(numbers: [i32; 4], points: [u16; 3], die: u8) {
        let mut attack = Attack::new(As(numbers[0]), Ds(numbers[1]));
        (attack.avd, attack.bonus, attack.die) = (Some(numbers[2]), numbers[3], die);
        (attack.df, attack.weighting, attack.padding) = (Some(points[0]), points[1], points[2]);
        attack.damage_type = Some(DamageType::Crush);
        let outcome = resolve(&attack);
        prop_assert_eq!(outcome.hit.is_some(), outcome.endrolls.hit_chance() > 0.0);
        prop_assert!(outcome.hit.is_none_or(|hit| hit.rank.min() >= 0 && hit.rank.max() <= 9));
    }
}
