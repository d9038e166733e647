//! What must hold for every page of every game. A new game is tested here with no further code.

use endroll_games::GAMES;
use endroll_model::field::{FieldSpec, Totals};
use endroll_model::figure::FigureSpec;
use endroll_model::link::{Link, Route, Study};
use endroll_model::page::Page;
use endroll_tools::tool::{Tool, study_of};
use endroll_tools::work::Task;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Opened, assert_sound, pages, parse, value_of, whole_report, work};

#[test]
fn keys_and_figure_names_are_unique_and_defaults_are_valid() {
    for page in pages() {
        let mut keys = vec!["v", "builds", "show", "own_targets", "embed", "section"];
        keys.extend(Study::KEYS.iter().filter(|_| Tool::all_for(page).contains(&Tool::Solve)));
        for field in page.all_fields() {
            assert!(!keys.contains(&field.key), "{page:?} has {} twice", field.key);
            keys.push(field.key);
            if let Some(default) = field.default_value() {
                assert_eq!(field.parse(&default.link_text()), Ok(Some(default)), "{}", field.key);
            }
        }
        let names: Vec<&str> = page.figures().iter().map(|figure| figure.name).collect();
        assert!(names.iter().enumerate().all(|(place, name)| !names[..place].contains(name)), "{page:?}: {names:?}");
        assert!(page.game.pages().any(|listed| listed == page), "{page:?} names another game");
    }
}

#[test]
fn a_field_has_one_control_at_most_and_its_key_is_its_own() {
    for page in pages() {
        let controls = page.layout.fields();
        let is_sound = |field: &&FieldSpec| page.has(field) && controls.iter().filter(|it| *it == field).count() == 1;
        assert_eq!(controls.iter().find(|field| !is_sound(field)), None, "{page:?}");
    }
}

#[test]
fn a_sheet_holds_no_target_and_no_question() {
    for page in pages().filter(|page| page.is_sheet()) {
        assert_eq!(page.layout.fields().into_iter().find(|field| field.is_shared()), None, "{page:?}");
    }
}

#[test]
fn no_target_and_no_question_moves_a_total_of_the_character() {
    for page in pages().filter(|page| page.is_calculation()) {
        let mut inputs = Link::opening(page).inputs();
        for total in page.character_fields().filter(|field| field.is_total()) {
            inputs.set(total, total.range().map(|range| range.snap(77.0).into()));
        }
        let character = |inputs| Link::of(page, inputs).character();
        for field in page.asked_fields().filter(|field| field.is_shared()) {
            let after = page.apply(&inputs, &[field.to(value_of(field, 54))], Totals::Move);
            assert_eq!(character(after), character(inputs.clone()), "{field:?} on {page:?}");
        }
    }
}

#[test]
fn a_menu_has_six_entries_at_most() {
    assert!(GAMES.iter().all(|game| game.menu.len() <= 6));
}

#[test]
fn an_opening_example_has_a_verdict_and_four_headlines_at_most() {
    for page in pages().filter(|page| page.is_calculation() && !page.is_sheet()) {
        let opened = Opened::of(Link::opening(page));
        let figures = page.figures();
        let is_upper_end = |figure: &FigureSpec| figures.iter().any(|other| other.upper_end() == Some(figure));
        let shown =
            figures.iter().filter(|it| it.headline && !is_upper_end(it) && opened.answer(it.name).bounds().is_some());
        assert!(shown.count() <= 4, "{page:?}");
        assert!(!opened.report.verdict.is_empty() && opened.report.needs.is_empty(), "{page:?}");
    }
}

#[test]
fn every_example_opens_whole_and_every_tool_reports_soundly_on_it() {
    for page in pages() {
        for (place, example) in page.examples.iter().enumerate() {
            let mut link = parse(&format!("#/{}?v=1&{}", page.route, example.keys));
            assert_sound(&link, &whole_report(&link));
            let tools = [
                (Tool::Helps, Task::Helps),
                (Tool::Sweep, Task::Sweep),
                (Tool::Solve, Task::Solve),
                (Tool::Compare, Task::Compare),
            ];
            // One example a page keeps this quick.
            for (tool, task) in tools.into_iter().filter(|(tool, _)| place == 0 && Tool::all_for(page).contains(tool)) {
                tool.open(&mut link);
                assert_sound(&link, &work(task, &link));
            }
        }
    }
}

#[test]
fn every_question_names_a_field_and_a_figure_of_its_page() {
    for page in pages() {
        for question in page.questions {
            let mut link = Link::with(page, &(question.sets)());
            link.study = study_of(question);
            assert_eq!(parse(&link.to_string()), link, "{}", question.label);
        }
    }
}

fn any_link() -> impl Strategy<Value = Link> {
    let edits = prop::collection::vec((0..6usize, any::<prop::sample::Index>(), any::<u64>()), 0..25);
    (prop::sample::select(pages().collect::<Vec<_>>()), edits).prop_map(|(page, edits): (&'static Page, _)| {
        let fields: Vec<&'static FieldSpec> = page.own_fields().collect();
        let mut link = Link::new(page);
        for (build, field, seed) in edits {
            let field = *field.get(&fields);
            link.apply(
                build.saturating_sub(2),
                &[(field, (seed % 11 != 0).then(|| value_of(field, seed)))],
                Totals::Keep,
            );
            link.show(seed as usize % 4);
        }
        link
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn any_valid_inputs_give_a_sound_slow_report_and_comparison(link in any_link()) {
        assert_sound(&link, &work(Task::Page, &link));
        assert_sound(&link, &work(Task::Compare, &link));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_valid_inputs_survive_the_round_trip(link in any_link()) {
        prop_assert_eq!(Route::parse(&link.to_string(), GAMES), Route::Link(link, Vec::new()));
    }

    #[test]
    fn any_valid_inputs_give_a_sound_quick_report(link in any_link()) {
        assert_sound(&link, &link.page.quick_report(&link.inputs()));
    }

    #[test]
    fn removing_the_first_build_leaves_the_others_as_they_were(mut link in any_link()) {
        let others: Vec<_> = (1..link.build_count()).map(|build| link.build(build)).collect();
        link.remove_build(0);
        for (build, inputs) in others.iter().enumerate() {
            prop_assert_eq!(&link.build(build), inputs);
        }
    }

    #[test]
    fn no_link_text_panics_and_what_opens_can_be_written_again(
        link in any_link(),
        junk in prop::collection::vec((any::<prop::sample::Index>(), "[-+.,&=%?#a-e0-9 ]{0,6}|\\PC{0,4}|&(v|builds|show|sweep|solve|figure|at_least|b\\.)="), 0..6),
    ) {
        let mut text: Vec<char> = link.to_string().chars().collect();
        for (place, junk) in junk {
            let place = place.index(text.len() + 1);
            text.splice(place..place, junk.chars());
        }
        if let Some(opened) = Link::parse(&text.into_iter().collect::<String>(), GAMES) {
            opened.page.quick_report(&opened.build(0));
            prop_assert_eq!(Link::parse(&opened.to_string(), GAMES), Some(opened));
        }
    }
}
