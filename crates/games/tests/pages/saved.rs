//! Saved builds, their file, and the player's own targets.

use endroll_tools::saved::{Entry, Saved};

use crate::support::parse;

fn build(name: &str, hp: usize) -> Entry {
    Entry::build(name, &parse(&format!("#/odds?hp={hp}")))
}

fn names(saved: &Saved) -> Vec<&str> {
    saved.entries.iter().map(|entry| entry.name.as_str()).collect()
}

#[test]
fn the_released_file_opens_and_is_written_alike() {
    let text = include_str!("../../../../tests/data/saved-version-1.json");
    let saved = Saved::from_import(text).unwrap();
    assert_eq!(names(&saved), ["The wiki's kick", "Cestus or tiger-claw?", "서버 Hector"]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&saved.to_json()), json(text));
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let refusal = |text: &str| Saved::from_import(text).unwrap_err();
    assert!(refusal("{\"format\":\"endr").contains("not valid JSON"));
    assert!(refusal("[1]").contains("not a list of Endroll's"));
    assert!(refusal(r#"{"format":"endroll-saved","version":2,"entries":{}}"#).contains("newer"));
    assert!(refusal(r#"{"format":"endroll-saved","version":1,"entries":[{}]}"#).contains("incomplete"));
    assert!(refusal("\"Zo\u{FFFD}\"").contains("UTF-8"));
}

#[test]
fn whatever_exports_imports() {
    let saved = Saved { entries: vec![build("Zo\u{FFFD}", 2)] };
    assert_eq!(Saved::from_import(&saved.to_json()), Ok(saved));
}

#[test]
fn a_taken_name_gets_a_number_and_a_second_import_adds_nothing() {
    let (mut saved, many) = (Saved::default(), || (2..1002).map(|hp| build("Monk", hp)));
    assert_eq!([saved.add_all(many()), saved.add_all(many())], [1000, 0]);
    assert_eq!([names(&saved)[0], names(&saved)[1], names(&saved)[999]], ["Monk", "Monk (2)", "Monk (1000)"]);
}

#[test]
fn a_rename_to_a_taken_name_changes_nothing() {
    let mut saved = Saved { entries: vec![build("Monk", 2), build("Rogue", 2)] };
    assert!(saved.rename(&build("Rogue", 2), "Monk").unwrap_err().contains("is taken"));
    assert_eq!(names(&saved), ["Monk", "Rogue"]);
}

#[test]
fn a_typed_monster_is_saved_as_typed_and_one_with_no_hp_is_refused() {
    let save = |keys: &str| {
        let link = parse(&format!("#/maple/damage?job=110&{keys}"));
        Entry::target("Mine", link.page, &link.inputs()).map(|entry| entry.link)
    };
    assert_eq!(save("monster.hp=500&monster.level=20").unwrap(), "#/maple/damage?v=1&monster.level=20&monster.hp=500");
    assert!(save("monster.level=20").unwrap_err().contains("HP"));
}
