//! The second pass: drops tags, quote marks and timestamps. Every line break stays.

use std::ops::Range;

use super::cursor::Cursor;

/// Tags that part the words on either side.
const BREAKING_TAGS: [&str; 9] = ["br", "p", "div", "pre", "li", "tr", "td", "prompt", "blockquote"];
const FORUM_TAGS: [&str; 9] = ["b", "i", "u", "code", "quote", "pre", "color", "size", "font"];
/// Capitals after a time that are not its zone.
const LABELS: [&[u8]; 7] = [b"AS", b"DS", b"CS", b"TD", b"UAF", b"UDF", b"MM"];

/// Copies this part of the text, and returns where it stopped, which may be a little further on.
pub(super) fn strip(text: &[u8], part: Range<usize>, out: &mut Vec<u8>) -> usize {
    let mut at = part.start;
    while at < part.end {
        let is_plain = |byte: &&u8| matches!(**byte, b'a'..=b'z' | b'A'..=b'Z' | b' ' | b'\n' | b':' | b'+');
        let plain = text[at..part.end].iter().take_while(is_plain).count();
        out.extend_from_slice(&text[at..at + plain]);
        at += plain;
        if at < part.end {
            at += strip_one(&text[at..], out);
        }
    }
    at
}

fn strip_one(rest: &[u8], out: &mut Vec<u8>) -> usize {
    let starts_word = out.last().is_none_or(u8::is_ascii_whitespace);
    let dropped = match rest {
        [b'<', ..] => tag(rest, out),
        [b'[', b'[', ..] | [b']', b']', ..] => Some(2),
        [b'[', ..] => forum_tag(rest).or_else(|| timestamp(rest)),
        [b'(' | b'0'..=b'9', ..] if starts_word => timestamp(rest),
        // Wiki and Markdown emphasis.
        [b'\'', b'\'', b'\'', ..] => Some(3),
        [b'\'', b'\'', ..] | [b'*', b'*', ..] => Some(2),
        [b'`' | b'\\', ..] => Some(1),
        _ => None,
    };
    if let Some(length) = dropped {
        return length;
    }
    match rest {
        // A prompt and a quote mark look alike, so neither can mean anything.
        [b'>' | b'|' | b'"', ..] => out.push(b' '),
        // Lines that were joined without a space.
        [end @ b'!', b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'[', ..] | [end @ b'.', b'A'..=b'Z' | b'[', ..] => {
            out.extend([*end, b' ']);
        }
        _ => out.push(rest[0]),
    }
    1
}

/// The length of the tag that `rest` starts with. It must be well formed, or a `<grin` would swallow the rolls after it.
fn tag(rest: &[u8], out: &mut Vec<u8>) -> Option<usize> {
    let mut tag = Cursor::new(rest, 1);
    tag.eat_byte(b'/');
    // Word writes `<o:p>`.
    let name = tag.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b':');
    name.first().filter(|first| first.is_ascii_alphabetic())?;
    while !(tag.eat("/>") || tag.eat(">")) {
        tag.skip_space();
        let attribute = tag.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (!attribute.is_empty() && tag.eat_byte(b'=')).then_some(())?;
        match [b'"', b'\''].into_iter().find(|quote| tag.eat_byte(*quote)) {
            Some(quote) => {
                tag.take_until(&[quote, b'<', b'\n']);
                tag.eat_byte(quote).then_some(())?;
            }
            None => _ = tag.take_until(b" \n<>"),
        }
    }
    out.extend(rest[..tag.at].iter().filter(|byte| **byte == b'\n'));
    if is_one_of(name, &BREAKING_TAGS) {
        out.push(b' ');
    }
    Some(tag.at)
}

/// The length of a leading `[b]`, `[/code]` or `[color=red]`.
fn forum_tag(rest: &[u8]) -> Option<usize> {
    let mut tag = Cursor::new(rest, 1);
    tag.eat_byte(b'/');
    let name = tag.take_while(|byte| byte.is_ascii_alphabetic());
    if tag.eat_byte(b'=') {
        tag.take_until(b" \n[]");
    }
    (tag.eat_byte(b']') && is_one_of(name, &FORUM_TAGS)).then_some(tag.at)
}

fn is_one_of(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

/// The length of a leading date, time or Unix time, with its brackets and zone. Players choose the format.
fn timestamp(rest: &[u8]) -> Option<usize> {
    let mut stamp = Cursor::new(&rest[..rest.len().min(80)], usize::from(!rest[0].is_ascii_digit()));
    let digits = stamp.take_while(|byte| matches!(byte, b'0'..=b':' | b'-'..=b'/' | b'T' | b'Z' | b'+'));
    let between_digits = |marks: &[u8]| {
        let joins = |three: &&[u8]| marks.contains(&three[1]) && three[0].is_ascii_digit() && three[2].is_ascii_digit();
        digits.windows(3).filter(joins).count()
    };
    let is_unix_time = digits.iter().take_while(|byte| byte.is_ascii_digit()).count() >= 10;
    if digits.len() < 4 || !(between_digits(b":") > 0 || between_digits(b"-/.") > 1 || is_unix_time) {
        return None;
    }
    let mut ended = digits.ends_with(b":");
    while !ended {
        let Some(length) = next_part(stamp.rest()) else { break };
        stamp.at += length;
        ended = rest[stamp.at - 1] == b':';
    }
    stamp.take_while(|byte| matches!(byte, b']' | b')' | b':'));
    Some(stamp.at)
}

/// The length of a leading ` PM`, ` CST`, ` +0100` or, as Windows has it, ` Central Standard Time`.
fn next_part(rest: &[u8]) -> Option<usize> {
    let mut part = Cursor::new(rest, 0);
    part.eat_byte(b' ');
    let mut spelled_out = part;
    if spelled_out.take_while(|byte| byte.is_ascii_alphabetic() || byte == b' ').ends_with(b" Time") {
        return Some(spelled_out.at);
    }
    let is_part = match part.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'+' || byte == b'-') {
        b"am" | b"pm" => true,
        [b'+' | b'-', b'0' | b'1', _, b'0' | b'3', b'0'] => true,
        word => (2..=5).contains(&word.len()) && word.iter().all(u8::is_ascii_uppercase) && !LABELS.contains(&word),
    };
    is_part.then_some(part.at)
}
