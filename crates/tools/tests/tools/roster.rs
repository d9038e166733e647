//! Whose character an edit reaches.

use endroll_model::link::{Link, Route};
use endroll_model::page::NAME;
use endroll_tools::open_page::{OpenPage, Whose};
use endroll_tools::roster::{MOST_CHARACTERS, MOST_STEPS, Roster};

use crate::tab::Tab;
use crate::toy::{FIGHT, GAMES, HUNT, SHEET, STR};

const BLANK: &str = "#/toy/fight?v=1";

fn veteran() -> String {
    Link::example(&FIGHT, &FIGHT.examples[1]).to_string()
}

#[test]
fn an_example_a_blank_form_and_a_link_each_become_a_new_character_on_their_first_edit() {
    let mut tab = Tab::at("#/toy/fight");
    assert_eq!(tab.page.whose(), Whose::Example("Novice"));
    tab.enter("str=77").open(BLANK).enter("level=8").open("#/toy/fight?v=1&name=Ann&str=5").enter("str=6");
    assert_eq!(tab.names(), ["Brawler 3", "Brawler 8", "Ann"]);
    assert_eq!(
        tab.roster.all().map(|it| it.keys.get("str").cloned()).collect::<Vec<_>>(),
        [Some("77".into()), None, Some("6".into())]
    );
}

#[test]
fn a_new_target_on_an_example_changes_nobody() {
    let mut tab = Tab::at(BLANK);
    tab.enter("str=77").open(&veteran()).enter("monster=rat&within=2");
    assert_eq!((tab.names().len(), tab.another("#/toy/fight").keys().as_str()), (1, "str=77"));
}

#[test]
fn a_character_that_equals_an_example_is_not_changed_through_it() {
    let mut tab = Tab::at(&veteran());
    tab.enter("level=31&level=30").open(&veteran()).enter("level=40");
    assert_eq!(tab.names(), ["Brawler 30", "Brawler 40"]);
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let mut one = Tab::at(BLANK);
    one.enter("str=10");
    let mut other = one.another("#/toy/fight");
    one.enter("level=7");
    other.enter("monster=wolf&charm=3");
    assert_eq!(one.another("#/toy/fight").keys(), "level=7&str=10&charm=3&monster=wolf");
    assert_eq!(other.keys(), "level=7&str=10&charm=3&monster=wolf");
}

#[test]
fn each_tab_keeps_its_own_character_from_page_to_page() {
    let mut one = Tab::at(BLANK);
    one.enter("name=Ann");
    one.another(BLANK).enter("name=Bob");
    one.roster.refresh_all();
    assert_eq!(one.open(&one.page.address_of(&HUNT)).keys(), "name=Ann");
}

#[test]
fn the_target_and_a_comparison_are_there_after_another_page_but_no_part_of_the_character() {
    let mut tab = Tab::at("#/toy/fight?v=1&monster=wolf&b.weapon=club");
    tab.enter("str=10").open("#/toy/hunt").enter("str=11").open("#/toy/fight");
    assert_eq!(tab.keys(), "str=11&monster=wolf&b.weapon=club");
    assert_eq!(tab.roster.all().flat_map(|it| it.keys.keys()).collect::<Vec<_>>(), ["str"]);
    assert_eq!(tab.open(BLANK).enter("level=2").open("#/toy/fight").keys(), "level=2");
}

#[test]
fn a_friends_character_travels_through_the_menu_and_is_not_kept() {
    let mut tab = Tab::at("#/toy/fight?v=1&name=Ann&str=5");
    assert_eq!(tab.open(&tab.page.address_of(&SHEET)).keys(), "name=Ann&str=5");
    assert_eq!((tab.page.whose(), tab.names().len()), (Whose::Link, 0));
}

#[test]
fn a_link_that_holds_my_character_exactly_is_mine() {
    let mut tab = Tab::at(BLANK);
    let id = tab.enter("name=Ann&str=5").page.id();
    assert_eq!(tab.open("#/toy/fight?v=1&name=Ann&str=5&monster=bear").page.id(), id);
    assert_eq!(tab.open("#/toy/fight?v=1&name=Ann&str=6").page.id(), None);
    assert_eq!(tab.open(&tab.roster.get(id.unwrap()).unwrap().address()).page.id(), id);
}

#[test]
fn back_undoes_an_edit_on_its_own_page_and_never_one_made_elsewhere() {
    let mut tab = Tab::at(BLANK);
    let (id, earlier) = (tab.enter("str=5").page.id(), Route::parse(&tab.page.link().to_string(), GAMES));
    tab.enter("str=6");
    tab.page.reopen(&earlier, id, &mut tab.roster);
    assert_eq!(tab.another("#/toy/fight").keys(), "str=5");
    tab.open("#/toy/character").enter("str=9");
    tab.page = OpenPage::open(&earlier, id, &mut tab.roster).unwrap();
    assert_eq!(tab.keys(), "str=9");
}

#[test]
fn back_past_an_edit_from_another_page_or_tab_keeps_that_edit() {
    let mut tab = Tab::at(BLANK);
    let (id, earlier) = (tab.enter("str=5").page.id(), Route::parse(&tab.page.link().to_string(), GAMES));
    tab.open("#/toy/character").enter("str=9").open("#/toy/fight");
    tab.page.reopen(&earlier, id, &mut tab.roster);
    assert_eq!(tab.keys(), "str=9");

    let earlier = Route::parse(&tab.page.link().to_string(), GAMES);
    tab.enter("rage=1").another("#/toy/fight").enter("level=7");
    tab.roster.refresh_all();
    tab.page.follow(&tab.roster);
    tab.page.reopen(&earlier, id, &mut tab.roster);
    assert_eq!(tab.another("#/toy/fight").keys(), "level=7&str=9&rage=1");
}

#[test]
fn a_character_that_another_tab_deletes_and_restores_is_still_the_one_on_show() {
    let mut tab = Tab::at(BLANK);
    let id = tab.enter("str=5").page.id().unwrap();
    for change in [Roster::delete, Roster::restore] {
        change(&mut tab.another(BLANK).roster, id);
        tab.roster.refresh(id);
        tab.page.follow(&tab.roster);
    }
    assert_eq!(tab.enter("str=6").names().len(), 1);
}

#[test]
fn a_paste_joins_the_character_that_it_names_and_never_overwrites_another() {
    let mut tab = Tab::at(BLANK);
    tab.enter("name=Ann the Bold&weapon=club");
    tab.page.describe(&mut tab.roster, &[NAME.to("Ann"), STR.to(7)]);
    assert_eq!(tab.keys(), "name=Ann+the+Bold&str=7&weapon=club");
    tab.page.describe(&mut tab.roster, &[NAME.to("Bob"), STR.to(9)]);
    assert_eq!((tab.keys().as_str(), tab.names().len()), ("name=Bob&str=9", 2));
}

#[test]
fn typing_one_number_is_one_step_and_it_can_be_undone_after_a_restart() {
    let mut tab = Tab::at("#/toy/fight");
    let id = tab.enter("level=4&str=25&str=31").page.id().unwrap();
    let mut tab = tab.another("#/toy/fight");
    let character = tab.roster.get(id).unwrap();
    assert_eq!([0, 1].map(|step| character.describe(step, &FIGHT)), ["Strength 10 → 25", "Strength 25 → 31"]);
    tab.roster.go_back(id, 0);
    assert_eq!(tab.open("#/toy/character").keys(), "level=4&str=10");
}

#[test]
fn the_history_keeps_the_latest_steps() {
    let mut tab = Tab::at(BLANK);
    (1..=99).for_each(|number| tab.edit(|editor| editor.set(&STR, Some(number.into()))));
    let character = tab.roster.all().next().unwrap();
    assert_eq!(character.keys_before(0)["str"], (99 - MOST_STEPS).to_string());
}

#[test]
fn a_character_is_copied_switched_to_deleted_and_restored() {
    let mut tab = Tab::at(BLANK);
    let ann = tab.enter("name=Ann&str=5&monster=rat").page.id().unwrap();
    let copy = tab.roster.copy(ann).unwrap();
    tab.page.switch_to(copy, &mut tab.roster);
    assert_eq!(tab.enter("str=9").keys(), "name=Ann+%28copy%29&str=9&monster=rat");
    tab.roster.delete(ann);
    let mut tab = tab.another("#/toy/fight");
    assert_eq!(tab.names(), ["Ann (copy)"]);
    tab.roster.restore(ann);
    tab.page.switch_to(ann, &mut tab.roster);
    assert_eq!(tab.keys(), "name=Ann&str=5&monster=rat");
}

#[test]
fn an_edit_to_a_character_that_another_tab_deleted_makes_a_new_one() {
    let mut tab = Tab::at(BLANK);
    let id = tab.enter("str=5").page.id().unwrap();
    tab.another("#/toy/fight").roster.delete(id);
    tab.enter("level=2");
    assert_eq!((tab.names(), tab.roster.deleted_in("toy").len()), (vec!["Brawler 2".to_owned()], 1));
}

#[test]
fn a_full_roster_says_so_and_the_page_goes_on_working() {
    let mut tab = Tab::at(BLANK);
    let id = tab.enter("str=5").page.id().unwrap();
    (1..MOST_CHARACTERS).for_each(|_| _ = tab.roster.copy(id).unwrap());
    assert_eq!(tab.open(BLANK).enter("level=2").keys(), "level=2");
    assert_eq!(tab.names().len(), MOST_CHARACTERS);
    assert!(tab.store.problems()[0].contains("500 characters at most"));
}
