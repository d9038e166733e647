//! The grammar of single sentences that tell how an attack went.
//!
//! Each species and each spell has words of its own, so these go by what they have in common.

use super::cursor::Cursor;
use super::words::{Word, bare, has_word, is_own};
use super::{Maneuver, Stop};
use crate::Named;
use crate::gemstone::unarmed::Strike;

/// Why a creature may collapse and live.
const SLEEPS: [&str; 5] = ["asleep", "sleep", "slumber", "unconscious", "stunned"];
const IS_DOWNED: [&str; 7] = ["pain", "wounded", "cradles", "grasping", "leg", "knee", "knees"];

/// Whether somebody is talking, and so may say anything.
pub(super) fn is_speech(sentence: &[Word]) -> bool {
    let speaks =
        |word: Word| matches!(word, b"say" | b"says" | b"ask" | b"asks" | b"exclaim" | b"exclaims" | b"whispers");
    sentence.iter().any(|word| word.strip_suffix(b",").is_some_and(speaks))
}

/// "d100 == 1 FUMBLE!"
pub(super) fn is_fumble(sentence: &[Word]) -> bool {
    matches!(sentence, [.., b"1", b"FUMBLE!"])
}

/// "... 5 points of damage!", "… for 1 point of damage!", "… for 12 damage!"
pub(super) fn damage(sentence: &[Word]) -> Option<i32> {
    let end = sentence.iter().rposition(|word| bare(word) == b"damage")?;
    let ([.., amount, b"point" | b"points", b"of"] | [.., b"for", amount]) = &sentence[..end] else { return None };
    let amount = amount.strip_prefix(b"...").unwrap_or(amount);
    Cursor::new(amount, 0).number().filter(|amount| *amount >= 0)
}

/// "You evade the attack by inches!", "The orc blocks the bolt with its shield!"
pub(super) fn stop(sentence: &[Word]) -> Option<Stop> {
    let (verb, stop) = sentence.iter().enumerate().find_map(|(at, word)| Some((at, stopping_verb(bare(word))?)))?;
    let is_attack =
        |word: &Word| matches!(bare(word), b"attack" | b"missile" | b"bolt" | b"blow" | b"strike" | b"swing");
    let has_object = sentence[verb + 1..].iter().take(5).any(is_attack);
    let needs_none = matches!(bare(sentence[verb]), b"dodge" | b"dodges" | b"evade" | b"evades")
        && sentence.last().is_some_and(|word| word.ends_with(b"!"));
    let fails = |word: &Word| {
        matches!(*word, b"fail" | b"fails" | b"unable" | b"cannot" | b"not" | b"partially" | b"some" | b"part")
            || matches!(*word, b"try" | b"tries" | b"attempt" | b"attempts")
    };
    // A barrier shares verbs with a block, but is itself the subject: "The bark on you deflects the attack!"
    let surrounds = |word: &Word| matches!(*word, b"on" | b"around" | b"surrounding" | b"barrier");
    let is_barrier = stop == Stop::Block && !is_own(sentence) && sentence[..verb].iter().any(surrounds);
    ((has_object || needs_none) && !sentence.iter().any(fails)).then_some(if is_barrier { Stop::Barrier } else { stop })
}

fn stopping_verb(word: Word) -> Option<Stop> {
    match word.strip_suffix(b"s").unwrap_or(word) {
        b"evade" | b"dodge" | b"avoid" => Some(Stop::Evade),
        b"block" | b"deflect" | b"interpose" => Some(Stop::Block),
        b"parry" | b"parrie" | b"fend" | b"beat" => Some(Stop::Parry),
        b"absorb" => Some(Stop::Barrier),
        _ => None,
    }
}

/// "Strike leaves foe vulnerable to a followup kick attack!"
pub(super) fn prompt(sentence: &[Word]) -> Option<Strike> {
    let [.., b"followup", strike, b"attack!"] = sentence else { return None };
    Strike::ALL.iter().copied().find(|known| known.id().as_bytes() == *strike)
}

/// The seconds in "Roundtime: 2 sec.", "Cast Roundtime 3 Seconds." or "Roundtime changed to 1 second."
pub(super) fn roundtime(sentence: &[Word]) -> Option<i32> {
    let at = sentence.iter().position(|word| word.starts_with(b"Roundtime"))?;
    sentence[at + 1..].iter().take(3).find_map(|word| Cursor::new(word, 0).number()).filter(|seconds| *seconds >= 0)
}

/// "[SMR result: 120 (Open d100: 80, Bonus: 5)]", or the old "[Roll result: 120 (open d100: 80) Bonus: 5]"
pub(super) fn maneuver(sentence: &[Word]) -> Option<Maneuver> {
    let at = sentence.iter().position(|word| *word == b"result:")?;
    let text = sentence[at + 1..].join(&b' ');
    let mut text = Cursor::new(&text, 0);
    let result = text.number()?;
    let die = text.eat("(open d100:").then(|| text.number())??;
    let mut shown = 0;
    for (label, sign) in [("Bonus:", 1), ("Penalty:", -1)] {
        text.eat(")");
        text.eat(",");
        shown += if text.eat(label) { sign * text.number()? } else { 0 };
    }
    Some(Maneuver { result, die, shown })
}

/// Whether a sentence says in plain words that something dies. Words of its `name` say nothing: a death dirge lives.
pub(super) fn tells_of_death(sentence: &[Word], name: &str) -> bool {
    let has = |wanted: &[&str]| sentence.iter().any(|word| wanted.iter().any(|wanted| bare(word) == wanted.as_bytes()));
    let tells = |(at, word): (usize, &Word)| {
        let before = &sentence[at.saturating_sub(2)..at];
        let follows = |wanted: &[&str]| wanted.iter().any(|wanted| has_word(before, wanted.as_bytes()));
        let is_sign = match bare(word) {
            b"dies" | b"lifeless" | b"lifelessly" | b"motionless" | b"throes" | b"expires" | b"expiring" => true,
            b"dying" | b"succumbs" | b"heavens" | b"lifeforce" => !has(&["sleep", "spell"]),
            b"death" => follows(&["in", "to", "of"]) && !has(&["near", "close", "fear"]),
            b"collapses" | b"collapsing" | b"slumps" | b"crumbles" => !has(&SLEEPS) && !has(&IS_DOWNED),
            b"eyes" => has(&["dim", "dims", "fade", "fades", "fading", "departs"]),
            // A corpse in the room may be an earlier kill.
            b"dead" => !has(&["appears", "already", "plays", "nearly", "almost"]),
            b"still" => follows(&["goes", "going", "falls", "lies", "becoming", "grows"]),
            b"breath" | b"time" => follows(&["last", "final"]),
            b"moving" | b"movement" => follows(&["stops", "ceases"]),
            b"dissipate" | b"dissipates" => follows(&["to", "rapidly", "quickly"]),
            b"heap" | b"pile" | b"puddle" => has(&["crumples", "crumpled", "melts"]),
            b"life" | b"animation" => has(&["fades", "leaves", "depart", "departs"]),
            _ => false,
        };
        is_sign && !name.split(' ').any(|part| part.as_bytes() == bare(word))
    };
    sentence.iter().enumerate().any(tells)
}
