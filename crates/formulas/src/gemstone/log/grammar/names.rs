//! The names of creatures and weapons.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::gemstone::log::text::{Word, bare, is_article, join};
use crate::gemstone::{CREATURES, Creature};

const LONGEST_NAME: usize = 80;

/// The bestiary, by the last word of each name.
static BY_NOUN: LazyLock<BTreeMap<&str, Vec<&'static Creature>>> = LazyLock::new(|| {
    let mut by_noun: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for creature in CREATURES {
        by_noun.entry(noun(creature.name)).or_default().push(creature);
    }
    by_noun
});

/// The creature that a log means by this name, which may have adjectives before it: a grizzled krag yeti is a krag yeti.
pub fn creature_called(name: &str) -> Option<&'static Creature> {
    let kin = BY_NOUN.get(noun(name))?.iter().copied();
    kin.filter(|creature| ends_in(name, creature.name)).max_by_key(|creature| creature.name.len())
}

/// The one creature of the bestiary that "the basalt grotesque" can be short for.
pub(crate) fn in_full(short: &str) -> Option<&'static str> {
    let mut fitting = BY_NOUN.get(noun(short))?.iter().filter(|creature| ends_in(creature.name, short));
    fitting.next().filter(|_| fitting.next().is_none()).map(|creature| creature.name)
}

pub(super) fn listed_nouns() -> impl Iterator<Item = &'static str> {
    BY_NOUN.keys().copied()
}

/// The last word of a name, which the game keeps when it shortens one.
pub(crate) fn noun(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

/// Whether `name` is `end`, or has it as its last words.
pub(crate) fn ends_in(name: &str, end: &str) -> bool {
    let Some(start) = name.len().checked_sub(end.len()) else { return false };
    let (before, rest) = name.as_bytes().split_at(start);
    rest.eq_ignore_ascii_case(end.as_bytes()) && before.last().is_none_or(|byte| *byte == b' ')
}

/// What a sentence calls a creature or a player.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// Without its article.
    pub(crate) text: Box<str>,
    /// After "the", the game often leaves out the first adjectives.
    pub(crate) may_be_short: bool,
}

impl Name {
    /// From the words of a name and nothing else, with or without its article.
    pub(super) fn of(words: &[Word]) -> Option<Self> {
        let first = *words.first()?;
        let text = spelled(&words[usize::from(is_article(first))..])?;
        Some(Self { text, may_be_short: first.eq_ignore_ascii_case(b"the") })
    }

    /// The name that these words start with, where only its place in the sentence says that it is one.
    pub(super) fn starting(words: &[Word]) -> Option<Self> {
        let start = usize::from(is_article(words.first()?));
        let phrase = phrase(&words[start..]);
        // "a black and white badger" is one name, and "a badger and misses" is not.
        let joins_adjectives = |and: usize| {
            let is_adjective = |word: Word| !word.ends_with(b"s") && !word.ends_with(b"ly") && !is_article(word);
            start == 1 && and == 1 && and + 2 < phrase.len() && is_adjective(phrase[and + 1])
        };
        let end = (0..phrase.len()).find(|&at| phrase[at] == b"and" && !joins_adjectives(at));
        Self::of(&words[..start + end.unwrap_or(phrase.len())])
    }
}

/// The weapon in "a steel mace" or "with her claws".
pub(super) fn weapon(words: &[Word]) -> Option<Box<str>> {
    let words = words.strip_prefix(&[b"with".as_slice()]).unwrap_or(words);
    let (first, rest) = words.split_first()?;
    let has_article = is_article(first) || matches!(*first, b"your" | b"his" | b"her" | b"its" | b"their");
    spelled(if has_article { rest } else { &[] })
}

/// Whether a word can be no part of a name.
pub(super) fn ends_name(word: Word) -> bool {
    is_article(word)
        || matches!(word, b"at" | b"with" | b"in" | b"into" | b"on" | b"to" | b"as" | b"from" | b"for" | b"but" | b"by")
        || matches!(word, b"is" | b"that" | b"you" | b"your" | b"his" | b"her" | b"its")
}

/// Without its punctuation and any "'s".
pub(super) fn stem(word: Word) -> Word {
    let word = bare(word);
    word.strip_suffix(b"'s").or_else(|| word.strip_suffix(b"'")).unwrap_or(word)
}

/// The words up to the first punctuation mark or "'s", or to a word that no name holds.
fn phrase<'a, 'words>(words: &'words [Word<'a>]) -> &'words [Word<'a>] {
    let words = &words[..words.iter().position(|word| ends_name(word)).unwrap_or(words.len())];
    &words[..words.iter().position(|word| stem(word) != *word).map_or(words.len(), |last| last + 1)]
}

fn spelled(words: &[Word]) -> Option<Box<str>> {
    let last = words.last()?;
    let text = join(words);
    let length = text.len().checked_sub(last.len() - stem(last).len())?;
    text.get(..length).filter(|name| (1..=LONGEST_NAME).contains(&name.len())).map(Box::from)
}
