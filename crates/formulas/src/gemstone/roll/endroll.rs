use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::sources::{WIKI_2012, WIKI_DF};
use crate::odds::Dist;

/// An endroll must be above this to hit. A 100 on the die is not special, and a 1 only for a warding spell.
pub(in crate::gemstone) const TO_BEAT: i64 = 100;

static ENDROLL: Rule = Rule::new("Endroll", &WIKI_2012, Trust::Logs).note("Above 100 is a hit.");
static RAW_DAMAGE: Rule = Rule::new("Raw damage of a hit", &WIKI_DF, Trust::Logs)
    .note("Rounded to the nearest point, half up, and at least 1.");

/// The equally likely endrolls of one attack: one for each side of its die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Endrolls {
    base: i64,
    sides: u8,
    /// The lowest roll that is not a fumble.
    first_roll: u8,
}

impl Endrolls {
    pub(in crate::gemstone) fn new(base: i64, steps: &mut Steps) -> Self {
        Self::with_die(base, 100, &ENDROLL, steps)
    }

    pub(in crate::gemstone) fn with_die(base: i64, sides: u8, rule: &'static Rule, steps: &mut Steps) -> Self {
        let endrolls = Self { base, sides: sides.max(1), first_roll: 1 };
        let range = (endrolls.min() as f64, endrolls.max() as f64);
        steps.range(rule, "{} + d{}", &[base as f64, endrolls.sides.into()], range);
        endrolls
    }

    pub(in crate::gemstone) fn fumbling_on_a_one(self) -> Self {
        Self { first_roll: 2, ..self }
    }

    /// Whether this roll of the die fails whatever its endroll.
    pub fn fumbles(self, roll: u8) -> bool {
        (1..self.first_roll).contains(&roll)
    }

    /// Everything but the die.
    pub fn base(self) -> i64 {
        self.base
    }

    /// The endroll for one roll of the die.
    pub fn with_roll(self, roll: u8) -> i64 {
        self.base + i64::from(roll)
    }

    /// The endroll on a 1.
    pub fn min(self) -> i64 {
        self.base + 1
    }

    /// The endroll on the highest roll.
    pub fn max(self) -> i64 {
        self.with_roll(self.sides)
    }

    /// The chance of an endroll above 100 that is no fumble.
    pub fn hit_chance(self) -> f64 {
        self.hits().count() as f64 / f64::from(self.sides)
    }

    /// The lowest roll that hits, if any does.
    pub fn lowest_hitting_roll(self) -> Option<u8> {
        self.hits().next().map(|endroll| (endroll - self.base) as u8)
    }

    /// The endrolls that hit, lowest first.
    pub fn hits(self) -> std::ops::RangeInclusive<i64> {
        self.with_roll(self.first_roll).max(TO_BEAT + 1)..=self.max()
    }

    /// The raw damage of a hit, if there can be one.
    pub(in crate::gemstone) fn raw_damage(self, df: i64, steps: &mut Steps) -> Option<Dist> {
        let hits: Vec<(i64, f64)> = self.hits().map(|endroll| (raw_damage(endroll, df), 1.0)).collect();
        let range = (hits.first()?.0 as f64, hits.last()?.0 as f64);
        steps.range(&RAW_DAMAGE, "(endroll − 100) × {}", &[df as f64 / 1000.0], range);
        Some(Dist::from_weights(&hits))
    }
}

/// Damage before the critical is added. A miss deals 0.
pub fn raw_damage(endroll: i64, df: i64) -> i64 {
    if endroll <= TO_BEAT {
        return 0;
    }
    ((endroll - TO_BEAT).saturating_mul(df).saturating_add(500) / 1000).max(1)
}
