//! The time to kill with weapons and bolts, against fights played out with seeded dice.

use endroll_formulas::gemstone::weapon::{self, Attack, DamageType, Flares, Round, Swing, WeaponFight};
use endroll_formulas::gemstone::{ARMORS, Adventurer, Aim, BodyPart, Defense, Foe, Lore, Need, NoFight, Skill, Stat};

use crate::support::{Dice, Played, arm, asg, assert_agrees, creature};

fn fighter(weapon: &str) -> Adventurer {
    let mut fighter = Adventurer::new(40).with_weapon(arm(weapon), 20).with_bonus(Stat::Dexterity, 25);
    let skills = [Skill::Edged, Skill::Ranged, Skill::SpellAiming, Skill::Ambush, Skill::Maneuvers];
    fighter.skills.extend(skills.map(|skill| (skill, 80)));
    fighter.gear.weighting = 10;
    fighter
}

fn target() -> Foe {
    let defenses = [Defense::MeleeDs, Defense::RangedDs, Defense::BoltDs];
    defenses.into_iter().fold(Foe::default().with_health(200).with_armor(asg(13)), |foe, it| foe.with_defense(it, 180))
}

/// The damage of one attack on one part and whether it kills outright, by the wiki's words.
fn play_attack(attack: &Attack, part: BodyPart, dice: &mut Dice) -> Option<(i64, bool)> {
    let (weapon, armor) = (attack.weapon.unwrap(), attack.target_armor);
    let lead = i64::from(attack.attack_strength.0 - attack.defensive_strength.0) + weapon.avd(armor);
    let margin = Some(lead + i64::from(dice.between(1, 100)) - 100).filter(|margin| *margin > 0)?;
    let df = weapon.df(armor.group) + weapon.bolt.map_or(0, |bolt| bolt.lore_df(attack.lore_ranks));
    let rank_of = |points: i64| (points / 1000 / armor.critical_divisor(part)).min(9) as u8;
    let highest = if rank_of(margin * df) == 0 { 0 } else { rank_of(margin * df + 1000 * i64::from(attack.weighting)) };
    let share = |kind: DamageType| {
        weapon.damage_types.iter().find(|it| it.0 == kind).map_or(0.0, |it| f64::from(it.1) / 1000.0)
    };
    let critical = weapon::critical(dice.pick(share), part, dice.between(highest.div_ceil(2), highest)).unwrap();
    let total = ((margin * df) as f64 / 1000.0).round().max(1.0) + f64::from(critical.damage);
    Some(((total * f64::from(100 - attack.resistance) / 100.0).round().max(1.0) as i64, critical.fatal))
}

fn play_round(round: Round, swings: &[Swing], dice: &mut Dice) -> (i64, bool) {
    let (mut damage, mut was_fatal, aiming_roll) = (0, false, dice.share());
    let aim = match round.aim {
        Some((aim, odds)) if aiming_roll < odds.on_target => aim,
        Some((_, odds)) if aiming_roll >= odds.on_target + odds.stray => return (0, false),
        _ => Aim::Unaimed,
    };
    for swing in (0..round.strikes).flat_map(|_| swings) {
        let part = aim.part().unwrap_or_else(|| dice.pick(BodyPart::unaimed_chance));
        if let Some((points, fatal)) = play_attack(&swing.attack, part, dice).filter(|_| dice.share() < swing.chance) {
            damage += points + if dice.share() < swing.flares.chance { swing.flares.damage.into() } else { 0 };
            was_fatal |= fatal;
        }
    }
    (damage, was_fatal)
}

#[track_caller]
fn assert_plays_out(adventurer: &Adventurer, foe: &Foe) -> WeaponFight {
    let fight = WeaponFight::between(adventurer, foe, foe.armors[0]).unwrap();
    assert_agrees(fight.course().unwrap(), |dice| {
        let (mut health, mut played, mut opening) = (i64::from(fight.health), Played::default(), fight.opening);
        while health > 0 && !played.was_fatal {
            let round = opening.take().unwrap_or(fight.round);
            let (damage, was_fatal) = play_round(round, &fight.swings, dice);
            played =
                Played { seconds: played.seconds + round.seconds as f64, attacks: played.attacks + 1.0, was_fatal };
            health -= damage;
        }
        played
    });
    fight
}

#[test]
fn a_sword_a_bow_and_a_bolt_agree_with_seeded_dice() {
    assert_plays_out(&fighter("broadsword"), &target());
    assert_plays_out(&fighter("long bow"), &target());
    let fight = assert_plays_out(&fighter("minor-cold-1709").with_lore(Lore::Water, 60), &target());
    assert_eq!(fight.swings[0].attack.lore_ranks, 60);
}

#[test]
fn aiming_from_hiding_agrees_with_seeded_dice() {
    let rogue = fighter("handaxe").with_ranks(Skill::Maneuvers, 5);
    let rogue = rogue
        .what_if(|it| (it.armed.aim, it.armed.hidden, it.other.attack_strength) = (Aim::At(BodyPart::Neck), true, 60));
    let fight = assert_plays_out(&rogue, &target());
    let on_target = |round: Round| round.aim.unwrap().1.on_target;
    assert!(on_target(fight.opening.unwrap()) > on_target(fight.round));
}

#[test]
fn two_weapons_with_flares_agree_with_seeded_dice() {
    let mut warrior = fighter("falchion").with_ranks(Skill::TwoWeapon, 40);
    (warrior.gear.left_weapon, warrior.armed.flares) = (Some(arm("main gauche")), Flares::STANDARD);
    let fight = assert_plays_out(&warrior, &target());
    assert_eq!(fight.swings.iter().map(|swing| swing.chance).collect::<Vec<_>>(), [1.0, 0.8]);
}

#[test]
fn mstrikes_agree_with_seeded_dice() {
    let mut warrior = fighter("longsword");
    warrior.armed.mstrike = 3;
    let fight = assert_plays_out(&warrior, &target());
    assert_eq!((fight.opening.unwrap().strikes, fight.round.strikes), (3, 1));
    warrior.armed.mstrike_throughout = true;
    let fight = assert_plays_out(&warrior, &target());
    assert_eq!((fight.opening, fight.round.strikes), (None, 3));
}

#[test]
fn the_undead_resist_a_quarter_of_all_but_blessed_gear_and_bolts() {
    let mut zombie = target();
    zombie.undead = true;
    assert_eq!(assert_plays_out(&fighter("broadsword"), &zombie).swings[0].attack.resistance, 25);
    for unresisted in [fighter("broadsword").what_if(|it| it.gear.blessed = true), fighter("minor-fire-906")] {
        assert_eq!(unresisted.time_with_weapon(&zombie), unresisted.time_with_weapon(&target()));
    }
}

#[test]
fn holy_bolt_and_fire_go_by_the_creature() {
    let bolt =
        |name, foe| fighter(name).weapon_attack(&Foe::from(creature(foe)).with_defense(Defense::BoltDs, 50), asg(1));
    assert_eq!(bolt("holy-bolt-306-living", "zombie").unwrap().weapon, Some(arm("holy-bolt-306-undead")));
    assert_eq!(bolt("minor-fire-906", "fire cat"), Err(NoFight::ImmuneToFire));
}

#[test]
fn an_unknown_armor_gives_a_range_that_holds_every_armor() {
    let mut unknown = target();
    unknown.armors = ARMORS.to_vec();
    for weapon in ["dagger", "long bow", "major-shock-910"] {
        let range = fighter(weapon).time_with_weapon(&unknown).unwrap().seconds();
        for &armor in ARMORS {
            let seconds = fighter(weapon).time_with_weapon(&target().with_armor(armor)).unwrap().seconds();
            assert!((range.low..=range.high).contains(&seconds.exact().unwrap()), "{weapon}, AsG {}", armor.asg);
        }
    }
}

#[test]
fn padding_above_6_gives_a_range() {
    let with_padding = |padding| {
        let mut foe = target();
        foe.padding = padding;
        fighter("broadsword").time_with_weapon(&foe).unwrap().seconds()
    };
    assert_eq!(Some(with_padding(18).low), with_padding(6).exact());
    assert!(with_padding(18).high > with_padding(18).low);
}

#[test]
fn what_is_unknown_is_named() {
    let need = |adventurer: Adventurer, foe: Foe| adventurer.time_with_weapon(&foe).unwrap_err();
    assert_eq!(need(fighter("long bow"), Foe::default()), Need::Defense(Defense::RangedDs).into());
    assert_eq!(need(fighter("dagger"), Foe::default().with_defense(Defense::MeleeDs, 0)), Need::Health.into());
    assert_eq!(need(fighter("claw").what_if(|it| it.given.roundtime = Some(5)), target()), Need::DamageType.into());
}
