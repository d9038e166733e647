//! The timestamps that front ends put before a line.

use super::Cursor;

/// Capitals after a time that are not its zone.
const LABELS: [&[u8]; 7] = [b"AS", b"DS", b"CS", b"TD", b"UAF", b"UDF", b"MM"];

/// The length of a leading date, time or Unix time, with its brackets and zone. Players choose the format.
pub(super) fn length(rest: &[u8]) -> Option<usize> {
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
