//! Warding spells: casting strength (CS) against target defense (TD).
//!
//! ```
//! use endroll_formulas::gemstone::warding::{self, Cast, Cs, Cva, Td};
//!
//! let outcome = warding::resolve(&Cast::new(Cs(409), Td(392), Cva(0)));
//! assert_eq!(outcome.endrolls.hit_chance(), 0.17);
//! assert_eq!(outcome.game_line(5), "CS: +409 - TD: +392 + CvA: 0 + d100: +5 == +22");
//! ```

mod circle;
mod defender;

pub use circle::Circle;
pub use defender::{Defender, Sphere, StatBonuses, target_defense};

use super::Endrolls;
use super::sources::{LOGS, WIKI_WARDING};
use crate::explain::{Rule, Steps, Tally, Trust};
use crate::gemstone::roll::endroll::TO_BEAT;
use crate::gemstone::roll::line::RollLine;
use crate::odds::Dist;

static LEAD: Rule = Rule::new("CS less TD", &WIKI_WARDING, Trust::Logs);
static CVA: Rule = Rule::new("CvA", &WIKI_WARDING, Trust::Logs).note("Heavier armor wards better.");
static BONUS: Rule = Rule::typed("Bonus to the roll");
static ENDROLL: Rule = Rule::new("Endroll", &WIKI_WARDING, Trust::Logs).note("Above 100, the spell lands.");
static FUMBLE: Rule = Rule::new("Rolls that fumble", &LOGS, Trust::Estimate)
    .note("Inferred: the game prints a fumble in place of the roll, and none of 55 logged warding rolls is a 1.");
static MARGIN: Rule = Rule::new("Warding margin", &WIKI_WARDING, Trust::Documented);

/// Casting strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cs(pub i32);

/// Target defense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Td(pub i32);

/// Cast versus armor. [`Armor`](super::Armor) has the figure for each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cva(pub i32);

/// One warding spell at one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cast {
    /// The caster's CS.
    pub cs: Cs,
    /// The target's TD against this spell.
    pub td: Td,
    /// What the target's armor adds.
    pub cva: Cva,
    /// The sides of the die.
    pub die: u8,
    /// An extra term of the roll, which some spells have.
    pub bonus: i32,
}

builders!(Cast {
    with_die(die: u8);
    with_bonus(bonus: i32);
});

impl Cast {
    /// A d100 roll with no extra term.
    pub fn new(cs: Cs, td: Td, cva: Cva) -> Self {
        Self { cs, td, cva, die: 100, bonus: 0 }
    }
}

/// What a [`Cast`] can do, over every roll of the die.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The cast that this is the outcome of.
    pub cast: Cast,
    /// The endrolls, and with them the chance to land.
    pub endrolls: Endrolls,
    /// How far above 100 a spell that lands ends, if one can.
    pub margin: Option<Dist>,
    /// How it all came about.
    pub steps: Steps,
}

/// Works out a warding roll. A 1 on the die is a fumble, so no spell is certain to land.
pub fn resolve(cast: &Cast) -> Outcome {
    let (cs, td) = (i64::from(cast.cs.0), i64::from(cast.td.0));
    let mut base = Tally::start(&LEAD, "{} − {}", &[cs, td], cs - td);
    base.add(&CVA, cast.cva.0.into());
    base.add(&BONUS, cast.bonus.into());
    let base = base.finish();
    let mut steps = base.steps;
    let endrolls = Endrolls::with_die(base.value, cast.die, &ENDROLL, &mut steps).fumbling_on_a_one();
    if endrolls.min() > TO_BEAT {
        steps.whole(&FUMBLE, "a roll of {}", &[1], 1);
    }
    let (least, most) = (endrolls.hits().start() - TO_BEAT, endrolls.max() - TO_BEAT);
    let margin = (least <= most).then(|| {
        steps.range(&MARGIN, "endroll − 100", &[], (least as f64, most as f64));
        Dist::uniform(least, most)
    });
    Outcome { cast: *cast, endrolls, margin, steps }
}

impl Outcome {
    /// How far above 100 the spell ends when the die shows `roll`, if it lands.
    pub fn margin_on(&self, roll: u8) -> Option<i64> {
        Some(self.endrolls.with_roll(roll) - TO_BEAT).filter(|&margin| margin > 0 && !self.endrolls.fumbles(roll))
    }

    /// The roll as the game prints it.
    pub fn game_line(&self, roll: u8) -> String {
        let Cast { cs: Cs(cs), td: Td(td), cva: Cva(cva), die, bonus } = self.cast;
        let extra = match bonus {
            0 => String::new(),
            1.. => format!(" + Bonus: +{bonus}"),
            _ => format!(" - +{}", bonus.unsigned_abs()),
        };
        let endroll = self.endrolls.with_roll(roll);
        let [attack, defense, modifier, die, roll] = [cs, td, cva, die.into(), roll.into()].map(i64::from);
        RollLine { attack, defense, modifier, die, roll, extra: &extra, endroll }.warding()
    }
}
