use std::fmt;
use std::num::NonZeroU32;

use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::sources::WIKI_2012;

const CAP: i64 = 2;

static RATIO: Rule = Rule::new("Ratio", &WIKI_2012, Trust::Logs).note("Capped at 2, and printed to three decimals.");
static SCALED: Rule = Rule::new("Ratio × MM", &WIKI_2012, Trust::Logs).note("The fraction is dropped.");

/// Unarmed attack factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Uaf(pub u32);

/// Unarmed defense factor. Nobody knows what the game does with one below 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Udf(NonZeroU32);

/// Multiplier modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mm(pub i32);

impl Udf {
    /// The lowest there is.
    pub const MIN: Self = Self(NonZeroU32::MIN);

    /// `None` for 0.
    pub fn new(udf: u32) -> Option<Self> {
        NonZeroU32::new(udf).map(Self)
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0.get()
    }
}

/// UAF ÷ UDF, capped at 2. It displays as the game prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Ratio {
    uaf: i64,
    udf: i64,
}

impl Ratio {
    /// The ratio of these two.
    pub fn new(Uaf(uaf): Uaf, udf: Udf) -> Self {
        Self { uaf: uaf.into(), udf: udf.get().into() }
    }

    /// The printed ratio, times 1,000.
    pub fn thousandths(self) -> i64 {
        self.counted_uaf() * 1000 / self.udf
    }

    /// The UAF beyond which more is worthless against this UDF.
    pub fn capping_uaf(self) -> i64 {
        CAP * self.udf
    }

    /// Whether the cap takes anything away. No log shows what the game prints at exactly 2.
    fn is_capped(self) -> bool {
        self.uaf > self.capping_uaf()
    }

    fn counted_uaf(self) -> i64 {
        self.uaf.min(self.capping_uaf())
    }

    /// Uses the exact ratio, as the wiki does. Logs fit the printed one equally well; the two can differ by 1.
    pub(super) fn scale(self, Mm(mm): Mm, steps: &mut Steps) -> i64 {
        let (uaf, mm) = (self.counted_uaf(), i64::from(mm));
        steps.value(&RATIO, "{} ÷ {}", &[self.uaf as f64, self.udf as f64], self.thousandths() as f64 / 1000.0);
        steps.whole(&SCALED, "{} × {} ÷ {}", &[uaf, mm, self.udf], uaf * mm / self.udf)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = self.thousandths();
        let capped = if self.is_capped() { " (capped)" } else { "" };
        write!(out, "{}.{:03}{capped}", thousandths / 1000, thousandths % 1000)
    }
}
