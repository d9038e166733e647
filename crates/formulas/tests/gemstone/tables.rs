//! The tables, against their sources and against what logs show.

use std::collections::{HashMap, HashSet};

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{self, Strike, Tier};
use endroll_formulas::gemstone::weapon::{DamageType, WEAPONS, Weapon, WeaponKind};
use endroll_formulas::gemstone::{
    ARMORS, Armor, ArmorGroup, AttackKind, BodyPart, CREATURES, Creature, Defense, Foe, Observed, raw_damage,
};

use crate::support::{arm, asg, creature};

type Row = HashMap<String, String>;

fn rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Whether a logged AvD, CvA or bare-handed hit could have been against this armor.
fn fits(logged: &Row, foe: &Foe, armor: Armor) -> bool {
    let number = |column: &str| logged[column].parse::<i64>().unwrap();
    match (logged["attack"].as_str(), Strike::from_id(&logged["attack"])) {
        ("warding", _) => foe.cva(armor) == number("modifier"),
        (weapon, None) => arm(weapon).avd(armor) == number("modifier"),
        (_, Some(strike)) => {
            let (part, tier): (BodyPart, Tier) =
                (logged["body_part"].parse().unwrap(), logged["tier"].parse().unwrap());
            let critical = number("damage") - raw_damage(number("endroll"), strike.df(armor.group));
            tier.ranks().any(|rank| i64::from(unarmed::critical(strike, part, rank).unwrap().damage) == critical)
        }
    }
}

#[test]
fn no_log_contradicts_a_creatures_armor() {
    let logged = rows(include_str!("../data/gemstone/logged_armor.csv"));
    assert_eq!(logged.len(), 16);
    for row in logged {
        let foe = Foe::from(creature(&row["creature"]));
        assert!(foe.armors.iter().any(|&armor| fits(&row, &foe, armor)), "{row:?}");
        assert!(!ARMORS.iter().all(|&armor| fits(&row, &Foe::default(), armor)), "{row:?} tells nothing");
    }
}

#[test]
fn a_creatures_attack_has_every_weapon_that_goes_by_its_name() {
    let blows = CREATURES.iter().flat_map(|it| it.attacks).filter(|attack| attack.kind == AttackKind::Physical);
    for attack in blows.filter(|attack| attack.weapons().next().is_none()) {
        // An arrow is shot from a bow that nobody has named. The table's row is for one that is swung.
        let is_listed = Weapon::by_name(attack.name).is_ok() || WEAPONS.iter().any(|it| it.short_name() == attack.name);
        assert!(!is_listed || attack.name == "arrow", "{}", attack.name);
    }
    let trident: Vec<_> = creature("shelfae soldier").attacks.iter().flat_map(|it| it.weapons()).collect();
    assert!(trident.contains(&arm("trident-one-handed")) && trident.contains(&arm("trident-two-handed")));
}

#[test]
fn every_logged_bite_has_an_avd_of_the_table() {
    let mut logged = rows(include_str!("../data/gemstone/rolls.csv"));
    logged.retain(|row| row["attack_type"] == "bite");
    assert!(logged.len() >= 4);
    for row in logged {
        assert!(!arm("bite").armors_with_avd(row["modifier"].parse().unwrap()).is_empty(), "{row:?}");
    }
}

#[test]
fn every_bolt_has_a_spell_and_a_critical_table() {
    let bolts: Vec<_> = WEAPONS.iter().filter(|weapon| weapon.kind == WeaponKind::Bolt).collect();
    assert_eq!(bolts.len(), 25);
    for weapon in bolts {
        assert!(weapon.name.contains(&weapon.bolt.unwrap().spell.to_string()) && !weapon.damage_types.is_empty());
    }
}

#[test]
fn three_bolt_cells_are_the_wikis_of_2006() {
    assert_eq!(arm("minor-acid-904").avd(asg(20)), 14);
    assert_eq!(arm("minor-shock-901").df(ArmorGroup::Cloth), 150);
    assert_eq!(arm("major-shock-910").df(ArmorGroup::Scale), 434);
}

#[test]
fn arrows_mostly_puncture_and_never_crush() {
    for bow in WEAPONS.iter().filter(|weapon| weapon.kind == WeaponKind::Ranged) {
        assert_eq!(bow.damage_types, [(DamageType::Puncture, 667), (DamageType::Slash, 333)]);
    }
}

#[test]
fn weapons_and_creatures_have_ids_of_their_own() {
    assert_eq!(WEAPONS.iter().map(|weapon| weapon.id).collect::<HashSet<_>>().len(), 109);
    assert_eq!(CREATURES.iter().map(|creature| creature.id).collect::<HashSet<_>>().len(), 572);
    assert!(WEAPONS.iter().all(|weapon| Weapon::by_name(weapon.id).ok() == Some(weapon)));
    assert!(CREATURES.iter().all(|creature| Creature::by_name(creature.id).ok() == Some(creature)));
}

#[test]
fn the_broadsword_is_the_wikis() {
    let sword = Weapon::by_name("broadsword").ok().unwrap();
    assert_eq!(ArmorGroup::ALL.iter().map(|&group| sword.df(group)).collect::<Vec<_>>(), [450, 300, 250, 225, 200]);
    assert_eq!([1, 2, 5, 8, 13, 20].map(|number| sword.avd(asg(number))), [36, 36, 36, 33, 37, 18]);
}

#[test]
fn the_generated_creatures_are_the_table() {
    let mut table = csv::Reader::from_reader(include_str!("../../data/gemstone/creatures.csv").as_bytes());
    for row in table.deserialize::<Row>().map(Result::unwrap) {
        let cell = |column: &str| row[column].parse::<i32>().ok();
        let creature = Creature::by_name(&row["name"]).unwrap();
        assert_eq!(creature.id, row["id"]);
        assert_eq!((creature.level.map(i32::from), creature.max_hp), (cell("level"), cell("max_hp")));
        assert_eq!(creature.armor.map(|armor| armor.asg.into()), cell("asg"));
        assert_eq!(creature.natural_armor, row["natural_armor"] == "1");
        assert_eq!(creature.non_corporeal, row["non_corporeal"] == "1");
    }
}

#[test]
fn the_bestiary_wins_and_the_test_server_fills_its_gaps() {
    let bear = Creature::by_name("Agresh Bear").unwrap();
    assert_eq!(bear.defense(Defense::Udf), Some(Observed { min: 164, max: 164 }));
    assert_eq!(bear.remeasured(Defense::Udf), None);
    assert_eq!(bear.defense(Defense::BoltDs), Some(Observed { min: 100, max: 115 }));
    assert_eq!(bear.remeasured(Defense::BoltDs), Some(Observed { min: 96, max: 105 }));
    assert_eq!(CREATURES.iter().filter(|creature| creature.defense(Defense::Udf).is_some()).count(), 343);
}

#[test]
fn a_name_that_nothing_goes_by_is_not_found() {
    assert_eq!(Weapon::by_name("Greatsword").map(|weapon| weapon.id), Ok("two-handed-sword"));
    assert_eq!(Weapon::by_name("spork").unwrap_err().to_string(), "unknown weapon \"spork\"");
    assert_eq!(Creature::by_name("").unwrap_err().kind, "creature");
}
