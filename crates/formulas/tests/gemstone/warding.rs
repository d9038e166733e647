//! Warding against rolls that the game printed, and the wiki's examples.

use std::collections::HashMap;

use endroll_formulas::gemstone::Armor;
use endroll_formulas::gemstone::warding::*;

fn caster(level: u16, circle_ranks: u16, other_ranks: u16) -> Caster {
    let mut caster = Caster::default();
    (caster.level, caster.circle_ranks, caster.other_circle_ranks) = (level, circle_ranks, [other_ranks, 0, 0]);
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
    let mut mentok = caster(60, 80, 0);
    (mentok.other_circle_ranks, mentok.stats.aura, mentok.stats.wisdom) = ([30, 20, 0], 30, 25);
    let cs = casting_strength(&mentok, Sphere::Sorcerer);
    assert_eq!(cs.steps.iter().map(|step| step.low).collect::<Vec<_>>(), [180.0, 255.0, 265.0, 272.0, 300.0]);
    let others = [Sphere::Elemental, Sphere::Spiritual, Sphere::Mental];
    assert_eq!(others.map(|sphere| casting_strength(&mentok, sphere).value - 272), [30, 25, 0]);
}

#[test]
fn ranks_are_worth_less_band_by_band() {
    let bonus = |own, other| casting_strength(&caster(60, own, other), Sphere::Spiritual).value - 180;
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
