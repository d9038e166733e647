//! The creatures of the fight: their full names, and who last struck each. Two of one name cannot be told apart.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use crate::gemstone::log::Party;
use crate::gemstone::log::grammar::names::{self, Name};
use crate::gemstone::unarmed::Tier;

/// More kinds than any room holds.
const MOST_FOES: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Foes {
    /// The latest to be attacked comes last.
    recent: Vec<Foe>,
    /// The name of the one that the player last attacked.
    target: Option<Arc<str>>,
    /// How many actions have ended.
    action: usize,
    /// The names of those that the XML has given an id, from when they are struck until they die.
    wounded_ids: HashMap<i64, Arc<str>>,
    /// The ids that the XML has marked as dead since the last prompt.
    dead_ids: Vec<i64>,
}

#[derive(Debug, Default)]
pub(super) struct Foe {
    pub(super) name: Arc<str>,
    tier: Option<Tier>,
    pub(super) last_struck_by: Party,
    /// In which action that was.
    struck_in: usize,
    /// Whether one has been struck since the last of them died.
    pub(super) is_wounded: bool,
    /// The blows of that action that no death has used up. Each may have felled another of the name.
    pub(super) blows: usize,
    /// The sentence that told of the last death, until the next blow or the end of the action.
    pub(super) last_words: Option<Box<str>>,
    /// How many of the dead the player has not searched.
    pub(super) corpses: usize,
}

impl Foes {
    /// "the troll" is the cave troll that was attacked last.
    pub(super) fn full_name(&self, Name { text, may_be_short }: &Name) -> Arc<str> {
        let fits = |foe: &&Foe| if *may_be_short { names::ends_in(&foe.name, text) } else { *foe.name == **text };
        match self.recent.iter().rfind(fits) {
            Some(foe) => foe.name.clone(),
            None => names::in_full(text).filter(|full| *may_be_short && full.len() > text.len()).unwrap_or(text).into(),
        }
    }

    pub(super) fn get(&mut self, name: &str) -> Option<&mut Foe> {
        self.recent.iter_mut().rfind(|foe| *foe.name == *name)
    }

    pub(super) fn is_struck_in_this_action(&mut self, name: &str) -> bool {
        let action = self.action;
        self.get(name).is_some_and(|foe| foe.struck_in == action && (foe.is_wounded || foe.last_words.is_some()))
    }

    /// The one that the player last attacked, dead or alive.
    pub(super) fn last_target(&self) -> Option<Arc<str>> {
        self.target.clone()
    }

    /// The one that the player last attacked, unless it has died since.
    pub(super) fn current_target(&self) -> Option<Arc<str>> {
        let is_dead =
            |name: &Arc<str>| self.recent.iter().any(|foe| foe.name == *name && foe.corpses > 0 && !foe.is_wounded);
        self.target.clone().filter(|name| !is_dead(name))
    }

    /// Notes an attack, whether or not it lands. Damage that follows a blow is not a new one.
    pub(super) fn attack(&mut self, name: &Arc<str>, party: Party, is_new_blow: bool) {
        let foe = self.bring_forward(name);
        if is_new_blow {
            foe.last_words = None;
        }
        if party == Party::You {
            self.target = Some(name.clone());
        }
    }

    /// Notes an attack that lands. A flare on a creature that has just died wounds nobody.
    pub(super) fn strike(&mut self, name: &Arc<str>, party: Party, id: Option<i64>, is_new_blow: bool) {
        let action = self.action;
        let foe = self.bring_forward(name);
        if foe.last_words.is_some() {
            return;
        }
        let earlier = if foe.struck_in == action { foe.blows } else { 0 };
        foe.blows = (earlier + usize::from(is_new_blow)).max(1);
        (foe.last_struck_by, foe.struck_in, foe.is_wounded) = (party, action, true);
        self.wounded_ids.extend(id.map(|id| (id, name.clone())));
    }

    /// An attack on this one has turned out to be the player's.
    pub(super) fn claim(&mut self, name: &Arc<str>) {
        if let Some(foe) = self.get(name).filter(|foe| foe.last_struck_by == Party::Unknown) {
            foe.last_struck_by = Party::You;
        }
        self.target = Some(name.clone());
    }

    /// Notes the player's positioning, and says whether it is better than before.
    pub(super) fn is_tier_up(&mut self, name: &Arc<str>, tier: Tier) -> bool {
        self.bring_forward(name).tier.replace(tier).is_some_and(|before| tier > before)
    }

    /// Notes a death, and gives the party that last struck the creature.
    pub(super) fn bury(&mut self, name: &str, id: Option<i64>) -> Option<Party> {
        id.and_then(|id| self.wounded_ids.remove(&id));
        let foe = self.get(name)?;
        (foe.is_wounded, foe.tier, foe.blows) = (false, None, foe.blows.saturating_sub(1));
        foe.corpses += 1;
        Some(foe.last_struck_by)
    }

    pub(super) fn mark_dead(&mut self, id: i64) {
        self.dead_ids.push(id);
    }

    /// The names of the wounded that the XML has marked as dead.
    pub(super) fn take_marked(&mut self) -> Vec<Arc<str>> {
        mem::take(&mut self.dead_ids).iter().filter_map(|id| self.wounded_ids.remove(id)).collect()
    }

    pub(super) fn end_action(&mut self) {
        self.action += 1;
        self.recent.iter_mut().for_each(|foe| foe.last_words = None);
    }

    fn bring_forward(&mut self, name: &Arc<str>) -> &mut Foe {
        let known = self.recent.iter().rposition(|foe| foe.name == *name).map(|at| self.recent.remove(at));
        if self.recent.len() == MOST_FOES {
            self.recent.remove(0);
        }
        self.recent.push(known.unwrap_or_else(|| Foe { name: name.clone(), ..Foe::default() }));
        self.recent.last_mut().expect("one was just added")
    }
}
