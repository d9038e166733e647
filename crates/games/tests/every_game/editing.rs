//! What the form does with picks, typing and compared builds.

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Kind};
use endroll_model::link::{Link, Route};
use endroll_model::page::{Page, PageKind};
use endroll_tools::editor::{Editor, History};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{after, editor, enter, pages, parse, value_of};

fn figure(link: &Link, build: usize, name: &str) -> f64 {
    link.page.answer(&link.build(build), link.page.figure(name).unwrap()).value().unwrap()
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
    assert_eq!(form.remark_on(defender).unwrap().text, "This replaced what was set for Head.");
    form.undo();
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

/// What B's own picks fill, as B has it now.
fn filled_by_own_picks(link: &Link) -> Vec<(&'static FieldSpec, Option<String>)> {
    let picks = link.differences(1).iter().filter(|(field, _)| matches!(field.kind, Kind::Choice(_)));
    let filled = picks.flat_map(|(pick, _)| link.page.cleared_by(pick).chain([*pick]));
    let inputs = link.build(1);
    // A shared target is everybody's, and a typed total follows its parts.
    let own = filled.filter(|field| !(field.is_total() || field.is_shared() && link.shares_target()));
    own.map(|field| (field, inputs.typed(field).map(|value| value.link_text()))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn changing_a_part_and_changing_it_back_restores_every_total(
        page in prop::sample::select(pages().filter(|it| it.is_calculation() && !it.examples.is_empty()).collect::<Vec<&Page>>()),
        (example, part, seed) in (any::<prop::sample::Index>(), any::<prop::sample::Index>(), any::<u64>()),
    ) {
        let mut inputs = Link::example(page, example.get(page.examples)).inputs();
        for (place, total) in page.character_fields().filter(|field| field.is_total()).enumerate() {
            let seen = inputs.number(total).zip(total.range()).map(|(now, range)| range.snap(now + (seed % 23) as f64));
            if seed >> (place % 64) & 1 == 1 && page.cleared_by(total).next().is_none() {
                inputs.set(total, seen.map(Into::into));
            }
        }
        // A pick that clears other fields is taken back with Undo, not by picking again.
        let is_plain = |field: &&'static FieldSpec| !field.is_total() && page.cleared_by(field).next().is_none();
        let part = *part.get(&page.character_fields().filter(is_plain).collect::<Vec<_>>());
        let value = value_of(part, seed);
        prop_assume!(part.also_set(&inputs, &value).is_empty());
        let mut form = Editor::new(Link::of(page, inputs.clone()), Vec::new());
        form.set(part, Some(value));
        form.set(part, inputs.typed(part).cloned());
        let now = form.link().inputs();
        for total in page.own_fields().filter(|field| field.is_total()) {
            prop_assert_eq!(now.typed(total), inputs.typed(total), "{:?} after {:?} in {}", total, part, form.link());
        }
    }

    #[test]
    fn whatever_a_player_does_the_page_shows_what_its_link_gives(
        page in prop::sample::select(pages().filter(|it| matches!(it.kind, PageKind::Calculator(_))).collect::<Vec<&Page>>()),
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
                10 => form.undo(),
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
