//! What the form does with picks, typing and compared builds.

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Kind};
use endroll_model::link::{Link, Route};
use endroll_model::page::{Page, PageKind, pages_of};
use endroll_tools::editor::{Editor, History};
use endroll_tools::visits::Visits;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{after, editor, enter, parse, value_of};

fn figure(link: &Link, build: usize, name: &str) -> f64 {
    link.page.answer(&link.build(build), link.page.figure(name).unwrap()).value().unwrap()
}

fn remark(editor: &Editor, key: &str) -> (String, String) {
    let remark = editor.remark_on(editor.link().page.field(key).unwrap()).unwrap();
    (remark.text.clone(), remark.button.clone())
}

#[test]
fn a_part_describes_a_total_that_was_just_typed_and_moves_it_from_then_on() {
    // A cestus costs 5 MM, and a tiger-claw 15.
    let mut form = editor("#/gemstone/unarmed?v=1");
    enter(&mut form, "uaf=300&mm=95&right=cestus");
    assert_eq!(remark(&form, "right"), ("Kept MM 95, as seen with this.".into(), "Move to MM 90".into()));
    enter(&mut form, "right=tiger-claw");
    assert_eq!((figure(form.link(), 0, "mm"), remark(&form, "right").1.as_str()), (85.0, "Keep MM 95"));
    form.take_other_way();
    assert_eq!((figure(form.link(), 0, "mm"), remark(&form, "right").1.as_str()), (95.0, "Move to MM 85"));
}

#[test]
fn a_total_from_a_link_moves_with_its_parts_and_not_with_stats_or_rules() {
    assert_eq!(figure(&after("#/gemstone/unarmed?mm=95", "stance=advance"), 0, "mm"), 75.0);
    assert_eq!(figure(&after("#/gemstone/unarmed?mm=95&left=item", "rules=current"), 0, "mm"), 95.0);
    let fighter = after("#/maple/damage?job=110&weapon=sword-2h&str=230&window_max=894", "str=240&level=60");
    assert!(fighter.to_string().contains("window_max=894"));
}

#[test]
fn a_number_typed_digit_by_digit_does_what_it_does_pasted() {
    let mut form = editor("#/gemstone/unarmed?v=1");
    enter(&mut form, "uaf=300");
    let ranks = form.link().page.field("brawling").unwrap();
    for text in ["1", "10", "100"] {
        form.type_in(ranks, text.to_owned());
    }
    assert_eq!(figure(form.link(), 0, "uaf"), 300.0);
}

#[test]
fn a_builds_own_pick_is_not_overridden_by_what_the_first_picks_or_types() {
    let mut form = editor("#/ultima/attack?attacker=avatar&weapon=sword&defender=gharl&builds=2&show=b");
    enter(&mut form, "weapon=halberd");
    let before = form.link().build(1);
    form.update(|link| link.show(0));
    enter(&mut form, "weapon=bow&ammo=magic-arrow&weapon.damage=2");
    assert_eq!(parse(&form.link().to_string()).build(1), before);
}

#[test]
fn a_pick_that_clears_something_says_so_and_can_be_undone() {
    let mut form = editor("#/ultima/attack?defender.armor.head=great-helm");
    let (before, defender) = (form.link().clone(), form.link().page.field("defender").unwrap());
    assert_eq!(form.set(defender, Some("hook".into())), History::Push);
    assert_eq!(remark(&form, "defender"), ("This replaced what was set for Head.".into(), "Undo".into()));
    form.take_other_way();
    assert_eq!(*form.link(), before);
}

#[test]
fn a_shared_target_reaches_every_build_and_an_own_one_only_its_own() {
    let chances = |link: Link| [0, 1].map(|build| figure(&parse(&link.to_string()), build, "hit_chance"));
    let builds = "#/gemstone/unarmed?uaf=100&mm=50&udf=100&builds=2";
    assert_eq!(chances(after(&format!("{builds}&show=b"), "udf=200")), [0.25, 0.25]);
    assert_eq!(chances(after(&format!("{builds}&own_targets=1"), "udf=200")), [0.25, 0.5]);
    let mut apart = parse(&format!("{builds}&b.udf=250"));
    assert!(!apart.shares_target());
    apart.set_shares_target(true);
    assert_eq!(chances(apart), [0.5, 0.5]);
}

#[test]
fn a_key_that_was_left_out_is_named_until_it_is_mended() {
    let Route::Link(link, left_out) = Route::parse("#/odds?hp=0&colour=red", GAMES) else { panic!("refused") };
    let mut form = Editor::new(link, left_out);
    enter(&mut form, "hp=5");
    assert_eq!(form.left_out().iter().map(|key| key.field).collect::<Vec<_>>(), [None]);
}

#[test]
fn a_page_keeps_its_own_comparison_and_takes_what_changed_elsewhere() {
    let (left, mut visits) = (parse("#/maple/damage?str=230&b.dex=99&sweep=str"), Visits::default());
    visits.remember(left.clone());
    visits.remember(parse("#/maple/defence?str=250"));
    let stored = Visits::from_text(&visits.to_text(), GAMES).unwrap();
    assert_eq!(stored.link_to(left.page).unwrap().to_string(), "#/maple/damage?v=1&str=250&b.dex=99&sweep=str");
}

#[test]
fn a_creature_carries_over_without_the_last_ones_numbers() {
    let (weapons, mut visits) = (parse("#/gemstone/weapon?as=200&ds=49"), Visits::default());
    visits.remember(weapons.clone());
    visits.remember(parse("#/gemstone/unarmed?uaf=100&creature=cyclops"));
    assert_eq!(visits.link_to(weapons.page), Some(parse("#/gemstone/weapon?as=200&creature=cyclops")));
}

/// What B's own picks fill, as B has it now.
fn filled_by_own_picks(link: &Link) -> Vec<(&'static FieldSpec, Option<String>)> {
    let picks = link.differences(1).iter().filter(|(field, _)| matches!(field.kind, Kind::Choice(_)));
    let filled = picks.flat_map(|(pick, _)| link.page.cleared_by(pick).chain([*pick]));
    let inputs = link.build(1);
    // A shared target is everybody's, and a typed total follows its parts.
    let own = filled.filter(|field| !(field.is_total() || field.is_target && link.shares_target()));
    own.map(|field| (field, inputs.typed(field).map(|value| value.link_text()))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn whatever_a_player_does_the_page_shows_what_its_link_gives(
        page in prop::sample::select(pages_of(GAMES).filter(|it| matches!(it.kind, PageKind::Calculator(_))).collect::<Vec<&Page>>()),
        moves in prop::collection::vec((0..12u8, any::<prop::sample::Index>(), any::<u64>()), 1..30),
    ) {
        let mut form = Editor::new(Link::opening(page), Vec::new());
        form.update(Link::copy_build);
        let (fields, mut history) = (page.layout.fields(), vec![form.link().to_string()]);
        let picks: Vec<_> = fields.iter().copied().filter(|it| page.cleared_by(it).next().is_some()).collect();
        for (kind, place, seed) in moves {
            let field = *place.get(if kind < 3 && !picks.is_empty() { &picks } else { &fields });
            let (edits_first, before) = (form.link().shown() == 0, filled_by_own_picks(form.link()));
            match kind {
                0..=3 => drop(form.set(field, Some(value_of(field, seed)))),
                4..=6 => {
                    form.type_in(field, value_of(field, seed).link_text());
                    form.finish_typing(field);
                }
                7 => drop(form.reset(field)),
                8 | 9 => form.update(|link| link.show(seed as usize % 2)),
                10 => form.take_other_way(),
                _ => form = editor(place.get::<String>(&history)),
            }
            if edits_first && kind <= 7 {
                let now = form.link().build(1);
                for (field, value) in before {
                    prop_assert_eq!(now.typed(field).map(|value| value.link_text()), value, "{:?} in {}", field, form.link());
                }
            }
            history.push(form.link().to_string());
            let (afresh, inputs) = (editor(&form.link().to_string()), form.link().inputs());
            prop_assert_eq!(afresh.link(), form.link());
            for &field in &fields {
                let [shown, fresh] = [&form, &afresh].map(|editor| editor.shown(field, &inputs));
                prop_assert_eq!((shown.name, shown.text, shown.origin), (fresh.name, fresh.text, fresh.origin));
            }
        }
    }
}

#[test]
fn a_newer_releases_character_survives_an_edit() {
    let stored = r##"{"version":1,"links":["#/newer/page?v=1&a=1"]}"##;
    let mut visits = Visits::from_text(stored, GAMES).unwrap();
    visits.remember(parse("#/odds?v=1&hp=5"));
    assert_eq!(visits.to_text(), r##"{"version":1,"links":["#/newer/page?v=1&a=1","#/odds?v=1&hp=5"]}"##);
}
