//! Cuts prose into sentences and marks. Line breaks mean nothing, since a log may be wrapped or joined.

use super::marks::{DEAD, FLARE, LINK, Link, PROMPT};
use super::{Word, bare};

/// No sentence of a fight is longer, and this bounds the work on text without full stops.
const MOST_WORDS: usize = 80;
/// The most bytes from the end of a flare's first sentence to its closing mark.
const LONGEST_FLARE: usize = 400;

pub(crate) enum Piece<'a, 'words> {
    Sentence {
        words: &'words [Word<'a>],
        /// Whether it stands between `**` marks.
        is_flare: bool,
    },
    Prompt,
    /// Comes before the sentence that holds it.
    Link(Link<'a>),
    /// The XML says that the creature with this id is dead.
    Dead(i64),
}

/// Not an `Iterator`, since every sentence borrows the same buffer.
pub(crate) struct Sentences<'a> {
    rest: &'a [u8],
    words: Vec<Word<'a>>,
    /// Whether `words` has been handed out.
    is_done: bool,
    is_flare: bool,
    last_link: Option<i64>,
}

impl<'a> Sentences<'a> {
    pub(crate) fn new(prose: &'a [u8]) -> Self {
        Self { rest: prose, words: Vec::with_capacity(32), is_done: false, is_flare: false, last_link: None }
    }

    pub(crate) fn next_piece(&mut self) -> Option<Piece<'a, '_>> {
        if self.is_done {
            // A flare whose closing mark was lost ends with its sentence.
            self.is_flare = self.is_flare && self.rest.iter().take(LONGEST_FLARE).any(|byte| *byte == FLARE);
            (self.is_done, self.last_link) = (false, None);
            self.words.clear();
        }
        while let Some((word, rest)) = first_word(self.rest) {
            if !self.words.is_empty() && self.cuts_in(word, rest) {
                break;
            }
            self.rest = rest;
            match word {
                [PROMPT, ..] => {
                    self.is_flare = false;
                    return Some(Piece::Prompt);
                }
                [FLARE, ..] => self.is_flare = !self.is_flare,
                [LINK, link @ ..] => {
                    let Some(link) = Link::read(link) else { continue };
                    self.last_link = Some(link.id);
                    return Some(Piece::Link(link));
                }
                [DEAD, link @ ..] => {
                    let Some(link) = Link::read(link) else { continue };
                    return Some(Piece::Dead(link.id));
                }
                // The dots before an amount of damage, and whatever a front end put before them.
                b"..." => self.words.clear(),
                _ => {
                    let is_corpse = bare(word) == b"dead" && matches!(self.words[..], [.., b"appears"]);
                    self.words.push(word);
                    if let Some(id) = self.last_link.filter(|_| is_corpse) {
                        return Some(Piece::Dead(id));
                    }
                }
            }
        }
        self.is_done = true;
        (!self.words.is_empty()).then_some(Piece::Sentence { words: &self.words, is_flare: self.is_flare })
    }

    /// Whether the sentence so far ends before this word. A typed command or a status line ends in no full stop.
    fn cuts_in(&self, word: Word, rest: &[u8]) -> bool {
        let is_ended = matches!(self.words[..], [.., [.., b'.' | b'!' | b'?' | b']']]);
        let opens = match word {
            [PROMPT | FLARE | b'[', ..] | b"You" | b"Your" | b"A" | b"An" => true,
            // Not in "at The Bandit Queen".
            b"The" => first_word(rest).is_some_and(|(next, _)| next[0].is_ascii_lowercase()),
            [b'A'..=b'Z', b'a'..=b'z', ..] => self.words[0][0].is_ascii_lowercase(),
            _ => false,
        };
        is_ended || opens || self.words.len() >= MOST_WORDS
    }
}

fn first_word(text: &[u8]) -> Option<(Word<'_>, &[u8])> {
    let text = text.trim_ascii_start();
    let (word, rest) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
    match word {
        [] => None,
        // Where lines were joined without a space, a typed command runs into its answer.
        [b'a'..=b'z', .., b'Y', b'o', b'u'] => Some((b"You", rest)),
        _ => Some((word, rest)),
    }
}
