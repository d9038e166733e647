//! A figure is one number that a calculator gives. Tiles, tools and links all go by this declaration.

use serde::{Deserialize, Serialize};

use crate::format;

#[derive(Debug)]
pub struct Figure {
    /// Its `<output name>` and its name in links. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub better: Better,
    /// Worked out in the worker, not on the keystroke.
    pub slow: bool,
    /// Shown large, and in a phone's bar. Three or four a page.
    pub headline: bool,
    /// The label of a tile that shows a range from this figure to another.
    pub range: Option<(&'static str, &'static Figure)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Unit {
    #[default]
    Number,
    /// From 0 to 1, shown as a percent that is 0% or 100% only for a certainty.
    Chance,
    /// A part of a whole, from 0 to 1.
    Share,
    /// 1 is no change.
    Multiplier,
    Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    More,
    Less,
}

/// A figure's value for one set of inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Is(f64),
    /// Proven to lie in this range.
    Between(f64, f64),
    /// There is no number, for this reason in two or three words: "Cannot kill".
    Missing(String),
    /// The figure does not apply to these inputs, and is not shown.
    #[default]
    Irrelevant,
}

impl Figure {
    pub const fn new(name: &'static str, label: &'static str, unit: Unit) -> Self {
        Self { name, label, unit, better: Better::More, slow: false, headline: false, range: None }
    }

    pub const fn less_is_better(self) -> Self {
        Self { better: Better::Less, ..self }
    }

    pub const fn slow(self) -> Self {
        Self { slow: true, ..self }
    }

    pub const fn headline(self) -> Self {
        Self { headline: true, ..self }
    }

    /// Shows this figure and `upper` in one tile, as a range.
    pub const fn up_to(self, upper: &'static Figure, label: &'static str) -> Self {
        Self { range: Some((label, upper)), ..self }
    }

    pub fn tile_label(&self) -> &'static str {
        self.range.map_or(self.label, |(label, _)| label)
    }

    /// What its tile reads, as plain text.
    pub fn tile_text(&self, answer: &dyn Fn(&Figure) -> Answer) -> String {
        let low = answer(self);
        match self.range {
            Some((_, upper)) if low.value().is_some() && low != answer(upper) => {
                format!("{}–{}", low.text(self.unit), answer(upper).text(upper.unit))
            }
            _ => low.text(self.unit),
        }
    }

    /// How much better `after` is than `before`. Worse is negative.
    pub fn gain(&self, before: f64, after: f64) -> f64 {
        if self.better == Better::More { after - before } else { before - after }
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Unit {
    pub fn text(self, value: f64) -> String {
        match self {
            Self::Number => format::number(value),
            Self::Chance => format::chance(value),
            Self::Share => format!("{}%", format::decimal(value * 100.0, 2)),
            Self::Multiplier => format!("×{}", format::decimal(value, 3)),
            Self::Seconds => format::duration(value),
        }
    }

    /// A change in a figure of this unit, with its sign.
    pub fn change_text(self, change: f64) -> String {
        match self {
            Self::Chance | Self::Share => format!("{} pts", format::signed(change * 100.0)),
            Self::Seconds => format!("{} s", format::signed(change)),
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

    pub fn text(&self, unit: Unit) -> String {
        match self {
            Self::Is(value) => unit.text(*value),
            Self::Between(low, high) => format!("about {}", unit.text((low + high) / 2.0)),
            Self::Missing(reason) => reason.clone(),
            Self::Irrelevant => String::new(),
        }
    }
}

impl From<f64> for Answer {
    fn from(value: f64) -> Self {
        Self::Is(value)
    }
}

impl From<i64> for Answer {
    fn from(value: i64) -> Self {
        Self::Is(value as f64)
    }
}
