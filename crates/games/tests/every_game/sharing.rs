//! The text of Copy result.

use endroll_model::report::Report;
use endroll_tools::share::result_text;

use crate::support::parse;

fn copied(address: &str) -> String {
    result_text(&parse(address), &Report { verdict: "Verdict.".to_owned(), ..Report::default() }, "LINK")
}

#[test]
fn a_comparison_says_whose_each_input_is() {
    let text = copied("#/gemstone/unarmed?v=1&uaf=250&b.right=cestus&b.name=Cestus&show=b");
    assert_eq!(text, "Verdict.\nA: UAF 250\nCestus: Right hand Cestus\nLINK");
}

#[test]
fn every_total_is_among_the_key_inputs() {
    let text = copied("#/maple/boss");
    assert!(["LUK 700", "Weapon ATK 140", "HP 4,800"].iter().all(|total| text.contains(total)), "{text}");
}
