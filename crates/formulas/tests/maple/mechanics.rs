//! Rules that neither the builds nor the thread reach, on round numbers.

use endroll_formulas::maple::{
    self, Cap, Element, Fight, Job, Monster, NoDamage, Passive, Plain, Reaction, Reactions, RuleSet, StatWindow,
    Version, Weapon,
};

use crate::setup::*;

#[test]
fn the_tables_unpack_to_what_the_files_hold() {
    let rows = |text: &'static str| csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    assert_eq!(Monster::all().len(), 1302);
    for (row, monster) in rows(include_str!("../../data/maple/monsters.csv")).zip(Monster::all()) {
        let numbers = [monster.level, monster.hp, monster.exp, monster.wdef, monster.mdef, monster.avoid];
        assert_eq!(numbers, std::array::from_fn(|column| row[2 + column].parse::<u32>().unwrap()));
        assert_eq!((monster.name, monster.accuracy), (&row[1], row[8].parse().unwrap()));
        for id in row[16].split_whitespace().chain([&row[0]]) {
            assert_eq!(Monster::with_id(id.parse().unwrap()), Some(monster));
        }
    }
    for row in rows(include_str!("../../data/maple/skill_levels.csv")) {
        let numbers = maple::Skill::with_id(row[0].parse().unwrap()).unwrap().at(row[1].parse().unwrap(), Version::V83);
        assert_eq!(
            [numbers.damage, numbers.x, numbers.fixed_damage],
            [2, 9, 22].map(|at| row[at].parse().unwrap_or(0))
        );
    }
    for row in rows(include_str!("../../data/maple/skills.csv")) {
        let skill = maple::Skill::with_id(row[0].parse().unwrap()).unwrap();
        assert!(skill.kind != maple::SkillKind::Support || skill.passive.is_some(), "{} has no role", skill.name);
    }
}

#[test]
fn v62_has_weaker_skills_and_the_old_cap() {
    let mut mage = steady(Job::IceArchMage, 2221007, 1000.0);
    (mage.character.version, mage.character.passives[Passive::Amplification]) = (Version::V62, 30);
    assert_eq!((range(&mage).1, mage.cap_in_force()), (1350, Some(99_999)));
    let mut hunter = steady(Job::Hunter, 3101005, 1000.0);
    hunter.character.version = Version::V62;
    assert_eq!(by_target(&hunter), [500, 1300]);
}

#[test]
fn accuracy_and_avoid_follow_the_job() {
    let table = [
        (Job::Hero, 105, 50),
        (Job::Hermit, 75, 50),
        (Job::Pirate, 75, 50),
        (Job::Corsair, 75, 37),
        (Job::Marauder, 105, 175),
    ];
    for (job, accuracy, avoid) in table {
        let character = character(job, 70, [4, 100, 4, 50], 0);
        assert_eq!((character.accuracy_from_stats(), character.avoid_from_stats()), (accuracy, avoid), "{job:?}");
    }
}

#[test]
fn mastery_needs_the_right_weapon() {
    let mastery = |job, weapon, extra| {
        let mut character = character(job, 150, [4; 4], 0);
        (character.weapon, character.passives[extra]) = (weapon, 30);
        character.mastery()
    };
    assert_eq!(mastery(Job::Bowmaster, Weapon::Bow, Passive::Expert), 90);
    assert_eq!(mastery(Job::DarkKnight, Weapon::Polearm, Passive::Beholder), 80);
    assert_eq!(mastery(Job::DarkKnight, Weapon::TwoHandedSword, Passive::Beholder), 10);
    assert_eq!(mastery(Job::Hero, Weapon::OneHandedAxe, Passive::Rage), 60);
    assert_eq!(mastery(Job::Bishop, Weapon::Wand, Passive::Bless), 10);
}

#[test]
fn buffs_never_add_to_a_given_total_and_attack_buffs_replace_one_another() {
    let mut buffed = fight(hero(Weapon::TwoHandedSword), BRANDISH, SNAIL);
    let unbuffed = range(&buffed);
    for buff in [Passive::Rage, Passive::Enrage, Passive::MapleWarrior, Passive::Echo] {
        buffed.character.passives[buff] = 30;
    }
    assert_eq!(range(&buffed), unbuffed);
    assert_eq!(buffed.character.bonuses(&Default::default()).attack_buff, 26);
}

#[test]
fn the_top_of_the_window_gives_back_the_attack() {
    for attack in 1..300 {
        let fight = fight(character(Job::Spearman, 40, [180, 50, 4, 4], attack), 0, SNAIL);
        assert_eq!(fight.attack_for_window(fight.stat_window().1), attack);
    }
}

#[test]
fn criticals_add_up_from_their_skills() {
    let critical = |job, skill, passives: &[Passive]| {
        let mut fight = steady(job, skill, 1000.0);
        fight.stunned = true;
        for &passive in passives {
            fight.character.passives[passive] = 30;
        }
        fight.critical().map(|critical| ((100.0 * critical.chance).round(), critical.bonus))
    };
    use Passive::{Critical, SharpEyes, StunMastery};
    assert_eq!(critical(Job::Bowmaster, 3121004, &[Critical, SharpEyes]), Some((55.0, 240.0)));
    assert_eq!(critical(Job::Bowmaster, 3101003, &[Critical]), Some((0.0, 0.0)));
    assert_eq!(critical(Job::Hermit, 4001344, &[Critical]), Some((50.0, 100.0)));
    assert_eq!(critical(Job::Buccaneer, BARRAGE, &[StunMastery]), Some((60.0, 60.0)));
    assert_eq!(critical(Job::Buccaneer, BARRAGE, &[StunMastery, SharpEyes]), Some((75.0, 300.0)));
    assert_eq!(critical(Job::Bishop, 2321008, &[SharpEyes]), Some((15.0, 140.0)));
    assert_eq!(critical(Job::Bowmaster, 3121006, &[Critical, SharpEyes]), None);
}

#[test]
fn assassinate_grows_in_dark_sight_and_only_its_last_line_is_critical() {
    let mut fight = steady(Job::Shadower, 4221001, 1000.0);
    fight.dark_sight_seconds = 60;
    let outcome = maple::resolve(&fight).unwrap();
    assert_eq!((outcome.lines, outcome.attack_range()), (4, (4 * 30_000, 3 * 30_000 + 37_500)));
    assert_near(outcome.means().attack, 4.0 * 30_000.0 + 0.9 * 7500.0, 1e-6);
}

#[test]
fn shadow_partner_copies_each_line() {
    let mut fight = steady(Job::Hermit, 4001344, 1001.0);
    fight.character.passives[Passive::ShadowPartner] = 30;
    assert_eq!(maple::resolve(&fight).unwrap().attack_range().0, 2 * (1501 + 750));
    fight.skill = None;
    assert_eq!(maple::resolve(&fight).unwrap().attack_range().0, 1001 + 800);
    fight.plain = Plain::Melee;
    assert_eq!(maple::resolve(&fight).unwrap().attack_range().0, 1001);
}

#[test]
fn multipliers_after_defence() {
    let dealt = |job, skill, change: fn(&mut Fight)| {
        let mut fight = steady(job, skill, 1000.0);
        change(&mut fight);
        range(&fight).1
    };
    assert_eq!(dealt(Job::Buccaneer, 5101004, |fight| fight.held = 50), 4200 * 55 / 100);
    assert_eq!(dealt(Job::Hero, 0, |fight| fight.character.passives[Passive::Taunt] = 30), 600);
    assert_eq!(dealt(Job::DarkKnight, 1311005, |fight| fight.guard = 50.0), 3500);
    assert_eq!(dealt(Job::Paladin, 1211002, |fight| fight.character.passives[Passive::AdvancedCharge] = 10), 3500);
    assert_eq!(dealt(Job::Outlaw, 5211004, |fight| fight.no_capsule = true), 800);
    assert_eq!(dealt(Job::Hero, BRANDISH, |fight| fight.cancel = true), 1);
    assert_eq!(dealt(Job::Hero, BRANDISH, |fight| fight.monster.fixed_damage = 7), 7);
    assert_eq!(dealt(Job::FireMage, 2111006, |fight| fight.monster.reactions[Element::Fire] = Reaction::Weak), 1250);
    assert_eq!(dealt(Job::Hero, 0, |fight| fight.monster.reactions[Element::Physical] = Reaction::Strong), 1000);
    let resisted = |fight: &mut Fight| {
        (fight.monster.reactions[Element::Physical], fight.physical_resistance) = (Reaction::Strong, true);
    };
    assert_eq!(dealt(Job::Hero, 0, resisted), 500);
    let threatened = |fight: &mut Fight| (fight.monster.wdef, fight.character.passives[Passive::Threaten]) = (120, 20);
    assert_eq!(dealt(Job::Page, 0, threatened), 950);
}

#[test]
fn the_client_caps_a_weakness_before_defence() {
    let mut fight = steady(Job::Bishop, 2321008, 150_000.0);
    (fight.monster.reactions, fight.monster.mdef) = (Reactions::all(Reaction::Weak), 1000);
    assert_eq!(range(&fight), (199_399, 199_499));
}

#[test]
fn bases_of_a_gun_up_close_and_a_stab_lying_down() {
    let mut gun = fight(character(Job::Gunslinger, 50, [50, 200, 4, 4], 100), 5001001, SNAIL);
    gun.typed.power = Some(100.0);
    assert_eq!(range(&gun), (82, 410));
    (gun.skill, gun.plain) = (None, Plain::Melee);
    assert_eq!(range(&gun), (34, 125));
    let mut prone = fight(character(Job::Fighter, 50, [200, 50, 4, 4], 100), 0, SNAIL);
    prone.plain = Plain::Prone;
    assert_eq!(range(&prone), (79, 125));
}

#[test]
fn skills_with_damage_of_their_own() {
    let on = |job, skill, monster| fight(character(job, 200, [4; 4], 0), skill, monster);
    let shadow_meso = maple::resolve(&on(Job::Hermit, 4111004, HECTOR)).unwrap();
    assert_eq!((shadow_meso.line_range(), shadow_meso.critical_range()), ((2850, 8550), Some((4275, 12_825))));
    assert_eq!(range(&on(Job::Beginner, 1000, HECTOR)), (40, 40));
    assert_eq!(range(&on(Job::Marksman, 3221007, HORNTAIL_HEAD)), (194_999, 199_999));
    assert_eq!(range(&on(Job::Paladin, 1221011, HECTOR)), (4599, 4599));
    assert_eq!(range(&on(Job::Hermit, 4111003, HECTOR)), (153, 153));

    let mist = on(Job::FireMage, 2111003, HECTOR);
    assert_eq!(mist.lingering(&maple::resolve(&mist).unwrap()).unwrap().each_second, (115, 115));
    let flames = steady(Job::Outlaw, 5211004, 1000.0);
    assert_eq!(flames.lingering(&maple::resolve(&flames).unwrap()).unwrap().each_second, (80, 80));
}

#[test]
fn an_unknown_rule_gives_no_figure() {
    let on = |job, skill, monster| fight(StatWindow::new(job, 200), skill, monster);
    let mut snipe = on(Job::Marksman, 3221007, SNAIL);
    snipe.cap = Cap::None;
    let unknown =
        [on(Job::Paladin, 1221011, HORNTAIL_HEAD), on(Job::Aran4, 21120006, SNAIL), on(Job::Outlaw, 5201004, SNAIL)];
    for fight in unknown.into_iter().chain([snipe]) {
        assert!(maple::resolve(&fight).unwrap_err().is_unknown());
    }
    assert!(matches!(maple::resolve(&on(Job::Cleric, 2301002, HECTOR)), Err(NoDamage::NotUndead)));
    assert_eq!(on(Job::Crusader, 1111003, SNAIL).period(), None);
}

#[test]
fn both_ends_of_the_hit_chance() {
    // Avoid 24 at no level gap: 24 × 255 ÷ 130 = 47.1, ÷ 70 = 87.4, ÷ 600 = 10.2, ÷ 250 = 24.5.
    // Forum: 24 × 1.84 = 44.2 and twice that; 25, and 10/24 of that.
    let table = [
        (RuleSet::Client, 0, 47, 88),
        (RuleSet::Client, 2001004, 10, 25),
        (RuleSet::Guide, 0, 44, 89),
        (RuleSet::Guide, 2001004, 10, 25),
    ];
    for (rules, skill, never, always) in table {
        let at = |rating: u32| {
            let mut fight = fight(character(Job::Magician, 50, [4, 4, 10 * rating, 4], 0), skill, SNAIL);
            (fight.rules, fight.monster.avoid, fight.character.accuracy) = (rules, 24, Some(rating));
            fight.accuracy()
        };
        assert_eq!((at(never).chance, at(always).chance, at(0).never_misses_from), (0.0, 1.0, always));
        assert!(at(never + 1).chance > 0.0 && at(always - 1).chance < 1.0);
    }
}

#[test]
fn speed_stops_at_2_and_an_untimed_speed_is_an_estimate() {
    let mut fight = fight(hero(Weapon::TwoHandedSword), 0, SNAIL);
    fight.character.weapon_speed = 9;
    let slow = fight.period().unwrap();
    assert_eq!((slow.milliseconds, slow.rule.trust), (960, endroll_formulas::explain::Trust::Estimate));
    (fight.character.weapon_speed, fight.skill) = (5, crate::setup::learned(BRANDISH, 30));
    (fight.character.passives[Passive::Booster], fight.character.passives[Passive::SpeedInfusion]) = (20, 20);
    assert_eq!((fight.attack_speed(), fight.period().unwrap().milliseconds), (2, 630));
}

/// mnwvs077's `CalcDamage.cpp` and RustMS both hold a monster's defense to 1,999 and its avoidability to 999.
#[test]
fn the_client_counts_only_so_much_of_a_monsters_defence_and_avoid() {
    const THE_BOSS: u32 = 9400300; // 5,000 WDEF and 4,300 MDEF
    for (job, skill, forum) in [(Job::Hero, 0, (7000, 7500)), (Job::Magician, 2001004, (7420, 7850))] {
        let mut fight = steady(job, skill, 10_000.0);
        fight.monster = Monster::with_id(THE_BOSS).unwrap().clone();
        assert_eq!(range(&fight), (8800, 9000));
        fight.rules = RuleSet::Guide;
        assert_eq!(range(&fight), forum);
    }
    let mut mage = steady(Job::Magician, 2001004, 1.0);
    mage.monster.avoid = 5000;
    assert_eq!(mage.accuracy().never_misses_from, 1019); // 999 × 255 ÷ 250
}

#[test]
fn a_monster_takes_its_fixed_damage_from_shadow_partners_copies_too() {
    const LITTLE_SNOWMAN: u32 = 9400712; // 5 from any hit
    let outcome = maple::resolve(&fight(night_lord(), TRIPLE_THROW, LITTLE_SNOWMAN)).unwrap();
    assert_eq!(outcome.attack_range(), (30, 30));
}

#[test]
fn a_timed_period_is_not_rounded_to_the_games_clock() {
    const AERIAL_STRIKE: u32 = 5221003;
    assert_eq!(steady(Job::Corsair, AERIAL_STRIKE, 1.0).period().unwrap().milliseconds, 5000);
}
