//! Reading pasted damage numbers, and testing their fit. The p-values are SciPy's `stats.chisquare`.

use endroll_calculators::link::Link;
use endroll_calculators::report::Report;
use endroll_calculators::tools::hits::{chi_square, pasted};
use endroll_calculators::work::{Request, Task};
use endroll_formulas::odds::Dist;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn faces(counts: &[usize]) -> Vec<i64> {
    (1..).zip(counts).flat_map(|(face, &count)| std::iter::repeat_n(face, count)).collect()
}

/// Against raw damage of 10 to 30.
fn check(text: &str) -> Report {
    let link = Link::parse("#/gemstone/unarmed?uaf=418&udf=246&mm=89&attack=kick&target_armor=plate").unwrap();
    Request { pasted: text.into(), ..Request::new(Task::Hits, &link) }.run()
}

#[test]
fn any_separator_works_and_nothing_is_dropped_silently() {
    let read = pasted::read("1,234 1,500; 980,1,020\r\nMISS, miss\t1100,1200 crit 1.5 -3", 2000);
    assert_eq!(read.hits, [1234, 1500, 980, 1020, 1100, 1200]);
    assert_eq!((read.misses, read.unread), (2, vec!["crit".to_owned(), "1.5".to_owned(), "-3".to_owned()]));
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
    let share = chi_square::of_share(18, 100, 0.1).unwrap();
    for (test, degrees_of_freedom, p_value) in
        [(odd, 5, 0.01990522033477438), (even, 6, 0.8706992349350156), (share, 1, 0.007660761135179457)]
    {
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
    assert!(check(&even.join(" ")).sentence.starts_with("Your 200 hits fit the prediction"));
    assert!(check(&"12 ".repeat(200)).sentence.starts_with("Your 200 hits do not fit"));
    assert!(check("12 14").sentence.contains("too few"));
}

#[test]
fn impossible_and_unread_values_are_listed() {
    let report = check("12 31 2,000,000,000 oops MISS");
    let notices: Vec<&str> = report.notices.iter().map(|notice| notice.text.as_str()).collect();
    let impossible = "Impossible under these inputs: 31; 2,000,000,000.";
    assert_eq!(notices, ["Could not read: “oops”.", impossible]);
    assert!(report.sentence.starts_with("Your misses do not fit: a miss cannot happen"), "{}", report.sentence);
}

#[test]
fn the_verdict_leads_with_the_misses() {
    let link = Link::parse("#/odds?min=1&max=4&hit=50").unwrap();
    let verdict = |misses: usize| {
        let pasted = "1 2 3 4 ".repeat(15) + &"MISS ".repeat(misses);
        Request { pasted: pasted.into(), ..Request::new(Task::Hits, &link) }.run().sentence
    };
    assert!(
        verdict(60).starts_with("Your misses fit: 60 of 120 attacks missed, against 60 expected. Your 60 hits fit")
    );
    assert!(verdict(300).starts_with("Your misses do not fit: 300 of 360 attacks missed, against 180 expected"));
}
