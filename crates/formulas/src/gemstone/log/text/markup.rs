//! The second pass: drops tags, quote marks, timestamps and speech, and keeps the game's [marks](super::marks).
//! Every line break stays.

use std::mem;
use std::ops::Range;

use super::marks::{self, DEAD, FLARE, LINK, Link, PROMPT};
use super::{Cursor, timestamp};

/// Tags that part the words on either side.
const BREAKING_TAGS: [&str; 8] = ["br", "p", "div", "pre", "li", "tr", "td", "blockquote"];
const FORUM_TAGS: [&str; 9] = ["b", "i", "u", "code", "quote", "pre", "color", "size", "font"];
/// The most that stands before the `>` of a prompt: letters for the player's state, or a script's name.
const LONGEST_PROMPT: usize = 40;
const LONGEST_SPEECH: usize = 1_000;

/// What the pass remembers from one slice to the next.
#[derive(Debug, Default)]
pub(crate) struct Markup {
    /// Where the output's last line starts.
    line_start: usize,
    /// How many `>` open this line, and the last line that was not blank.
    depth: usize,
    depth_above: usize,
    /// The XML sets creatures in bold, and links items without it.
    is_bold: bool,
}

impl Markup {
    /// Copies this part of the text, and returns where it stopped, which may be a little further on.
    pub(crate) fn strip(&mut self, text: &[u8], part: Range<usize>, out: &mut Vec<u8>) -> usize {
        let mut at = part.start;
        while at < part.end {
            let is_plain = |byte: &&u8| matches!(**byte, b'a'..=b'z' | b'A'..=b'Z' | b' ' | b':' | b'+');
            let plain = text[at..part.end].iter().take_while(is_plain).count();
            out.extend_from_slice(&text[at..at + plain]);
            at += plain;
            if at < part.end {
                at += self.strip_one(&text[at..], out);
            }
        }
        at
    }

    fn strip_one(&mut self, rest: &[u8], out: &mut Vec<u8>) -> usize {
        let starts_word = out.last().is_none_or(u8::is_ascii_whitespace);
        let dropped = match rest {
            [b'<', ..] => self.tag(rest, out),
            [b'[', b'[', ..] | [b']', b']', ..] => Some(2),
            [b'[', ..] => forum_tag(rest).or_else(|| timestamp::length(rest)),
            [b'(' | b'0'..=b'9', ..] if starts_word => timestamp::length(rest),
            [b'*', b'*', after @ ..] => Some(stars(after, out)),
            [b',', b' ', b'"', ..] => speech(rest).inspect(|_| out.push(b'.')),
            // Wiki and Markdown emphasis.
            [b'\'', b'\'', b'\'', ..] => Some(3),
            [b'\'', b'\'', ..] => Some(2),
            [b'`' | b'\\', ..] => Some(1),
            _ => None,
        };
        if let Some(length) = dropped {
            return length;
        }
        match rest {
            [b'\n', ..] => self.end_line(out),
            [b'>', ..] => self.quote_or_prompt(out),
            [b'|' | b'"', ..] => out.push(b' '),
            // Lines that were joined without a space.
            [end @ b'!', b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'[', ..] | [end @ b'.', b'A'..=b'Z' | b'[', ..] => {
                out.extend([*end, b' ']);
            }
            _ => out.push(rest[0]),
        }
        1
    }

    fn end_line(&mut self, out: &mut Vec<u8>) {
        if out.len() > self.line_start {
            self.depth_above = mem::take(&mut self.depth);
        }
        out.push(b'\n');
        self.line_start = out.len();
    }

    /// A quote mark opens every line of a quotation, so a prompt is a `>` that the line above did not have.
    fn quote_or_prompt(&mut self, out: &mut Vec<u8>) {
        let before = &out[self.line_start..];
        let opens_line = before.len() <= LONGEST_PROMPT && super::words(before).nth(1).is_none();
        self.depth += usize::from(opens_line);
        if opens_line && self.depth > self.depth_above {
            out.extend([b' ', PROMPT]);
        }
        out.push(b' ');
    }

    /// The length of the tag that `rest` starts with.
    fn tag(&mut self, rest: &[u8], out: &mut Vec<u8>) -> Option<usize> {
        let tag = Tag::read(rest)?;
        out.extend(rest[..tag.length].iter().filter(|byte| **byte == b'\n'));
        match (tag.name, tag.id.map(|id| Link { id, noun: tag.noun })) {
            (b"pushBold", _) => self.is_bold = true,
            (b"popBold", _) => self.is_bold = false,
            (b"prompt", _) => out.extend([b' ', PROMPT, b' ']),
            (b"a", Some(link)) if self.is_bold == (link.id > 0) => link.write(LINK, out),
            (b"crtrStatus", Some(link)) if tag.is_dead => link.write(DEAD, out),
            (name, _) if is_one_of(name, &BREAKING_TAGS) => out.push(b' '),
            _ => {}
        }
        Some(tag.length)
    }
}

/// An HTML or XML tag, with the attributes that the game's own carry.
#[derive(Default)]
struct Tag<'a> {
    length: usize,
    name: &'a [u8],
    id: Option<i64>,
    noun: &'a [u8],
    is_dead: bool,
}

impl<'a> Tag<'a> {
    /// It must be well formed, or a `<grin` would swallow the rolls after it.
    fn read(rest: &'a [u8]) -> Option<Self> {
        let mut text = Cursor::new(rest, 1);
        text.eat_byte(b'/');
        // Word writes `<o:p>`.
        let name = text.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b':');
        name.first().filter(|first| first.is_ascii_alphabetic())?;
        let mut tag = Self { name, ..Self::default() };
        while !(text.eat("/>") || text.eat(">")) {
            text.skip_space();
            let attribute = text.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
            (!attribute.is_empty() && text.eat_byte(b'=')).then_some(())?;
            let value = match [b'"', b'\''].into_iter().find(|quote| text.eat_byte(*quote)) {
                Some(quote) => Some(text.take_until(&[quote, b'<', b'\n'])).filter(|_| text.eat_byte(quote))?,
                None => text.take_until(b" \n<>"),
            };
            match attribute {
                b"exist" => tag.id = marks::id(value),
                b"noun" => tag.noun = value,
                b"dead" => tag.is_dead = value == b"1",
                _ => {}
            }
        }
        Some(Self { length: text.at, ..tag })
    }
}

/// Two stars that touch a word are Markdown's emphasis. A flare's stand apart.
fn stars(after: &[u8], out: &mut Vec<u8>) -> usize {
    let is_apart = |byte: &u8| matches!(byte, b' ' | b'\n' | b'.' | b'!' | b'<' | b'"');
    if out.last().is_none_or(is_apart) && after.first().is_none_or(is_apart) {
        out.extend([b' ', FLARE, b' ']);
    }
    2
}

/// The length of a leading `, "Hello!"`. People may say anything, so none of it is read.
fn speech(rest: &[u8]) -> Option<usize> {
    let length = 3 + rest[3..].iter().take(LONGEST_SPEECH).position(|byte| matches!(byte, b'"' | b'\n'))?;
    (rest[length] == b'"').then_some(length)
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
