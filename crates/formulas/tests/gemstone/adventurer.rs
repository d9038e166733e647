//! What follows from training, gear and spells, against the wiki's worked examples.

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{Held, Shield, Strike};
use endroll_formulas::gemstone::warding::{Circle, Sphere};
use endroll_formulas::gemstone::{
    ARMORS, Adventurer, Against, Aim, BodyPart, Boost, Conflict, Lore, Need, Skill, Stance, Stat, skill_bonus,
};

use crate::support::{arm, asg, spell};

fn wielding(weapon: &str) -> Adventurer {
    Adventurer::default().with_weapon(arm(weapon), 0)
}

fn paired(right: &str, left: &str) -> Adventurer {
    let mut adventurer = wielding(right);
    adventurer.gear.left_weapon = Some(arm(left));
    adventurer
}

fn shielded(mut adventurer: Adventurer, shield: Shield) -> Adventurer {
    adventurer.gear.hands.left = Held::Shield(shield);
    adventurer
}

#[test]
fn melee_as_is_its_parts_scaled_by_stance() {
    assert_eq!([0, 10, 11, 20, 30, 40, 202].map(skill_bonus), [0, 50, 54, 90, 120, 140, 302]);
    let warrior = Adventurer::default().with_weapon(arm("mace"), 20).with_bonus(Stat::Strength, 20);
    let warrior = warrior.with_ranks(Skill::Blunt, 40).with_ranks(Skill::Maneuvers, 41).with_ranks(Skill::Edged, 99);
    let in_stance = |&stance: &Stance| warrior.clone().with_stance(stance).attack_strength().unwrap();
    assert_eq!(Stance::ALL.iter().map(in_stance).collect::<Vec<_>>(), [200, 180, 160, 140, 120, 100]);
}

#[test]
fn a_total_is_unknown_until_its_main_skill_is() {
    let blank = Adventurer::new(20).with_bonus(Stat::Strength, 20);
    assert_eq!(blank.attack_strength(), Err(Need::AttackStrength));
    assert_eq!(blank.uaf(Strike::Punch), Err(Need::Uaf));
    assert_eq!(blank.casting_strength(), Err(Need::CastingStrength));
    assert_eq!(blank.defensive_strength(Against::Melee), Err(Need::OwnDs));
    assert_eq!(blank.target_defense(Sphere::Elemental), Err(Need::OwnTd));
    assert_eq!(wielding("long bow").with_ranks(Skill::Edged, 40).attack_strength(), Err(Need::AttackStrength));
    assert_eq!(wielding("javelin").with_ranks(Skill::Thrown, 40).attack_strength(), Err(Need::AttackStrength));
}

#[test]
fn ranged_as_counts_perception_up_to_the_level_and_enchant_up_to_50() {
    let archer = |level, weapon, enchant| {
        let archer = Adventurer::new(level).with_weapon(arm(weapon), enchant).with_bonus(Stat::Strength, 40);
        let mut archer = archer.with_ranks(Skill::Ranged, 0).with_ranks(Skill::Perception, 202);
        archer.armed.kneeling = true;
        archer.attack_strength().unwrap()
    };
    assert_eq!(archer(100, "long bow", 0), 40);
    assert_eq!(archer(29, "long bow", 0), (60 - 40) / 4);
    assert_eq!(archer(100, "long bow", 70), 40 + 50);
    assert_eq!(archer(100, "heavy crossbow", 0), 40 + 30);
}

#[test]
fn bolt_as_is_spell_aiming_and_dexterity_and_never_the_staff() {
    let wizard = Adventurer::new(20).with_weapon(arm("minor-fire-906"), 20).with_bonus(Stat::Dexterity, 25);
    assert_eq!(wizard.with_ranks(Skill::SpellAiming, 40).with_spell(spell(509)).attack_strength(), Ok(140 + 25));
}

#[test]
fn the_left_hand_has_three_fifths_of_the_weapons_skill() {
    let rogue = paired("longsword", "dagger").with_ranks(Skill::Edged, 100).with_ranks(Skill::TwoWeapon, 10);
    let rogue = rogue.with_bonus(Stat::Strength, 30).with_bonus(Stat::Dexterity, 10);
    assert_eq!((rogue.attack_strength(), rogue.left_attack_strength()), (Ok(230), Ok(120 + 20 + 10)));
}

#[test]
fn spells_grow_with_ranks_and_lore() {
    let wizard = Adventurer::new(100).with_circle_ranks(Circle::MinorElemental, 75);
    assert_eq!(spell(425).bonus(Boost::MeleeAs, &wizard), 50);
    assert_eq!(spell(425).bonus(Boost::SorcererCs, &wizard), 25);
    assert_eq!(spell(425).bonus(Boost::MeleeAs, &Adventurer::default()), 25);
    assert_eq!(spell(307).bonus(Boost::BoltAs, &Adventurer::new(100).with_circle_ranks(Circle::Cleric, 99)), 51);
    let strength = |ranks| spell(509).bonus(Boost::Uaf, &Adventurer::default().with_lore(Lore::Earth, ranks));
    assert_eq!([3, 4, 8, 9, 15].map(strength), [15, 16, 16, 17, 18]);
}

#[test]
fn a_spell_counts_once_in_each_total_that_it_raises() {
    let plain = Adventurer::new(30).with_circle(Circle::Wizard);
    let spelled = [425, 425, 401].into_iter().fold(plain.clone(), |it, number| it.with_spell(spell(number)));
    let totals = |it: &Adventurer| {
        let (ds, td) = (it.defense_parts(Against::Bolts).total, it.built_target_defense(Sphere::Sorcerer));
        [it.built_attack_strength(), it.built_uaf(Strike::Kick), it.built_casting_strength(), ds, td].map(|it| it.value)
    };
    let gains: Vec<i64> = totals(&spelled).iter().zip(totals(&plain)).map(|(with, without)| with - without).collect();
    assert_eq!(gains, [25, 25, 25, 5, 4]);
}

#[test]
fn melee_roundtime_follows_armor_and_quickness() {
    assert_eq!(wielding("dagger").with_armor(asg(9), 0).roundtime(), Ok(4));
    let lance = |agility| wielding("lance").with_bonus(Stat::Agility, agility).roundtime().unwrap();
    assert_eq!([-30, 22, 23, 200].map(lance), [9, 8, 7, 4]);
    let mut aimed = wielding("dagger").with_bonus(Stat::Agility, 200);
    aimed.armed.aim = Aim::At(BodyPart::Eye);
    assert_eq!(aimed.roundtime(), Ok(3));
    assert_eq!(aimed.with_spell(spell(1035)).with_lore(Lore::Air, 30).roundtime(), Ok(1));
}

#[test]
fn armor_use_clears_each_armor_at_the_wikis_ranks() {
    let cleared_at = |&armor| {
        let clears = |&ranks: &u16| {
            wielding("mace").with_armor(armor, 0).with_ranks(Skill::ArmorUse, ranks).armor_roundtime() == 0
        };
        (0..).find(clears).unwrap()
    };
    let ranks: Vec<u16> = ARMORS[3..].iter().map(cleared_at).collect();
    assert_eq!(ranks, [2, 6, 6, 10, 15, 20, 27, 35, 50, 50, 70, 70, 90, 110, 130]);
}

#[test]
fn strength_shortens_a_bow_and_not_a_crossbow() {
    let seconds = |bow, strength| wielding(bow).with_bonus(Stat::Strength, strength).with_armor(asg(20), 0).roundtime();
    assert_eq!([seconds("long bow", 40), seconds("long bow", 19), seconds("short bow", 40)], [Ok(3), Ok(6), Ok(3)]);
    assert_eq!([seconds("light crossbow", 40), seconds("heavy crossbow", 0)], [Ok(4), Ok(5)]);
    assert_eq!(wielding("long bow").hidden_roundtime(), Ok(8));
}

#[test]
fn a_cast_takes_three_seconds_or_one_under_rapid_fire() {
    let wizard = wielding("minor-shock-901").with_armor(asg(20), 0);
    assert_eq!((wizard.roundtime(), wizard.with_spell(spell(515)).roundtime()), (Ok(3), Ok(1)));
}

#[test]
fn a_second_weapon_adds_its_speed_above_2_and_its_weight() {
    // A base speed of 2 has a minimum of 3.
    assert_eq!(paired("sai", "sai").roundtime(), Ok(3));
    assert_eq!(paired("sai", "sai").mstrike_stamina(), Ok(30 + 4 * 2));
    let mut swords = paired("broadsword", "longsword");
    assert_eq!(swords.roundtime(), Err(Need::LeftPounds));
    swords.gear.left_pounds = Some(4);
    let with_strength = |bonus| swords.clone().with_bonus(Stat::Strength, bonus).roundtime().unwrap();
    assert_eq!([19, 20].map(with_strength), [5 + 2 + 1, 5 + 2]);
    assert_eq!(paired("dagger", "sai").roundtime(), Err(Need::Roundtime));
}

#[test]
fn an_mstrike_of_three_takes_the_wikis_limit() {
    let seconds = |weapon, agility, strikes| {
        let mut adventurer = wielding(weapon).with_bonus(Stat::Agility, agility);
        adventurer.armed.mstrike = strikes;
        adventurer.mstrike_roundtime()
    };
    assert_eq!([seconds("lance", 38, 3), seconds("dagger", 68, 5)], [Ok(13), Ok(5)]);
    assert_eq!(seconds("lance", 38, 2), Err(Need::MstrikeRoundtime));
}

#[test]
fn natural_weighting_is_the_wikis() {
    let adventurer = Adventurer::default().with_bonus(Stat::Dexterity, 40).with_bonus(Stat::Strength, 10);
    assert_eq!(adventurer.natural_weighting(arm("spear-two-handed")), 7);
    let archer = adventurer.with_bonus(Stat::Intuition, 20).with_bonus(Stat::Wisdom, 15);
    assert_eq!([arm("long bow"), arm("minor-fire-906")].map(|weapon| archer.natural_weighting(weapon)), [5, 0]);
}

#[test]
fn the_wikis_lance_finds_the_head_on_an_84() {
    // An Ambush bonus of 151, and stats of 31.
    let rogue = wielding("lance").with_ranks(Skill::Ambush, 51).with_bonus(Stat::Dexterity, 21);
    let rogue = rogue.with_bonus(Stat::Intuition, 19);
    assert_eq!(rogue.aim_base(BodyPart::Head, true).map(|base| base + 84), Some(140));
    let odds = rogue.aim_odds(BodyPart::Head, true).unwrap();
    assert!((odds.on_target - 0.532).abs() < 1e-12 && (odds.stray - 0.95 * 0.34).abs() < 1e-12, "{odds:?}");
    assert_eq!(wielding("long bow").aim_odds(BodyPart::Eye, false), Err(Need::AimChance));
}

#[test]
fn block_and_parry_are_the_wikis() {
    let stats = |strength, dexterity| {
        wielding("broadsword").with_bonus(Stat::Strength, strength).with_bonus(Stat::Dexterity, dexterity)
    };
    let mut blocker = shielded(stats(23, 29).with_ranks(Skill::ShieldUse, 55), Shield::Large);
    blocker.gear.shield_enchant = 20;
    assert_eq!(blocker.defense_parts(Against::Melee).block, 65);
    let parrier =
        stats(25, 25).with_weapon(arm("broadsword"), 20).with_ranks(Skill::Edged, 60).with_stance(Stance::Neutral);
    assert_eq!(parrier.defense_parts(Against::Melee).parry, Some(71));
    assert_eq!(parrier.defense_parts(Against::Bolts).parry, Some(0));
}

#[test]
fn evade_is_scaled_by_armor_shield_and_stance() {
    let rogue = Adventurer::new(50)
        .with_ranks(Skill::Dodging, 80)
        .with_bonus(Stat::Agility, 15)
        .with_bonus(Stat::Intuition, 20);
    let rogue = rogue.with_armor(asg(12), 0).with_stance(Stance::Defensive);
    let evade = |it: &Adventurer| [Against::Melee, Against::Bolts].map(|against| it.defense_parts(against).evade);
    assert_eq!(evade(&rogue), [94, 141]);
    // 94 × 54% is 50, and a tower shield takes 10 more in melee.
    assert_eq!(evade(&shielded(rogue, Shield::Tower).with_stance(Stance::Offensive)), [30, 55]);
}

#[test]
fn a_runestaff_parries_with_magical_ranks() {
    let mut wizard = Adventurer::new(50).with_weapon(arm("minor-fire-906"), 20).with_stance(Stance::Defensive);
    (wizard.gear.runestaff, wizard.magic_ranks) = (true, 400);
    // 60 ranks × 70% × 1.5, the stance's 50, and the enchant.
    let parry = [Against::Melee, Against::Bolts].map(|against| wizard.defense_parts(against).parry);
    assert_eq!(parry, [Some(63 + 50 + 20), Some(31 + 25 + 10)]);
}

#[test]
fn a_ds_that_no_formula_covers_has_to_be_given() {
    let mut archer = wielding("long bow").with_ranks(Skill::Dodging, 40);
    assert_eq!(archer.defensive_strength(Against::Melee), Err(Need::OwnDs));
    assert_eq!(archer.defensive_strength(Against::Bolts), Ok(45));
    archer.given.melee_ds = Some(111);
    assert_eq!(archer.defensive_strength(Against::Melee), Ok(111));
}

#[test]
fn impossible_combinations_are_named() {
    let styled = |weapon, change: fn(&mut Adventurer)| wielding(weapon).what_if(change).conflict();
    assert_eq!(paired("long bow", "dagger").conflict(), Some(Conflict::Unpairable(arm("long bow"))));
    assert_eq!(paired("mace", "whip").conflict(), Some(Conflict::Unpairable(arm("whip"))));
    assert_eq!(paired("mace", "katana-one-handed").conflict(), Some(Conflict::RightHandOnly(arm("katana-one-handed"))));
    assert_eq!(paired("katana-one-handed", "dagger").conflict(), None);
    assert_eq!(shielded(paired("mace", "dagger"), Shield::Small).conflict(), Some(Conflict::ShieldAndSecondWeapon));
    assert_eq!(shielded(wielding("maul"), Shield::Small).conflict(), Some(Conflict::ShieldWith(arm("maul"))));
    assert_eq!(styled("long bow", |it| it.armed.mstrike = 3), Some(Conflict::MstrikeWith(arm("long bow"))));
    assert_eq!(styled("web-118", |it| it.armed.aim = Aim::At(BodyPart::Eye)), Some(Conflict::AimedBolt));
    let mut warrior = wielding("mace").with_ranks(Skill::MultiOpponent, 89);
    warrior.armed.mstrike = 4;
    assert_eq!(warrior.conflict(), Some(Conflict::TooManyStrikes { most: 3 }));
}

#[test]
fn a_given_total_moves_with_its_parts() {
    let mut warrior = wielding("broadsword");
    (warrior.given.attack_strength, warrior.given.roundtime) = (Some(300), Some(6));
    assert_eq!(warrior.what_if(|it| it.gear.enchant += 5).attack_strength(), Ok(305));
    assert_eq!(warrior.what_if(|it| it.stance = Stance::Defensive).attack_strength(), Ok(150));
    assert_eq!(warrior.what_if(|it| it.armed.aim = Aim::At(BodyPart::Leg)).roundtime(), Ok(9));
}
