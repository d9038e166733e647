//! Numbers as people type them, and as the page shows them.

use endroll_model::field::{Range, number};
use endroll_model::format;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WHOLE: Range = Range { min: -9_999.0, max: 2_100_000_000.0, places: 0 };
const DECIMAL: Range = Range { min: 0.0, max: 100.0, places: 2 };

#[test]
fn ordinary_ways_to_type_a_whole_number_just_work() {
    let cases = [
        ("1,234", 1234.0),
        ("1 234", 1234.0),
        ("1\u{202F}234", 1234.0),
        ("1'234", 1234.0),
        ("1.234.567", 1_234_567.0),
        (" +25 ", 25.0),
        ("−5", -5.0),
        ("- 5", -5.0),
        ("４１８", 418.0),
        ("007", 7.0),
        ("418.", 418.0),
        ("418.0", 418.0),
        ("30m", 30e6),
        ("80K", 80e3),
        ("1.1k", 1100.0),
        ("1,5k", 1500.0),
        ("1.250m", 1_250_000.0),
        ("2.1b", 2.1e9),
    ];
    for (text, expected) in cases {
        assert_eq!(number::parse(text, WHOLE, ""), Ok(expected), "{text}");
    }
}

#[test]
fn decimals_take_either_mark_and_their_own_unit() {
    for (text, unit, expected) in [
        ("1.5x", "x", 1.5),
        ("1,5", "x", 1.5),
        ("2×", "x", 2.0),
        ("60 %", "%", 60.0),
        (".5", "", 0.5),
        ("1,250", "", 1.25),
    ] {
        assert_eq!(number::parse(text, DECIMAL, unit), Ok(expected), "{text}");
    }
}

#[test]
fn bad_text_gets_its_cause_and_the_range() {
    let cases = [
        ("abc", "is not a number"),
        ("NaN", "is not a number"),
        ("inf", "is not a number"),
        ("1e3", "is not a number"),
        ("-", "is not a number"),
        (".", "is not a number"),
        ("12 34", "is not a number"),
        ("1,23,4", "is not a number"),
        ("60%", "is not a number"),
        ("1.5", "is not a whole number"),
        ("1,5", "is not a whole number"),
        ("1.234", "could mean 1.234 or 1234"),
        ("3b", "is out of range"),
        ("-10,000", "is out of range"),
    ];
    for (text, cause) in cases {
        let expected = format!("“{text}” {cause}. Use a whole number from −9,999 to 2,100,000,000.");
        assert_eq!(number::parse(text, WHOLE, ""), Err(expected));
    }
}

#[test]
fn a_thousands_comma_is_never_read_as_a_decimal_to_fit_the_range() {
    assert!(number::parse("1,000", Range { min: 1.0, max: 100.0, places: 0 }, "").is_err());
}

#[test]
fn only_a_certainty_shows_as_0_or_100_percent() {
    let shown =
        [0.0, 1e-300, 0.00009, 0.004, 0.5, 0.9899, 0.9996, 0.99996, 1.0 - f64::EPSILON, 1.0].map(format::chance);
    assert_eq!(shown, ["0%", "<0.01%", "<0.01%", "0.4%", "50%", "99%", "99.96%", ">99.99%", ">99.99%", "100%"]);
}

#[test]
fn nothing_shows_as_nan_infinity_or_negative_zero() {
    assert_eq!([f64::NAN, f64::INFINITY, -0.0, -1e-9, -1234.5].map(format::number), ["—", "—", "0", "0", "−1,234.5"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn plain_decimals_round_as_the_standard_library_does(text in "-?[0-9]{1,5}\\.[0-9]{4,10}") {
        let any = Range { min: -1e6, max: 1e6, places: 2 };
        prop_assert_eq!(number::parse(&text, any, ""), Ok(text.parse::<f64>().unwrap()));
    }
}
