//! Follows a hunt from sentence to sentence, and decides whose each roll, point of damage and kill is.
//!
//! The game tells one action at a time: an announcement, its rolls, what they did, then a roundtime if the action was the
//! player's, and a prompt. So the rules are these.
//!
//! - A roll belongs to the attack that was announced before it ([`rolls`]).
//! - Damage belongs to the attack or flare that last landed, unless the words before it name another victim. An attack
//!   that missed owns none ([`damage`]).
//! - A roundtime or a prompt ends the action. A roundtime also shows that an action with no announcement was the player's.
//! - A death belongs to whoever last struck the creature ([`deaths`]).
//!
//! Whatever none of them decides stays with [`Party::Unknown`].

mod attack;
mod damage;
mod deaths;
mod foes;
mod rolls;

use std::mem;

use self::attack::{Attack, Turn};
use self::foes::Foes;
use super::grammar::cast::{Cast, Who};
use super::grammar::outcome::{Outcome, Roundtime};
use super::grammar::statement::Statement;
use super::text::{Piece, Sentences, Word, is_capitalized};
use super::{Event, Happening, Kind, Log, Party, Style, Unreadable};
use crate::gemstone::Stance;

/// How many sentences of unrelated text may part an announcement from its outcome.
const MOST_HEARD: usize = 24;

#[derive(Debug, Default)]
pub(super) struct Story {
    log: Log,
    cast: Cast,
    foes: Foes,
    stance: Option<Stance>,
    /// Whether the player's last roundtime was an attack's, which a correction then changes.
    was_attack: bool,
    action: Action,
}

/// What is known of the action that the game is telling.
#[derive(Debug, Default)]
struct Action {
    /// The sentences since the last outcome.
    heard: Vec<Statement>,
    /// What the last outcome was.
    last: Last,
    /// The attack that was last announced, which any further strike belongs to.
    turn: Option<Turn>,
    /// The attack or flare that last landed, which any further damage belongs to.
    cause: Option<Attack>,
    /// Whether the log's last roll is this action's, so that damage and a follow-up prompt may be added to it.
    has_roll: bool,
    /// Whether the player has attacked, so that the next roundtime is an attack's.
    is_yours: bool,
    /// What has no owner so far.
    unclaimed: Vec<Unclaimed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Nothing,
    /// A roll or a maneuver that succeeded.
    Hit,
    /// One that failed.
    Miss,
    /// An evade, a block, a parry or a fumble.
    Stop,
    Damage,
    /// Damage from a flare, which may dispel what it does not kill.
    FlareDamage,
}

#[derive(Clone, Copy, Debug)]
struct Unclaimed {
    entry: Entry,
    /// Whether a creature is named as the victim.
    is_on_creature: bool,
}

/// A place in [`Log::rolls`] or [`Log::events`].
#[derive(Clone, Copy, Debug)]
enum Entry {
    Roll(usize),
    Event(usize),
}

impl Story {
    /// Takes the text between two rolls.
    pub(super) fn take_prose(&mut self, prose: &[u8]) {
        let mut sentences = Sentences::new(prose);
        while let Some(piece) = sentences.next_piece() {
            match piece {
                Piece::Sentence { words, is_flare } => self.take_sentence(without_label(words), words, is_flare),
                Piece::Prompt => self.take_prompt(),
                Piece::Link(link) => self.cast.take_link(link),
                Piece::Dead(id) => self.foes.mark_dead(id),
            }
        }
    }

    /// Nothing before a broken roll may be lent to what follows it.
    pub(super) fn take_unreadable(&mut self, unreadable: Unreadable) {
        self.log.unreadable.push(unreadable);
        self.action = Action { is_yours: self.action.is_yours, ..Action::default() };
    }

    pub(super) fn finish(mut self) -> Log {
        self.take_prompt();
        self.log
    }

    /// `words` is the end of `whole`, without any label that a front end put before it.
    fn take_sentence(&mut self, words: &[Word], whole: &[Word], is_flare: bool) {
        if is_speech(whole) {
            return;
        }
        match Outcome::read(whole) {
            Some(Outcome::Damage(damage)) => self.take_damage(damage, words, is_flare),
            Some(Outcome::Maneuver(maneuver)) => self.take_maneuver(maneuver),
            Some(Outcome::Fumble) => self.take_fumble(),
            Some(Outcome::Stopped(stopped)) if !is_flare => self.take_stop(stopped, words),
            Some(Outcome::Roundtime(roundtime)) => self.take_roundtime(roundtime),
            Some(Outcome::Stance(stance)) => self.stance = Some(stance),
            Some(Outcome::FollowUp(strike)) => {
                let roll = self.log.rolls.last_mut().filter(|roll| roll.numbers.kind == Kind::Unarmed);
                if let Some(roll) = roll.filter(|_| self.action.has_roll) {
                    roll.prompt = Some(strike);
                }
            }
            Some(Outcome::Verdict) => {}
            Some(Outcome::Stopped(_)) | None => self.take_statement(words, is_flare),
        }
    }

    fn take_statement(&mut self, words: &[Word], is_flare: bool) {
        if words.len() < 2 {
            return;
        }
        let statement = Statement::read(words, is_flare, &self.cast);
        self.settle_victim(&statement);
        if statement.doer == Who::You && !is_flare {
            // The roundtime that follows will be this deed's.
            self.action.unclaimed.clear();
        }
        let is_death = self.take_death(words, &statement);
        self.hear(if is_death { Statement::default() } else { statement });
    }

    fn hear(&mut self, statement: Statement) {
        if self.action.heard.len() == MOST_HEARD {
            self.action.heard.remove(0);
        }
        self.action.heard.push(statement);
    }

    /// Only an attack's roundtime counts: not that of searching, or of a spell on oneself.
    fn take_roundtime(&mut self, Roundtime { seconds, is_spell, is_correction }: Roundtime) {
        self.claim(is_spell);
        let last_roll = self.log.rolls.last_mut().filter(|_| is_spell && self.action.has_roll);
        if let Some(roll) = last_roll.filter(|roll| roll.exchange.party == Party::You) {
            roll.exchange.style.get_or_insert(Style::Bolt);
        }
        let is_attack = self.action.is_yours;
        if is_attack {
            let foe = self.foes.last_target();
            self.log.events.push(Event { party: Party::You, foe, what: Happening::Roundtime(seconds) });
        } else if let Some(Event { what: Happening::Roundtime(last), .. }) = self.log.events.last_mut()
            && is_correction
            && self.was_attack
        {
            *last = seconds;
        }
        self.was_attack = is_attack;
        self.end_action();
    }

    /// Only the one who acted sees a roundtime. A creature's maneuver may cost the player one too, but never a spell's.
    fn claim(&mut self, is_spell: bool) {
        for Unclaimed { entry, is_on_creature } in mem::take(&mut self.action.unclaimed) {
            if is_spell || is_on_creature {
                self.assign(entry, Party::You);
                self.action.is_yours = true;
            }
        }
    }

    fn assign(&mut self, entry: Entry, party: Party) {
        let foe = match entry {
            Entry::Roll(index) => {
                let exchange = &mut self.log.rolls[index].exchange;
                exchange.party = party;
                if party == Party::AtYou {
                    exchange.target = Some("you".into());
                }
                exchange.target.as_ref()
            }
            Entry::Event(index) => {
                self.log.events[index].party = party;
                self.log.events[index].foe.as_ref()
            }
        };
        if let Some(foe) = foe.filter(|_| party == Party::You) {
            self.foes.claim(foe);
        }
    }

    fn take_prompt(&mut self) {
        self.take_dead_marks();
        self.end_action();
    }

    fn end_action(&mut self) {
        let mut heard = mem::take(&mut self.action.heard);
        heard.clear();
        self.action = Action { heard, ..Action::default() };
        self.foes.end_action();
    }

    /// Writes down an outcome of this attack, and starts to listen for the next.
    fn record(&mut self, attack: &Attack, what: Happening, last: Last) {
        self.log.events.push(Event { party: attack.party(), foe: attack.foe.clone(), what });
        self.conclude(attack, Entry::Event(self.log.events.len() - 1), last);
    }

    fn conclude(&mut self, attack: &Attack, entry: Entry, last: Last) {
        match attack.party() {
            Party::Unknown if attack.dealer == Who::Unknown => {
                self.action.unclaimed.push(Unclaimed { entry, is_on_creature: attack.victim == Who::Creature });
            }
            _ => self.action.unclaimed.clear(),
        }
        let is_landed = !matches!(last, Last::Miss | Last::Stop);
        match (&attack.foe, attack.victim) {
            (Some(foe), Who::Player) => self.cast.meet(Who::Player, foe),
            (Some(foe), Who::Creature) => self.cast.meet(Who::Creature, foe),
            (Some(foe), Who::You) if attack.dealer != Who::Unknown => self.cast.meet(attack.dealer, foe),
            _ => {}
        }
        if let Some(foe) = attack.foe.as_ref().filter(|_| attack.victim != Who::You) {
            let is_new_blow = !matches!(last, Last::Damage | Last::FlareDamage);
            self.foes.attack(foe, attack.party(), is_new_blow);
            if is_landed {
                self.foes.strike(foe, attack.party(), self.cast.id(foe), is_new_blow);
            }
        }
        self.action.cause = is_landed.then(|| attack.clone());
        self.action.heard.clear();
        self.action.last = last;
    }
}

/// Without a leading "Also here:" or what is left of a timestamp in an odd format.
fn without_label<'a, 'words>(words: &'words [Word<'a>]) -> &'words [Word<'a>] {
    let Some(label) = words.iter().rposition(|word| word.ends_with(b":")) else { return words };
    let rest = &words[label + 1..];
    &rest[rest.iter().position(|word| is_capitalized(word)).unwrap_or(rest.len())..]
}

/// Speech that has lost its quote marks, or was wrapped, is still there after the markup pass.
fn is_speech(sentence: &[Word]) -> bool {
    let speaks = |word: &Word| {
        matches!(*word, b"say," | b"says," | b"ask," | b"asks," | b"exclaim," | b"exclaims," | b"whispers,")
    };
    sentence.iter().any(speaks)
}
