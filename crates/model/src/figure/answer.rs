//! A figure's value, and how it reads.

use serde::{Deserialize, Serialize};

use crate::field::Needs;
use crate::format;

/// A range no wider than this share of its middle reads as one number.
const NARROW: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Unit {
    #[default]
    Number,
    /// A number that deserves three digits: 267,000.
    Estimate,
    /// From 0 to 1, shown as a percent that is 0% or 100% only for a certainty.
    Chance,
    /// A part of a whole, from 0 to 1.
    Share,
    /// 1 is no change.
    Multiplier,
    Seconds,
}

/// A figure's value for one set of inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Is(f64),
    /// Proven to lie in this range.
    Between(f64, f64),
    /// There is no number, for this reason in two or three words: "Cannot kill".
    Missing(String),
    /// There is no number until the player fills in a field.
    Needs(Needs),
    /// The figure does not apply to these inputs, and is not shown.
    #[default]
    Irrelevant,
}

impl Unit {
    pub fn text(self, value: f64) -> String {
        match self {
            Self::Number => format::number(value),
            Self::Estimate => format::estimate(value),
            Self::Chance => format::chance(value),
            Self::Share => format!("{}%", format::decimal(value * 100.0, 2)),
            Self::Multiplier => format!("×{}", format::decimal(value, 3)),
            Self::Seconds => format::duration(value),
        }
    }

    /// A range. A narrow one reads as its middle, and a wide one never does.
    pub fn range_text(self, low: f64, high: f64) -> String {
        let middle = low.midpoint(high);
        match (self.text(low), self.text(high)) {
            (from, to) if from == to => from,
            _ if high - low <= NARROW * middle.abs() => format!("≈{}", self.text(middle)),
            (from, to) => format!("{from} to {to}"),
        }
    }

    /// A change in a figure of this unit, with its sign.
    pub fn change_text(self, change: f64) -> String {
        match self {
            Self::Chance | Self::Share => format!("{} pts", format::signed(change * 100.0)),
            Self::Seconds => format!("{} s", format::signed(change)),
            Self::Estimate => format::signed(format::three_digits(change)),
            Self::Number | Self::Multiplier => format::signed(change),
        }
    }

    /// Whether players read and type it as a percent.
    pub fn is_percent(self) -> bool {
        matches!(self, Self::Chance | Self::Share)
    }
}

impl Answer {
    pub fn missing(reason: &str) -> Self {
        Self::Missing(reason.to_owned())
    }

    /// The number, or the reason why there is none.
    pub fn or(value: Option<f64>, reason: &str) -> Self {
        value.map_or_else(|| Self::missing(reason), Self::Is)
    }

    /// The exact number, if there is one.
    pub fn value(&self) -> Option<f64> {
        match *self {
            // Adding 0 turns -0 into 0.
            Self::Is(value) if value.is_finite() => Some(value + 0.0),
            _ => None,
        }
    }

    /// The least and the most that it can be, if it is a number or a range.
    pub fn bounds(&self) -> Option<(f64, f64)> {
        match *self {
            Self::Between(low, high) => Some((low, high)),
            _ => self.value().map(|value| (value, value)),
        }
    }

    pub fn text(&self, unit: Unit) -> String {
        match self {
            Self::Is(value) => unit.text(*value),
            Self::Between(low, high) => unit.range_text(*low, *high),
            Self::Missing(reason) => reason.clone(),
            Self::Needs(needs) => format!("Needs {}", needs.name),
            Self::Irrelevant => String::new(),
        }
    }
}

impl<T: Into<Answer>> From<Result<T, Needs>> for Answer {
    fn from(known: Result<T, Needs>) -> Self {
        known.map_or_else(Self::Needs, Into::into)
    }
}

impl From<f64> for Answer {
    fn from(value: f64) -> Self {
        Self::Is(value)
    }
}

macro_rules! from_whole_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Answer {
            fn from(value: $type) -> Self {
                Self::Is(value as f64)
            }
        }
    )+};
}

from_whole_numbers!(u32, u64, i32, i64);
