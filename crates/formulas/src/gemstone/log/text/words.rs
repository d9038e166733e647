//! The game's prose as words. They are bytes, which `match` tells apart faster than it does strings.

pub(crate) type Word<'a> = &'a [u8];

/// The words of some text, without its marks.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = Word<'_>> {
    text.split(u8::is_ascii_whitespace).filter(|word| word.first().is_some_and(|first| *first > b' '))
}

pub(crate) fn join(words: &[Word]) -> Box<str> {
    String::from_utf8_lossy(&words.join(&b' ')).into()
}

/// Without the punctuation after it.
pub(crate) fn bare(mut word: Word) -> Word {
    while let [start @ .., b'.' | b'!' | b'?' | b',' | b';'] = word {
        word = start;
    }
    word
}

pub(crate) fn has_word(sentence: &[Word], wanted: Word) -> bool {
    sentence.iter().any(|word| bare(word) == wanted)
}

pub(crate) fn exclaims(sentence: &[Word]) -> bool {
    sentence.last().is_some_and(|word| word.ends_with(b"!"))
}

pub(crate) fn is_article(word: Word) -> bool {
    matches!(word, b"a" | b"an" | b"the" | b"some" | b"A" | b"An" | b"The" | b"Some")
}

pub(crate) fn is_capitalized(word: Word) -> bool {
    word.first().is_some_and(u8::is_ascii_uppercase)
}
