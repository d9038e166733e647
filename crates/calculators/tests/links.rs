//! The link format, and laws that hold for every calculator.

use endroll_calculators::CALCULATORS;
use endroll_calculators::calculator::Calculator;
use endroll_calculators::field::{Field, Kind, Range, Value};
use endroll_calculators::figure::Answer;
use endroll_calculators::link::{Link, Route, Tools};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn open(address: &str) -> (Link, Vec<String>) {
    match Route::parse(address) {
        Route::Calculator(link, dropped) => (link, dropped),
        other => panic!("{address} gives {other:?}"),
    }
}

fn unarmed(keys: &str) -> (Link, Vec<String>) {
    open(&format!("#/gemstone/unarmed?{keys}"))
}

fn refusal(address: &str) -> String {
    if let Route::Refused(why) = Route::parse(address) { why } else { panic!("{address} opens") }
}

#[test]
fn a_link_is_written_in_one_order_with_defaults_left_out() {
    let (link, dropped) = unarmed("roll=20&mm=89&attack=punch&udf=246&uaf=1&uaf=418");
    assert_eq!((link.to_string().as_str(), dropped.len()), ("#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20", 0));
}

#[test]
fn a_bad_key_costs_only_itself() {
    let (link, dropped) = unarmed("uaf=418&udf=0&stance=sideways&colour=red&mm=89");
    assert_eq!(link, unarmed("uaf=418&mm=89").0);
    assert_eq!(dropped.len(), 3);
    for (notice, key) in dropped.iter().zip(["udf", "stance", "colour"]) {
        assert!(notice.contains(key), "{notice}");
    }
}

#[test]
fn a_link_survives_a_forum_and_percent_encoding() {
    assert_eq!(open("#/gemstone/unarmed/?uaf=%34%31%38&amp;mm=89"), unarmed("uaf=418&mm=89"));
}

#[test]
fn a_bare_route_opens_an_example_and_v1_opens_the_defaults() {
    let calculator = unarmed("v=1").0.calculator;
    assert_eq!(unarmed("v=1").0, Link::new(calculator));
    assert_eq!(open("#/gemstone/unarmed").0, unarmed(calculator.examples[0].keys).0);
}

#[test]
fn what_cannot_open_says_why() {
    assert!(refusal("#/gemstone/unarmed?v=2&uaf=418").contains("newer"));
    assert!(refusal("#/nowhere").contains("nowhere"));
    assert!(refusal(&format!("#/gemstone/unarmed?uaf={}", "1".repeat(16 * 1024))).contains("16 KB"));
}

#[test]
fn keys_and_figure_names_are_unique_and_defaults_are_valid() {
    for calculator in CALCULATORS {
        let mut keys: Vec<&str> = [&Tools::KEYS[..], &["v", "builds", "show"]].concat();
        for field in calculator.all_fields() {
            assert!(!keys.contains(&field.key), "{calculator:?} has {} twice", field.key);
            keys.push(field.key);
            if !field.default.is_empty() {
                assert_eq!(field.parse(field.default), Ok(field.default_value()), "{}", field.key);
            }
        }
        for (index, figure) in calculator.figures.iter().enumerate() {
            assert!(!calculator.figures[..index].contains(figure), "{calculator:?} has {} twice", figure.name);
        }
    }
}

#[test]
fn every_example_and_question_opens_whole() {
    for calculator in CALCULATORS {
        let examples = calculator.examples.iter().map(|example| example.keys);
        for keys in examples.chain(calculator.questions.iter().map(|question| question.keys)) {
            assert_eq!(open(&format!("#/{}?v=1&{keys}", calculator.route)).1, [""; 0], "{calculator:?} {keys}");
        }
    }
}

/// A valid value, made from a random number. Numbers favour the ends of their range.
fn value_of(field: &'static Field, seed: u64) -> Value {
    let number = |range: Range, seed: u64| match seed % 4 {
        0 => range.min,
        1 => range.max,
        2 => range.snap((seed / 4 % 200) as f64),
        _ => range.snap(range.min + (range.max - range.min) * (seed / 4 % 10_007) as f64 / 10_007.0),
    };
    let ids = field.choices().iter().map(|choice| choice.id.clone());
    match field.kind {
        Kind::NumberOr(_, word) if seed.is_multiple_of(5) => word.into(),
        Kind::Number(range) | Kind::NumberOr(range, _) => number(range, seed).into(),
        Kind::Switch => seed.is_multiple_of(2).into(),
        Kind::Choice(_) => Value::Word(ids.filter(|id| !id.is_empty()).cycle().nth(seed as usize % 2000).unwrap()),
        Kind::List(_) => {
            Value::Words(ids.enumerate().filter(|(bit, _)| seed >> (bit % 64) & 1 == 1).map(|(_, id)| id).collect())
        }
        Kind::Text => ["<b>Zakum</b>", "a&amp;b=c+d, 100%", "자쿰 #2?"][seed as usize % 3].into(),
    }
}

fn any_link() -> impl Strategy<Value = Link> {
    let edits = prop::collection::vec((0..6usize, any::<prop::sample::Index>(), any::<u64>()), 0..25);
    (prop::sample::select(CALCULATORS), edits).prop_map(|(calculator, edits): (&'static Calculator, _)| {
        let fields: Vec<&'static Field> = calculator.all_fields().collect();
        let mut link = Link::new(calculator);
        for (build, field, seed) in edits.into_iter().filter(|_| !fields.is_empty()) {
            let field = *field.get(&fields);
            link.edit(build.saturating_sub(2), vec![(field, (seed % 11 != 0).then(|| value_of(field, seed)))]);
            link.show(seed as usize % 4);
        }
        link
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_valid_inputs_survive_the_round_trip(link in any_link()) {
        prop_assert_eq!(Route::parse(&link.to_string()), Route::Calculator(link, Vec::new()));
    }

    #[test]
    fn any_valid_inputs_give_finite_figures_and_clean_text(link in any_link()) {
        let report = link.calculator.quick_report(&link.build(link.build_count() - 1));
        for (name, answer) in &report.figures {
            prop_assert!(!matches!(answer, Answer::Is(value) if !value.is_finite()), "{link}: {name}");
        }
        let text = format!("{report:?}");
        prop_assert!(!text.contains("NaN") && !text.contains("(inf)"), "{link}");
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
        if let Some(opened) = Link::parse(&text.into_iter().collect::<String>()) {
            opened.calculator.quick_report(&opened.build(0));
            prop_assert_eq!(Link::parse(&opened.to_string()), Some(opened));
        }
    }
}
