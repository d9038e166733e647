//! Exact fractions from Exult's own routines, for both rule sets.

use endroll_formulas::Named;
use endroll_formulas::ultima::{Attack, DamageType, Effect, Fighter, Flag, RuleSet, Set, Status, Usage, Weapon};
use serde_json::Value;

fn cases() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../data/ultima/exult.json")).unwrap();
    file["cases"].as_array().unwrap().clone()
}

fn whole<T: TryFrom<i64>>(value: &Value) -> T {
    T::try_from(value.as_i64().unwrap_or(0)).ok().expect("in range")
}

fn choice<T: Named>(value: &Value) -> Option<T> {
    T::from_id(&value.as_str()?.replace('_', "-"))
}

fn listed<T: Named>(value: &Value) -> Set<T> {
    value.as_array().into_iter().flatten().filter_map(choice).collect()
}

fn switched_on<T: Named>(value: &Value) -> Set<T> {
    T::ALL.iter().copied().filter(|choice| value[choice.id().replace('-', "_")] == true).collect()
}

fn flags(item: &Value) -> Set<Flag> {
    switched_on(item).union(listed(&item["powers"]))
}

fn fighter(input: &Value) -> Fighter {
    let mut fighter = Fighter::new(whole(&input["strength"]), whole(&input["combat"]));
    fighter.in_party = input["in_party"] == true;
    fighter.intelligence = whole(&input["intelligence"]);
    fighter.health = input.get("health").map(whole);
    fighter.status = switched_on::<Status>(input);
    fighter.armor = whole(&input["worn_armor"]);
    fighter.natural_armor = whole(&input["natural_armor"]);
    fighter.armor_immune = listed(&input["armor_immunities"]);
    fighter.immune = listed(&input["creature_immunities"]);
    fighter.vulnerable = listed(&input["creature_vulnerabilities"]);
    fighter.cannot_die = input["cannot_die"] == true;
    fighter
}

fn attack(input: &Value, rules: RuleSet) -> Attack {
    let mut attack = Attack::new(fighter(&input["attacker"]), Weapon::BARE_HANDS, fighter(&input["defender"]));
    attack.rules = rules;
    attack.difficulty = whole(&input["difficulty"]);
    attack.distance = whole(&input["distance"]);
    if let weapon @ Value::Object(_) = &input["weapon"] {
        attack.weapon.damage = whole(&weapon["damage"]);
        attack.weapon.damage_type = choice::<DamageType>(&weapon["damage_type"]).unwrap();
        attack.weapon.usage = choice::<Usage>(&weapon["use"]).unwrap();
        attack.weapon.range = whole(&weapon["range"]);
        attack.weapon.flags = flags(weapon);
        attack.weapon.effects = listed(&weapon["powers"]);
    }
    if let ammo @ Value::Object(_) = &input["ammo"] {
        attack.ammo.damage = whole(&ammo["damage"]);
        attack.ammo.damage_type = choice::<DamageType>(&ammo["damage_type"]).unwrap();
        attack.ammo.flags = flags(ammo);
        attack.ammo.effects = listed(&ammo["powers"]);
    }
    attack
}

#[track_caller]
fn agree(case: &Value, actual: f64, fraction: &Value) {
    let (above, below) = fraction.as_str().unwrap().split_once('/').unwrap();
    let expected = above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap();
    assert!(
        (actual - expected).abs() <= 1e-12,
        "case {}, {}: {actual} is not {fraction}",
        case["id"],
        case["description"]
    );
}

fn check_hit_and_damage(case: &Value, attack: &Attack) {
    let expected = &case["expected"];
    assert_eq!(attack.in_range(), expected["in_range"], "case {}", case["id"]);
    agree(case, attack.hit_chance(), &expected["hit_chance"]);
    if !attack.in_range() {
        return;
    }
    let damage = attack.damage().value;
    let table = expected["damage_given_hit"].as_object().unwrap();
    assert_eq!(damage.iter().count(), table.len(), "case {}", case["id"]);
    for (points, chance) in table {
        agree(case, damage.chance_of(points.parse().unwrap()), chance);
    }
    agree(case, damage.mean(), &expected["mean_damage_given_hit"]);
    agree(case, damage.mean() * attack.hit_chance(), &expected["mean_damage_per_attack"]);

    let after = attack.defender.after(&damage);
    agree(case, after.mean_health_lost, &expected["mean_health_lost_given_hit"]);
    agree(case, after.standing, &expected["state_after_hit"]["standing"]);
    agree(case, after.unconscious, &expected["state_after_hit"]["unconscious"]);
    agree(case, after.dead, &expected["state_after_hit"]["dead"]);
}

#[test]
fn exult_rules_match_the_engine_in_every_case() {
    let cases = cases();
    assert_eq!(cases.len(), 104);
    for case in &cases {
        let attack = attack(&case["input"], RuleSet::Exult);
        check_hit_and_damage(case, &attack);

        let (actual, expected) = (attack.effect_chances(), &case["expected"]["effect_chance_given_hit"]);
        assert_eq!(actual.len(), expected.as_object().map_or(0, |effects| effects.len()), "case {}", case["id"]);
        for (effect, chance) in actual {
            agree(case, chance, &expected[Effect::id(effect)]);
        }
    }
}

#[test]
fn post_rules_match_the_engine_in_the_marked_cases() {
    let marked: Vec<Value> =
        cases().into_iter().filter(|case| case["post_rules_give_same_hit_and_damage"] == true).collect();
    assert_eq!(marked.len(), 56);
    for case in &marked {
        check_hit_and_damage(case, &attack(&case["input"], RuleSet::Post));
    }
}
