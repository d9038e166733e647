//! The four stats, and the bonuses that items give.

use std::iter::Sum;
use std::ops::{Add, Index, IndexMut, Sub};

use crate::Named;

named! {
    /// A stat that ability points go into.
    pub enum Stat {
        Str = "str", "STR";
        Dex = "dex", "DEX";
        Int = "int", "INT";
        Luk = "luk", "LUK";
    }
}

named! {
    /// What an item or a potion can raise.
    #[non_exhaustive]
    pub enum Bonus {
        Str = "str", "STR";
        Dex = "dex", "DEX";
        Int = "int", "INT";
        Luk = "luk", "LUK";
        Attack = "atk", "ATK";
        Magic = "magic", "Magic";
        Accuracy = "acc", "Accuracy";
        Wdef = "wdef", "Weapon defense";
        Mdef = "mdef", "Magic defense";
        Avoid = "avoid", "Avoidability";
        Hp = "hp", "HP";
    }
}

impl From<Stat> for Bonus {
    fn from(stat: Stat) -> Self {
        Self::ALL[stat as usize]
    }
}

/// STR, DEX, INT and LUK, indexed by [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stats<T = i32>(pub [T; 4]);

/// What an item, a set of items or a potion gives, indexed by [`Bonus`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ItemBonuses(pub(crate) [i32; Bonus::ALL.len()]);

impl<T> Stats<T> {
    /// With each stat as `value` gives it.
    pub fn from_fn(mut value: impl FnMut(Stat) -> T) -> Self {
        Self(std::array::from_fn(|place| value(Stat::ALL[place])))
    }
}

impl Stats {
    /// What a character has before it spends a point, and the least that AP Resets leave.
    pub const UNSPENT: Self = Self([4; 4]);

    /// The four together.
    pub fn sum(self) -> i32 {
        self.0.iter().sum()
    }

    /// The higher of the two in each stat.
    pub fn at_least(self, other: Self) -> Self {
        Self::from_fn(|stat| self[stat].max(other[stat]))
    }
}

impl ItemBonuses {
    /// With each bonus as `value` gives it.
    pub fn from_fn(mut value: impl FnMut(Bonus) -> i32) -> Self {
        Self(std::array::from_fn(|place| value(Bonus::ALL[place])))
    }

    /// Its STR, DEX, INT and LUK.
    pub fn stats(self) -> Stats {
        Stats::from_fn(|stat| self.0[stat as usize])
    }

    /// What potions give together. The game keeps one buff for each stat, and this takes the strongest.
    pub fn strongest(potions: &[Self]) -> Self {
        Self::from_fn(|bonus| potions.iter().map(|it| it[bonus]).filter(|&gain| gain != 0).max().unwrap_or(0))
    }
}

impl<T> Index<Stat> for Stats<T> {
    type Output = T;

    fn index(&self, stat: Stat) -> &T {
        &self.0[stat as usize]
    }
}

impl<T> IndexMut<Stat> for Stats<T> {
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        &mut self.0[stat as usize]
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|stat| self[stat] + other[stat])
    }
}

impl Sub for Stats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|stat| self[stat] - other[stat])
    }
}

impl Index<Bonus> for ItemBonuses {
    type Output = i32;

    fn index(&self, bonus: Bonus) -> &i32 {
        &self.0[bonus as usize]
    }
}

impl IndexMut<Bonus> for ItemBonuses {
    fn index_mut(&mut self, bonus: Bonus) -> &mut i32 {
        &mut self.0[bonus as usize]
    }
}

impl Sum for ItemBonuses {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| Self::from_fn(|bonus| sum[bonus] + next[bonus]))
    }
}
