//! What follows from a page's declarations.

use endroll_model::field::{FieldSpec, Inputs, Totals};
use endroll_model::figure::{Answer, Unit};
use endroll_model::link::Route;

use crate::toy::*;

fn keys(fields: impl Iterator<Item = &'static FieldSpec>) -> Vec<&'static str> {
    fields.map(|field| field.key).collect()
}

#[test]
fn a_page_has_the_sheets_fields_and_those_in_its_layout() {
    assert_eq!(keys(FIGHT.character_fields()), ["name", "level", "str", "weapon", "rage", "charm", "power"]);
    assert_eq!(keys(FIGHT.asked_fields()), ["monster", "monster.name", "hp", "within"]);
    assert_eq!(keys(HUNT.asked_fields()), ["most_hp"]);
}

#[test]
fn a_key_of_another_page_is_kept_and_one_of_no_page_is_named() {
    let hunt = link("#/toy/hunt?v=1&str=5&within=3");
    assert_eq!(hunt.to_string(), "#/toy/hunt?v=1&str=5&within=3");
    assert!(!HUNT.is_affected_by(&WITHIN, &hunt.inputs()));
    let Route::Link(_, left_out) = Route::parse("#/toy/hunt?colour=red", GAMES) else { panic!("refused") };
    assert!(left_out[0].sentence.contains("colour"));
}

#[test]
fn a_whole_address_and_a_games_own_name_both_open() {
    assert_eq!(link("https://example.org/calc/#/toy/fight?v=1&str=5"), link("#/toy/fight?v=1&str=5"));
    assert_eq!(Route::parse("#/toy", GAMES), Route::Bare(&FIGHT));
}

#[test]
fn a_guess_follows_its_parts_and_never_replaces_a_typed_value() {
    let novice = Inputs::default().with(&LEVEL, 4);
    assert_eq!([novice.get(&STR), novice.with(&LEVEL, 9).get(&STR)], [8, 18]);
    assert_eq!(novice.with(&STR, 0).with(&LEVEL, 9).get(&STR), 0);
}

#[test]
fn an_unknown_withholds_only_the_figure_that_rests_on_it() {
    let report = FIGHT.quick_report(&link("#/toy/fight?v=1&str=7").inputs());
    assert_eq!(report.answer("power"), Answer::Is(7.0));
    assert_eq!(report.answer("blows").text(Unit::Number), "Needs the monster's HP");
    assert_eq!(report.all_needs().iter().map(|needs| needs.key.as_str()).collect::<Vec<_>>(), ["hp"]);
    assert_eq!(FIGHT.headlines(|figure| report.answer(figure.name).bounds().is_some()), [&POWER_FIGURE.spec]);
}

#[test]
fn a_typed_total_stays_or_moves_as_it_is_told() {
    let (inputs, club) = (link("#/toy/fight?v=1&str=10&power=50").inputs(), [WEAPON.to("club")]);
    assert_eq!([Totals::Keep, Totals::Move].map(|totals| FIGHT.apply(&inputs, &club, totals).get(&POWER)), [50, 55]);
    assert_eq!(link("#/toy/fight?v=1&power=50&b.rage=1").build(1).get(&POWER), 80);
}

#[test]
fn a_new_pick_clears_what_was_typed_over_the_last() {
    let inputs = link("#/toy/fight?v=1&monster=rat&hp=7").inputs();
    assert_eq!(FIGHT.apply(&inputs, &[MONSTER.to("wolf")], Totals::Move).get(&HP), Some(90));
}

#[test]
fn a_figure_is_unmoved_by_a_field_that_it_does_not_read() {
    let inputs = link("#/toy/fight?v=1&str=10&monster=wolf").inputs();
    assert_eq!(FIGHT.unmoved_by(&inputs, &HP, &FIGHT.figures()), [&POWER_FIGURE.spec]);
}

#[test]
fn a_wide_range_never_reads_as_its_middle() {
    assert_eq!(Answer::Between(0.0, 1.0).text(Unit::Chance), "0% to 100%");
    assert_eq!(Answer::Between(99.5, 100.5).text(Unit::Number), "≈100");
    assert_eq!(Answer::Is(267_231.0).text(Unit::Estimate), "267,000");
}
