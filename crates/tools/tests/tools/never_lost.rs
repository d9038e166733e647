//! Whatever a player does, in two tabs and across restarts, no character is lost or changed behind their back.

use std::collections::BTreeMap;

use endroll_model::field::{FieldSpec, Kind, Value};
use endroll_model::link::{Link, Route};
use endroll_model::page::NAME;
use endroll_tools::open_page::OpenPage;
use endroll_tools::roster::{Id, Keys, MOST_STEPS, Roster, changes_between, keys_of};
use endroll_tools::store::{MemoryStorage, Store};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::tab::Tab;
use crate::toy::{CHARM, FIGHT, GAME, GAMES, LEVEL, POWER, RAGE, STR, WEAPON};

/// Every character that is not deleted, as the storage has it.
fn stored(storage: &MemoryStorage) -> BTreeMap<Id, Keys> {
    Roster::open(Store::new(storage.clone())).of_game("toy").map(|(id, it)| (id, it.keys.clone())).collect()
}

fn value_of(field: &'static FieldSpec, pick: Index) -> Value {
    match (field.kind, field.range()) {
        (_, Some(range)) => (range.min + pick.index(1 + (range.max - range.min) as usize) as f64).into(),
        (Kind::Switch, _) => (pick.index(2) == 1).into(),
        (Kind::Text, _) => (*pick.get(&["Ann", "Bob"])).into(),
        _ => pick.get(field.choices()).id.as_str().into(),
    }
}

/// Anything but an edit: none of it may change a character.
fn wander(tab: &mut Tab, kind: u8, pick: Index, visited: &[(String, Option<Id>)]) {
    let pages: Vec<_> = GAME.pages().collect();
    let ids: Vec<Id> = tab.roster.of_game("toy").map(|(id, _)| id).collect();
    match kind {
        0 => _ = tab.open(&Link::example(&FIGHT, pick.get(FIGHT.examples)).to_string()),
        1 => _ = tab.open(&Link::blank(pages[pick.index(pages.len())]).to_string()),
        2 => _ = tab.open(&pick.get(visited).0),
        3 | 4 => _ = tab.open(&tab.page.address_of(pages[pick.index(pages.len())])),
        5 => *tab = tab.another("#/toy/fight"),
        6 => {
            let (address, mark) = pick.get(visited);
            tab.page = OpenPage::open(&Route::parse(address, GAMES), *mark, &mut tab.roster).unwrap();
        }
        7 if !ids.is_empty() => tab.page.switch_to(*pick.get(&ids), &mut tab.roster),
        // A tab hears of the other's writes late, or not at all.
        _ => {
            tab.roster.refresh_all();
            tab.page.follow(&tab.roster);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), ..ProptestConfig::default() })]

    #[test]
    fn only_the_character_on_show_changes_and_every_earlier_state_comes_back(
        moves in prop::collection::vec((0..2usize, 0..18u8, any::<Index>(), any::<Index>()), 1..MOST_STEPS),
    ) {
        let storage = MemoryStorage::default();
        let mut tabs = [Tab::new(&storage, "#/toy/fight"), Tab::new(&storage, "#/toy/hunt")];
        let mut visited = vec![("#/toy/fight?v=1&name=Stranger&str=44".to_owned(), None)];
        let mut states: BTreeMap<Id, Vec<Keys>> = BTreeMap::new();
        for (tab, kind, pick, value) in moves {
            let (tab, mut expected) = (&mut tabs[tab], stored(&storage));
            if kind < 9 {
                wander(tab, kind, pick, &visited);
            } else {
                let field = *pick.get(&tab.page.link().page.own_fields().collect::<Vec<_>>());
                let (on_show, before) = (tab.page.id(), keys_of(tab.page.link()));
                let mut alone = tab.page.editor().clone();
                alone.set(field, Some(value_of(field, value)));
                tab.edit(|editor| editor.set(field, Some(value_of(field, value))));
                let edited = changes_between(&before, &keys_of(alone.link()));
                prop_assert!(edited.keys().all(|key| [field.key, POWER.key].contains(&key.as_str())));
                prop_assert!(edited.is_empty() || FIGHT.is_of_character(field) || *field == *NAME);
                if !edited.is_empty() {
                    let id = tab.page.id().unwrap();
                    prop_assert!(on_show == Some(id) || on_show.is_none() && !expected.contains_key(&id));
                    let keys = expected.entry(id).or_insert(before);
                    keys.extend(edited);
                    keys.retain(|_, text| !text.is_empty());
                }
            }
            prop_assert_eq!(&stored(&storage), &expected);
            visited.push((tab.page.link().to_string(), tab.page.id()));
            for (id, keys) in expected {
                let states = states.entry(id).or_default();
                states.push(keys);
                states.dedup();
            }
        }
        for (id, states) in states {
            for (step, state) in states.iter().enumerate().rev().skip(1).take(MOST_STEPS - states.len()) {
                Roster::open(Store::new(storage.clone())).go_back(id, step);
                prop_assert_eq!(&stored(&storage)[&id], state);
            }
        }
    }

    #[test]
    fn changing_parts_and_changing_them_back_restores_the_total(
        power in 0..=200u32,
        raging in any::<bool>(),
        parts in prop::collection::vec((any::<Index>(), any::<Index>()), 1..6),
    ) {
        let mut tab = Tab::at(&format!("#/toy/fight?v=1&str=20&rage={}&power={power}", u8::from(raging)));
        let start = tab.page.link().inputs();
        let fields: [&'static FieldSpec; 5] = [&LEVEL, &STR, &WEAPON, &RAGE, &CHARM];
        for (field, value) in parts {
            let field = *field.get(&fields);
            tab.edit(|editor| editor.set(field, Some(value_of(field, value))));
        }
        for field in fields {
            tab.edit(|editor| editor.set(field, start.typed(field).cloned()));
        }
        prop_assert_eq!(tab.page.link().inputs(), start);
    }
}
