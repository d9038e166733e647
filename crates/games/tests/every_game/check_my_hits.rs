//! Reading pasted damage numbers, and testing their fit. The p-values are SciPy's `stats.chisquare`.

use endroll_formulas::odds::Dist;
use endroll_model::report::Report;
use endroll_tools::hits::{binomial, chi_square, pasted};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::{check_hits, parse};

fn faces(counts: &[usize]) -> Vec<i64> {
    (1..).zip(counts).flat_map(|(face, &count)| std::iter::repeat_n(face, count)).collect()
}

/// Against raw damage of 10 to 30.
fn check(text: &str) -> Report {
    let link = parse("#/gemstone/weapon?as=151&ds=0&avd=0&df=0.2");
    check_hits(&link, text)
}

#[test]
fn any_separator_works_and_nothing_is_dropped_silently() {
    let read = pasted::read("1,234 1,500; 980,1,020\r\nMISS, miss\t1100,1200 crit 1.5 -3", 2000);
    assert_eq!(read.hits, [1234, 1500, 980, 1020, 1100, 1200]);
    assert_eq!((read.misses, read.unread), (2, vec!["crit".to_owned(), "1.5".to_owned(), "-3".to_owned()]));
}

#[test]
fn a_column_that_counts_the_rows_holds_no_hits() {
    for text in [
        "1\t1137\n2\t1220\n3\t1304\n",
        "\u{FEFF}Try;Damage\r\n1;1137\r\n2;1220\r\n3;1304\r\n",
        "1,1137\n2,1220\n3,1304",
        "\"1\",\"1137\"\n\"2\",\"1220\"\n\"3\",\"1304\"",
        "7. 1,137\n8. 1,220\n\n9) 1,304",
    ] {
        let read = pasted::read(text, 2000);
        assert_eq!((read.hits, read.has_row_numbers), (vec![1137, 1220, 1304], true), "{text}");
    }
    assert_eq!(pasted::read("1,137\n2,220\n3,304", 4000).hits, [1137, 2220, 3304]);
    assert_eq!(pasted::read("1 5\n2 7\n2 4", 9).hits, [1, 5, 2, 7, 2, 4]);
    assert!(check("1\t12\n2\t25").notices[0].text.contains("first column"));
}

#[test]
fn the_prediction_tells_a_list_from_a_long_number() {
    assert_eq!(pasted::read("120,135", 200).hits, [120, 135]);
    assert_eq!(pasted::read("120,135", 199_999).hits, [120_135]);
    assert_eq!(pasted::read("9,120,15", 200).hits, [9, 120, 15]);
    assert_eq!(pasted::read("1,234", 200).hits, [1234]);
}

#[test]
fn chi_square_matches_scipy() {
    let odd = chi_square::against(&faces(&[5, 8, 9, 8, 10, 20]), &Dist::die(6)).unwrap();
    let even = chi_square::against_flat(&faces(&[16, 18, 16, 14, 12, 12, 12])).unwrap();
    for (test, degrees_of_freedom, p_value) in [(odd, 5, 0.01990522033477438), (even, 6, 0.8706992349350156)] {
        assert_eq!(test.degrees_of_freedom, degrees_of_freedom);
        assert!((test.p_value - p_value).abs() < 1e-12, "{test:?}");
    }
}

#[test]
fn true_shapes_are_rejected_about_one_time_in_twenty_and_false_ones_nearly_always() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut rejections = |dice: u32, sides: u32, test: &dyn Fn(&[i64]) -> Option<chi_square::Test>| {
        let mut trial = || {
            let mut hits: Vec<i64> =
                (0..300).map(|_| (0..dice).map(|_| i64::from(1 + rng.next_u32() % sides)).sum()).collect();
            hits.sort_unstable();
            test(&hits).unwrap().p_value < 0.05
        };
        (0..400).filter(|_| trial()).count()
    };
    assert!((8..=36).contains(&rejections(1, 11, &|hits| chi_square::against(hits, &Dist::die(11)))));
    assert!((8..=40).contains(&rejections(20, 4, &chi_square::against_normal)));
    assert!(rejections(1, 11, &chi_square::against_normal) > 360);
    assert!(rejections(20, 4, &chi_square::against_flat) > 396);
}

#[test]
fn the_verdict_is_in_plain_words() {
    let even: Vec<String> = (0..200).map(|index| (11 + index % 20).to_string()).collect();
    assert!(check(&even.join(" ")).verdict.starts_with("Your 200 hits show no sign of a mismatch"));
    assert!(check(&"12 ".repeat(200)).verdict.starts_with("Your 200 hits do not fit"));
    assert!(check("12 14").verdict.contains("too few"));
}

#[test]
fn impossible_and_unread_values_are_listed() {
    let report = check("12 31 2,000,000,000 oops MISS");
    let notices: Vec<&str> = report.notices.iter().map(|notice| notice.text.as_str()).collect();
    let impossible = "Impossible under these inputs: 31; 2,000,000,000.";
    assert_eq!(notices, ["Could not read: “oops”.", impossible]);
    assert!(report.verdict.starts_with("Your misses do not fit: a miss cannot happen"), "{}", report.verdict);
}

#[test]
fn the_verdict_leads_with_the_misses() {
    let link = parse("#/odds?min=1&max=4&hit=50");
    let verdict = |misses: usize| {
        let pasted = "1 2 3 4 ".repeat(15) + &"MISS ".repeat(misses);
        check_hits(&link, &pasted).verdict
    };
    assert!(verdict(60).starts_with(
        "Your misses show no sign of a mismatch: 60 of 120 attacks missed, against 60 expected. Your 60 hits show no"
    ));
    assert!(verdict(300).starts_with("Your misses do not fit: 300 of 360 attacks missed, against 180 expected"));
}

#[test]
fn the_test_of_misses_is_exact() {
    // Of 1,024 ways to toss ten coins, 11 give nine heads or more.
    assert!((binomial::p_value(9, 10, 0.5) - 22.0 / 1024.0).abs() < 1e-12);
    let all_missed = check_hits(&parse("#/odds?min=1&max=4&hit=96"), &"miss ".repeat(100));
    assert!(all_missed.verdict.starts_with("Your misses do not fit: 100 of 100"), "{}", all_missed.verdict);
}

#[test]
fn a_mean_that_is_off_is_noticed_in_too_few_hits_for_the_shape() {
    let low = check_hits(&parse("#/odds?min=1&max=1000"), "50 100 150 200 250 300 350 400 450 505");
    assert!(low.verdict.contains("their mean is not the predicted 500.5"), "{}", low.verdict);
}

#[test]
fn lists_from_spreadsheets_and_sentences_are_read() {
    for text in [
        "1037,0\r\n2482,0\r\n3964,0",
        "1\u{A0}037\n2\u{A0}482\n3\u{A0}964",
        "\"1,037\"\n\"2,482\"\n\"3,964\"",
        "\u{FEFF}1037! 2482, 3964.",
    ] {
        assert_eq!(
            pasted::read(text, 5000),
            pasted::HitList { hits: vec![1037, 2482, 3964], ..Default::default() },
            "{text}"
        );
    }
    assert_eq!(pasted::read("miss.", 5000).misses, 1);
}
