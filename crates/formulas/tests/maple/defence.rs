//! Damage taken, against examples worked by hand from the written rules.

use endroll_formulas::Named;
use endroll_formulas::maple::MonsterAttack::{Magic, Physical, Touch};
use endroll_formulas::maple::{Defender, Job, Monster, MonsterAttack, Passive, Taken};

use crate::setup::*;

fn hector() -> &'static Monster {
    Monster::with_id(HECTOR).unwrap()
}

/// The fighter of the worked examples, with each of `skills` at its top level.
fn armored(wdef: u32, skills: &[Passive]) -> Defender {
    let mut defender = Defender::new(fighter());
    (defender.wdef, defender.mdef) = (Some(wdef), Some(50));
    for &skill in skills {
        defender.character.passives[skill] = 30;
    }
    defender
}

fn hit(defender: &Defender, attack: MonsterAttack) -> Taken {
    defender.hit_by(hector(), attack).unwrap()
}

fn hector_with(change: impl Fn(&mut Monster)) -> Monster {
    let mut monster = hector().clone();
    change(&mut monster);
    monster
}

#[test]
fn hector_hits_the_fighter() {
    assert_eq!(armored(280, &[]).standard_wdef(), 261);
    assert_eq!(hit(&armored(280, &[]), Touch).range(), (105, 118));
    assert_eq!(hit(&armored(200, &[]), Touch).range(), (178, 192));
    assert_eq!(hit(&armored(280, &[]), Magic).range(), (206, 221));
    assert_eq!(armored(280, &[]).hit_by(hector(), Physical), None);
    assert_eq!(armored(280, &[]).strongest_hit_by(hector()).unwrap().attack, Magic);
}

#[test]
fn missing_defence_costs_less_from_a_monster_at_or_below_your_level() {
    // 217.8 to 231.41, less 76.5, plus 61 × 0.47341 × 13/(13 + lead).
    let at = |level| armored(200, &[]).hit_by(&hector_with(|it| it.level = level), Touch).unwrap().range();
    assert_eq!([at(51), at(50), at(37)], [(178, 192), (170, 183), (155, 169)]);
}

#[test]
fn a_magician_weighs_stats_and_magic_defence_differently() {
    let mut cleric = Defender::new(character(Job::Cleric, 55, [4, 4, 250, 58], 0));
    // F = 45 and the standard is 134, so 45.06 comes off the touch. (12.84 + 250) × 0.3 comes off the spell.
    assert_eq!([hit(&cleric, Touch).range(), hit(&cleric, Magic).range()], [(172, 186), (150, 166)]);
    cleric.character.passives[Passive::Invincible] = 20;
    assert_eq!([hit(&cleric, Touch).range(), hit(&cleric, Magic).range()], [(120, 130), (150, 166)]);
}

#[test]
fn the_standard_follows_class_and_level() {
    let standard = |job, level| Defender::new(character(job, level, [4; 4], 0)).standard_wdef();
    assert_eq!([9, 10, 74, 75, 200].map(|level| standard(Job::Hero, level)), [0, 54, 359, 356, 494]);
    let jobs = [Job::Beginner, Job::Bishop, Job::Marksman, Job::Shadower, Job::Corsair];
    assert_eq!(jobs.map(|job| standard(job, 120)), [19, 266, 298, 331, 309]);
}

#[test]
fn each_guard_takes_its_share_of_the_strongest_touch() {
    let top = |skills: &[Passive]| hit(&armored(280, skills), Touch).strongest;
    assert_eq!(top(&[Passive::Achilles]).hp, 118 - 17);
    assert_eq!((top(&[Passive::PowerGuard]).hp, top(&[Passive::PowerGuard]).returned), (71, 47));
    assert_eq!((top(&[Passive::MesoGuard]).hp, top(&[Passive::MesoGuard]).mesos), (59, 46));
    assert_eq!((top(&[Passive::MagicGuard]).hp, top(&[Passive::MagicGuard]).mp), (24, 94));
    assert_eq!(top(&[Passive::PowerGuard, Passive::Achilles]).hp, 71 - 10);
    // 145² × 0.0085, less 112.55.
    assert_eq!(top(&[Passive::Threaten]).hp, 66);
}

#[test]
fn power_guard_has_limits_and_ignores_spells() {
    let guarded = armored(280, &[Passive::PowerGuard]);
    let returned = |change: fn(&mut Monster)| guarded.hit_by(&hector_with(change), Touch).unwrap().strongest.returned;
    assert_eq!(returned(|it| it.hp = 300), 30);
    assert_eq!(returned(|it| it.boss = true), 23);
    assert_eq!(returned(|it| it.fixed_damage = 5), 5);
    // 70 accuracy rates 22.95 against a monster five levels up.
    assert_eq!([returned(|it| it.avoid = 22), returned(|it| it.avoid = 23)], [47, 0]);
    assert_eq!(hit(&guarded, Magic).range(), (206, 221));
}

#[test]
fn resistance_counts_only_for_a_spell_that_it_covers() {
    let mut knight = armored(280, &[Passive::Resistance]);
    knight.character.job = Job::DragonKnight;
    assert_eq!(hit(&knight, Magic).range(), (206, 221));
    knight.resists_spell = true;
    assert_eq!([hit(&knight, Magic).range(), hit(&knight, Touch).range()], [(123, 132), (105, 118)]);
}

#[test]
fn dodging() {
    let chance = |job, avoid, accuracy, attack, skills: &[Passive]| {
        let mut defender = armored(280, skills);
        (defender.character.job, defender.avoid) = (job, Some(avoid));
        defender.hit_by(&hector_with(|it| it.accuracy = accuracy), attack).unwrap().dodge_chance
    };
    // Hector is five levels up, which costs 2 avoidability.
    let cases = [
        (Job::Fighter, 92, 100, Touch, 0.2),
        (Job::Fighter, 0, 100, Touch, 0.02),
        (Job::Fighter, 999, 100, Touch, 0.8),
        (Job::Bandit, 0, 100, Touch, 0.05),
        (Job::Bandit, 999, 100, Touch, 0.95),
        (Job::Fighter, 50, -25, Touch, 0.8),
        (Job::Fighter, 0, 100, Magic, 0.0),
        (Job::Fighter, 102, 100, Magic, 0.0),
        (Job::Fighter, 202, 110, Magic, 0.5),
        (Job::Fighter, 202, 20, Magic, 1.0),
    ];
    for (job, avoid, accuracy, attack, expected) in cases {
        assert_eq!(chance(job, avoid, accuracy, attack, &[]), expected, "{job:?}, {avoid} against {accuracy}");
    }
    assert_near(chance(Job::Shadower, 92, 100, Touch, &[Passive::ShadowShifter]), 1.0 - 0.8 * 0.6, 1e-12);
    assert_near(chance(Job::Paladin, 92, 100, Touch, &[Passive::Guardian]), 1.0 - 0.8 * 0.85, 1e-12);
}

#[test]
fn safe_hp_is_the_least_that_survives_with_and_without_hyper_body() {
    let mut defender = armored(280, &[]);
    let spell = hit(&defender, Magic);
    assert_eq!(spell.safe_hp(), 222);
    assert_eq!([221, 222, 442, 443].map(|hp| spell.hits_survived(hp)), [0, 1, 1, 2]);
    assert_eq!(
        (defender.before_hyper_body(222), defender.with_hyper_body(139), defender.with_hyper_body(138)),
        (139, 222, 220)
    );
    defender.character.passives[Passive::HyperBody] = 1;
    assert_eq!(defender.before_hyper_body(222), 218);
}

#[test]
fn the_distribution_matches_a_fine_grid_of_rolls() {
    const ROLLS: u32 = 100_000;
    // With 448 defense the roll straddles the floor of 1.
    for (wdef, skills, saved) in [(280, &[Passive::Achilles][..], 150), (448, &[], 0)] {
        let soak = f64::from(wdef) * (82.0 / 800.0 + 0.28)
            + f64::from(wdef - 261) * 0.7 * (82.0 / 900.0 + 50.0 / 1300.0 + 0.28);
        let mut counts = [0u32; 120];
        for roll in 0..ROLLS {
            let factor = 0.008 + 0.0005 * (f64::from(roll) + 0.5) / f64::from(ROLLS);
            let damage = (165.0 * 165.0 * factor - soak).max(1.0) as usize;
            counts[damage - damage * saved / 1000] += 1;
        }
        let dist = hit(&armored(wdef, skills), Touch).dist();
        for (value, count) in (0..).zip(counts) {
            assert_near(dist.chance_of(value), f64::from(count) / f64::from(ROLLS), 2.0 / f64::from(ROLLS));
        }
    }
}

#[test]
fn dodges_lengthen_a_life() {
    let mut defender = armored(1999, &[]);
    defender.avoid = Some(999);
    let touch = hit(&defender, Touch);
    assert_eq!((touch.range(), touch.dodge_chance), ((1, 1), 0.8));
    assert_near(touch.attacks_to_die(100).odds().unwrap().mean(), 500.0, 1e-6);
}

#[test]
fn every_monster_gives_sound_figures_for_extreme_characters() {
    let mut strong = Defender::new(character(Job::Shadower, u32::MAX, [u32::MAX; 4], 0));
    Passive::ALL.iter().for_each(|&passive| strong.character.passives[passive] = u8::MAX);
    let mut weak = Defender::new(character(Job::Hero, 100, [0; 4], 0));
    (weak.wdef, weak.avoid) = (Some(0), Some(0));
    let mut checked = 0;
    for (defender, monster) in Monster::all().iter().flat_map(|monster| [(&strong, monster), (&weak, monster)]) {
        for taken in MonsterAttack::ALL.iter().filter_map(|&attack| defender.hit_by(monster, attack)) {
            let dist = taken.dist();
            assert!(dist.min() >= 1 && (0.0..=1.0).contains(&taken.dodge_chance), "{}", monster.name);
            assert_eq!((dist.min(), dist.max()), taken.range(), "{}", monster.name);
            checked += 1;
        }
    }
    assert!(checked > 2 * Monster::all().len());
}
