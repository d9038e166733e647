//! The everyday verbs of attack: "You swing a mace at", "Ayla attempts to jab", "A kobold gestures at".

use super::cast::is_verb;
use super::names;
use crate::gemstone::log::text::{Word, bare, has_word, is_article};
use crate::gemstone::log::{Kind, Style};

const UNARMED: [&str; 5] = ["jab", "punch", "grapple", "kick", "smite"];
const WARDING: [&str; 3] = ["gesture", "channel", "cast"];
const MISSILE: [&str; 3] = ["fire", "throw", "hurl"];
const MELEE: [&str; 18] = [
    "swing", "thrust", "claw", "bite", "stomp", "slash", "slice", "pound", "charge", "lunge", "stab", "sting",
    "impale", "ensnare", "nip", "flail", "punch", "kick",
];

/// A verb of attack, at its place in a sentence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verb {
    pub(crate) name: &'static str,
    pub(super) at: usize,
    /// "attempts to jab", whose target follows at once.
    pub(super) is_attempt: bool,
}

impl Verb {
    /// The verb that says best what the attack is: "swing" in "You lunge forward and swing a mace at an orc!"
    pub(super) fn find(words: &[Word], is_yours: bool) -> Option<Self> {
        let end = aim(words).unwrap_or(words.len());
        (1..end).rev().find_map(|at| {
            let is_attempt = is_attempt(&words[..at]);
            let (before, word) = (words[at - 1], bare(words[at]));
            let word = if is_attempt || is_yours {
                let leads_to_verb = matches!(before, b"You" | b"you" | b"and" | b"to") || before.ends_with(b"ly");
                leads_to_verb.then_some(word)?
            } else {
                let leads_to_noun = is_article(before) || matches!(before, b"his" | b"her" | b"its" | b"of");
                word.strip_suffix(b"s").filter(|_| !leads_to_noun)?
            };
            // "slashes" leaves "slashe".
            let is_word = |verb: &&str| matches!(word.strip_prefix(verb.as_bytes()), Some(b"" | b"e"));
            let name = UNARMED.into_iter().chain(WARDING).chain(MISSILE).chain(MELEE).find(is_word)?;
            Some(Self { name, at, is_attempt })
        })
    }

    /// Whether it announces this kind of roll. A punch may be unarmed, or made with a cestus.
    pub(crate) fn fits(self, kind: Kind) -> bool {
        match kind {
            Kind::Unarmed => UNARMED.contains(&self.name),
            Kind::Weapon => MELEE.contains(&self.name) || MISSILE.contains(&self.name),
            Kind::Warding => WARDING.contains(&self.name),
        }
    }

    /// What stands between the verb and its aim.
    pub(super) fn weapon(self, words: &[Word]) -> Option<Box<str>> {
        names::weapon(words.get(self.at + 1..aim(words)?).filter(|_| !self.is_attempt)?)
    }
}

/// The place of the first word that leads to a target.
pub(super) fn aim(words: &[Word]) -> Option<usize> {
    words.iter().position(|word| matches!(*word, b"at" | b"toward" | b"towards" | b"against"))
}

/// Whether the next word is a verb that somebody tries.
pub(super) fn is_attempt(words: &[Word]) -> bool {
    matches!(words, [.., b"attempt" | b"attempts" | b"try" | b"tries", b"to"])
}

/// Whether the sentence has something do what only an animal does. A blade or a frost bites *into* its victim.
pub(super) fn has_animal_verb(words: &[Word]) -> bool {
    words.windows(2).any(|pair| match pair {
        [b"bites", next] => !matches!(*next, b"into" | b"deep" | b"deeply"),
        [b"its" | b"his" | b"her", part] => matches!(*part, b"claws" | b"fangs" | b"talons" | b"beak" | b"tusks"),
        [verb, _] => matches!(*verb, b"pounces" | b"gores" | b"pecks" | b"mauls" | b"nips"),
        _ => false,
    })
}

/// Whether the sentence opens like "Ayla rushes an orc, raising her sword".
pub(super) fn opens_with_person(words: &[Word]) -> bool {
    matches!(words, [name, verb, ..] if !is_article(name) && is_verb(verb))
        && words.iter().any(|word| matches!(*word, b"his" | b"her" | b"attempts"))
}

/// Which DS the attack of this sentence meets, if it tells. The game fires missiles, and hurls bolts.
pub(super) fn style(words: &[Word], verb: Option<Verb>, is_yours: bool) -> Option<Style> {
    let is_archery = |word: &Word| bare(word).ends_with(b"bow") && bare(word) != b"elbow" || bare(word) == b"arrow";
    match verb.map(|verb| verb.name) {
        Some("fire") => Some(Style::Ranged),
        // No source says which DS a thrown weapon meets.
        Some("throw") => None,
        // A giant hurls a boulder, and a mage a stream of fire.
        Some("hurl") => (is_yours || has_word(words, b"of") || has_word(words, b"bolt")).then_some(Style::Bolt),
        Some(name) if MELEE.contains(&name) => Some(Style::Melee),
        _ => words.iter().any(is_archery).then_some(Style::Ranged),
    }
}
