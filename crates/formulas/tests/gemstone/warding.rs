//! Warding against rolls that the game printed, and the wiki's examples.

use std::collections::HashMap;

use endroll_formulas::gemstone::warding::*;
use endroll_formulas::gemstone::{Adventurer, Armor, Stat};

fn caster(circle: Circle, ranks: u16, other_ranks: [u16; 3]) -> Adventurer {
    let mut caster = Adventurer::new(60).with_circle(circle).with_circle_ranks(circle, ranks);
    caster.given.other_circle_ranks = Some(other_ranks);
    caster
}

#[test]
fn every_roll_adds_up() {
    let mut table = csv::Reader::from_reader(include_str!("../data/gemstone/rolls.csv").as_bytes());
    let rows = table.deserialize::<HashMap<String, String>>().map(Result::unwrap);
    let rows: Vec<_> = rows.filter(|row| row["kind"] == "cs_td").collect();
    assert_eq!(rows.len(), 42);
    for row in rows {
        let number = |column: &str| row[column].parse::<i32>().unwrap_or(0);
        let mut cast = Cast::new(Cs(number("attack")), Td(number("defense")), Cva(number("modifier")));
        (cast.die, cast.bonus) = (number("die") as u8, number("extra"));
        assert_eq!(resolve(&cast).endrolls.with_roll(number("roll") as u8), number("result").into(), "{row:?}");
    }
}

#[test]
fn a_roll_with_a_bonus_prints_as_the_game_prints_it() {
    let mut cast = Cast::new(Cs(555), Td(395), Cva(25));
    (cast.die, cast.bonus) = (125, 8);
    assert_eq!(resolve(&cast).game_line(40), "CS: +555 - TD: +395 + CvA: +25 + d125: +40 + Bonus: +8 == +233");
}

#[test]
fn the_chance_and_the_margin_follow_the_die() {
    let mut cast = Cast::new(Cs(300), Td(300), Cva(0));
    assert_eq!((resolve(&cast).endrolls.hit_chance(), resolve(&cast).margin), (0.0, None));
    cast.die = 125;
    let outcome = resolve(&cast);
    assert_eq!(outcome.endrolls.hit_chance(), 0.2);
    assert_eq!(outcome.margin.map(|margin| (margin.min(), margin.max())), Some((1, 25)));
}

#[test]
fn the_wikis_level_60_sorcerer_has_cs_300() {
    let mentok = |circle| {
        let caster = caster(circle, 80, [30, 20, 0]).with_bonus(Stat::Aura, 30).with_bonus(Stat::Wisdom, 25);
        caster.built_casting_strength()
    };
    let cs = mentok(Circle::Sorcerer);
    assert_eq!(cs.steps.iter().map(|step| step.low).collect::<Vec<_>>(), [180.0, 255.0, 265.0, 272.0, 300.0]);
    assert_eq!(
        [Circle::Wizard, Circle::Cleric, Circle::MinorMental].map(|circle| mentok(circle).value - 272),
        [30, 25, 0]
    );
}

#[test]
fn ranks_are_worth_less_band_by_band() {
    let bonus = |own, other| caster(Circle::Cleric, own, [other, 0, 0]).built_casting_strength().value - 180;
    assert_eq!([60, 61, 62, 80, 120, 160, 168].map(|ranks| bonus(ranks, 0)), [60, 61, 62, 75, 95, 105, 106]);
    assert_eq!([1, 39, 40, 60, 100].map(|ranks| bonus(0, ranks)), [1, 13, 14, 16, 18]);
}

#[test]
fn a_td_spell_of_15_gives_7_across_spheres_and_11_against_sorcery() {
    let mut defender = Defender::default();
    defender.elemental_spells = 15;
    let spheres = [Sphere::Elemental, Sphere::Spiritual, Sphere::Sorcerer];
    assert_eq!(spheres.map(|sphere| target_defense(&defender, sphere).value), [15, 7, 11]);
}

#[test]
fn td_takes_the_stat_of_the_sphere() {
    let mut defender = Defender::default();
    (defender.level, defender.stats.aura, defender.stats.wisdom, defender.stats.discipline) = (10, 20, 10, 5);
    let spheres = [Sphere::Elemental, Sphere::Spiritual, Sphere::Sorcerer, Sphere::Mental];
    assert_eq!(spheres.map(|sphere| target_defense(&defender, sphere).value), [50, 40, 45, 35]);
}

#[test]
fn heavier_armor_wards_better() {
    let cva = |asg| Armor::by_asg(asg).map(|armor| (armor.cva, armor.cva_magic)).unwrap();
    assert_eq!([1, 9, 14, 20].map(cva), [(25, 20), (11, 5), (0, -7), (-13, -21)]);
}
