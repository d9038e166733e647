//! The planner, against splits that were worked out elsewhere and against trying every one.

use endroll_formulas::maple::gear::{Bonus, Item, Piece, Slot, Source, Stat, Stats};
use endroll_formulas::maple::plan::{self, FittingRoom, Goal, Measure, NoPlan, Wanted};
use endroll_formulas::maple::{Character, Fight, Job, Monster, Passive, Weapon};

use crate::setup::{HECTOR, assert_near};

fn item(name: &str) -> &'static Item {
    Item::find(name).unwrap()
}

fn goal(character: &Character, skill: &str, monster: u32, measure: Measure) -> Goal {
    let fight = Fight::new(character, Monster::with_id(monster).cloned().unwrap_or_default());
    Goal::new(fight.with_skill(skill, 30).unwrap()).with_measure(measure)
}

fn hermit(claw: &str, [dex, luk]: [i32; 2]) -> (Character, Goal) {
    let bare = Character::new(Job::Hermit, 100).with_ap([4, dex, 4, luk]);
    let hermit = [claw, "ilbis", "zhelm"].into_iter().map(item).fold(bare, Character::wearing);
    let mut goal = goal(&hermit, "Lucky Seven", 0, Measure::LineMax);
    goal.fight.typed.power = Some(100.0);
    (hermit, goal)
}

#[test]
fn a_warrior_buys_accuracy_until_it_stops_paying() {
    let fighter =
        Character::new(Job::Fighter, 50).wearing(item("Lion's Fang")).with_passive(Passive::WeaponMastery, 20);
    let plan = plan::best_ap(&fighter, &goal(&fighter, "Power Strike", HECTOR, Measure::AttackMean)).unwrap();
    assert_eq!(plan.best().base, Stats([180, 82, 4, 4]));
    // The check value is 1,070.46 before the game drops each line's fraction.
    assert_near(plan.best().value.unwrap(), 1070.46 - 0.5, 0.02);
}

#[test]
fn a_claws_dex_requirement_is_counted() {
    for (claw, base, top) in [("Maple Skanda", [4, 25, 4, 492], 1530.0), ("Red Craven", [4, 125, 4, 392], 1507.0)] {
        let (hermit, goal) = hermit(claw, [25, 4]);
        let plan = plan::best_ap(&hermit, &goal).unwrap();
        assert_eq!((plan.best().base, plan.best().value), (Stats(base), Some(top)));
    }
}

#[test]
fn no_split_of_the_free_points_beats_the_best() {
    const FREE: i32 = 7;
    let armed = |job, level, weapon, attack| Character::new(job, level).with_weapon(weapon).with_attack(attack);
    let warrior = armed(Job::Warrior, 20, Weapon::OneHandedSword, 17).with_ap([70, 35, 4, 5]);
    let typed = armed(Job::Warrior, 20, Weapon::Spear, 30).with_ap([70, 30, 4, 4]).with_str(90).with_accuracy(30);
    let bandit =
        armed(Job::Bandit, 35, Weapon::Dagger, 20).with_ap([9, 37, 4, 78]).with_passive(Passive::MapleWarrior, 20);
    let cleric = Character::new(Job::Cleric, 40).with_ap([4, 4, 156, 47]).with_magic(200);
    let archer = armed(Job::Archer, 20, Weapon::Bow, 30).with_ap([20, 80, 4, 4]);
    for (mut character, skill, monster, measure) in [
        (warrior, "Power Strike", 2230101, Measure::SecondsToKill),
        (typed, "Power Strike", 2230101, Measure::KillChance),
        (bandit, "Double Stab", 2230101, Measure::AttacksToKill),
        (cleric, "Heal", 5130107, Measure::AttackMean),
        (archer, "Double Shot", 0, Measure::RangeBottom),
    ] {
        character.ap_total = Some(character.loadout().base.sum() + FREE);
        let goal = goal(&character, skill, monster, measure).with_within(4);
        let best = plan::best_ap(&character, &goal).unwrap().spend.unwrap();
        assert_eq!(Some(best.base.sum()), character.ap_total);
        for str in 0..=FREE {
            for dex in 0..=FREE - str {
                for int in 0..=FREE - str - dex {
                    let other = character.with_ap_moved(Stats([str, dex, int, FREE - str - dex - int]));
                    let gain = goal.gain(best.value.unwrap(), goal.value(&other).unwrap()).unwrap();
                    assert!(gain < 1e-6, "{skill}: {:?} beats {:?}", other.ap, best.base);
                }
            }
        }
    }
}

#[test]
fn totals_that_hide_gear_get_no_split() {
    let knight = Character::new(Job::DarkKnight, 165).with_weapon(Weapon::Spear).with_str(880).with_dex(110);
    let plan = plan::best_ap(&knight, &goal(&knight, "Spear Crusher", 0, Measure::Dps));
    assert_eq!(plan, Err(NoPlan::UnnamedGear(880 + 110 + 8 - 855)));
}

#[test]
fn an_item_takes_the_ap_that_it_needs_and_an_easier_one_gives_them_back() {
    let (dexless, goal) = hermit("Maple Skanda", [25, 492]);
    let harder = FittingRoom::new(&dexless, &goal).try_on(item("Red Craven").into()).unwrap();
    assert_eq!((harder.moved, harder.value), (Stats([0, 100, 0, -100]), 1507.0));
    let easier = FittingRoom::new(&harder.character, &goal).try_on(item("Maple Skanda").into()).unwrap();
    assert_eq!((easier.moved, easier.value), (Stats([0, -100, 0, 100]), 1530.0));
}

#[test]
fn a_candidate_is_scrolled_like_what_is_worn() {
    let (mut hermit, goal) = hermit("Maple Skanda", [25, 492]);
    hermit.outfit.pieces[0].bonuses[Bonus::Attack] += 14;
    let room = FittingRoom::new(&hermit, &goal);
    assert_eq!(room.scrolled_alike(item("Red Craven")).bonuses[Bonus::Attack], 46 + 14);
    assert_eq!(room.scrolled_alike(item("Work Gloves")), Piece::from(item("Work Gloves")));
}

#[test]
fn items_come_from_where_the_tables_say() {
    let origin = |name| &item(name).origin;
    let (sword, craven) = (origin("Long Sword"), origin("Red Craven"));
    assert_eq!((sword.source, sword.name, sword.mesos), (Source::Shop, "Silver", Some(3000)));
    assert_eq!((craven.source, craven.name, craven.drops_in_a_million), (Source::Drop, "Black Kentaurus", Some(500)));
    let others = ["Zakum Helmet", "Pink Adventurer Cape", "Maple Skanda", "Henesys Donor Medal"];
    assert_eq!(
        others.map(|it| origin(it).source),
        [Source::Boss, Source::Gachapon, Source::Unconfirmed, Source::Medal]
    );
    assert_eq!(Item::all().iter().filter(|it| it.origin.source == Source::Drop).count(), 897);
}

#[test]
fn every_upgrade_can_be_got_and_worn_and_gives_what_it_promises() {
    for (job, level) in [(Job::Fighter, 45), (Job::IceMage, 85), (Job::Hermit, 95), (Job::Marksman, 130)] {
        let character = Character::starter(job, level);
        let attack = job.main_attack(character.weapon_type()).unwrap().id.to_string();
        let fight = Fight::new(&character, Monster::default()).with_skill(&attack, 30).unwrap();
        let goal = goal(&character, &attack, fight.typical_monster().id, Measure::Dps);
        let upgrades: Vec<_> = plan::upgrades(&character, &goal, &Wanted::default()).flatten().collect();
        assert!(upgrades.len() > 10, "{job}");
        for plan::Upgrade { piece, character: after, value, .. } in upgrades {
            let (name, loadout) = (piece.item.name, after.loadout());
            assert!(Source::ORDINARY.contains(&piece.item.origin.source), "{name}");
            assert_eq!(after.outfit.worn(&loadout.wearer), after.outfit, "{name}");
            assert_eq!((after.level, loadout.base.sum()), (level, after.ability_points()), "{name}");
            assert!(Some(value) == goal.value(&after) && Some(value) > goal.value(&character), "{name}");
            assert!(piece.item.slot != Slot::Shield || !after.weapon_type().is_two_handed(), "{name}");
        }
    }
}

#[test]
fn a_warrior_with_no_monster_still_plans_for_accuracy() {
    let fighter = Character::new(Job::Fighter, 50).wearing(item("Lion's Fang"));
    let monster = Fight::new(&fighter, Monster::default()).typical_monster();
    assert!((45..=50).contains(&monster.level), "{}", monster.name);
    let plan = plan::best_ap(&fighter, &goal(&fighter, "Power Strike", monster.id, Measure::Dps)).unwrap();
    assert!(plan.best().base[Stat::Dex] > 40);
}

#[test]
fn the_next_skill_point_is_the_one_that_gains_most() {
    let (hermit, goal) = hermit("Maple Skanda", [25, 492]);
    let hermit = hermit.with_passive(Passive::Critical, 29).with_passive(Passive::ShadowPartner, 30);
    let rows = plan::skill_points(&hermit, &goal.with_measure(Measure::AttackMean));
    // Critical Throw goes from 49% at 197% to 50% at 200%.
    assert_eq!((rows[0].learned.skill.name, rows[0].points), ("Critical Throw", 1));
    assert_near(rows[0].gain, 1.5 / (1.0 + 0.49 * 0.97) - 1.0, 1e-3);
}
