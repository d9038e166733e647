//! What goes through serde comes back the same.

use endroll_formulas::gemstone::{Stance, unarmed, weapon};
use endroll_formulas::maple::{self, Character, Fight, Job, Monster, Passive};
use endroll_formulas::ultima::{self, DamageType, Set};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json, to_value};

#[test]
fn choices_and_sets_go_by_id() {
    assert_eq!(to_value(Stance::Guarded).unwrap(), json!("guarded"));
    assert_eq!(from_value::<Stance>(json!("guarded")).unwrap(), Stance::Guarded);
    let immune = Set::from([DamageType::Sonic, DamageType::Fire]);
    assert_eq!(to_value(immune).unwrap(), json!(["fire", "sonic"]));
    assert_eq!(from_value::<Set<DamageType>>(json!(["sonic", "fire"])).unwrap(), immune);
}

#[test]
fn an_unknown_id_is_named_beside_the_known_ones() {
    let error = from_value::<Stance>(json!("gaurded")).unwrap_err().to_string();
    assert!(error.starts_with("unknown Stance \"gaurded\", expected one of: offensive, "), "{error}");
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(input: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&input).unwrap()).unwrap(), input);
}

fn wikis_kick() -> unarmed::Attack {
    unarmed::Attack::new(unarmed::Uaf(418), unarmed::Udf::new(246).unwrap(), unarmed::Mm(89))
}

fn power_strike() -> Fight {
    let fighter = Character::new(Job::Fighter, 50)
        .with_str(230)
        .with_dex(60)
        .with_attack(80)
        .with_passive(Passive::WeaponMastery, 20);
    Fight::new(fighter, Monster::find("Hector").unwrap().clone().with_hp(9000)).with_skill("Power Strike", 20).unwrap()
}

#[test]
fn each_games_inputs_come_back_the_same() {
    round_trip(wikis_kick());
    let mut swing = weapon::Attack::new(weapon::As(300), weapon::Ds(200));
    swing.weapon = weapon::Weapon::by_name("falchion").ok();
    round_trip(swing);
    round_trip(ultima::Attack::new(ultima::Fighter::new(18, 14), ultima::Weapon::new(6), ultima::Fighter::new(20, 12)));
    round_trip(power_strike());
}

#[test]
fn an_input_that_no_constructor_would_make_is_refused() {
    let mut fight = to_value(power_strike()).unwrap();
    assert_eq!(fight["skill"], json!({ "skill": 1001004, "level": 20 }));
    fight["skill"]["skill"] = json!(7);
    assert_eq!(from_value::<Fight>(fight).unwrap_err().to_string(), "unknown skill \"7\"");
    assert_eq!(from_value::<unarmed::Udf>(json!(0)).unwrap_err().to_string(), "UDF must be above 0");
    assert!(from_value::<Character>(json!({ "strr": 230 })).unwrap_err().to_string().contains("strr"));
}

#[test]
fn an_outcome_is_written_with_its_figures_and_sources() {
    let outcome = maple::resolve(&power_strike()).unwrap();
    let written = to_value(&outcome).unwrap();
    assert_eq!(written["line_range"], json!(outcome.line_range()));
    assert_eq!(written["steps"][0]["rule"]["trust"], "game-code");
    let kill = outcome.attacks_to_kill();
    assert_eq!(to_value(&kill).unwrap()["Takes"]["mean"], kill.odds().unwrap().mean());
    assert!(to_value(unarmed::resolve(&wikis_kick())).unwrap().is_object());
}
