//! Keeps what the player types of a picked target, on a page that [asks for it](Page::kept_facts).

use endroll_model::field::{Change, Changes, Inputs};
use endroll_model::link::Link;
use endroll_model::page::{Game, Page};

use super::{Entry, Saved};

/// What one edit changed of one target's facts.
pub struct TypedFacts {
    page: &'static Page,
    kind: &'static str,
    name: String,
    pick: Change,
    changes: Changes,
}

impl TypedFacts {
    /// `None` if no fact changed, or another target was picked: that clears the form, and says nothing of either.
    pub fn between(before: &Link, after: &Link) -> Option<Self> {
        let (page, [before, after]) = (after.page, [before, after].map(|link| link.build(0)));
        let (facts, own) = page.kept_facts.zip(page.game.own_targets)?;
        let picker = (own.picker)();
        let picked = after.typed(picker).filter(|&picked| before.typed(picker) == Some(picked))?;
        let (old, new) = (facts(&before), facts(&after));
        let dropped = old.iter().filter(|(field, _)| new.iter().all(|(kept, _)| kept != field));
        let dropped = dropped.map(|(field, _)| field.cleared());
        let changes: Changes = dropped.chain(new.iter().filter(|fact| !old.contains(fact)).cloned()).collect();
        let (kind, name, pick) = (*own.kinds.first()?, picker.picked_name(&after)?, picker.to(picked.clone()));
        (!changes.is_empty()).then_some(Self { page, kind, name, pick, changes })
    }
}

impl Saved {
    /// Adds the changes to what is kept of that target. An entry that is left with no fact goes.
    pub fn keep_facts(&mut self, facts: &TypedFacts, games: &'static [&'static Game]) {
        let TypedFacts { page, kind, name, pick, changes } = facts;
        let place = self.entries.iter().position(|entry| entry.kind == *kind && entry.name == *name);
        let kept = place.and_then(|place| Link::parse(&self.entries.remove(place).link, games));
        let inputs = kept.map_or_else(Inputs::default, |link| link.build(0)).with_all(changes);
        if inputs.all_typed().any(|(field, _)| field != pick.0) {
            let link = Link::of(page, inputs.with_all(std::slice::from_ref(pick))).to_string();
            // Last, since of two entries for one target the later wins.
            self.insert(usize::MAX, Entry { kind: (*kind).to_owned(), name: name.clone(), link });
        }
    }
}
