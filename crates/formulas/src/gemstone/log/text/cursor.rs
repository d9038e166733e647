use super::marks::is_blank;

/// A place in some text, which moves forward over what it is asked to match.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a [u8],
    pub(crate) at: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a [u8], at: usize) -> Self {
        Self { text, at }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    pub(crate) fn take_while(&mut self, wanted: fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest().iter().take_while(|byte| wanted(**byte)).count())
    }

    /// Takes everything before the first of these bytes.
    pub(crate) fn take_until(&mut self, ends: &[u8]) -> &'a [u8] {
        self.take(self.rest().iter().take_while(|byte| !ends.contains(byte)).count())
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    pub(crate) fn skip_space(&mut self) {
        while self.text.get(self.at).is_some_and(|byte| is_blank(*byte)) {
            self.at += 1;
        }
    }

    pub(crate) fn eat_byte(&mut self, byte: u8) -> bool {
        let found = self.text.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    /// Matches a phrase in any case and with any spacing, or stays where it is.
    pub(crate) fn eat(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        for wanted in phrase.bytes().filter(|byte| *byte != b' ') {
            ahead.skip_space();
            if !ahead.text.get(ahead.at).is_some_and(|byte| byte.eq_ignore_ascii_case(&wanted)) {
                return false;
            }
            ahead.at += 1;
        }
        *self = ahead;
        true
    }

    /// Reads a whole number of up to nine digits, perhaps signed, or stays where it is.
    pub(crate) fn number(&mut self) -> Option<i32> {
        let mut ahead = *self;
        let negative = ahead.eat("-");
        if !negative {
            ahead.eat("+");
        }
        ahead.skip_space();
        let (mut value, mut digits) = (0, 0);
        loop {
            match ahead.rest() {
                [b'0'..=b'9', ..] if digits == 9 => return None,
                [digit @ b'0'..=b'9', ..] => (value, digits) = (10 * value + i32::from(digit - b'0'), digits + 1),
                [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] if digits > 0 => {}
                _ if digits == 0 => return None,
                _ => break,
            }
            ahead.at += 1;
        }
        *self = ahead;
        Some(if negative { -value } else { value })
    }
}
