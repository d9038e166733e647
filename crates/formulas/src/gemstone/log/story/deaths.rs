//! Which creatures died, and of whose attack.

use std::sync::Arc;

use super::{Entry, Last, Story, Unclaimed};
use crate::gemstone::log::grammar::cast::Who;
use crate::gemstone::log::grammar::death::{self, Sign};
use crate::gemstone::log::grammar::statement::{Statement, creature_in};
use crate::gemstone::log::text::{Word, join};
use crate::gemstone::log::{Event, Happening, Party, Roll};

impl Story {
    /// Says whether the sentence tells of a death, new or not.
    pub(super) fn take_death(&mut self, words: &[Word], statement: &Statement) -> bool {
        let is_search = matches!(words, [b"You", b"search", ..]);
        if !is_search && (statement.doer == Who::You || death::sign(words, "").is_none()) {
            return false;
        }
        let Some(name) = creature_in(words, &self.cast).map(|name| self.foes.full_name(&name)) else { return false };
        if is_search {
            self.take_search(name);
            return true;
        }
        let Some(sign) = death::sign(words, &name) else { return false };
        let is_fresh = self.foes.is_struck_in_this_action(&name);
        // Words that the grammar does not know may have told of the death, but some words must have.
        let follows_blow = self.action.last == Last::Damage && self.action.heard.iter().any(|it| it.name.is_some());
        let Some(foe) = self.foes.get(&name) else { return false };
        let text = join(words);
        let is_new = match (sign, &foe.last_words) {
            // A critical and the death itself may both tell of one death, but never in the same words.
            (_, Some(told)) => sign == Sign::Plain && *told == text && foe.blows > 0,
            (Sign::Plain, None) => foe.is_wounded || foe.blows > 0,
            (Sign::Likely, None) => is_fresh,
            (Sign::SpellEnds, None) => is_fresh && follows_blow,
        };
        if is_new {
            foe.last_words = Some(text);
            self.record_death(name.clone(), self.cast.id(&name));
        }
        is_new
    }

    /// Only the dead can be searched, so a search tells of a death whose words were not understood.
    fn take_search(&mut self, name: Arc<str>) {
        if self.foes.get(&name).is_some_and(|foe| foe.corpses == 0 && foe.is_wounded) {
            self.record_death(name.clone(), self.cast.id(&name));
        }
        if let Some(foe) = self.foes.get(&name) {
            foe.corpses = foe.corpses.saturating_sub(1);
        }
    }

    /// The XML may mark a creature as dead before the words that tell who killed it, so its marks wait for the prompt.
    pub(super) fn take_dead_marks(&mut self) {
        for name in self.foes.take_marked() {
            self.record_death(name, None);
        }
    }

    fn record_death(&mut self, name: Arc<str>, id: Option<i64>) {
        let Some(party @ (Party::You | Party::Unknown)) = self.foes.bury(&name, id) else { return };
        let is_fatal_roll =
            |roll: &&mut Roll| roll.exchange.party == Party::You && roll.numbers.hit() && party == Party::You;
        if let Some(roll) = self.log.rolls.last_mut().filter(is_fatal_roll) {
            roll.killed = true;
        }
        self.log.events.push(Event { party, foe: Some(name), what: Happening::Kill });
        if let Some(&blow) = self.action.unclaimed.last().filter(|_| party == Party::Unknown) {
            self.action.unclaimed.push(Unclaimed { entry: Entry::Event(self.log.events.len() - 1), ..blow });
        }
    }
}
