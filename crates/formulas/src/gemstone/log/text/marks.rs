//! What the game marks, as the markup pass leaves it among the words.
//!
//! Each mark is a word that starts with a control character. The first pass leaves none of those, so no log can hold one.

use std::io::Write;

use super::Word;

/// The game has finished telling one action, and waits.
pub(super) const PROMPT: u8 = 1;
/// The `**` on either side of a flare.
pub(super) const FLARE: u8 = 2;
/// The XML says that the next words name a creature or a player. An id, `=` and the noun follow.
pub(super) const LINK: u8 = 3;
/// The XML says that a creature is dead. Its id follows.
pub(super) const DEAD: u8 = 4;

/// Whether a byte only parts the numbers of a roll. In a quoted log, one of its quote marks may pass for a prompt.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | PROMPT | FLARE)
}

/// Somebody whom the XML names.
#[derive(Clone, Copy)]
pub(crate) struct Link<'a> {
    /// A creature's is above 0, and a player's below.
    pub(crate) id: i64,
    pub(crate) noun: Word<'a>,
}

impl<'a> Link<'a> {
    pub(super) fn write(self, mark: u8, out: &mut Vec<u8>) {
        out.extend([b' ', mark]);
        write!(out, "{}=", self.id).expect("a vector takes any bytes");
        out.extend(self.noun.iter().filter(|byte| **byte != b' '));
        out.push(b' ');
    }

    /// Reads what follows the mark.
    pub(super) fn read(word: Word<'a>) -> Option<Self> {
        let equals = word.iter().position(|byte| *byte == b'=')?;
        Some(Self { id: id(&word[..equals])?, noun: &word[equals + 1..] })
    }
}

pub(super) fn id(digits: &[u8]) -> Option<i64> {
    str::from_utf8(digits).ok()?.parse().ok()
}
