//! The link format.

use endroll_games::GAMES;
use endroll_model::link::{Link, Route};

use crate::support::parse;

fn open(address: &str) -> (Link, Vec<String>) {
    match Route::parse(address, GAMES) {
        Route::Link(link, left_out) => (link, left_out.into_iter().map(|key| key.sentence).collect()),
        other => panic!("{address} gives {other:?}"),
    }
}

fn unarmed(keys: &str) -> (Link, Vec<String>) {
    open(&format!("#/gemstone/unarmed?{keys}"))
}

fn refusal(address: &str) -> String {
    if let Route::Refused(why) = Route::parse(address, GAMES) { why.sentence } else { panic!("{address} opens") }
}

#[test]
fn a_link_is_written_in_one_order_with_defaults_left_out() {
    let (link, dropped) = unarmed("roll=20&mm=89&attack=punch&udf=246&uaf=1&uaf=418");
    assert_eq!((link.to_string().as_str(), dropped.len()), ("#/gemstone/unarmed?v=1&uaf=418&mm=89&udf=246&roll=20", 0));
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
    let page = unarmed("v=1").0.page;
    assert_eq!(unarmed("v=1").0, Link::new(page));
    assert_eq!(parse("#/gemstone/unarmed"), unarmed(page.examples[0].keys).0);
}

#[test]
fn what_cannot_open_says_why() {
    assert!(refusal("#/gemstone/unarmed?v=2&uaf=418").contains("newer"));
    assert!(refusal("#/nowhere").contains("nowhere"));
    assert!(refusal(&format!("#/gemstone/unarmed?uaf={}", "1".repeat(16 * 1024))).contains("16 KB"));
}

#[test]
fn a_link_survives_a_sentence_a_wiki_and_a_second_encoding() {
    for address in
        ["#/odds?min=1&max=30)", "#/odds?min=1&max=30).", "#/odds?min=1&#38;max=30", "#%2Fodds%3Fmin%3D1%26max%3D30"]
    {
        assert_eq!(parse(address), parse("#/odds?min=1&max=30"), "{address}");
    }
    assert_eq!(parse("#/odds?name=Monk+(2).").given_name(0).unwrap(), "Monk (2).");
    assert_eq!(parse("#/odds."), parse("#/odds"));
}
