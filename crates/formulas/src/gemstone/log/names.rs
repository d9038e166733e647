//! Finds the names of weapons and creatures in a sentence.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::words::{Word, bare, is_article, join};
use crate::gemstone::{CREATURES, Creature};

const LONGEST_NAME: usize = 80;
/// From an article to the end of a creature's name, adjectives included.
const MOST_WORDS: usize = 6;

/// The bestiary, by the last word of each name.
static BY_NOUN: LazyLock<BTreeMap<&[u8], Vec<&'static Creature>>> = LazyLock::new(|| {
    let mut by_noun: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for creature in CREATURES {
        by_noun.entry(noun(creature.name).as_bytes()).or_default().push(creature);
    }
    by_noun
});

/// The creature that a log means by this name, which may have adjectives before it: a grizzled krag yeti is a krag yeti.
pub fn creature_called(name: &str) -> Option<&'static Creature> {
    let name = name.to_ascii_lowercase();
    let fits = |creature: &&&Creature| {
        name.strip_suffix(creature.name).is_some_and(|rest| rest.is_empty() || rest.ends_with(' '))
    };
    BY_NOUN.get(noun(&name).as_bytes())?.iter().filter(fits).max_by_key(|creature| creature.name.len()).copied()
}

/// The last word of a name, which the game keeps when it shortens one.
pub(super) fn noun(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

/// The name that these words start with.
pub(super) fn name(words: &[Word]) -> Option<Box<str>> {
    let has_article = is_article(words.first()?);
    let words = &words[usize::from(has_article)..];
    let phrase = phrase(words);
    // "a black and white badger" is one name, and "a badger and misses" is not.
    let joins_adjectives = |and: usize| {
        let is_adjective = |word: Word| !word.ends_with(b"s") && !is_article(word);
        has_article
            && and + 2 < phrase.len()
            && is_adjective(phrase[and + 1])
            && creature_called(&join(&phrase[..and])).is_none()
    };
    let end = (0..phrase.len()).find(|&at| phrase[at] == b"and" && !joins_adjectives(at));
    spelled(&phrase[..end.unwrap_or(phrase.len())])
}

/// The name of the weapon that fills these words.
pub(super) fn weapon(words: &[Word]) -> Option<Box<str>> {
    spelled(&phrase(&words[usize::from(is_article(words.first()?))..]))
}

/// The name after a verb: "bite you", "stomp on you".
pub(super) fn object(words: &[Word]) -> Option<Box<str>> {
    let has_preposition = matches!(*words.first()?, b"on" | b"onto" | b"upon" | b"at" | b"into" | b"over");
    name(&words[usize::from(has_preposition)..])
}

/// The creature that a sentence of any shape is about. One that the bestiary lacks is known by its place alone.
pub(super) fn mentioned(sentence: &[Word]) -> Option<Box<str>> {
    listed_in(sentence).or_else(|| {
        (0..sentence.len()).find_map(|at| match &sentence[..=at] {
            [b"A" | b"An", victim @ .., b"is"] => name(victim),
            [
                ..,
                b"upon" | b"beneath" | b"underneath" | b"behind" | b"before" | b"about" | b"engulfs",
                b"a" | b"an",
            ]
            | [.., b"to", _, b"a" | b"an"] => name(&sentence[at..]),
            [lead_in, b"a" | b"an"] if lead_in.ends_with(b"ing") => name(&sentence[at..]),
            _ => None,
        })
    })
}

/// The first creature of the bestiary that a sentence names, with its adjectives.
pub(super) fn listed_in(sentence: &[Word]) -> Option<Box<str>> {
    let opens = |word: Word| matches!(word, b"a" | b"an" | b"the" | b"A" | b"An" | b"The");
    (0..sentence.len()).filter(|&at| opens(sentence[at])).find_map(|at| {
        let words = &sentence[at + 1..sentence.len().min(at + 1 + MOST_WORDS)];
        let phrase = phrase(&words[..words.iter().position(|word| opens(word)).unwrap_or(words.len())]);
        let ends = (0..phrase.len()).rev().filter(|&end| BY_NOUN.contains_key(phrase[end]));
        ends.map(|end| join(&phrase[..=end])).find(|name| creature_called(name).is_some())
    })
}

/// The words up to the first punctuation mark, or to a word that no name holds.
fn phrase<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut phrase = Vec::new();
    for &word in words {
        if matches!(word, b"at" | b"with" | b"in" | b"as" | b"from" | b"but") {
            break;
        }
        phrase.push(bare(word));
        if bare(word) != word {
            break;
        }
    }
    phrase
}

fn spelled(words: &[Word]) -> Option<Box<str>> {
    Some(join(words)).filter(|name| (1..=LONGEST_NAME).contains(&name.len()))
}
