//! What a field can hold.

use super::{Choice, Choices, Inputs};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number(Range),
    /// A number, or one word such as `none`.
    NumberOr(Range, &'static str),
    Switch,
    Choice(Options),
    /// Any of the options, each once.
    List(Options),
    /// Any of the options, each any number of times.
    Bag(Options),
    /// A name, or a [notation](super::Field::notation).
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// The decimals that tools work to. With 0, only whole numbers are valid.
    pub places: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Everything that a link may name.
    pub all: Choices,
    /// Which of them the form and the tools offer.
    pub offered: fn(&Inputs, &Choice) -> bool,
    /// Which of those What helps most may advise.
    pub advised: fn(&Inputs, &Choice) -> bool,
    /// The detail of the choice with this id, where it is worked out only for showing.
    pub detail: fn(&Inputs, &str) -> Option<String>,
}

impl Kind {
    pub fn options(self) -> Option<Options> {
        match self {
            Self::Choice(options) | Self::List(options) | Self::Bag(options) => Some(options),
            Self::Number(_) | Self::NumberOr(..) | Self::Switch | Self::Text => None,
        }
    }
}

impl Options {
    pub(super) const fn new(all: Choices) -> Self {
        Self { all, offered: |_, _| true, advised: |_, _| true, detail: |_, _| None }
    }
}

impl Range {
    /// The nearest valid value that tools work with.
    pub fn snap(self, value: f64) -> f64 {
        ((value * self.scale()).round() / self.scale()).clamp(self.min, self.max) + 0.0
    }

    /// How many of the smallest steps make 1.
    pub fn scale(self) -> f64 {
        10f64.powi(self.places.into())
    }
}
