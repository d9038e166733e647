//! From text as it was saved, quoted or pasted to the game's own sentences and marks.

pub(super) mod characters;
mod cursor;
mod marks;
mod markup;
mod sentences;
mod timestamp;
mod words;

pub(super) use cursor::Cursor;
pub(super) use marks::Link;
pub(super) use markup::Markup;
pub(super) use sentences::{Piece, Sentences};
pub(super) use words::{Word, bare, exclaims, has_word, is_article, is_capitalized, join, words};
