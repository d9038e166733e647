//! Who is who: the words that name creatures and players, and the places where a sentence mentions somebody.

use std::collections::HashMap;

use super::names::{self, Name, creature_called, ends_name, stem};
use crate::gemstone::log::text::{Link, Word, bare, is_article, is_capitalized};

/// From an article to the end of a creature's name, adjectives included.
const MOST_WORDS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Who {
    #[default]
    Unknown,
    You,
    /// Another player.
    Player,
    /// Any creature, a player's companion included.
    Creature,
}

/// The nouns that are known to name somebody. It starts from the bestiary, and learns from the log.
#[derive(Debug)]
pub(crate) struct Cast(HashMap<Box<[u8]>, Noun>);

#[derive(Clone, Copy, Debug)]
struct Noun {
    who: Who,
    /// Whether this log has shown one. If not, the word may mean a thing: not every vine is a writhing vine.
    is_met: bool,
    /// The id that the XML last gave it.
    id: Option<i64>,
}

/// Words of a sentence that name somebody.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) who: Who,
    pub(super) start: usize,
    pub(super) end: usize,
    /// "your", "the orc's".
    pub(super) is_possessive: bool,
    is_met: bool,
}

impl Default for Cast {
    fn default() -> Self {
        let listed = Noun { who: Who::Creature, is_met: false, id: None };
        Self(names::listed_nouns().map(|noun| (noun.as_bytes().into(), listed)).collect())
    }
}

impl Cast {
    pub(crate) fn meet(&mut self, who: Who, name: &str) {
        let noun = names::noun(name).as_bytes();
        if !self.0.get(noun).is_some_and(|known| known.is_met) {
            self.0.insert(noun.into(), Noun { who, is_met: true, id: None });
        }
    }

    pub(crate) fn take_link(&mut self, Link { id, noun }: Link) {
        let linked = Noun { who: if id < 0 { Who::Player } else { Who::Creature }, is_met: true, id: Some(id) };
        match self.0.get_mut(noun) {
            Some(known) => *known = linked,
            None => _ = self.0.insert(noun.into(), linked),
        }
    }

    /// The id of the creature that the XML last called by this name.
    pub(crate) fn id(&self, name: &str) -> Option<i64> {
        self.0.get(names::noun(name).as_bytes())?.id
    }

    /// Every mention in a sentence, in order.
    pub(super) fn mentions(&self, words: &[Word]) -> Vec<Mention> {
        let (mut mentions, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let mention = self.mention_at(words, at);
            at = mention.map_or(at + 1, |mention| mention.end);
            mentions.extend(mention);
        }
        mentions
    }

    fn mention_at(&self, words: &[Word], start: usize) -> Option<Mention> {
        let you = |is_possessive| Mention { who: Who::You, start, end: start + 1, is_possessive, is_met: true };
        let (last, noun) = match bare(words[start]) {
            b"you" | b"You" => return Some(you(false)),
            b"your" | b"Your" => return Some(you(true)),
            word if is_article(word) => self.noun_after(words, start)?,
            word if is_capitalized(word) => (start, *self.0.get(stem(word)).filter(|noun| noun.is_met)?),
            _ => return None,
        };
        let is_possessive = stem(words[last]) != bare(words[last]);
        let mention = Mention { who: noun.who, start, end: last + 1, is_possessive, is_met: noun.is_met };
        // "the troll" is too little to go by until one has been met, unless it is a whole name.
        (last - start > 1 || mention.is_sure(words)).then_some(mention)
    }

    /// The last known noun of the name that follows an article: a troll chieftain is a chieftain.
    fn noun_after(&self, words: &[Word], article: usize) -> Option<(usize, Noun)> {
        let mut found = None;
        for (at, &word) in words.iter().enumerate().skip(article + 1).take(MOST_WORDS) {
            if ends_name(word) || word == b"of" {
                break;
            }
            let is_last = stem(word) != word;
            match self.0.get(stem(word)) {
                // "a shade of blue"
                Some(noun) if !noun.is_met && words.get(at + 1).is_some_and(|next| *next == b"of") => {}
                Some(noun) if is_last || !is_adjective(word, words.get(at + 1)) => found = Some((at, *noun)),
                // In "the blast hits Ayla", the name is not the blast's.
                _ if is_verb(word) => break,
                _ => {}
            }
            if is_last {
                break;
            }
        }
        found.filter(|(_, noun)| noun.who == Who::Creature)
    }
}

impl Mention {
    pub(super) fn name(&self, words: &[Word]) -> Option<Name> {
        if self.who == Who::You { None } else { Name::of(&words[self.start..self.end]) }
    }

    /// Whether it can be no thing or spell effect.
    pub(super) fn is_sure(&self, words: &[Word]) -> bool {
        self.is_met || self.name(words).is_some_and(|name| creature_called(&name.text).is_some())
    }
}

/// Whether a word looks like the verb of a third person: "swings", but not "monstrous", "gigas" or "eyeless".
pub(super) fn is_verb(word: Word) -> bool {
    matches!(bare(word), [_, .., before, b's'] if !matches!(before, b's' | b'u' | b'a' | b'i' | b'\''))
}

/// "the elemental energy", "a giant hand"
fn is_adjective(word: Word, next: Option<&Word>) -> bool {
    let ends = |next: &&Word| ends_name(next) || is_verb(next) || next.ends_with(b"ly") || **next == b"and";
    matches!(word, b"elemental" | b"giant" | b"spirit" | b"soul" | b"ghost" | b"phantom")
        && !next.is_none_or(|it| ends(&it))
}
