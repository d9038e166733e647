//! Finds each roll, and whatever is left of one that cannot be read.

use std::ops::Range;

use super::{Kind, Numbers};
use crate::gemstone::log::text::{Cursor, join, words};

/// The most bytes from one label of a roll to the next.
const LABEL_GAP: usize = 48;
const LONGEST_EXCERPT: usize = 120;

/// A label of a roll, such as `UDF:` or `d100:`.
#[derive(Clone, Copy)]
struct Label {
    /// Where in a roll it comes, from 0 to 3.
    place: u8,
    /// The roll that it opens, if it comes first.
    opens: Option<Kind>,
    /// Whether it could only be part of a roll, even with no other label near.
    telltale: bool,
    end: usize,
}

/// What starts at some place in the text and has the labels of a roll.
pub(crate) struct Found {
    pub(crate) span: Range<usize>,
    /// The roll, or the first thing that is missing from it.
    pub(crate) numbers: Result<Numbers, &'static str>,
}

/// The first roll that starts in this part of the text, whether or not it can be read.
pub(crate) fn next_roll(text: &[u8], mut part: Range<usize>) -> Option<Found> {
    loop {
        let (start, label) = next_label(text, part.clone())?;
        let mut cursor = Cursor::new(text, start);
        let numbers = label.opens.ok_or("the start of the roll").and_then(|kind| Numbers::parse(kind, &mut cursor));
        match if numbers.is_ok() { Some(cursor.at) } else { end_of_remains(text, label) } {
            Some(end) => return Some(Found { span: start..end, numbers }),
            None => part.start = label.end,
        }
    }
}

/// The first label that starts in this part of the text.
fn next_label(text: &[u8], part: Range<usize>) -> Option<(usize, Label)> {
    let mut before = part.start.checked_sub(1).map_or(b' ', |before| text[before]);
    for (at, &byte) in (part.start..).zip(text.get(part)?) {
        // Where a tag or a line break is gone, a label runs on from the word before it.
        if (!before.is_ascii_alphabetic() || before.is_ascii_lowercase() && byte.is_ascii_uppercase())
            && matches!(byte | 0x20, b'a' | b'c' | b'd' | b'm' | b't' | b'u')
            && let Some(label) = label_at(text, at)
        {
            return Some((at, label));
        }
        before = byte;
    }
    None
}

fn label_at(text: &[u8], start: usize) -> Option<Label> {
    let length = text[start..].iter().take(4).take_while(|byte| byte.is_ascii_alphabetic()).count();
    let (word, mut after) = (&text[start..start + length], Cursor::new(text, start + length));
    let (place, opens) = match *word {
        [b'd' | b'D'] => return die_at(after),
        [first, second] => match &[first | 0x20, second | 0x20] {
            b"as" => (0, Some(Kind::Weapon)),
            b"cs" => (0, Some(Kind::Warding)),
            b"ds" | b"td" => (1, None),
            b"mm" => (2, None),
            _ => return None,
        },
        [first, second, third] => match &[first | 0x20, second | 0x20, third | 0x20] {
            b"uaf" => (0, Some(Kind::Unarmed)),
            b"udf" => (1, None),
            b"avd" | b"cva" => (2, None),
            _ => return None,
        },
        _ => return None,
    };
    let has_colon = after.eat(":");
    let has_number = after.number().is_some();
    let is_label = has_colon || has_number && word[0].is_ascii_uppercase() && word[length - 1].is_ascii_uppercase();
    let end = after.at;
    is_label.then(|| Label {
        place,
        opens,
        telltale: place == 0 && has_number && (after.eat("vs") || after.eat("- T")),
        end,
    })
}

/// Other rolls of the game print `d100:` too, but none prints `d100 roll:`.
fn die_at(mut after: Cursor) -> Option<Label> {
    after.take_while(|byte| byte.is_ascii_digit()).first()?;
    let telltale = after.eat("roll");
    after.eat(":").then_some(Label { place: 3, opens: None, telltale, end: after.at })
}

/// Follows the labels of a broken roll to the last one. A label alone is a stat in someone's chat, not a roll.
fn end_of_remains(text: &[u8], first: Label) -> Option<usize> {
    let mut last = first;
    while let Some((_, next)) = next_label(text, last.end..text.len().min(last.end + LABEL_GAP)) {
        if !(last.place + 1..=last.place + 2).contains(&next.place) {
            break;
        }
        last = next;
    }
    (first.telltale || last.place > first.place).then_some(last.end)
}

/// The labels, and what follows them on their line up to the next roll.
pub(crate) fn excerpt(text: &[u8], labels: Range<usize>) -> Box<str> {
    let limit = text.len().min(labels.start + LONGEST_EXCERPT);
    let from = labels.end.min(limit);
    let limit = next_label(text, from..limit).map_or(limit, |(start, _)| start);
    let end = from + text[from..limit].iter().take_while(|byte| **byte != b'\n').count();
    join(&words(&text[labels.start..end]).collect::<Vec<_>>())
}
