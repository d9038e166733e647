//! Typed totals, by place.

use endroll_model::link::Link;
use endroll_tools::editor::{History, Origin};

use crate::tab::Tab;
use crate::toy::{POWER, STR, WEAPON, WITHIN};

#[test]
fn a_total_moves_on_a_question_page_however_lately_it_was_typed() {
    let mut tab = Tab::at("#/toy/fight?v=1&str=10");
    assert_eq!(tab.enter("power=100&rage=1").keys(), "str=10&rage=1&power=160");
    assert_eq!(tab.page.editor().remark_on(&crate::toy::RAGE).unwrap().text, "With this change you have Power 160.");
    assert_eq!(tab.enter("rage=0").keys(), "str=10&power=100");
}

#[test]
fn on_the_sheet_a_total_stays_and_a_part_explains_it() {
    let mut tab = Tab::at("#/toy/character?v=1&str=10");
    let unexplained = |tab: &Tab| tab.page.editor().shown(&POWER, &tab.page.link().inputs()).unexplained;
    assert_eq!(unexplained(tab.enter("power=25")).unwrap(), "The sheet gives 10, so +15 is unexplained.");
    assert_eq!(tab.enter("weapon=axe").keys(), "str=10&weapon=axe&power=25");
    assert_eq!(unexplained(&tab), None);
    tab.edit(|editor| editor.reset(&POWER));
    assert_eq!(tab.keys(), "str=10&weapon=axe");
}

#[test]
fn a_number_typed_digit_by_digit_does_what_it_does_pasted() {
    // At Strength 9 on the way to 95, Power would have stopped at 0.
    assert_eq!(Tab::at("#/toy/fight?v=1&str=90&power=50").enter("str=95").keys(), "str=95&power=55");
}

#[test]
fn a_box_that_still_has_the_focus_shows_its_total_move() {
    let mut tab = Tab::at("#/toy/fight?v=1&str=10");
    tab.edit(|editor| editor.type_in(&POWER, "50".to_owned()));
    tab.edit(|editor| editor.set(&WEAPON, Some("club".into())));
    assert_eq!(tab.page.editor().shown(&POWER, &tab.page.link().inputs()).text, "55");
}

#[test]
fn a_guess_is_marked_until_it_is_typed_over() {
    let mut tab = Tab::at("#/toy/character?v=1&level=4");
    let shown = |tab: &Tab| tab.page.editor().shown(&STR, &tab.page.link().inputs());
    assert_eq!((shown(&tab).text, shown(&tab).origin), ("8".to_owned(), Origin::Guessed));
    assert_eq!(shown(tab.enter("str=8&level=9")).origin, Origin::Plain);
    assert_eq!(shown(&tab).text, "8");
}

#[test]
fn compared_builds_share_the_question_and_only_the_first_is_the_character() {
    let mut tab = Tab::at("#/toy/fight?v=1&str=10");
    tab.edit(|editor| {
        editor.update(Link::copy_build);
        History::Push
    });
    tab.edit(|editor| editor.set(&WITHIN, Some(3.into())));
    tab.edit(|editor| editor.set(&WEAPON, Some("club".into())));
    assert_eq!((tab.keys().as_str(), tab.names().len()), ("str=10&within=3&b.weapon=club&show=b", 0));
}
