//! Saved builds, and the player's own targets.

use endroll_model::field::Inputs;
use endroll_tools::saved::{Entry, KEY, Saved, SavedList};
use endroll_tools::store::{MemoryStorage, Storage, Store};

use crate::toy::{FIGHT, GAME, GAMES, HP, link};

fn build(name: &str, hp: usize) -> Entry {
    Entry::build(name, &link(&format!("#/toy/fight?hp={hp}")))
}

fn names(saved: &Saved) -> Vec<&str> {
    saved.entries.iter().map(|entry| entry.name.as_str()).collect()
}

fn two_tabs() -> (MemoryStorage, [SavedList; 2]) {
    let storage = MemoryStorage::default();
    (storage.clone(), [(); 2].map(|()| SavedList::open(Store::new(storage.clone()))))
}

#[test]
fn a_taken_name_gets_a_number_and_a_second_import_adds_nothing() {
    let (mut saved, many) = (Saved::default(), || (2..1002).map(|hp| build("Monk", hp)));
    assert_eq!([saved.add_all(many()), saved.add_all(many())], [1000, 0]);
    assert_eq!([names(&saved)[0], names(&saved)[1], names(&saved)[999]], ["Monk", "Monk (2)", "Monk (1000)"]);
}

#[test]
fn a_rename_to_a_taken_name_changes_nothing() {
    let mut saved = Saved::of(vec![build("Monk", 2), build("Rogue", 2)]);
    assert!(saved.rename(&build("Rogue", 2), "Monk").unwrap_err().contains("is taken"));
    assert_eq!(names(&saved), ["Monk", "Rogue"]);
}

#[test]
fn what_was_replaced_comes_back_after_a_restart() {
    let mut saved = Saved::of(vec![build("Monk", 2)]);
    saved.replace(build("Monk", 3));
    let mut saved = Saved::from_json(&saved.to_json()).unwrap();
    assert_eq!(saved.restore(), Some(build("Monk (2)", 2)));
    assert_eq!(saved.entries, [build("Monk (2)", 2), build("Monk", 3)]);
}

#[test]
fn a_build_that_another_tab_deletes_at_once_stays_deleted() {
    let (_, [mut one, mut other]) = two_tabs();
    one.add(build("Monk", 2)).unwrap();
    other.change(|saved| Ok(saved.remove(&build("Monk", 2)))).unwrap();
    one.refresh();
    assert_eq!(one.entries(), []);
}

#[test]
fn a_build_that_another_tab_wrote_over_without_seeing_it_is_added_again() {
    let (storage, [mut one, _]) = two_tabs();
    one.add(build("Monk", 2)).unwrap();
    storage.set(KEY, &Saved::of(vec![build("Rogue", 3)]).to_json()).unwrap();
    one.refresh();
    assert_eq!(names(one.saved()), ["Rogue", "Monk"]);
}

#[test]
fn a_target_is_saved_under_its_own_name_and_joins_the_picker() {
    let save = |keys: &str| Entry::target(&FIGHT, &link(&format!("#/toy/fight?str=5&{keys}")).inputs());
    assert_eq!(save("monster.name=Ghost").unwrap_err(), "Type its HP first.");
    assert_eq!(save("hp=7").unwrap_err(), "Name the monster first.");
    let saved = Saved::of(vec![save("monster=wolf&monster.name=Alpha").unwrap()]);
    assert_eq!(saved.entries[0].link, "#/toy/fight?v=1&hp=90");
    let choice = &saved.own_targets(&GAME, GAMES)[0];
    assert_eq!((choice.label.as_str(), Inputs::default().with_all(&choice.sets).get(&HP)), ("Alpha", Some(90)));
}
