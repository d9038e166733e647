//! Who dealt some damage, and who took it.

use super::attack::Attack;
use super::{Entry, Last, Story, Unclaimed};
use crate::gemstone::log::grammar::cast::Who;
use crate::gemstone::log::grammar::outcome::{Blow, Damage};
use crate::gemstone::log::grammar::statement::{Shape, Statement};
use crate::gemstone::log::text::Word;
use crate::gemstone::log::{Event, Exchange, Happening, Kind, Party};

impl Story {
    pub(super) fn take_damage(&mut self, damage: Damage, words: &[Word], is_flare: bool) {
        let own_words =
            (damage.has_own_words && !words.is_empty()).then(|| Statement::read(words, is_flare, &self.cast));
        if let Some(statement) = &own_words {
            // Whoever is named beside the amount takes it.
            let shape = if statement.shape == Shape::Aside { Shape::Wound } else { statement.shape };
            if statement.struck != Who::Unknown || is_flare {
                self.hear(Statement { shape, ..statement.clone() });
            }
        }
        let (attack, last) = match damage.blow.and_then(|blow| self.take_blow(blow, damage.amount)) {
            Some(attack) => (attack, Last::Damage),
            None => self.cause_of_damage(),
        };
        let spell = self.log.rolls.last_mut().filter(|roll| roll.numbers.kind == Kind::Warding && roll.numbers.hit());
        if let Some(roll) = spell.filter(|roll| self.action.has_roll && roll.exchange.party == attack.party()) {
            roll.damage = Some(roll.damage.unwrap_or(0).saturating_add(damage.amount));
            if roll.exchange.target.is_none() {
                roll.exchange.target.clone_from(&attack.foe);
            }
        }
        self.record(&attack, Happening::Damage(damage.amount), last);
        // "… for 30 points of damage, and it dies!"
        if let Some(statement) = own_words {
            self.take_death(words, &statement);
        }
    }

    /// Gives the last roll its "... and hit for 54 points of damage!", whatever was said in between.
    fn take_blow(&mut self, blow: Blow, amount: i32) -> Option<Attack> {
        let roll = self.log.rolls.last_mut().filter(|roll| roll.numbers.hit() && roll.damage.is_none());
        let roll = roll.filter(|roll| self.action.has_roll && roll.numbers.kind != Kind::Warding)?;
        let turn = self.action.turn.as_mut()?;
        roll.damage = Some(amount);
        // Only after a weapon's roll does the verb agree with the attacker. An unarmed blow says "hit" whoever deals it.
        let is_yours = turn.attack.dealer == Who::You;
        let is_named_in_full = roll.exchange.attack.is_some() && roll.exchange.target.is_some();
        let dealer = match blow {
            Blow::Hit if roll.numbers.kind == Kind::Weapon && !is_yours => Who::You,
            Blow::Hits if is_yours && !is_named_in_full || turn.attack.dealer == Who::Unknown => Who::Creature,
            _ => return Some(turn.attack.clone()),
        };
        let turns_round = dealer == Who::You && turn.attack.victim == Who::You || is_yours && turn.attack.foe.is_none();
        turn.attack =
            if turns_round { Attack { dealer, ..Attack::default() } } else { Attack { dealer, ..turn.attack.clone() } };
        let party = turn.attack.party();
        if party != roll.exchange.party {
            let style = roll.exchange.style.filter(|_| !turns_round || roll.numbers.kind != Kind::Weapon);
            roll.exchange = Exchange { party, style, target: turn.attack.foe.clone(), ..Exchange::default() };
        }
        self.action.is_yours |= dealer == Who::You;
        Some(turn.attack.clone())
    }

    /// The attack behind damage that no roll accounts for: a spell's, a maneuver's, a flare's or a wound's.
    fn cause_of_damage(&mut self) -> (Attack, Last) {
        let heard = &self.action.heard;
        let announced = heard.iter().rposition(|it| it.is_attack() && (it.exclaims || it.doer == Who::You));
        let flare = heard.iter().rposition(|it| it.shape == Shape::Flare).filter(|flare| Some(*flare) > announced);
        let after = flare.or(announced).map_or(0, |at| at + 1);
        let follows_damage = matches!(self.action.last, Last::Damage | Last::FlareDamage);
        // The sentence after some damage is its critical, which may mention anybody in passing.
        let is_critical = follows_damage && heard.len() == 1 && heard[0].shape == Shape::Aside;
        let nearest = heard[after..].last().filter(|it| !(is_critical && it.struck == Who::You)).cloned();
        let (announcement, flare) = (announced.map(|at| heard[at].clone()), flare.map(|at| heard[at].clone()));

        let mut cause = self.action.cause.clone();
        if let Some(announcement) = announcement {
            cause = Some(self.begin(announcement));
            self.action.has_roll = false;
        }
        let mut last = if follows_damage { self.action.last } else { Last::Damage };
        if let Some(flare) = flare {
            (cause, last) = (Some(self.flare(&flare)), Last::FlareDamage);
        }
        let attack = match nearest {
            Some(nearest) => self.redirected(cause, &nearest),
            None => cause.unwrap_or_else(|| self.after_miss()),
        };
        (attack, last)
    }

    /// The cause of some damage, given whom the sentence before it names as struck.
    fn redirected(&self, cause: Option<Attack>, nearest: &Statement) -> Attack {
        let named = self.attack_in(nearest);
        match (cause, nearest.struck) {
            (Some(cause), Who::Unknown) => cause,
            (None, Who::Unknown) => self.after_miss(),
            (_, Who::You) => named,
            // "The troll twists its blade!" and "The troll writhes!" have one shape, so either side may be hurt.
            (Some(cause), _) if cause.victim == Who::You && nearest.shape == Shape::Aside => {
                Attack { dealer: Who::Unknown, victim: Who::Unknown, ..named }
            }
            (Some(cause), _) if cause.victim != Who::You => {
                let keeps_name = cause.foe.is_some() && !nearest.is_name_sure;
                if keeps_name { cause } else { Attack { dealer: cause.dealer, ..named } }
            }
            _ => Attack { dealer: Who::Unknown, ..named },
        }
    }

    /// An attack that missed owns nothing. But if it was the player's, their roundtime may yet claim what follows it.
    fn after_miss(&self) -> Attack {
        let own = self.action.turn.as_ref().filter(|turn| turn.attack.dealer == Who::You);
        own.map(|turn| Attack { dealer: Who::Unknown, ..turn.attack.clone() }).unwrap_or_default()
    }

    /// What follows an outcome describes it, and so may name the victim that nothing named before.
    pub(super) fn settle_victim(&mut self, statement: &Statement) {
        let heard = &self.action.heard;
        let is_new_attack = |it: &Statement| it.is_attack() || it.shape == Shape::Flare;
        match statement.struck {
            Who::You if statement.shape == Shape::Wound && heard.is_empty() => self.settle_on_you(),
            Who::Creature if !heard.iter().chain([statement]).any(is_new_attack) => self.settle_on_creature(statement),
            _ => {}
        }
    }

    /// Gives the last outcome to an attack on the player, if its victim was not known.
    pub(super) fn settle_on_you(&mut self) {
        let is_open = |it: &mut Unclaimed| !it.is_on_creature;
        let Some(unclaimed) = self.action.unclaimed.pop_if(is_open) else { return };
        self.assign(unclaimed.entry, Party::AtYou);
        let turn = self.action.turn.as_mut().map(|turn| &mut turn.attack).filter(|it| it.party() == Party::Unknown);
        for attack in turn.into_iter().chain(&mut self.action.cause) {
            attack.victim = Who::You;
        }
    }

    fn settle_on_creature(&mut self, statement: &Statement) {
        let foe = self.attack_in(statement).foe;
        let is_damage = matches!(self.action.last, Last::Damage | Last::FlareDamage);
        let unnamed = |it: &&mut Attack| is_damage && it.foe.is_none() && it.victim != Who::You;
        let (Some(cause), Some(name)) = (self.action.cause.as_mut().filter(unnamed), &foe) else { return };
        cause.foe.clone_from(&foe);
        self.foes.strike(name, cause.party(), self.cast.id(name), false);
        let is_unnamed_damage = |event: &&mut Event| event.foe.is_none() && matches!(event.what, Happening::Damage(_));
        for event in self.log.events.iter_mut().rev().take_while(is_unnamed_damage).take(4) {
            event.foe.clone_from(&foe);
        }
        if let Some(unclaimed) = self.action.unclaimed.last_mut().filter(|it| matches!(it.entry, Entry::Event(_))) {
            unclaimed.is_on_creature |= statement.shape == Shape::Wound;
        }
    }
}
