//! Monsters' attacks and bosses, against figures that a separate script worked from the game's tables.

use endroll_formulas::maple::{self, Boss, Defender, Fight, Job, Monster, MonsterAttack, Passive, StatWindow, Weapon};

fn monster(id: u32) -> Monster {
    Monster::with_id(id).unwrap().clone()
}

fn thief() -> Defender {
    let mut thief = StatWindow::new(Job::NightLord, 155);
    (thief.str, thief.dex, thief.int, thief.luk) = (20, 150, 20, 700);
    let mut defender = Defender::new(thief);
    (defender.wdef, defender.mdef) = (Some(500), Some(400));
    defender
}

/// Every line deals the cap of 1,000, and an attack takes a second.
fn steady(skill: u32) -> Fight {
    let mut hero = StatWindow::new(Job::Hero, 200);
    (hero.str, hero.dex, hero.attack, hero.accuracy) = (30_000, 100, 1999, Some(999));
    hero.weapon = Weapon::TwoHandedSword;
    let mut fight = Fight::new(hero, Monster::default());
    (fight.skill, fight.cap, fight.typed.period) = (crate::setup::learned(skill, 20), maple::Cap::At(1000), Some(1000));
    fight
}

const POWER_STRIKE: u32 = 1001004;
const SLASH_BLAST: u32 = 1001005;

#[test]
fn a_buff_multiplies_a_boss_attack_after_defense() {
    let ranges = |id, number: usize| {
        [false, true].map(|buffed| {
            let mut part = monster(id);
            part.buffed = buffed;
            thief().hit_by_move(&part, &part.moves()[number]).unwrap().range()
        })
    };
    assert_eq!(ranges(8810008, 1), [(6860, 7311), (8918, 9505)]);
    assert_eq!(thief().before_hyper_body(9506), 5942);
    assert_eq!(ranges(8800002, 2), [(2294, 2457), (2639, 2825)]);
    assert_eq!(thief().hit_by_move(&monster(8800002), &monster(8800002).moves()[1]), None);
}

#[test]
fn attacks_follow_the_numbers_that_a_server_changes() {
    let mut zakum = monster(8800002);
    (zakum.touch, zakum.matk, zakum.strongest_physical_attack) = (false, 700, 50);
    let damaging = zakum.moves().into_iter().filter(|it| !it.deadly).map(|it| (it.number, it.power));
    assert_eq!(damaging.collect::<Vec<_>>(), [(Some(2), 700), (Some(3), 50)]);
}

#[test]
fn partial_resistance_covers_its_own_elements() {
    let from_lightning = |job, level| {
        let mut mage = Defender::new(StatWindow::new(job, 120));
        mage.character.passives[Passive::Resistance] = level;
        mage.hit_by(&monster(8800002), MonsterAttack::Magic).unwrap().range().1
    };
    let [fire, ice] = ["211", "221"].map(|id| id.parse::<Job>().unwrap());
    assert_eq!(from_lightning(fire, 20), from_lightning(fire, 0));
    assert_eq!(from_lightning(ice, 20), from_lightning(ice, 0) * 30 / 100);
}

#[test]
fn berserk_leaves_half_of_the_hp_to_take_a_hit() {
    let mut knight = Defender::new(StatWindow::new(Job::DarkKnight, 160));
    assert_eq!(knight.full_hp_for_berserk(9506), None);
    knight.character.passives[Passive::Berserk] = 30;
    assert_eq!(knight.full_hp_for_berserk(9506), Some(19_012));
}

#[test]
fn a_boss_is_the_sum_of_its_parts() {
    let hp = ["zakum", "horntail", "pinkbean"].map(|id| Boss::with_id(id).unwrap().hp(&Default::default()));
    assert_eq!(hp, [482_100_000, 2_750_000_000, 7_650_000_000]);
    let seconds = |skill, targets| {
        let mut fight = steady(skill);
        fight.targets = targets;
        Boss::with_id("zakum")
            .unwrap()
            .stages(&fight, &Default::default())
            .iter()
            .map(|it| it.seconds.unwrap())
            .sum::<f64>()
            .round()
    };
    assert_eq!(seconds(POWER_STRIKE, 4), 482_100.0);
    // Two at a time halves the arms. With four, each side lasts as long as its largest arm of 33,000,000.
    assert_eq!(seconds(SLASH_BLAST, 2), 264_000.0 + 109_050.0);
    assert_eq!(seconds(SLASH_BLAST, 4), 264_000.0 + 66_000.0);
}
