//! The game's scrolls, as of v83.

use crate::Named;
use crate::maple::Weapon;
use crate::maple::gear::{Bonus, Item, ItemBonuses, Slot};

static SCROLLS: &[Scroll] = include!(concat!(env!("OUT_DIR"), "/maple_scrolls.rs"));

/// A scroll. Copy one and change [`success`](Self::success) for Vega's Spell, or for a server's own odds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scroll {
    /// The game's id.
    pub id: u32,
    /// Its name, which most share with their kin of other odds.
    pub name: &'static str,
    /// The percent that pass.
    pub success: u32,
    /// The percent of failures that destroy the item: 50 for a dark scroll.
    pub destroy: u32,
    /// What a pass does.
    pub effect: Effect,
    fits: Fits,
    /// Whether it is a 10%, 60%, 100% or dark scroll that is found without an event.
    is_ordinary: bool,
}

/// What a scroll does when it passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It adds these, and uses a slot.
    Adds(ItemBonuses),
    /// It moves each stat that the item has by −5 to +5, and uses a slot.
    Chaos,
    /// It reopens one slot that a failure used.
    CleanSlate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fits {
    Any,
    /// Rings, pendants and belts.
    Accessory,
    Slot(Slot),
    Weapon(Weapon),
    Only(&'static [u32]),
}

named! {
    /// How likely each change of a Chaos Scroll is. The game's own weights before Big Bang are unknown.
    #[non_exhaustive]
    pub enum ChaosWeights {
        /// Cosmic's source. It also moves HP in ones, where the others move it in tens.
        Even = "even", "Even, as on Cosmic";
        /// Quoted by mapleland-chaos-analyzer, and probably from the modern game.
        KoreanBlog = "blog", "A Korean blog's";
        /// From thread 13569 of forum.croosade.com, and probably from the modern game.
        Counted = "counted", "760 rolls that players counted";
    }
}

impl ChaosWeights {
    /// Each change to `bonus`, with its chance.
    pub fn changes(self, bonus: Bonus) -> impl Iterator<Item = (i32, f64)> {
        let weights: [u32; 11] = match self {
            Self::Even => [1; 11],
            Self::KoreanBlog => [494, 297, 365, 800, 1370, 1838, 1931, 1587, 1021, 198, 99],
            Self::Counted => [42, 19, 32, 63, 105, 141, 160, 108, 76, 10, 4],
        };
        let total = f64::from(weights.iter().sum::<u32>());
        let unit = self.unit(bonus);
        (-5..=5).zip(weights).map(move |(change, weight)| (change * unit, f64::from(weight) / total))
    }

    /// The smallest change to `bonus`.
    pub(super) fn unit(self, bonus: Bonus) -> i32 {
        if bonus == Bonus::Hp && self != Self::Even { 10 } else { 1 }
    }
}

impl Scroll {
    /// Every scroll, in order of id. Those that give only speed, jump or MP are left out.
    pub fn all() -> &'static [Self] {
        SCROLLS
    }

    /// The scroll with this id.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        SCROLLS.binary_search_by_key(&id, |scroll| scroll.id).ok().map(|place| &SCROLLS[place])
    }

    /// The 10%, 30%, 60%, 70% and 100% scrolls that players would use on `item` to raise the stats `wanted`, the
    /// least likely first. One is left out where another with the same odds gives as much of each.
    pub fn usual(item: &Item, wanted: &[Bonus]) -> Vec<&'static Self> {
        let covers = |one: &Self, other: &Self| {
            (one.success, one.destroy) == (other.success, other.destroy)
                && wanted.iter().all(|&bonus| one.adds(bonus) >= other.adds(bonus))
        };
        let mut usual: Vec<&Self> = Vec::new();
        for scroll in SCROLLS.iter().filter(|scroll| scroll.is_ordinary && scroll.fits(item)) {
            if wanted.iter().any(|&bonus| scroll.adds(bonus) > 0) && !usual.iter().any(|kept| covers(kept, scroll)) {
                usual.retain(|kept| !covers(scroll, kept));
                usual.push(scroll);
            }
        }
        usual.sort_by_key(|scroll| scroll.success);
        usual
    }

    /// Whether the game lets it be used on `item`.
    pub fn fits(&self, item: &Item) -> bool {
        match self.fits {
            Fits::Any => item.slot != Slot::Ammo,
            Fits::Accessory => matches!(item.slot, Slot::Ring | Slot::Pendant | Slot::Belt),
            Fits::Slot(slot) => item.slot == slot,
            Fits::Weapon(weapon) => item.slot == Slot::Weapon && item.weapon == weapon,
            Fits::Only(items) => items.contains(&item.id),
        }
    }

    /// What a pass is sure to add to `bonus`.
    pub fn adds(&self, bonus: Bonus) -> i32 {
        match self.effect {
            Effect::Adds(bonuses) => bonuses[bonus],
            Effect::Chaos | Effect::CleanSlate => 0,
        }
    }

    /// The chance that it passes, from 0 to 1.
    pub fn pass_chance(&self) -> f64 {
        f64::from(self.success.min(100)) / 100.0
    }

    /// The chance that it fails and destroys the item: 0.35 for a dark 30%.
    pub fn destroy_chance(&self) -> f64 {
        (1.0 - self.pass_chance()) * f64::from(self.destroy.min(100)) / 100.0
    }

    /// The chance that it fails and leaves the item whole.
    pub fn fail_chance(&self) -> f64 {
        1.0 - self.pass_chance() - self.destroy_chance()
    }
}
