//! An attack, as far as its two sides are known.

use std::sync::Arc;

use super::Story;
use crate::gemstone::log::grammar::cast::Who;
use crate::gemstone::log::grammar::statement::Statement;
use crate::gemstone::log::{Numbers, Party};

#[derive(Clone, Debug, Default)]
pub(super) struct Attack {
    pub(super) dealer: Who,
    pub(super) victim: Who,
    /// The victim's name, or for an attack on the player, the dealer's.
    pub(super) foe: Option<Arc<str>>,
}

/// An attack with its announcement, which may lead to several rolls.
#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    pub(super) attack: Attack,
    pub(super) announcement: Statement,
    /// Its last roll.
    pub(super) rolled: Option<Numbers>,
    /// Whether it has had any outcome of its own, as opposed to a flare's.
    pub(super) is_answered: bool,
}

impl Attack {
    pub(super) fn party(&self) -> Party {
        match (self.dealer, self.victim) {
            (_, Who::You) => Party::AtYou,
            (Who::You, _) => Party::You,
            (Who::Player, _) | (_, Who::Player) | (Who::Creature, Who::Creature) => Party::Others,
            _ => Party::Unknown,
        }
    }
}

impl Story {
    /// The attack that a statement tells of.
    pub(super) fn attack_in(&self, statement: &Statement) -> Attack {
        let foe = statement.name.as_ref().map(|name| self.foes.full_name(name));
        Attack { dealer: statement.doer, victim: statement.struck, foe }
    }

    /// Starts the turn that this statement announces.
    pub(super) fn begin(&mut self, announcement: Statement) -> Attack {
        let mut attack = self.attack_in(&announcement);
        if attack.dealer == Who::You && attack.victim == Who::Unknown {
            // A technique names its target once, and strikes it again after each roundtime.
            attack.victim = Who::Creature;
            attack.foe = self.foes.current_target().filter(|_| announcement.verb.is_none_or(|_| announcement.exclaims));
        }
        self.action.is_yours |= attack.dealer == Who::You;
        self.action.turn = Some(Turn { attack: attack.clone(), announcement, rolled: None, is_answered: false });
        attack
    }

    /// The attack of a flare. One that names no owner is part of the attack that has landed, or is about to be rolled.
    pub(super) fn flare(&self, flare: &Statement) -> Attack {
        let named = self.attack_in(flare);
        let turn = self.action.turn.as_ref();
        let unanswered = turn.filter(|turn| !turn.is_answered).map(|turn| &turn.attack);
        let under_way = unanswered.or(self.action.cause.as_ref());
        let Attack { dealer, victim, foe } = under_way.or(turn.map(|turn| &turn.attack)).cloned().unwrap_or_default();
        match (named.dealer, named.victim) {
            (_, Who::You) => Attack { foe: None, ..named },
            (Who::You, Who::Unknown) => Attack { dealer: Who::You, victim: Who::Creature, foe },
            // A creature's gear strikes whoever it is fighting.
            (Who::Creature, Who::Unknown) => {
                Attack { victim: if matches!(dealer, Who::You | Who::Player) { dealer } else { victim }, ..named }
            }
            (Who::Player, Who::Unknown) => Attack { dealer: Who::Player, victim: Who::Creature, foe },
            (Who::Unknown, Who::Unknown) if under_way.is_some() => Attack { dealer, victim, foe },
            (Who::Unknown, Who::Unknown) if victim != Who::You => Attack { dealer: Who::Unknown, victim, foe },
            (Who::Unknown, _) if under_way.is_some() && victim != Who::You => Attack { dealer, ..named },
            _ => named,
        }
    }
}
