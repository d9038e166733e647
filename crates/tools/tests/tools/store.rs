//! Writes that fail, values that cannot be read, and the one export.

use endroll_tools::saved::{Entry, KEY, SavedList};
use endroll_tools::store::{MemoryStorage, Storage, Store};

use crate::tab::Tab;
use crate::toy::link;

const BLANK: &str = "#/toy/fight?v=1";
const FILES: &str = "endroll.toy.files";

fn key_of(tab: &Tab) -> String {
    format!("endroll.character.{}", tab.page.id().unwrap())
}

#[test]
fn a_write_that_fails_is_reported_exported_and_made_once_there_is_room() {
    let mut tab = Tab::at(BLANK);
    tab.storage.set_full(true);
    assert_eq!(tab.enter("str=77").open("#/toy/hunt").keys(), "str=77");
    assert!(tab.store.problems()[0].starts_with("The storage is full."));
    assert!(tab.store.export().contains("\"str\": \"77\""));
    tab.storage.set_full(false);
    tab.open(BLANK).enter("level=2");
    assert_eq!((tab.store.problems().len(), tab.another(BLANK).names().len()), (0, 2));
}

#[test]
fn a_damaged_character_is_set_aside_and_spares_the_rest() {
    let mut tab = Tab::at(BLANK);
    tab.enter("name=Ann").open(BLANK).enter("name=Bob");
    tab.storage.set(&key_of(&tab), "{\"version\":1,\"ga").unwrap();
    let tab = tab.another("#/toy/fight");
    assert_eq!(tab.names(), ["Ann"]);
    assert!(tab.store.problems()[0].contains("is damaged. It is set aside"));
    assert!(tab.store.export().contains(r#"{\"version\":1,\"ga"#));
}

#[test]
fn what_a_newer_release_wrote_is_never_written_over() {
    let (storage, newer) = (MemoryStorage::default(), r#"{"format":"endroll-saved","version":2,"entries":{}}"#);
    storage.set(KEY, newer).unwrap();
    let refusal = SavedList::open(Store::new(storage.clone())).add(Entry::build("Monk", &link(BLANK))).unwrap_err();
    assert!(refusal.contains("from a newer Endroll"));
    assert_eq!(storage.get(KEY).unwrap(), newer);
}

#[test]
fn a_key_from_a_newer_release_survives_an_edit() {
    let mut tab = Tab::at(BLANK);
    let key = key_of(tab.enter("str=5"));
    tab.storage.set(&key, &tab.storage.get(&key).unwrap().replace("\"str\"", "\"wings\":\"2\",\"str\"")).unwrap();
    assert_eq!(tab.another("#/toy/fight").enter("str=6").roster.all().next().unwrap().keys["wings"], "2");
}

#[test]
fn an_export_brings_everything_to_another_browser_once() {
    let mut tab = Tab::at(BLANK);
    let gone = tab.enter("name=Gone").page.id().unwrap();
    tab.open(BLANK).enter("str=5&str=6&monster=bear");
    tab.roster.delete(gone);
    SavedList::open(tab.store.clone()).add(Entry::build("Zo\u{FFFD}", &link(BLANK))).unwrap();
    tab.store.write(FILES, "weapons".to_owned()).unwrap();
    let (export, elsewhere) = (tab.store.export(), Tab::at(BLANK));
    assert_eq!(elsewhere.store.import("a.json", &export).unwrap(), "Imported 4 of 4 items from a.json.");
    assert!(elsewhere.store.import("a.json", &export).unwrap().starts_with("Imported 0 of 4"));
    assert_eq!(elsewhere.store.export(), export);
    assert_eq!(elsewhere.another("#/toy/fight").keys(), "str=6&monster=bear");
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_changes_nothing() {
    let tab = Tab::at(BLANK);
    let refusal = |text: &str| tab.store.import("a.json", text).unwrap_err();
    let with = |rest: &str| format!(r#"{{"format":"endroll-saved","version":1,{rest}}}"#);
    assert!(refusal("{\"format\":\"endr").contains("not valid JSON"));
    assert!(refusal("[1]").contains("not a list of Endroll's"));
    assert!(refusal(r#"{"format":"endroll-saved","version":2,"entries":{}}"#).contains("newer"));
    assert!(refusal(&with(r#""entries":[{}]"#)).contains("an entry is incomplete"));
    assert!(refusal(&with(r#""entries":[{"kind":"","name":"","link":""}],"characters":[{}]"#)).contains("a character"));
    assert!(refusal("\"Zo\u{FFFD}\"").contains("UTF-8"));
    assert_eq!(tab.storage.keys(), [""; 0]);
}
