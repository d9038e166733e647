//! The game's prose as words. Line breaks mean nothing, since a log may be wrapped or joined.

pub(super) type Word<'a> = &'a [u8];

pub(super) fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = Word<'_>> {
    let words = text.split(|byte| *byte <= b' ').filter(|word| !word.is_empty());
    // Where lines were joined without a space, a typed command runs into its answer.
    words.map(|word| if word.ends_with(b"You") { b"You" } else { word })
}

pub(super) fn join(words: &[Word]) -> Box<str> {
    String::from_utf8_lossy(words.join(&b' ').trim_ascii_end()).into()
}

/// Without the punctuation after it.
pub(super) fn bare(mut word: Word) -> Word {
    while let [start @ .., b'.' | b'!' | b'?' | b','] = word {
        word = start;
    }
    word
}

pub(super) fn ends_sentence(word: Word) -> bool {
    matches!(word.last(), Some(b'.' | b'!' | b'?' | b']'))
}

pub(super) fn has_word(sentence: &[Word], wanted: Word) -> bool {
    sentence.iter().any(|word| bare(word) == wanted)
}

pub(super) fn is_article(word: Word) -> bool {
    matches!(word, b"a" | b"an" | b"the" | b"some" | b"your" | b"his" | b"her" | b"its" | b"their")
}

/// Whether the player is the subject: "You swing", "With a roar, you swing".
pub(super) fn is_own(sentence: &[Word]) -> bool {
    sentence.first().is_some_and(|word| *word == b"You")
        || sentence.windows(2).any(|pair| pair[1] == b"you" && pair[0].ends_with(b","))
}
