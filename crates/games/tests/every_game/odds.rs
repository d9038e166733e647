//! `#/odds`, and the wording of kill odds that every game shares.

use endroll_games::odds::PAGE;
use endroll_model::figure::Answer;
use endroll_model::report::{Block, Report};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{parse, slow};

fn report(keys: &str) -> Report {
    let inputs = parse(&format!("#/odds?v=1&{keys}")).build(0);
    let (quick, slow) = (PAGE.quick_report(&inputs), slow(&PAGE, &inputs));
    Report { figures: [quick.figures, slow.figures].concat(), notices: quick.notices, ..slow }
}

#[track_caller]
fn assert_figure(report: &Report, name: &str, expected: f64) {
    let found = report.answer(name).value().unwrap();
    assert!((found - expected).abs() <= 1e-9 * expected.max(1.0), "{name}: {found}, expected {expected}");
}

#[test]
fn a_boss_matches_big_integer_arithmetic() {
    let report = report("min=8000&max=20000&hp=30000000&within=2160");
    assert_figure(&report, "attacks_mean", 2_143.387_724_5);
    assert_figure(&report, "kill_chance", 1.0 - 0.068_037_997_776_333_01);
    assert_figure(&report, "attacks_median", 2143.0);
    assert_figure(&report, "damage_mean", 14_000.0);
}

#[test]
fn the_sentence_and_percentiles_of_a_coin_flip() {
    let report = report("min=10&max=10&hit=50&hp=10&within=3");
    assert_eq!(
        report.sentence,
        "An attack hits 50% of the time for 10, against 10 HP. It takes 2 attacks on average to kill; 9 times in 10, \
         no more than 4."
    );
    assert_eq!(report.verdict, "The chance to kill within 3 attacks is 87.5%.");
    let table = report.blocks().find_map(Block::as_table).unwrap();
    let rows: Vec<[&str; 2]> = table.rows.iter().map(|row| [&*row[0].text, &*row[1].text]).collect();
    assert_eq!(rows, [["50%", "1"], ["90%", "4"], ["95%", "5"], ["99%", "7"]]);
}

#[test]
fn damage_far_above_the_hp_needs_no_wide_table() {
    // Only a 0 or a 1 fails to kill.
    assert_figure(&report("min=0&max=1999999999&hp=2"), "kill_chance", 1.0 - 1e-9);
    assert!(report("min=1000000000&max=2100000000&hp=5").sentence.contains("It always takes 1 attack to kill."));
}

#[test]
fn cannot_kill_is_an_answer() {
    for (keys, why) in [("min=1&max=5&hit=0", "it never hits"), ("hp=50", "a hit deals no damage")] {
        let report = report(keys);
        assert_eq!(report.answer("attacks_mean"), Answer::missing("Cannot kill"));
        assert_eq!(report.answer("kill_chance"), Answer::Is(0.0));
        assert_eq!(report.verdict, format!("It cannot kill, because {why}."));
    }
}

#[test]
fn a_range_typed_backwards_is_read_forwards_with_a_warning() {
    let report = report("min=30&max=1&hit=50&hp=200");
    assert_figure(&report, "attacks_mean", 27.053_762_850_2);
    assert!(report.notices[0].is_warning());
}

#[test]
fn a_range_too_wide_for_a_table_is_bracketed() {
    // To pass the top of its own range, a die needs (1 + 1/sides)^(sides − 1) rolls, which is all but e.
    let report = report("min=1&max=1000000000&hp=1000000000&within=2");
    for (name, expected) in [("attacks_mean", std::f64::consts::E), ("kill_chance", 0.5)] {
        let Answer::Between(low, high) = report.answer(name) else { panic!("{name} is not a range") };
        assert!((low..high).contains(&expected) && high - low < 1e-4, "{name}: {low} to {high}");
    }
    assert_eq!(report.answer("attacks_median"), Answer::missing("Too long"));
}

#[test]
fn a_fight_too_long_to_count_gives_its_mean_and_says_what_is_missing() {
    let report = report("min=1&max=1&hit=0.0000001&hp=2100000000");
    assert!(matches!(report.answer("attacks_mean"), Answer::Between(low, high) if (low..high).contains(&2.1e18)));
    assert_eq!(report.answer("kill_chance"), Answer::missing("Too long"));
}

fn amount() -> impl Strategy<Value = i64> {
    prop_oneof![Just(0), Just(2_100_000_000), (0.0..30.9_f64).prop_map(|doublings| doublings.exp2() as i64)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_input_gets_a_mean_that_walds_identity_allows(
        ends in [amount(), amount()],
        hit in prop_oneof![Just(100.0), Just(0.01), 0.01..100.0],
        hp in amount(),
    ) {
        let ([min, max], hp) = (ends, hp + 1 - hp / 2_100_000_000);
        prop_assume!(min + max > 0);
        let report = report(&format!("min={min}&max={max}&hit={hit}&hp={hp}"));
        let (low, high) = match report.answer("attacks_mean") {
            Answer::Is(mean) => (mean, mean),
            Answer::Between(low, high) if min.abs_diff(max) > 2_000_000 => (low, high),
            other => panic!("{other:?}"),
        };
        let each = hit / 100.0 * (min + max) as f64 / 2.0;
        prop_assert!(high * each * (1.0 + 1e-9) >= hp as f64 && low * each <= (hp + min.max(max)) as f64 * (1.0 + 1e-9));
    }
}
