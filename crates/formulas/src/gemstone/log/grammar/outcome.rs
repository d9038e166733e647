//! Sentences that tell how an attack went, or what it cost.

use super::cast::is_verb;
use crate::Named;
use crate::gemstone::Stance;
use crate::gemstone::log::text::{Cursor, Word, bare, exclaims, has_word};
use crate::gemstone::log::{Maneuver, Stop};
use crate::gemstone::unarmed::Strike;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    Damage(Damage),
    Maneuver(Maneuver),
    /// "d100 == 1 FUMBLE!"
    Fumble,
    Stopped(Stopped),
    /// "Warded off!", "A clean miss.": nothing that the roll has not said.
    Verdict,
    /// "Strike leaves foe vulnerable to a followup kick attack!"
    FollowUp(Strike),
    Roundtime(Roundtime),
    /// "You are now in a guarded stance."
    Stance(Stance),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Damage {
    pub(crate) amount: i32,
    /// In "... and hit for 5 points of damage!", the verb. It is "hits" for anybody else's weapon.
    pub(crate) blow: Option<Blow>,
    /// Whether the sentence says more than the amount.
    pub(crate) has_own_words: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blow {
    Hit,
    Hits,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped {
    pub(crate) how: Stop,
    pub(crate) is_by_you: bool,
    /// "You duck aside!" stops an attack only if one is under way. "You evade the attack!" says that one was.
    pub(crate) needs_attack: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Roundtime {
    pub(crate) seconds: i32,
    /// "Cast Roundtime" or "Sing Roundtime", which only the caster sees.
    pub(crate) is_spell: bool,
    /// "Roundtime changed to 1 second."
    pub(crate) is_correction: bool,
}

impl Outcome {
    pub(crate) fn read(words: &[Word]) -> Option<Self> {
        match words {
            [.., b"1", b"FUMBLE!"] => Some(Self::Fumble),
            [b"Warded", b"off!"] | [b"Warding", b"failed!"] | [b"A", _, b"miss." | b"miss!"] => Some(Self::Verdict),
            [.., b"followup", strike, b"attack!"] => {
                Strike::ALL.iter().copied().find(|known| known.id().as_bytes() == *strike).map(Self::FollowUp)
            }
            [b"You", b"are", .., b"a" | b"an", stance, b"stance."] => {
                // The game says "an advanced stance".
                Stance::ALL.iter().copied().find(|known| stance.starts_with(known.id().as_bytes())).map(Self::Stance)
            }
            _ => words.iter().enumerate().find_map(|(at, word)| match bare(word) {
                b"damage" => damage(&words[..at]).map(Self::Damage),
                b"Roundtime" | b"Roundtime:" => roundtime(words, at).map(Self::Roundtime),
                b"result:" => maneuver(&words[at + 1..]).map(Self::Maneuver),
                _ => None,
            }),
        }
        .or_else(|| stopped(words).map(Self::Stopped))
    }
}

/// The words before "damage" in "... 5 points of damage!", "… for 1 point of damage!" or "… for 12 damage!"
fn damage(words: &[Word]) -> Option<Damage> {
    let (lead, amount) = match words {
        [lead @ .., amount, b"point" | b"points", b"of"] => (lead, amount),
        [.., b"for", amount] => (&words[..words.len() - 1], amount),
        _ => return None,
    };
    let amount = Cursor::new(amount.strip_prefix(b"...").unwrap_or(amount), 0).number().filter(|it| *it >= 0)?;
    let blow = match lead {
        [.., and, b"hit", b"for"] if and.ends_with(b"and") => Some(Blow::Hit),
        [.., and, b"hits", b"for"] if and.ends_with(b"and") => Some(Blow::Hits),
        _ => None,
    };
    Some(Damage { amount, blow, has_own_words: blow.is_none() && !matches!(lead, [] | [b"hits", b"for"]) })
}

fn roundtime(words: &[Word], at: usize) -> Option<Roundtime> {
    let seconds = words[at + 1..].iter().take(3).find_map(|word| Cursor::new(word, 0).number())?;
    let is_spell = matches!(words[..at], [.., b"Cast" | b"Sing"]);
    (seconds >= 0).then_some(Roundtime { seconds, is_spell, is_correction: has_word(words, b"changed") })
}

/// What follows "result:" in "[SMR result: 120 (Open d100: 80, Bonus: 5)]", or in the old
/// "[Roll result: 120 (open d100: 80) Penalties: 5]".
fn maneuver(words: &[Word]) -> Option<Maneuver> {
    let text = words.join(&b' ');
    let mut text = Cursor::new(&text, 0);
    let result = text.number()?;
    let die = text.eat("(open d100:").then(|| text.number())??;
    let mut shown = 0;
    for (label, sign) in [("Bonus:", 1), ("Penalty:", -1), ("Penalties:", -1)] {
        text.eat(")");
        text.eat(",");
        shown += if text.eat(label) { sign * i64::from(text.number()?) } else { 0 };
    }
    Some(Maneuver { result, die, shown: shown.try_into().ok()? })
}

/// "You evade the attack by inches!", "The orc blocks the bolt with its shield!", "…, but you jump aside!"
fn stopped(sentence: &[Word]) -> Option<Stopped> {
    let clause = &sentence[sentence.iter().rposition(|word| *word == b"but").map_or(0, |but| but + 1)..];
    let (at, how) = (0..clause.len()).find_map(|at| Some((at, stopping_verb(&clause[at..])?)))?;
    let (lead, verb) = (&clause[..at], bare(clause[at]));
    let fails = |word: &Word| {
        matches!(*word, b"fail" | b"fails" | b"unable" | b"cannot" | b"not" | b"partially" | b"some" | b"part")
            || matches!(*word, b"try" | b"tries" | b"attempt" | b"attempts" | b"effort" if !lead.contains(&b"With".as_slice()))
    };
    // An attack that is turned back on its maker was stopped in the sentence before.
    let is_turned_back = clause.windows(2).any(|pair| matches!(pair, [b"back", b"at"]));
    if clause.iter().any(fails) || is_turned_back {
        return None;
    }
    // A barrier shares verbs with a block, but is itself the subject: "The bark on you deflects the attack!"
    let surrounds = |word: &Word| matches!(*word, b"around" | b"surrounding" | b"shrouding" | b"barrier");
    let is_on_somebody = lead.windows(2).any(|pair| matches!(pair, [b"on", b"you" | b"a" | b"an"]));
    let is_barrier = how == Stop::Barrier || is_verb(verb) && (lead.iter().any(surrounds) || is_on_somebody);
    let is_attack = |word: &Word| {
        matches!(bare(word), b"attack" | b"missile" | b"bolt" | b"blow" | b"strike" | b"swing" | b"spell" | b"assault")
    };
    let is_plain_dodge = matches!(verb, b"dodge" | b"evade") && exclaims(clause);
    let needs_attack = !(is_plain_dodge || clause.iter().any(is_attack));
    // Armor and auras absorb damage all the time.
    if is_barrier && needs_attack {
        return None;
    }
    let is_by_you = match clause[at..] {
        [b"deflected", b"by", whose, ..] => whose == b"your",
        _ => lead.iter().any(|word| matches!(bare(word), b"you" | b"You")) && (is_barrier || !is_verb(verb)),
    };
    Some(Stopped { how: if is_barrier { Stop::Barrier } else { how }, is_by_you, needs_attack })
}

/// How an attack is stopped by the verb that these words start with.
fn stopping_verb(words: &[Word]) -> Option<Stop> {
    let word = bare(words[0]);
    let next = |at: usize| words.get(at).map_or(b"".as_slice(), |word| bare(word));
    match word.strip_suffix(b"s").unwrap_or(word) {
        b"evade" | b"dodge" | b"avoid" | b"avoiding" | b"outmaneuver" | b"sidestep" => Some(Stop::Evade),
        b"jump" | b"leap" | b"duck" | b"roll" | b"twist" | b"step" | b"bound" | b"spring" | b"dive" => {
            let is_away = matches!(
                (next(1), next(2), next(4)),
                (b"aside" | b"clear", ..) | (b"to", b"safety", _) | (b"out", _, b"way")
            );
            is_away.then_some(Stop::Evade)
        }
        b"pas" | b"passe" => (next(1) == b"harmlessly").then_some(Stop::Evade),
        b"block" | b"deflect" | b"interpose" => Some(Stop::Block),
        b"parry" | b"parrie" | b"fend" => Some(Stop::Parry),
        b"beat" => (next(1) == b"back").then_some(Stop::Parry),
        b"absorb" | b"intercept" | b"deflected" => Some(Stop::Barrier),
        _ => None,
    }
}
