//! Follows a hunt through the text between its rolls, and writes down its events.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::exchange::REACH;
use super::words::{Word, bare, ends_sentence, has_word, is_own, words};
use super::{Event, Exchange, Happening, Kind, Log, Party, Roll, names, outcome};
use crate::gemstone::unarmed::Tier;

/// How many sentences somebody else's attack lasts. The player's own lasts until its roundtime.
const TURN_SENTENCES: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Narrator {
    /// Whose attack is being told.
    turn: Party,
    /// Whether that is the attack of the log's last roll.
    is_rolled: bool,
    /// Sentences since the last roll or event.
    quiet: usize,
    /// Whether the player has attacked since their last roundtime.
    owes_roundtime: bool,
    /// Whether their last roundtime was an attack's.
    was_attack: bool,
    /// Whether anybody else fights beside the player.
    has_company: bool,
    foe: Foe,
    /// How many kills of each noun the player has not searched yet.
    corpses: BTreeMap<String, usize>,
}

/// The creature that the player last aimed at. Two of one name cannot be told apart.
#[derive(Debug, Default)]
struct Foe {
    name: Option<Arc<str>>,
    tier: Option<Tier>,
    /// Whether the player was the last to hurt it.
    is_hurt: bool,
    /// Whether the attack being told has killed it. A critical and the death itself may both say so.
    is_slain: bool,
}

impl Narrator {
    /// `follows_roll` if `prose` starts at the log's last roll.
    pub(super) fn read(&mut self, prose: &[u8], follows_roll: bool, log: &mut Log) {
        self.begin(Party::Unknown, None);
        if let Some(roll) = log.rolls.last().filter(|_| follows_roll)
            && self.take_roll(roll)
        {
            self.record(Party::You, Happening::TierUp, log);
        }
        // The words since the last event, and where among them the sentence being read starts.
        let (mut heard, mut start) = (Vec::with_capacity(64), 0);
        for word in words(prose) {
            heard.push(word);
            if !ends_sentence(word) && heard.len() - start < REACH {
                continue;
            }
            let (before, sentence) = heard.split_at(start);
            let sentence = &sentence[sentence.iter().rposition(|word| *word == b"You").unwrap_or(0)..];
            if !outcome::is_speech(sentence) && self.take_sentence(before, sentence, log) {
                heard.clear();
                self.quiet = 0;
            } else if word.ends_with(b"...") {
                heard.truncate(start);
            } else {
                heard.drain(..if start > REACH { start } else { 0 });
                self.quiet += 1;
            }
            start = heard.len();
        }
    }

    /// Says whether it is at a higher tier than the last.
    fn take_roll(&mut self, Roll { exchange, numbers, .. }: &Roll) -> bool {
        self.begin(exchange.party, exchange.target.as_deref());
        self.is_rolled = true;
        if exchange.party != Party::You {
            let hits_foe = exchange.party == Party::Others && numbers.hit() && self.is_foe(exchange.target.as_deref());
            self.foe.is_hurt &= !hits_foe;
            return false;
        }
        self.owes_roundtime = true;
        self.foe.is_hurt |= numbers.hit();
        let before = self.foe.tier;
        self.foe.tier = exchange.tier.or(before);
        before.is_some() && self.foe.tier > before
    }

    fn begin(&mut self, party: Party, target: Option<&str>) {
        (self.turn, self.is_rolled, self.quiet, self.foe.is_slain) = (party, false, 0, false);
        self.has_company |= party == Party::Others;
        if party == Party::You && target.is_some() && !self.is_foe(target) {
            self.foe = Foe { name: target.map(Arc::from), ..Foe::default() };
        }
    }

    fn is_foe(&self, name: Option<&str>) -> bool {
        self.foe.name.as_deref() == name
    }

    /// Says whether the sentence told an event.
    fn take_sentence(&mut self, before: &[Word], sentence: &[Word], log: &mut Log) -> bool {
        if let Some(amount) = outcome::damage(sentence) {
            self.take_damage(amount, before, sentence, log);
            // "… for 30 points of damage, and it dies!"
            self.take_death(sentence, log);
        } else if let Some(seconds) = outcome::roundtime(sentence) {
            self.take_roundtime(seconds, has_word(sentence, b"changed"), log);
        } else if let Some(strike) = outcome::prompt(sentence) {
            let is_unarmed = |roll: &&mut Roll| self.is_rolled && roll.numbers.kind == Kind::Unarmed;
            log.rolls.last_mut().filter(is_unarmed).into_iter().for_each(|roll| roll.prompt = Some(strike));
        } else if let Some(what) = unrolled(sentence) {
            match Exchange::announced(before) {
                _ if matches!(what, Happening::Stopped(_)) && is_own(sentence) => self.begin(Party::AtYou, None),
                Some(exchange) => self.begin(exchange.party, exchange.target.as_deref()),
                None if self.turn == Party::You || has_word(sentence, b"your") => self.begin(Party::You, None),
                None => self.begin(Party::Unknown, None),
            }
            self.owes_roundtime |= self.turn == Party::You;
            self.record(self.turn, what, log);
        } else if let [b"You", b"search", searched @ ..] = sentence {
            self.take_search(searched, log);
        } else {
            return self.take_death(sentence, log);
        }
        true
    }

    fn take_damage(&mut self, amount: i32, before: &[Word], sentence: &[Word], log: &mut Log) {
        let is_the_blow = self.is_rolled && sentence.windows(2).any(|pair| matches!(pair, [b"hit" | b"hits", b"for"]));
        let party = if is_the_blow { self.turn } else { self.dealer(before, sentence) };
        let is_spell = |roll: &&mut Roll| roll.numbers.kind == Kind::Warding && roll.numbers.hit();
        if let Some(roll) = log.rolls.last_mut().filter(is_spell).filter(|_| self.is_rolled && party == self.turn) {
            roll.damage = Some(roll.damage.unwrap_or(0).saturating_add(amount));
        }
        self.foe.is_hurt |= party == Party::You && !self.foe.is_slain;
        self.record(party, Happening::Damage(amount), log);
    }

    /// Whose attack some damage belongs to, where no roll says: a flare's, a maneuver's or a lingering spell's.
    fn dealer(&mut self, before: &[Word], sentence: &[Word]) -> Party {
        let last = before.split_inclusive(|word| ends_sentence(word)).next_back().unwrap_or_default();
        // A bare amount belongs to the sentence before it.
        let cause = if sentence.len() > 5 { sentence } else { last };
        if has_word(cause, b"Your") && has_word(cause, b"flares") {
            return Party::You;
        }
        let announced = Exchange::announced(before).filter(|exchange| match exchange.party {
            // The player's own flare may be worded like somebody's attack.
            Party::Others => self.turn != Party::You,
            party => party != self.turn,
        });
        if let Some(exchange) = announced {
            self.begin(exchange.party, exchange.target.as_deref());
            self.owes_roundtime |= self.turn == Party::You;
        }
        let is_open = self.turn == Party::You || self.turn != Party::Unknown && self.quiet <= TURN_SENTENCES;
        let hurts_player = cause.iter().any(|word| matches!(bare(word), b"you" | b"You" | b"your" | b"Your"));
        match self.turn {
            Party::You | Party::Others if is_open => self.turn,
            _ if hurts_player => {
                self.turn = Party::AtYou;
                Party::AtYou
            }
            _ if self.names_foe(cause) && !self.has_company && !(is_open && self.is_rolled && self.quiet <= 2) => {
                Party::You
            }
            turn if is_open => turn,
            _ => Party::Unknown,
        }
    }

    fn names_foe(&self, sentence: &[Word]) -> bool {
        let Some(noun) = self.foe.name.as_deref().map(names::noun) else { return false };
        sentence.iter().any(|word| matches!(bare(word).strip_prefix(noun.as_bytes()), Some(b"" | b"'s" | b"'")))
    }

    fn take_death(&mut self, sentence: &[Word], log: &mut Log) -> bool {
        if !(self.foe.is_hurt || self.foe.is_slain)
            || !outcome::tells_of_death(sentence, self.foe.name.as_deref().unwrap_or_default())
        {
            return false;
        }
        // An old corpse that crumbles away reads much like a death, so between attacks only the plainest word counts.
        let was_just_hurt =
            matches!(log.events.last(), Some(Event { party: Party::You, what: Happening::Damage(_), .. }));
        if self.turn != Party::You && !was_just_hurt && !has_word(sentence, b"dies") {
            return false;
        }
        if !self.names_foe(sentence) {
            // An area attack kills what it never aimed at.
            let Some(name) = names::listed_in(sentence).filter(|_| self.turn == Party::You) else { return false };
            self.foe = Foe { name: Some(name.into()), ..Foe::default() };
        }
        if !self.foe.is_slain {
            self.record_kill(log);
            let noun = names::noun(self.foe.name.as_deref().unwrap_or_default());
            *self.corpses.entry(noun.to_owned()).or_default() += 1;
        }
        true
    }

    /// Only the dead can be searched, so a search tells of a kill whose words were not understood.
    fn take_search(&mut self, searched: &[Word], log: &mut Log) {
        let noun = String::from_utf8_lossy(searched.last().map(|word| bare(word)).unwrap_or_default());
        if let Some(corpses) = self.corpses.get_mut(&*noun).filter(|corpses| **corpses > 0) {
            *corpses -= 1;
        } else if self.foe.is_hurt && self.names_foe(searched) {
            self.record_kill(log);
        }
    }

    fn record_kill(&mut self, log: &mut Log) {
        self.record(Party::You, Happening::Kill, log);
        if let Some(roll) = log.rolls.last_mut().filter(|roll| roll.exchange.party == Party::You && roll.numbers.hit())
        {
            roll.killed = true;
        }
        self.foe = Foe { name: self.foe.name.take(), is_slain: true, ..Foe::default() };
    }

    /// Only an attack's roundtime counts: not that of searching, or of a spell on oneself.
    fn take_roundtime(&mut self, seconds: i32, is_correction: bool, log: &mut Log) {
        if self.owes_roundtime {
            self.record(Party::You, Happening::Roundtime(seconds), log);
        } else if let Some(Event { what: Happening::Roundtime(last), .. }) = log.events.last_mut()
            && is_correction
            && self.was_attack
        {
            *last = seconds;
        }
        self.was_attack = std::mem::take(&mut self.owes_roundtime);
        self.begin(Party::Unknown, None);
    }

    fn record(&self, party: Party, what: Happening, log: &mut Log) {
        log.events.push(Event { party, foe: self.foe.name.clone().filter(|_| party == Party::You), what });
    }
}

/// An outcome that takes the place of one of the three rolls.
fn unrolled(sentence: &[Word]) -> Option<Happening> {
    let fumble = outcome::is_fumble(sentence).then_some(Happening::Fumble);
    fumble
        .or_else(|| outcome::maneuver(sentence).map(Happening::Maneuver))
        .or_else(|| outcome::stop(sentence).map(Happening::Stopped))
}
