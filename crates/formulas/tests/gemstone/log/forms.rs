//! One log gives one result, however it was saved, quoted or pasted; and no text at all upsets the reader.

use endroll_formulas::gemstone::log::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::HUNT;

#[track_caller]
fn same_on_each_line(text: impl AsRef<str>) {
    assert_eq!(read(text.as_ref()), read(HUNT));
}

#[track_caller]
fn same(text: impl AsRef<str>) {
    let without_lines = |text: &str| {
        let mut log = read(text).unwrap();
        log.rolls.iter_mut().for_each(|roll| roll.line = 0);
        log
    };
    assert_eq!(without_lines(text.as_ref()), without_lines(HUNT));
}

fn each_line(text: &str, before: &str, after: &str) -> String {
    text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
}

fn wrapped(width: usize) -> String {
    let mut text = String::new();
    for word in HUNT.split_inclusive([' ', '\n']) {
        if text.rsplit('\n').next().unwrap().len() + word.len() > width {
            text.push('\n');
        }
        text += word;
    }
    text
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\'', "&#39;")
}

fn wrayth() -> String {
    let text = HUNT.replace("\n>", "\n<prompt time=\"1758161236\">&gt;</prompt>");
    ["cave troll", "kobold", "n'ecare"].iter().fold(text, |text, name| {
        text.replace(&format!("a {name}"), &format!("<pushBold/>a <a exist=\"17\" noun=\"x\">{name}</a><popBold/>"))
    })
}

#[test]
fn line_ends() {
    for end in ["\r\n", "\r", "\r\r\n"] {
        same_on_each_line(HUNT.replace('\n', end));
    }
}

#[test]
fn utf8_with_a_byte_order_mark() {
    same_on_each_line(format!("\u{FEFF}{HUNT}"));
}

#[test]
fn a_word_processors_characters() {
    same_on_each_line(
        HUNT.replace("...", "…").replace('\'', "’").replace('-', "−").replace(" * ", " × ").replace(' ', "\u{202F}"),
    );
}

#[test]
fn timestamps_even_inside_a_wrapped_roll() {
    for stamp in [
        "2026-03-01 18:04:59 CST: ",
        "2026-03-01 18:04:59 Central Standard Time: ",
        "2026-03-01 18:04:59 -0600: ",
        "2026-03-01T18:04:59.123Z ",
        "[18:04] ",
        "[6:04:59 PM]",
        "(3/1/2026 6:04 pm) ",
        "18:04:59 ",
        "18:04:59 | ",
        "1772409899: ",
    ] {
        same_on_each_line(each_line(HUNT, stamp, ""));
        same(each_line(&wrapped(30), stamp, ""));
        same(each_line(HUNT, stamp, "").replace('\n', " "));
    }
    same_on_each_line(each_line(HUNT, "", " [6:04 PM]"));
    same_on_each_line(each_line(HUNT, "Sun Mar  1 18:04:59 2026: ", ""));
}

#[test]
fn wrayth_xml() {
    same_on_each_line(wrayth());
    same_on_each_line(escaped(&wrayth()));
    same_on_each_line(HUNT.replace("\n  AS:", "\n<right noun=\"mace\">steel mace</right>AS:"));
}

#[test]
fn html_from_a_wiki_or_forum() {
    same_on_each_line(format!("<pre class=log>{}</pre>", escaped(HUNT)));
    same_on_each_line(each_line(&escaped(HUNT).replace(' ', "&nbsp;").replace('+', "&#x2B;"), "<p>", "</p>"));
    same_on_each_line(HUNT.replace(' ', "&amp;nbsp;"));
    same_on_each_line(each_line(&escaped(HUNT), "<p class=MsoNormal>", "<o:p></o:p></p>"));
    same(escaped(HUNT).replace(' ', "&#160;").replace('\n', "<br />"));
    same(HUNT.replace("MM:", "<span style='color: red'\n><b>MM</b></span>:"));
}

#[test]
fn wiki_forum_and_terminal_emphasis() {
    for (open, close) in
        [("'''", "'''"), ("**", "**"), ("`", "`"), ("[color=red]", "[/color]"), ("\x1B[1;33m", "\x1B[0m")]
    {
        same_on_each_line(
            HUNT.replace("83", &format!("{open}83{close}")).replace("kobold", &format!("{open}kobold{close}")),
        );
    }
}

#[test]
fn labels_that_are_wiki_links() {
    let labels = ["UAF", "UDF", "MM", "AS", "DS", "AvD", "CS", "TD", "CvA"];
    same_on_each_line(labels.iter().fold(HUNT.to_owned(), |text, label| text.replace(label, &format!("[[{label}]]"))));
}

#[test]
fn quoted_and_wrapped_lines() {
    for width in 1..80 {
        same(wrapped(width));
        same(each_line(&wrapped(width), "> > ", ""));
    }
    same_on_each_line(each_line(HUNT, "\"", "\""));
    same_on_each_line(each_line(HUNT, ": ", ""));
}

#[test]
fn a_whole_fight_on_one_line() {
    same(HUNT.replace('\n', " "));
    same(HUNT.lines().map(str::trim).collect::<String>());
}

fn in_slices(text: &str, slice: usize) -> Log {
    let mut reader = Reader::new(text).unwrap();
    let mut done = 0.0;
    while reader.advance(slice) {
        assert!((done..=1.0).contains(&reader.progress()));
        done = reader.progress();
    }
    assert_eq!(reader.progress(), 1.0);
    reader.finish()
}

/// Scraps of logs and markup, which reach far more of the reader than random letters do.
fn scraps() -> impl Strategy<Value = String> {
    let source = format!("{}{} [b] [6:04 PM] 999999999 -999999999 &#0; \r", wrayth(), escaped("<br>&nbsp;"));
    let letters: Vec<char> = source.chars().collect();
    let scrap =
        (0..letters.len(), 1..90usize).prop_map(move |(start, length)| letters[start..].iter().take(length).collect());
    prop::collection::vec(prop_oneof![4 => scrap, 1 => any::<String>()], 0..30)
        .prop_map(|scraps: Vec<String>| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_letters_read_the_same_in_slices(text: String, slice in 0..9usize) {
        prop_assert_eq!(in_slices(&text, slice), read(&text).unwrap());
    }

    #[test]
    fn any_text_reads_the_same_in_slices_and_sums_up(text in scraps(), slice in 0..200usize) {
        let log = read(&text).unwrap();
        prop_assert_eq!(&in_slices(&text, slice), &log);
        let summary = log.summary(None);
        prop_assert_eq!(summary.totals.rolls + log.mismatched(), log.rolls.len());
        prop_assert_eq!(summary.by_target.iter().map(|group| group.totals.rolls).sum::<usize>(), summary.totals.rolls);
        prop_assert!(summary.totals.luck().is_none_or(f64::is_finite));
    }

    #[test]
    fn no_text_hides_the_rolls_that_follow_it(text in scraps()) {
        let numbers = |text: &str| read(text).unwrap().rolls.iter().map(|roll| roll.numbers).collect::<Vec<_>>();
        let found = numbers(&format!("{text}\n{HUNT}"));
        prop_assert!(found.ends_with(&numbers(HUNT)));
    }

    #[test]
    fn a_roll_with_one_byte_changed_is_read_or_listed(roll in 0..9usize, place: prop::sample::Index, byte in b' '..=b'~') {
        let mut line = read(HUNT).unwrap().rolls[roll].numbers.to_string().into_bytes();
        *place.get_mut(&mut line) = byte;
        let log = read(str::from_utf8(&line).unwrap()).unwrap();
        prop_assert!(log.rolls.len() + log.unreadable.len() >= 1);
    }
}
