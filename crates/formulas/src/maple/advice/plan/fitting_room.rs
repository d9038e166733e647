//! Tries items on a character, with the AP moved that each one needs or frees.

use std::collections::BTreeMap;

use super::Goal;
use super::ap::least_stats;
use crate::Named;
use crate::maple::Character;
use crate::maple::gear::{AP_A_LEVEL, Item, Lack, Piece, RINGS, Slot, Stat, Stats};

/// One item, tried on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Upgrade {
    /// The item, with the bonuses that it was tried with.
    pub piece: Piece,
    /// What it takes the place of.
    pub replaces: Option<Piece>,
    /// The character with it on. If the item is of a higher level, so is this character.
    pub character: Character,
    /// How the base stats changed for it. It is all zeros for an item that can simply be put on.
    pub moved: Stats,
    /// The goal's figure with it on.
    pub value: f64,
    /// How much better that is than without it at the same level, as a share. It is below 0 for a worse item.
    pub gain: f64,
}

/// Compares items with what one character wears.
#[derive(Clone, Debug)]
pub struct FittingRoom {
    character: Character,
    goal: Goal,
    /// By level: the character with no new item and any new AP in its main stat, and its figure.
    baselines: BTreeMap<u32, (Character, Option<f64>)>,
}

impl FittingRoom {
    /// Items are judged by the [quick](Goal::quick) form of `goal`.
    pub fn new(character: &Character, goal: &Goal) -> Self {
        Self { character: character.clone(), goal: goal.quick(), baselines: BTreeMap::new() }
    }

    /// `item`, scrolled like what the character wears in its slot.
    pub fn scrolled_alike(&self, item: &'static Item) -> Piece {
        self.character.outfit.piece(item.slot).map_or(item.into(), |worn| worn.scrolled_alike(item))
    }

    /// `piece` in place of what its slot holds, or of the ring that is missed least.
    ///
    /// `None` if no AP would let the character wear it, if the goal has no value, or if it would replace a weapon or
    /// ammunition that a typed total [hides](Character::hides).
    pub fn try_on(&mut self, piece: Piece) -> Option<Upgrade> {
        let (slot, level) = (piece.item.slot, piece.item.level.max(self.character.level));
        let (character, goal) = (&self.character, &self.goal);
        let (before, value) = self.baselines.entry(level).or_insert_with(|| {
            let before = character.raised_to(level).refitted_from(character, goal);
            let value = goal.value(&before);
            (before, value)
        });
        let value_before = value.filter(|_| !character.hides(slot))?;
        let mut goal = goal.clone();
        // A typed percent is the old weapon's.
        goal.fight.elemental_weapon.take_if(|_| slot == Slot::Weapon);

        let is_in_the_way = |worn: &&Piece| match worn.item.slot {
            Slot::Top | Slot::Overall => matches!(slot, Slot::Top | Slot::Overall),
            other => other == slot,
        };
        let mut in_the_way: Vec<Option<Piece>> =
            before.outfit.pieces.iter().filter(is_in_the_way).copied().map(Some).collect();
        if in_the_way.len() < if slot == Slot::Ring { RINGS } else { 1 } {
            in_the_way = vec![None];
        }
        let tried = in_the_way.into_iter().filter_map(|replaces| {
            let put_on = before.changed(|it| {
                if let Some(place) = it.outfit.pieces.iter().position(|worn| Some(*worn) == replaces) {
                    it.outfit.pieces.remove(place);
                }
                *it = it.clone().wearing(piece);
            });
            let after = put_on.refitted_from(before, &goal);
            let loadout = after.loadout();
            let worn = after.outfit.worn(&loadout.wearer);
            let was_worn = before.outfit.worn(&before.loadout().wearer);
            let must_be_on = |it: &&Piece| **it == piece || was_worn.pieces.contains(it);
            let count = |pieces: &[Piece]| pieces.iter().filter(must_be_on).count();
            if count(&worn.pieces) < count(&after.outfit.pieces) || !worn.out_of_reach(loadout.wearer.stats).is_empty()
            {
                return None;
            }
            let value = goal.value(&after)?;
            let moved = loadout.base - character.raised_to(level).loadout().base;
            Some(Upgrade { piece, replaces, moved, value, gain: goal.gain(value_before, value)?, character: after })
        });
        tried.max_by(|one, other| one.gain.total_cmp(&other.gain))
    }
}

impl Character {
    /// The same, with AP moved to suit a change of gear since `before`.
    ///
    /// Stats that the gear lacks come out of the main stat. Points that only a harder item needed go back to the main
    /// stat, if that is better for `goal`. It may not be, since DEX gives accuracy too.
    #[must_use]
    pub fn refitted_from(&self, before: &Self, goal: &Goal) -> Self {
        let loadout = self.loadout();
        let (base, main) = (loadout.base, self.job.main_stat(self.weapon_type()));
        let fitted = |mut kept: Stats| {
            kept[main] = kept[main].min(Stats::UNSPENT[main]);
            let (mut least, _) = least_stats(&loadout, kept, base.sum());
            least[main] += base.sum() - least.sum();
            self.with_ap_moved(least - base)
        };
        let lacks_stats = self.outfit.lacks(&loadout.wearer).iter().flatten().any(|it| matches!(it, Lack::Stat(..)));
        let raised = if lacks_stats { fitted(base) } else { self.clone() };

        let needed = |it: &Self| least_stats(&it.loadout(), Stats::UNSPENT, i32::MAX).0;
        let (was, is) = (needed(before), needed(self));
        let asked = |it: &Self, stat: Stat| it.outfit.pieces.iter().map(|piece| piece.item.needs[stat]).max();
        // A base that is only inferred from a total may be gear, which no AP Reset can move.
        let can_move = |stat: Stat| stat != main && self.ap[stat].is_some() && asked(self, stat) < asked(before, stat);
        let freed =
            Stats::from_fn(|stat| if can_move(stat) { (was[stat].min(base[stat]) - is[stat]).max(0) } else { 0 });
        if Stat::ALL.iter().all(|&stat| freed[stat] == 0) {
            return raised;
        }
        let lowered = fitted(base - freed);
        if goal.merit(goal.value(&lowered)) > goal.merit(goal.value(&raised)) { lowered } else { raised }
    }

    /// At a higher level, with the new AP in its main stat.
    fn raised_to(&self, level: u32) -> Self {
        let mut points = Stats::default();
        points[self.job.main_stat(self.weapon_type())] = AP_A_LEVEL * (level - self.level) as i32;
        self.changed(|it| it.level = level).with_ap_moved(points)
    }
}
