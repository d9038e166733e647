//! Whose a roll is, or an outcome that takes the place of one.

use super::attack::Attack;
use super::{Entry, Last, Story};
use crate::gemstone::log::grammar::cast::Who;
use crate::gemstone::log::grammar::outcome::Stopped;
use crate::gemstone::log::grammar::statement::{Shape, Statement};
use crate::gemstone::log::text::Word;
use crate::gemstone::log::{Event, Exchange, Happening, Kind, Maneuver, Numbers, Party, Roll, Style};
use crate::gemstone::roll::endroll::TO_BEAT;

/// How many rolls back an unannounced one is matched by its AS, UAF or CS.
const RECENT_ROLLS: usize = 32;

impl Story {
    pub(crate) fn take_roll(&mut self, line: usize, numbers: Numbers) {
        let tier = self.action.heard.iter().rev().find_map(|it| it.tier).filter(|_| numbers.kind == Kind::Unarmed);
        let (attack, exchange) = match self.flare_rolling(&numbers) {
            Some(flare) => (flare, Exchange::default()),
            None => self.roller(&numbers),
        };
        let style = match numbers.kind {
            Kind::Unarmed => Some(Style::Unarmed),
            Kind::Weapon => exchange.style,
            Kind::Warding => Some(Style::Warding),
        };
        let party = attack.party();
        let target = if party == Party::AtYou { Some("you".into()) } else { attack.foe.clone() };
        let exchange = Exchange { party, style, target, tier: tier.filter(|_| party == Party::You), ..exchange };
        if let (Some(foe), Some(tier)) = (&attack.foe, exchange.tier)
            && self.foes.is_tier_up(foe, tier)
        {
            self.log.events.push(Event { party, foe: attack.foe.clone(), what: Happening::TierUp });
        }
        let stance = self.stance;
        self.log.rolls.push(Roll { line, numbers, exchange, damage: None, prompt: None, stance, killed: false });
        self.conclude(
            &attack,
            Entry::Roll(self.log.rolls.len() - 1),
            if numbers.hit() { Last::Hit } else { Last::Miss },
        );
        self.action.has_roll = true;
    }

    pub(super) fn take_maneuver(&mut self, maneuver: Maneuver) {
        let attack = self.unrolled_attack();
        let last = if i64::from(maneuver.result) > TO_BEAT { Last::Hit } else { Last::Miss };
        self.record(&attack, Happening::Maneuver(maneuver), last);
    }

    pub(super) fn take_fumble(&mut self) {
        let attack = self.unrolled_attack();
        self.record(&attack, Happening::Fumble, Last::Stop);
    }

    pub(super) fn take_stop(&mut self, Stopped { how, is_by_you, needs_attack }: Stopped, words: &[Word]) {
        let statement = Statement::read(words, false, &self.cast);
        let is_new_attack = statement.is_attack() && statement.struck == Who::You;
        let is_announced = is_new_attack || self.action.heard.iter().any(|it| it.is_attack() || is_own_deed(it));
        if !is_announced && self.action.last == Last::Miss {
            // This only says how the roll before it missed.
            if is_by_you {
                self.settle_on_you();
            }
            return;
        }
        if !is_announced && needs_attack {
            return self.take_statement(words, false);
        }
        let is_against_you = statement.doer == Who::You || words.contains(&b"your".as_slice());
        let announced = self.unrolled_attack();
        let attack = match announced.party() {
            Party::AtYou if is_by_you => announced,
            _ if is_by_you || is_new_attack => self.begin(Statement { struck: Who::You, ..Statement::default() }),
            Party::You | Party::Others => announced,
            // A spell or a partner may stop what was aimed at the player.
            Party::AtYou if is_announced && !is_against_you => announced,
            _ if is_against_you => self.begin(Statement { doer: Who::You, struck: Who::Creature, ..statement }),
            _ => Attack { dealer: Who::Unknown, ..self.attack_in(&statement) },
        };
        self.answer_turn();
        self.record(&attack, Happening::Stopped(how), Last::Stop);
    }

    /// The attack behind a roll, and what its announcement adds.
    fn roller(&mut self, numbers: &Numbers) -> (Attack, Exchange) {
        let is_announced = self.announcement_of(numbers).map(|it| self.begin(it)).is_some();
        if !is_announced && !self.continues_turn(numbers) {
            let statement = self.unannounced(numbers);
            self.begin(statement);
        }
        let named = self.action.heard.last().filter(|it| it.struck == Who::Creature && it.shape != Shape::Flare);
        let named = named.map(|it| self.attack_in(it).foe);
        let Some(turn) = &mut self.action.turn else { return Default::default() };
        let is_further = turn.is_answered && turn.rolled.is_none_or(|last| last.kind == numbers.kind);
        if turn.attack.victim != Who::You {
            // An area spell names each victim in a sentence of its own, or not at all.
            let is_next_victim = numbers.kind == Kind::Warding && is_further;
            match named {
                Some(foe) if turn.attack.foe.is_none() || is_next_victim => {
                    (turn.attack.victim, turn.attack.foe) = (Who::Creature, foe);
                }
                _ if is_next_victim => turn.attack.foe = None,
                _ => {}
            }
        }
        let verb = turn.announcement.verb.filter(|verb| verb.fits(numbers.kind));
        // A further strike may be the other hand's.
        let weapon = turn.announcement.weapon.clone().filter(|_| verb.is_some() && !is_further);
        let exchange = Exchange {
            attack: verb.map(|verb| verb.name),
            style: turn.announcement.style,
            weapon,
            ..Exchange::default()
        };
        (turn.rolled, turn.is_answered) = (Some(*numbers), true);

        (turn.attack.clone(), exchange)
    }

    /// The sentence since the last outcome that announces this roll.
    fn announcement_of(&self, numbers: &Numbers) -> Option<Statement> {
        let (kind, heard) = (numbers.kind, &self.action.heard);
        let has_verb = |it: &&Statement| {
            let is_aimed = matches!(it.shape, Shape::Aimed | Shape::OwnDeed);
            is_aimed && it.verb.is_some_and(|verb| verb.fits(kind))
        };
        let is_attack = |it: &&Statement| {
            (it.is_attack() || it.shape == Shape::AimedByStranger) && (it.exclaims || kind == Kind::Warding)
        };
        // Only the player is told their positioning.
        if let Some(positioned) = heard.iter().rfind(|it| it.tier.is_some()).filter(|_| kind == Kind::Unarmed) {
            return heard.iter().filter(has_verb).rfind(|it| it.doer == Who::You).or(Some(positioned)).cloned();
        }
        let found = match heard.iter().rposition(|it| has_verb(&it)) {
            // Theirs got no roll if the player has attacked since. A spell reads too much like a glance to tell.
            Some(at) if heard[at].doer != Who::You && kind != Kind::Warding => {
                heard[at..].iter().filter(is_attack).rfind(|it| it.doer == Who::You).or(Some(&heard[at]))
            }
            Some(at) => Some(&heard[at]),
            // What a spell does between two of its rolls is often worded like an attack.
            None if self.repeats_turn(numbers) => heard.iter().filter(is_attack).rfind(|it| it.doer != Who::Unknown),
            None => {
                let mut attacks = heard.iter().filter(is_attack);
                let by_somebody = attacks.clone().rfind(|it| it.doer != Who::Unknown);
                by_somebody.or_else(|| attacks.next_back()).or(heard.last().filter(|it| is_own_deed(it)))
            }
        };
        found.map(|it| Statement { doer: doer_of_roll(it), ..it.clone() })
    }

    /// Whether the roll has the AS, UAF or CS of the turn's last.
    fn repeats_turn(&self, numbers: &Numbers) -> bool {
        let last = self.action.turn.as_ref().and_then(|turn| turn.rolled);
        last.is_some_and(|last| (last.kind, last.attack) == (numbers.kind, numbers.attack))
    }

    /// Whether a roll with no announcement is a further strike of the last attack.
    fn continues_turn(&self, numbers: &Numbers) -> bool {
        let Some(turn) = &self.action.turn else { return false };
        let is_yours = turn.attack.dealer == Who::You;
        if self.repeats_turn(numbers) || !turn.is_answered {
            return true;
        }
        if !is_yours && self.has_your_strength(numbers) {
            return false;
        }
        let turns_elsewhere =
            self.action.heard.last().is_some_and(|it| {
                it.shape == Shape::Aimed && (it.struck == Who::You) != (turn.attack.victim == Who::You)
            });
        let is_same_kind = turn.rolled.is_none_or(|last| last.kind == numbers.kind);
        !turns_elsewhere && (is_yours || is_same_kind && numbers.kind != Kind::Warding)
    }

    /// What little is known of a roll that nothing announces.
    fn unannounced(&self, numbers: &Numbers) -> Statement {
        let is_yours = self.has_your_strength(numbers);
        match self.action.heard.last() {
            Some(it) if it.struck == Who::You && !is_yours => it.clone(),
            Some(it) if it.struck == Who::Creature => {
                Statement { doer: if is_yours { Who::You } else { Who::Unknown }, ..it.clone() }
            }
            _ if is_yours => Statement { doer: Who::You, struck: Who::Creature, ..Statement::default() },
            _ => Statement::default(),
        }
    }

    /// Whether the latest roll with this AS, UAF or CS was the player's.
    ///
    /// A hit shows whose it is by its grammar. Without this, misses alone would go astray, and the player would look lucky.
    fn has_your_strength(&self, numbers: &Numbers) -> bool {
        let is_alike = |roll: &&Roll| (roll.numbers.kind, roll.numbers.attack) == (numbers.kind, numbers.attack);
        self.log.rolls.iter().rev().take(RECENT_ROLLS).find(is_alike).is_some_and(|it| it.exchange.party == Party::You)
    }

    /// The attack of a flare that casts a spell of its own, in somebody else's turn.
    fn flare_rolling(&self, numbers: &Numbers) -> Option<Attack> {
        let flare = self.action.heard.last().filter(|it| it.shape == Shape::Flare && numbers.kind == Kind::Warding)?;
        let is_announced = self.action.heard.iter().any(Statement::is_attack);
        (!is_announced).then(|| self.flare(flare))
    }

    /// The attack behind a maneuver, a fumble or a stop, none of which says what kind of attack it was.
    fn unrolled_attack(&mut self) -> Attack {
        let heard = &self.action.heard;
        let is_attack = |it: &Statement| it.is_attack() || it.shape == Shape::AimedByStranger || is_own_deed(it);
        let announced = heard.iter().rposition(is_attack);
        let flare = heard.iter().rposition(|it| it.shape == Shape::Flare).filter(|flare| Some(*flare) > announced);
        let (flare, nearest) = (flare.map(|at| heard[at].clone()), heard.last().cloned().unwrap_or_default());
        if let Some(at) = announced {
            self.begin(Statement { doer: doer_of_roll(&heard[at]), ..heard[at].clone() });
        }
        if let Some(flare) = flare {
            return self.flare(&flare);
        }
        let turn = self.action.turn.as_ref().map(|turn| turn.attack.clone());
        let goes_on = |turn: &Attack| announced.is_some() || turn.victim != Who::You || self.action.cause.is_some();
        let attack = match (turn.filter(goes_on), nearest.struck) {
            (Some(turn), Who::Creature) if turn.victim != Who::You && nearest.shape == Shape::Aimed => {
                Attack { dealer: turn.dealer, ..self.attack_in(&nearest) }
            }
            (Some(_), Who::Creature) if announced.is_none() && nearest.shape == Shape::Aimed => self.begin(nearest),
            (Some(turn), _) => turn,
            (None, Who::You | Who::Creature) => self.begin(nearest),
            (None, _) => self.begin(Statement::default()),
        };
        self.answer_turn();
        attack
    }

    fn answer_turn(&mut self) {
        if let Some(turn) = &mut self.action.turn {
            turn.is_answered = true;
        }
    }
}

fn is_own_deed(statement: &Statement) -> bool {
    statement.shape == Shape::OwnDeed
}

/// A roll shows that whoever was worded like an attacker is one.
fn doer_of_roll(announcement: &Statement) -> Who {
    match announcement.doer {
        Who::Unknown if announcement.shape == Shape::AimedByStranger => Who::Player,
        Who::Unknown if announcement.verb.is_some() => Who::Creature,
        doer => doer,
    }
}
