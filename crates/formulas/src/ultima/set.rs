use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use crate::Named;

/// Any number of choices of one kind, such as the damage types that a creature is immune to.
///
/// It holds kinds of up to eight choices, as the game's one-byte masks do.
///
/// ```
/// use endroll_formulas::ultima::{DamageType, Set};
///
/// let immune = Set::from([DamageType::Fire, DamageType::Sonic]);
/// assert!(immune.contains(DamageType::Fire) && !immune.contains(DamageType::Magic));
/// assert_eq!(immune.to_string(), "Fire, Sonic");
/// assert_eq!("sonic,fire".parse(), Ok(immune));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T> {
    bits: u8,
    of: PhantomData<T>,
}

impl<T: Named> Set<T> {
    /// The set of nothing.
    pub const EMPTY: Self = Self::from_bits(0);

    /// Bit n stands for the nth choice, which is the order of the game's masks. Spare bits are dropped.
    pub(super) const fn from_bits(bits: u8) -> Self {
        const { assert!(T::ALL.len() <= 8, "a set holds at most eight choices") };
        Self { bits: bits & (u8::MAX >> (8 - T::ALL.len())), of: PhantomData }
    }

    /// Whether `choice` is in the set.
    pub fn contains(self, choice: T) -> bool {
        self.bits & bit(choice) != 0
    }

    /// Whether nothing is in the set.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Everything in either set.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::from_bits(self.bits | other.bits)
    }

    /// The choices in the set, in the game's order.
    pub fn iter(self) -> impl Iterator<Item = T> {
        T::ALL.iter().copied().filter(move |&choice| self.contains(choice))
    }

    /// The set with `choice` in or out.
    pub(super) fn with(self, choice: T, present: bool) -> Self {
        Self::from_bits(if present { self.bits | bit(choice) } else { self.bits & !bit(choice) })
    }
}

fn bit<T: Named>(choice: T) -> u8 {
    T::ALL.iter().position(|&other| other == choice).map_or(0, |place| 1 << place)
}

impl<T: Named> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Named> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(choices: I) -> Self {
        choices.into_iter().fold(Self::EMPTY, |set, choice| set.with(choice, true))
    }
}

impl<T: Named> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter().collect::<Vec<T>>().into_iter()
    }
}

impl<T: Named, const N: usize> From<[T; N]> for Set<T> {
    fn from(choices: [T; N]) -> Self {
        choices.into_iter().collect()
    }
}

impl<T: Named> fmt::Debug for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter().map(Named::id)).finish()
    }
}

/// The names, with commas between them. The empty set prints nothing.
impl<T: Named> fmt::Display for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.iter().map(Named::name).collect::<Vec<_>>().join(", "))
    }
}

/// Ids or names, with commas between them.
impl<T: Named + FromStr> FromStr for Set<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split(',').map(str::trim).filter(|choice| !choice.is_empty()).map(str::parse::<T>).collect()
    }
}

#[cfg(feature = "serde")]
impl<T: Named + serde::Serialize> serde::Serialize for Set<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first, which the iterator does not know.
        self.iter().collect::<Vec<T>>().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, T: Named + serde::Deserialize<'de>> serde::Deserialize<'de> for Set<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<T>::deserialize(deserializer).map(Self::from_iter)
    }
}
