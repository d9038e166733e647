//! The first pass: entities, line ends and typographers' characters become what the game printed.

use std::ops::Range;

const ENTITIES: [(&str, char); 20] = [
    ("nbsp", ' '),
    ("gt", '>'),
    ("lt", '<'),
    ("quot", '"'),
    ("apos", '\''),
    ("amp", '&'),
    ("ensp", ' '),
    ("emsp", ' '),
    ("thinsp", ' '),
    ("hellip", '…'),
    ("minus", '-'),
    ("ndash", '-'),
    ("mdash", '-'),
    ("rsquo", '\''),
    ("times", '*'),
    ("ast", '*'),
    ("plus", '+'),
    ("equals", '='),
    ("colon", ':'),
    ("excl", '!'),
];

/// Copies this part of some UTF-8, and returns where it stopped, which may be a little further on.
pub(crate) fn simplify(text: &[u8], part: Range<usize>, out: &mut Vec<u8>) -> usize {
    let mut at = part.start;
    while at < part.end {
        let is_plain = |byte: &&u8| matches!(**byte, b'\n' | b' '..=b'~') && **byte != b'&';
        let plain = text[at..part.end].iter().take_while(is_plain).count();
        out.extend_from_slice(&text[at..at + plain]);
        at += plain;
        if at < part.end {
            at += simplify_one(&text[at..], out);
        }
    }
    at
}

fn simplify_one(rest: &[u8], out: &mut Vec<u8>) -> usize {
    let (letter, length) = match rest {
        [b'\r', b'\n', ..] => return 1,
        [b'\r', b'\r', b'\n', ..] => return 1,
        [b'\r', ..] => {
            out.push(b'\n');
            return 1;
        }
        // A terminal's color code.
        [0x1B, b'[', code @ ..] => {
            return 2 + code.iter().take(32).position(u8::is_ascii_alphabetic).map_or(0, |end| end + 1);
        }
        [b'&', ..] => entity(rest).unwrap_or(('&', 1)),
        _ => first_character(rest),
    };
    match letter {
        '\0' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => {}
        _ if letter.is_whitespace() || letter.is_control() => out.push(b' '),
        '…' => out.extend_from_slice(b"..."),
        '‐'..='—' | '−' => out.push(b'-'),
        '‘' | '’' => out.push(b'\''),
        '“' | '”' => out.push(b'"'),
        '×' => out.push(b'*'),
        '！'..='～' => out.push((u32::from(letter) - 0xFEE0) as u8),
        _ => out.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes()),
    }
    length
}

fn first_character(rest: &[u8]) -> (char, usize) {
    let length = (rest[0].leading_ones() as usize).clamp(1, rest.len());
    let letter = std::str::from_utf8(&rest[..length]).ok().and_then(|text| text.chars().next());
    (letter.unwrap_or(char::REPLACEMENT_CHARACTER), length)
}

/// The character and length of the entity that `rest` starts with.
fn entity(rest: &[u8]) -> Option<(char, usize)> {
    // A forum that escapes its text twice writes `&amp;nbsp;`.
    let twice = rest.starts_with(b"&amp;").then(|| entity_from(rest, 5)).flatten();
    twice.or_else(|| entity_from(rest, 1))
}

fn entity_from(rest: &[u8], start: usize) -> Option<(char, usize)> {
    let end = start + rest[start..].iter().take(10).position(|byte| *byte == b';')?;
    let name = std::str::from_utf8(&rest[start..end]).ok()?;
    let letter = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(&name[2..], 16).ok()?)?,
        [b'#', ..] => char::from_u32(name[1..].parse().ok()?)?,
        _ => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((letter, end + 1))
}
