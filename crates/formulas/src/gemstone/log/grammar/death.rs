//! Sentences that tell of a death. Each species dies in its own words, and criticals speak of death too.

use crate::gemstone::log::text::{Word, bare, has_word};

/// Why a creature may collapse and live.
const SLEEPS: [&str; 5] = ["asleep", "sleep", "slumber", "unconscious", "stunned"];
const IS_DOWNED: [&str; 7] = ["pain", "wounded", "cradles", "grasping", "leg", "knee", "knees"];

/// How surely a sentence tells of a death, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// "The deep blue glow leaves an orc." All of a creature's spells end with it, but one may also run out.
    SpellEnds,
    /// "The orc crumbles." An old corpse does that too.
    Likely,
    /// "The orc dies."
    Plain,
}

/// The surest sign in a sentence. Words of the creature's `name` say nothing: a death dirge lives.
pub(crate) fn sign(sentence: &[Word], name: &str) -> Option<Sign> {
    let is_in_name = |word: Word| name.split(' ').any(|part| part.as_bytes() == bare(word));
    (0..sentence.len()).filter_map(|at| sign_at(sentence, at).filter(|_| !is_in_name(sentence[at]))).max()
}

fn sign_at(sentence: &[Word], at: usize) -> Option<Sign> {
    let has = |wanted: &[&str]| wanted.iter().any(|wanted| has_word(sentence, wanted.as_bytes()));
    let before = &sentence[at.saturating_sub(2)..at];
    let follows = |wanted: &[&str]| wanted.iter().any(|wanted| has_word(before, wanted.as_bytes()));
    let (sign, holds) = match bare(sentence[at]) {
        b"dies" | b"expires" | b"expiring" => (Sign::Plain, true),
        b"still" if follows(&["goes", "going"]) => (Sign::Plain, true),
        b"still" => (Sign::Likely, follows(&["falls", "lies", "becoming", "grows"])),
        b"lifeless" | b"lifelessly" | b"motionless" | b"throes" => (Sign::Likely, true),
        b"dying" | b"succumbs" | b"heavens" | b"lifeforce" => (Sign::Likely, !has(&["sleep", "spell"])),
        b"death" => {
            let is_near = has(&["near", "close", "fear"]);
            (Sign::Likely, follows(&["in", "to", "of", "but", "as", "terrible", "final"]) && !is_near)
        }
        b"collapses" | b"collapsing" | b"slumps" | b"crumbles" => (Sign::Likely, !has(&SLEEPS) && !has(&IS_DOWNED)),
        b"eyes" => (Sign::Likely, has(&["dim", "dims", "fade", "fades", "fading", "departs"])),
        // A corpse in the room may be an earlier kill.
        b"dead" => (Sign::Likely, !has(&["appears", "already", "plays", "nearly", "almost"])),
        b"breath" | b"time" => (Sign::Likely, follows(&["last", "final"])),
        b"moving" | b"movement" => (Sign::Likely, follows(&["stops", "ceases"])),
        b"dissipate" | b"dissipates" => (Sign::Likely, follows(&["to", "rapidly", "quickly"])),
        b"heap" | b"pile" | b"puddle" => (Sign::Likely, has(&["crumples", "crumpled", "melts"])),
        b"life" | b"animation" | b"animating" => {
            (Sign::Likely, has(&["fades", "leaves", "depart", "departs", "disperses"]))
        }
        b"glow" | b"aura" | b"look" | b"light" | b"force" | b"nimbus" | b"luminescence" => {
            let ends = |word: &Word| matches!(bare(word), b"leaves" | b"fades" | b"disappears" | b"away");
            (Sign::SpellEnds, sentence[at + 1..].iter().take(2).any(ends))
        }
        _ => return None,
    };
    holds.then_some(sign)
}
