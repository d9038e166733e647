//! Reads the prose around a roll: who attacked whom, with what, and for how much damage.
//!
//! The game has hundreds of ways to announce an attack, so this goes by their common shape and not by a list of them.

use super::cursor::Cursor;
use super::{Kind, Numbers, Roll};
use crate::Named;
use crate::gemstone::unarmed::Tier;

/// How many words of unrelated text may part a roll from its announcement, or from its damage.
const REACH: usize = 300;
/// How many sentences before its roll an attack with an unfamiliar verb may come.
const LOOSE_REACH: usize = 3;
/// How many rolls back an unannounced one is matched by its AS, UAF or CS.
const RECENT_ROLLS: usize = 32;
const LONGEST_NAME: usize = 80;

const UNARMED_VERBS: [&str; 5] = ["jab", "punch", "grapple", "kick", "smite"];
const WARDING_VERBS: [&str; 3] = ["gesture", "channel", "cast"];
const WEAPON_VERBS: [&str; 21] = [
    "swing", "thrust", "hurl", "fire", "throw", "claw", "bite", "stomp", "slash", "slice", "pound", "charge", "lunge",
    "stab", "sting", "impale", "ensnare", "nip", "flail", "punch", "kick",
];

named! {
    /// Whose attack a roll is.
    #[non_exhaustive]
    pub enum Party {
        /// The log does not say.
        Unknown = "unknown", "Unknown";
        You = "you", "Yours";
        /// Somebody else's, aimed at the player.
        AtYou = "at-you", "At you";
        /// Somebody else's, not known to be aimed at the player.
        Others = "others", "Others'";
    }
}

/// What the log says of the attack behind a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// Whose attack it is.
    pub party: Party,
    /// Its verb, such as `jab`, `swing` or `gesture`.
    pub attack: Option<&'static str>,
    /// What was swung, fired or hurled, without its article.
    pub weapon: Option<Box<str>>,
    /// Whom it was aimed at, without the article. The player is `you`.
    pub target: Option<Box<str>>,
    /// The player's positioning in unarmed combat.
    pub tier: Option<Tier>,
}

type Word<'a> = &'a [u8];

impl Exchange {
    /// Reads back from a roll to the sentence that announced it. `follows_roll` if `prose` starts at the last of `earlier`.
    pub(super) fn before_roll(prose: &[u8], numbers: &Numbers, earlier: &[Roll], follows_roll: bool) -> Self {
        let mut last = earlier.last().filter(|last| follows_roll && last.numbers.kind == numbers.kind);
        let mut recent = Vec::with_capacity(64);
        for word in words(prose).rev().take(REACH) {
            // Roundtime closes the player's attack, whether or not that got a roll.
            if word.starts_with(b"Roundtime") {
                last = None;
                break;
            }
            // Where lines were joined without a space, a typed command runs into its answer.
            recent.push(if word.ends_with(b"You") { b"You" } else { word });
        }
        recent.reverse();
        Self::from_sentences(&recent, numbers.kind).unwrap_or_else(|| Self::unannounced(numbers, last, earlier))
    }

    /// A further strike of the last attack, perhaps at another target, unless it has the player's own AS, UAF or CS.
    ///
    /// A hit shows whose it is by its grammar. Without this, misses alone would go astray, and the player would look lucky.
    fn unannounced(numbers: &Numbers, last: Option<&Roll>, earlier: &[Roll]) -> Self {
        let is_alike = |roll: &&Roll| (roll.numbers.kind, roll.numbers.attack) == (numbers.kind, numbers.attack);
        let alike = earlier.iter().rev().take(RECENT_ROLLS).find(is_alike);
        let further = last.map(|last| Self { target: None, tier: None, ..last.exchange.clone() }).unwrap_or_default();
        if further.party != Party::You && alike.is_some_and(|roll| roll.exchange.party == Party::You) {
            return Self { party: Party::You, ..Self::default() };
        }
        further
    }

    fn from_sentences(words: &[Word], kind: Kind) -> Option<Self> {
        let (mut positioned, mut loose) = (None, None);
        let is_end = |word: &Word| matches!(word.last(), Some(b'.' | b'!' | b'?'));
        // A quote mark or an odd timestamp before the roll is no sentence.
        let loose_reach = LOOSE_REACH + usize::from(!words.last().is_some_and(is_end));
        for (distance, sentence) in words.split_inclusive(is_end).rev().enumerate() {
            // What comes before "You" is a prompt, a command or a room name, none of which ends in a full stop.
            let sentence = &sentence[sentence.iter().rposition(|word| *word == b"You").unwrap_or(0)..];
            if let Some(found) = Self::positioning(sentence).filter(|_| kind == Kind::Unarmed) {
                positioned = positioned.or(Some(found));
            } else if let Some(found) = Self::announcement(sentence, kind) {
                if found.party == Party::You {
                    return Some(Self { tier: positioned.and_then(|own| own.tier), ..found });
                }
                // Theirs got no roll if the player has attacked since. A spell reads too much like a glance to tell.
                let own = loose.take().filter(|own: &Self| own.party == Party::You && kind != Kind::Warding);
                loose = own.or(Some(found));
                if positioned.is_none() {
                    break;
                }
            } else if loose.is_none() && distance < loose_reach {
                loose = Self::unfamiliar(sentence, kind);
            }
        }
        positioned.or(loose)
    }

    /// "You have good positioning against a kobold."
    fn positioning(sentence: &[Word]) -> Option<Self> {
        let [b"You", b"have", tier, b"positioning", b"against", target @ ..] = sentence else { return None };
        let tier = Tier::ALL.iter().copied().find(|known| known.id().as_bytes() == *tier);
        Some(Self { party: Party::You, target: name(target), tier, ..Self::default() })
    }

    /// "You swing a mace at a kobold!", "Ayla attempts to jab a kobold!", "A kobold tries to bite you!"
    fn announcement(sentence: &[Word], kind: Kind) -> Option<Self> {
        let verbs: &[&'static str] = match kind {
            Kind::Unarmed => &UNARMED_VERBS,
            Kind::Weapon => &WEAPON_VERBS,
            Kind::Warding => &WARDING_VERBS,
        };
        let own = is_own(sentence);
        (1..sentence.len()).find_map(|at| {
            let attempted = is_attempt(&sentence[..at]);
            let word = if own || attempted { bare(sentence[at]) } else { bare(sentence[at]).strip_suffix(b"s")? };
            let is_word =
                |verb: &&&str| word.strip_prefix(verb.as_bytes()).is_some_and(|end| matches!(end, b"" | b"e"));
            let attack = Some(*verbs.iter().find(is_word)?);
            let rest = &sentence[at + 1..];
            let (weapon, target) = match aim(rest) {
                _ if attempted => (None, name(rest)),
                Some(aim) => (
                    name(rest[..aim].strip_prefix(&[b"with".as_slice()]).unwrap_or(&rest[..aim])),
                    name(&rest[aim + 1..]),
                ),
                None if own && kind == Kind::Warding => (None, None),
                None => return None,
            };
            Some(Self { party: party(own, target.as_deref()), attack, weapon, target, tier: None })
        })
    }

    /// A sentence in which the player aims at something, or something aims at the player.
    fn unfamiliar(sentence: &[Word], kind: Kind) -> Option<Self> {
        if kind != Kind::Warding && !sentence.last()?.ends_with(b"!") {
            return None;
        }
        let own = is_own(sentence);
        let tried = || (1..sentence.len()).find(|&verb| !own && is_attempt(&sentence[..verb]));
        let aimed = &sentence[aim(sentence).or_else(tried)? + 1..];
        let target = name(aimed).filter(|target| if own { is_article(aimed[0]) } else { &**target == "you" })?;
        Some(Self { party: party(own, Some(&target)), target: Some(target), ..Self::default() })
    }
}

/// Fills in what follows a roll: "... and hit for 54 points of damage!" A bare "... 5 points" is a flare's.
pub(super) fn after_roll(prose: &[u8], roll: &mut Roll) {
    if !roll.numbers.hit() {
        return;
    }
    let (mut before, mut verb): (Word, Word) = (b"", b"");
    let mut words = words(prose).take(REACH).take_while(|word| !word.starts_with(b"Roundtime"));
    while let Some(word) = words.next() {
        if word == b"for" && matches!(verb, b"hit" | b"hits") && before.ends_with(b"and") {
            roll.damage = words.next().and_then(|amount| Cursor::new(amount, 0).number());
            // Only here does the verb agree with the attacker. An unarmed blow says "hit" whoever deals it.
            if roll.numbers.kind == Kind::Weapon || verb == b"hits" {
                settle_party(&mut roll.exchange, verb == b"hit");
            }
            return;
        }
        (before, verb) = (verb, word);
    }
}

/// Lets the grammar of the damage decide, unless an announcement named both the attack and its target.
fn settle_party(exchange: &mut Exchange, own: bool) {
    let announced = exchange.attack.is_some() && exchange.target.is_some();
    if !announced && (exchange.party == Party::Unknown || own != (exchange.party == Party::You)) {
        *exchange = Exchange { party: party(own, None), ..Exchange::default() };
    }
}

/// Whether the player is the subject: "You swing", "With a roar, you swing".
fn is_own(sentence: &[Word]) -> bool {
    sentence.first().is_some_and(|word| *word == b"You")
        || sentence.windows(2).any(|pair| pair[1] == b"you" && pair[0].ends_with(b","))
}

/// Whether the next word is a verb that somebody tries.
fn is_attempt(words: &[Word]) -> bool {
    matches!(words, [.., b"attempt" | b"attempts" | b"try" | b"tries", b"to"])
}

fn party(own: bool, target: Option<&str>) -> Party {
    match target {
        _ if own => Party::You,
        Some("you") => Party::AtYou,
        _ => Party::Others,
    }
}

/// The place of the word that leads to the target.
fn aim(words: &[Word]) -> Option<usize> {
    words.iter().position(|word| matches!(*word, b"at" | b"toward" | b"towards" | b"against"))
}

fn is_article(word: Word) -> bool {
    matches!(word, b"a" | b"an" | b"the" | b"some" | b"your" | b"his" | b"her" | b"its" | b"their")
}

/// The name that these words start with.
fn name(words: &[Word]) -> Option<Box<str>> {
    let words = &words[usize::from(is_article(words.first()?))..];
    let mut name = Vec::new();
    for &word in words {
        if matches!(word, b"at" | b"with" | b"in" | b"and" | b"as" | b"from" | b"but") {
            break;
        }
        name.push(bare(word));
        if bare(word) != word {
            break;
        }
    }
    Some(join(&name)).filter(|name| (1..=LONGEST_NAME).contains(&name.len()))
}

fn bare(mut word: Word) -> Word {
    while let [start @ .., b'.' | b'!' | b'?' | b','] = word {
        word = start;
    }
    word
}

pub(super) fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = Word<'_>> {
    text.split(|byte| *byte <= b' ').filter(|word| !word.is_empty())
}

pub(super) fn join(words: &[Word]) -> Box<str> {
    String::from_utf8_lossy(words.join(&b' ').trim_ascii_end()).into()
}
