//! A wrong name or id is an error, and never a plain attack or another monster.

use endroll_formulas::maple::{self, Character, Fight, Job, Monster, NoDamage};

fn fight(job: Job) -> Fight {
    Fight::new(Character::new(job, 50), Monster::find("hector").unwrap().clone())
}

#[test]
fn a_skill_is_found_by_name_or_id() {
    for asked in ["power strike", "1001004"] {
        assert_eq!(fight(Job::Fighter).with_skill(asked, 20).unwrap().skill.unwrap().skill.id, 1001004);
    }
}

#[test]
fn a_wrong_skill_is_named_beside_the_jobs_own() {
    for asked in ["Lucky Seven", "1001999"] {
        let error = fight(Job::Fighter).with_skill(asked, 20).unwrap_err();
        assert_eq!(error.asked, asked);
        assert!(error.known.contains(&"Power Strike"), "{error}");
    }
}

#[test]
fn a_monsters_name_never_stands_for_one_of_several() {
    assert_eq!(Monster::find("Hector").unwrap().id, 5130104);
    assert_eq!(Monster::find("Hectr").unwrap_err().to_string(), "unknown monster \"Hectr\"");
    // Horntail summons a namesake of Leafre's.
    assert_eq!(Monster::find("Red Wyvern").unwrap_err().namesakes, [8150300, 8810019]);
}

#[test]
fn an_attack_without_figures_gives_its_reason() {
    let heal = fight(Job::Cleric).with_skill("Heal", 30).unwrap();
    assert_eq!(maple::resolve(&heal).unwrap_err(), NoDamage::NotUndead);
}
