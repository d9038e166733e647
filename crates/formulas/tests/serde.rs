//! What goes through serde comes back the same.

use endroll_formulas::gemstone::Stance;
use endroll_formulas::ultima::{DamageType, Set};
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
