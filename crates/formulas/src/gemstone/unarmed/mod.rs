//! The Unarmed Combat System (UCS): jab, punch, grapple and kick.
//!
//! [`resolve`] takes UAF, UDF and MM as a log prints them. Without a log, an [`Adventurer`](super::Adventurer)
//! builds UAF from training, and [`multiplier`] estimates MM. [`UnarmedFight`] gives the time to kill.

mod criticals;
mod hands;
mod multiplier;
mod order;
mod roll;
mod rule_set;
mod strike;

pub use super::fight::unarmed::UnarmedFight;
pub use criticals::{CriticalRange, Tier, critical, lowest_critical_endroll};
pub use hands::{BrawlingWeapon, Hands, Held, RanksPerLevel, Shield, TrainedPenalty, WeaponHand};
pub use multiplier::{Fighter, multiplier, stance_mm};
pub use order::{Order, Plan, PromptChances};
pub use roll::{Mm, Ratio, Uaf, Udf};
pub use rule_set::RuleSet;
pub use strike::Strike;

use super::{Aim, ArmorGroup, Endrolls, raw_damage};
use crate::explain::Steps;
use crate::gemstone::roll::line::RollLine;
use crate::odds::Dist;

/// One unarmed attack on one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// The attacker's unarmed attack factor.
    pub uaf: Uaf,
    /// The target's unarmed defense factor.
    pub udf: Udf,
    /// The multiplier modifier, with every penalty already in it.
    pub mm: Mm,
    /// Jab, punch, grapple or kick.
    pub strike: Strike,
    /// What the attacker holds. Only its damage factor bonus counts here; its penalty is part of `mm`.
    pub hands: Hands,
    /// The attacker's positioning.
    pub tier: Tier,
    /// What the target wears.
    pub target_armor: ArmorGroup,
    /// The percent of the damage that the target resists.
    pub resistance: u8,
    /// Where the blow lands.
    pub aim: Aim,
}

builders!(Attack {
    with_strike(strike: Strike);
    with_hands(hands: Hands);
    with_tier(tier: Tier);
    with_target_armor(target_armor: ArmorGroup);
    with_resistance(resistance: u8);
    with_aim(aim: Aim);
});

impl Attack {
    /// An unaimed, bare-handed punch from decent positioning, at a target in cloth.
    pub fn new(uaf: Uaf, udf: Udf, mm: Mm) -> Self {
        Self {
            uaf,
            udf,
            mm,
            strike: Strike::Punch,
            hands: Hands::default(),
            tier: Tier::Decent,
            target_armor: ArmorGroup::Cloth,
            resistance: 0,
            aim: Aim::Unaimed,
        }
    }
}

/// What an [`Attack`] can do, over all hundred rolls of the die.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The attack that this is the outcome of.
    pub attack: Attack,
    /// UAF ÷ UDF.
    pub ratio: Ratio,
    /// The endrolls, and with them the chance to hit.
    pub endrolls: Endrolls,
    /// The damage factor, weapons included.
    pub df: i64,
    /// What a hit deals, if there can be one.
    pub hit: Option<Hit>,
    /// How it all came about.
    pub steps: Steps,
}

/// The damage of an attack that hits.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hit {
    /// Damage before the critical.
    pub raw_damage: Dist,
    /// The criticals that can follow.
    pub critical: CriticalRange,
    /// The least that raw and critical damage come to.
    pub total_min: i64,
    /// The most that raw and critical damage come to.
    pub total_max: i64,
}

/// What an [`Attack`] does on one roll of the die.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Roll {
    /// Above 100 is a hit.
    pub endroll: i64,
    /// Damage before the critical; 0 on a miss.
    pub raw_damage: i64,
    /// The criticals that can follow; none on a miss.
    pub critical: Option<CriticalRange>,
}

/// Works out an unarmed attack.
pub fn resolve(attack: &Attack) -> Outcome {
    let mut steps = Steps::default();
    let ratio = Ratio::new(attack.uaf, attack.udf);
    let endrolls = Endrolls::new(ratio.scale(attack.mm, &mut steps), &mut steps);
    let df = strike::damage_factor(attack, &mut steps);
    let hit = endrolls.raw_damage(df, &mut steps).map(|raw_damage| {
        let critical = CriticalRange::of(attack, endrolls.hits());
        let (total_min, total_max) = criticals::total_damage(attack, endrolls, df, &mut steps);
        Hit { raw_damage, critical, total_min, total_max }
    });
    Outcome { attack: *attack, ratio, endrolls, df, hit, steps }
}

impl Outcome {
    /// What happens when the die shows `d100`.
    pub fn roll(&self, d100: u8) -> Roll {
        let endroll = self.endrolls.with_roll(d100);
        let raw_damage = raw_damage(endroll, self.df);
        let critical = (raw_damage > 0).then(|| CriticalRange::of(&self.attack, endroll..=endroll));
        Roll { endroll, raw_damage, critical }
    }

    /// The roll as the game prints it.
    pub fn game_line(&self, d100: u8) -> String {
        let Attack { uaf: Uaf(uaf), udf, mm: Mm(mm), .. } = self.attack;
        let (attack, defense, endroll) = (uaf.into(), udf.get().into(), self.endrolls.with_roll(d100));
        RollLine { attack, defense, modifier: mm.into(), die: 100, roll: d100.into(), extra: "", endroll }
            .unarmed(&self.ratio)
    }
}
