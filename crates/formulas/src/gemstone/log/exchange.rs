//! Reads the prose around a roll: who attacked whom, with what, and for how much damage.
//!
//! The game has hundreds of ways to announce an attack, so this goes by their common shape and not by a list of them.

use super::cursor::Cursor;
use super::names::{self, name};
use super::words::{Word, bare, ends_sentence, has_word, is_article, is_own, words};
use super::{Kind, Numbers, Roll, Stop, outcome};
use crate::Named;
use crate::gemstone::unarmed::Tier;

/// How many words of unrelated text may part a roll from its announcement, or from its damage.
pub(super) const REACH: usize = 300;
/// How many sentences before its roll an attack with an unfamiliar verb may come.
const LOOSE_REACH: usize = 3;
/// How many rolls back an unannounced one is matched by its AS, UAF or CS.
const RECENT_ROLLS: usize = 32;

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
            recent.push(word);
        }
        recent.reverse();
        let mut sentences = Vec::with_capacity(8);
        for sentence in sentences_from_last(&recent) {
            // So does an outcome that takes the place of a roll.
            if outcome::is_fumble(sentence) || outcome::stop(sentence).is_some_and(|stop| stop != Stop::Barrier) {
                last = None;
                break;
            }
            sentences.push(sentence);
        }
        let nearest = sentences.first().copied().unwrap_or_default();
        let mut exchange = Self::from_sentences(&sentences, numbers.kind)
            .unwrap_or_else(|| Self::unannounced(numbers, last, earlier, hinted_party(nearest)));
        // An area spell names each victim in a sentence of its own.
        if exchange.target.is_none()
            && matches!(exchange.party, Party::You | Party::Others)
            && !outcome::tells_of_death(nearest, "")
        {
            exchange.target = names::mentioned(nearest);
        }
        exchange
    }

    /// The attack that these words end on, for an outcome that has no roll to say what kind it was.
    pub(super) fn announced(words: &[Word]) -> Option<Self> {
        sentences_from_last(words).take(LOOSE_REACH).find_map(|sentence| {
            let of_any_kind = || Kind::ALL.iter().find_map(|&kind| Self::announcement(sentence, kind));
            Self::positioning(sentence).or_else(of_any_kind).or_else(|| Self::unfamiliar(sentence, Kind::Weapon))
        })
    }

    /// A further strike of the last attack, perhaps at another target, unless it has the player's own AS, UAF or CS.
    ///
    /// A hit shows whose it is by its grammar. Without this, misses alone would go astray, and the player would look lucky.
    fn unannounced(numbers: &Numbers, last: Option<&Roll>, earlier: &[Roll], hint: Option<Party>) -> Self {
        let is_alike = |roll: &&Roll| (roll.numbers.kind, roll.numbers.attack) == (numbers.kind, numbers.attack);
        let alike = earlier.iter().rev().take(RECENT_ROLLS).find(is_alike);
        let further = last.map(|last| Self { target: None, tier: None, ..last.exchange.clone() }).unwrap_or_default();
        let party = alike.map_or(hint, |roll| Some(roll.exchange.party).filter(|party| *party == Party::You));
        match party.filter(|party| *party != further.party) {
            Some(party) => Self { party, target: (party == Party::AtYou).then(|| "you".into()), ..Self::default() },
            None => further,
        }
    }

    /// `sentences` run back from the roll.
    fn from_sentences(sentences: &[&[Word]], kind: Kind) -> Option<Self> {
        let (mut positioned, mut loose) = (None, None);
        for (distance, sentence) in sentences.iter().enumerate() {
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
            } else if loose.is_none() && distance < LOOSE_REACH {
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
                _ if attempted => (None, names::object(rest)),
                Some(aim) => (
                    names::weapon(rest[..aim].strip_prefix(&[b"with".as_slice()]).unwrap_or(&rest[..aim])),
                    name(&rest[aim + 1..]),
                ),
                None if own && kind == Kind::Warding => (None, None),
                None => return None,
            };
            Some(Self {
                party: party(own || is_own_thing(sentence), target.as_deref()),
                attack,
                weapon,
                target,
                tier: None,
            })
        })
    }

    /// A sentence in which the player aims at something, or something aims at the player.
    fn unfamiliar(sentence: &[Word], kind: Kind) -> Option<Self> {
        if kind != Kind::Warding && !sentence.last()?.ends_with(b"!") {
            return None;
        }
        let own = is_own(sentence) || is_own_thing(sentence);
        let tried = || (1..sentence.len()).find(|&verb| !own && is_attempt(&sentence[..verb]));
        let aimed_at = aim(sentence).or_else(tried).and_then(|before| {
            let aimed = &sentence[before + 1..];
            names::object(aimed).filter(|target| if own { is_article(aimed[0]) } else { &**target == "you" })
        });
        let target = aimed_at.or_else(|| is_own_deed(sentence).then(|| names::mentioned(sentence))?)?;
        Some(Self { party: party(own, Some(&target)), target: Some(target), ..Self::default() })
    }
}

/// Fills in what follows a roll: "... and hit for 54 points of damage!" A bare "... 5 points" is a flare's.
///
/// A warding spell has neither one form nor flares, and prints "hits" whoever casts it, so its damage is read with the events.
pub(super) fn after_roll(prose: &[u8], roll: &mut Roll) {
    if !roll.numbers.hit() || roll.numbers.kind == Kind::Warding {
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

/// Lets the grammar of the damage decide. "Hits" yields to an announcement that named both the attack and its target.
fn settle_party(exchange: &mut Exchange, own: bool) {
    let stands = !own && exchange.attack.is_some() && exchange.target.is_some();
    if !stands && (exchange.party == Party::Unknown || own != (exchange.party == Party::You)) {
        *exchange = Exchange { party: party(own, None), ..Exchange::default() };
    }
}

/// The whole sentences among these words, the last first. A quote mark or an odd timestamp after them is none.
fn sentences_from_last<'a>(words: &'a [Word<'a>]) -> impl Iterator<Item = &'a [Word<'a>]> {
    words.split_inclusive(|word| ends_sentence(word)).rev().filter_map(|sentence| {
        // What comes before "You" is a prompt, a command or a room name, none of which ends in a full stop.
        let start = sentence.iter().rposition(|word| matches!(*word, b"You" | b"Your"));
        (start.is_some() || ends_sentence(sentence.last()?) || sentence.len() > 5)
            .then(|| &sentence[start.unwrap_or(0)..])
    })
}

/// Whose attack a sentence suggests, where it is not shaped like an announcement.
fn hinted_party(sentence: &[Word]) -> Option<Party> {
    if !sentence.last()?.ends_with(b"!") {
        return None;
    }
    let at_you = !is_own(sentence) && has_word(sentence, b"you");
    is_own_deed(sentence).then_some(Party::You).or(at_you.then_some(Party::AtYou))
}

/// "Your blade flicks out"
fn is_own_thing(sentence: &[Word]) -> bool {
    sentence.first().is_some_and(|word| *word == b"Your")
}

/// Whether the player does something with a thing of their own, as opposed to suffering something.
fn is_own_deed(sentence: &[Word]) -> bool {
    let suffers = |word: &Word| matches!(*word, b"are" | b"feel" | b"fall" | b"lose" | b"drop" | b"fail" | b"unable");
    is_own(sentence) && has_word(sentence, b"your") && !sentence.iter().any(suffers)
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
