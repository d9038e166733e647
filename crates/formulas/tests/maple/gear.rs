//! Items, requirements, AP and SP against the game's data and its servers' rules.

use endroll_formulas::maple::gear::*;
use endroll_formulas::maple::{Fight, Job, Monster, Passive, Skill, StatWindow, Weapon};

fn item(name: &str) -> &'static Item {
    Item::all().iter().find(|item| item.name == name).unwrap_or_else(|| panic!("no {name}"))
}

fn outfit(names: &[&str]) -> Outfit {
    names.iter().map(|name| item(name).into()).collect()
}

#[test]
fn the_table_holds_the_games_items() {
    assert_eq!(Item::all().iter().filter(|item| item.slot != Slot::Ammo).count(), 2568);
    let craven = item("Red Craven");
    assert_eq!((craven.weapon, craven.level, craven.needs), (Weapon::Claw, 100, Stats([0, 140, 0, 290])));
    assert_eq!(craven.bonuses[Bonus::Attack], 46);
    assert!(craven.suits(Job::Hermit) && !craven.suits(Job::Hero) && !craven.suits(Job::Beginner));
    assert_eq!(item("Zakum Helmet").bonuses.stats(), Stats([15; 4]));
    assert_eq!(item("Ilbi Throwing-Stars").bonuses[Bonus::Attack], 27);
}

#[test]
fn an_items_own_bonus_does_not_count_and_a_failure_spreads() {
    let mut set = outfit(&["Red Craven", "Zakum Helmet"]);
    set.pieces[0].bonuses[Bonus::Dex] = 10;
    let hermit = |level, dex| Wearer::new(Job::Hermit, level, Stats([4, dex, 4, 392]));
    assert_eq!(set.worn(&hermit(100, 125)), set);
    assert_eq!(set.lacks(&hermit(100, 124))[0], [Lack::Stat(Stat::Dex, 1)]);
    assert_eq!(set.least_stat(Stat::Dex), Some(125));
    assert_eq!(set.lacks(&hermit(49, 125)), [vec![Lack::Level(100), Lack::Stat(Stat::Dex, 15)], vec![Lack::Level(50)]]);
}

#[test]
fn two_items_can_hold_each_other_up() {
    let asks_140 = |it: &&Item| it.slot != Slot::Weapon && it.suits(Job::Hermit) && it.needs[Stat::Dex] == 140;
    let armor = Item::all().iter().find(asks_140).unwrap();
    let mut set: Outfit = [item("Red Craven").into(), armor.into()].into_iter().collect();
    set.pieces.iter_mut().for_each(|piece| piece.bonuses[Bonus::Dex] = 5);
    let stats = Stats([4, 135, 4, 392]);
    assert_eq!(set.worn(&Wearer::new(Job::Hermit, 200, stats)), set);
    assert_eq!(set.out_of_reach(stats).len(), 2);
    assert!(set.out_of_reach(Stats([4, 140, 4, 392])).is_empty());
}

#[test]
fn some_items_shut_others_out() {
    let first = |slot| Item::all().iter().find(|item| item.slot == slot && item.is_common()).unwrap();
    let set: Outfit =
        [item("Maple Skanda"), first(Slot::Shield), first(Slot::Overall), first(Slot::Bottom), item("Bullet")]
            .into_iter()
            .map(Into::into)
            .collect();
    let lacks = set.lacks(&Wearer::new(Job::Hermit, 200, Stats([999; 4])));
    assert_eq!(lacks, [vec![], vec![Lack::FreeHand], vec![], vec![Lack::Overall], vec![Lack::Weapon(Weapon::Gun)]]);
}

#[test]
fn levels_earn_the_games_ap_and_sp() {
    assert_eq!([ability_points(Job::Fighter, 50), ability_points(Job::Hermit, 100)], [270, 525]);
    assert_eq!(SkillPoints::new(Job::Hero, 200).earned(), [61, 121, 151, 243]);
    assert_eq!(SkillPoints::new(Job::Cleric, 70).earned(), [67, 121, 0, 0]);

    let skill = |id| Skill::with_id(id).unwrap();
    let (shadow_partner, claw_booster) = (skill(4111002), skill(4101003));
    assert_eq!(SkillPoints::new(Job::Hermit, 70).learn(shadow_partner, 30), 1);
    // Claw Booster needs Claw Mastery 5, of the 7 points that level 32 has.
    assert_eq!(SkillPoints::new(Job::Assassin, 32).learn(claw_booster, 20), 2);
    assert_eq!(SkillPoints::new(Job::Assassin, 31).learn(claw_booster, 20), 0);
}

#[test]
fn the_contending_splits_cover_every_other() {
    for (job, weapon, skill) in [
        (Job::Fighter, Weapon::TwoHandedAxe, 1001004),
        (Job::Bandit, Weapon::Dagger, 4001334),
        (Job::Cleric, Weapon::Wand, 2301002),
    ] {
        let mut character = StatWindow::new(job, 50);
        (character.weapon, character.attack) = (weapon, 60);
        character.passives[Passive::WeaponMastery] = 5;
        character.passives[Passive::MapleWarrior] = 20;
        let mut fight = Fight::new(character, Monster::with_id(5130104).unwrap().clone());
        fight.skill = crate::setup::learned(skill, 20);
        let (least, free) = (Stats([49, 47, 66, 28]), 22);
        let bonuses = fight.character.bonuses(&ItemBonuses::default());
        let with = |base: Stats| {
            let mut fight = fight.clone();
            fight.character.set_stats(Stats::from_fn(|stat| bonuses.total_stat(stat, base[stat], 3)));
            fight
        };
        let potency = |base| Potency::of(&with(base));
        let splits = with(least).contending_splits(least, free);
        assert!(splits.iter().all(|split| split.sum() == least.sum() + free && split.at_least(least) == *split));
        let kept: Vec<Potency> = splits.into_iter().map(potency).collect();
        for str in 0..=free {
            for dex in 0..=free - str {
                for int in 0..=free - str - dex {
                    let other = potency(least + Stats([str, dex, int, free - str - dex - int]));
                    assert!(kept.iter().any(|kept| kept.covers(&other)), "{job}: {str} {dex} {int}");
                }
            }
        }
    }
}
