use std::ops::RangeInclusive;

use super::Attack;
use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::roll::endroll::TO_BEAT;
use crate::gemstone::sources::{PLANNER, WIKI_CRITICAL, WIKI_PADDING, WIKI_RANDOMIZATION};
use crate::gemstone::{Aim, BodyPart, Critical, raw_damage};
use crate::odds::Dist;

const TOP_RANK: i64 = 9;

/// Padding up to this always counts in full. More counts as anything from this to its rating, by unknown odds.
pub(super) const SURE_PADDING: u16 = 6;

/// By damage type, body part and rank. Sources: Character Planner and Lich.
static TABLES: [[[Critical; 10]; 9]; 3] = include!(concat!(env!("OUT_DIR"), "/weapon_criticals.rs"));

static HIGHEST_RANK: Rule = Rule::new("Highest critical rank", &WIKI_CRITICAL, Trust::Documented)
    .note("Unrounded raw damage over the divisor of the armor on that body part, up to 9.");
static WEIGHTED_RANK: Rule = Rule::new("With weighting and padding", &WIKI_PADDING, Trust::Documented)
    .note("Weighting cannot lift rank 0, and padding cannot push a rank down to 0.");
static RANK: Rule = Rule::new("Critical rank", &WIKI_RANDOMIZATION, Trust::Documented)
    .note("Each rank from half the highest, rounded up, is as likely as the next.");
static TOTAL: Rule = Rule::new("Total with the critical", &PLANNER, Trust::Documented)
    .note("The rank, the body part and the damage type pick one entry of the critical tables.");

named! {
    /// The kinds of damage that have a critical table here. Bolts mostly deal others.
    #[non_exhaustive]
    pub enum DamageType {
        Slash = "slash", "Slash";
        Crush = "crush", "Crush";
        Puncture = "puncture", "Puncture";
    }
}

/// One entry of the critical tables, for a rank from 0 to 9.
pub fn critical(damage_type: DamageType, body_part: BodyPart, rank: u8) -> Option<Critical> {
    TABLES[damage_type as usize][body_part as usize].get(usize::from(rank)).copied()
}

/// What a hit does.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hit {
    /// Damage before the critical.
    pub raw_damage: Dist,
    /// The rank of the critical, from 0 to 9.
    pub rank: Dist,
    /// What the critical adds, where every damage type of the attack has a table.
    pub wound: Option<Wound>,
}

/// A hit together with its critical.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Wound {
    /// Raw and critical damage.
    pub total_damage: Dist,
    /// The chance that the target is left alive by the critical, and stunned.
    pub stun_chance: f64,
    /// The chance that the critical kills outright.
    pub fatal_chance: f64,
    /// The damage of a hit whose critical does not kill, if there can be one.
    pub(super) nonfatal_damage: Option<Dist>,
}

impl Attack {
    /// The chance that a hit deals this type. It is 0 for all where the attack has a type with no table.
    pub fn share_of(&self, damage_type: DamageType) -> f64 {
        self.shares().map_or(0.0, |shares| f64::from(shares[damage_type as usize]) / 1000.0)
    }

    fn shares(&self) -> Option<[u16; 3]> {
        match self.damage_type {
            Some(only) => Some(std::array::from_fn(|table| if table == only as usize { 1000 } else { 0 })),
            None => self.weapon?.shares,
        }
    }
}

/// Everything but the endroll that decides a critical.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    pub(super) attack: &'a Attack,
    pub(super) df: i64,
    pub(super) padding: u16,
}

impl Blow<'_> {
    /// Over hits with these endrolls, each as likely as the next.
    pub(super) fn hit(self, endrolls: RangeInclusive<i64>, raw_damage: Dist, steps: &mut Steps) -> Hit {
        // An unaimed blow is explained for the body part that it is likeliest to land on.
        let part = self.attack.aim.part().unwrap_or(BodyPart::Arm);
        let ends = |rank: &dyn Fn(i64) -> i64| (rank(*endrolls.start()) as f64, rank(*endrolls.end()) as f64);
        let divisor = self.divisor(part) as f64;
        let working = if self.attack.aim == Aim::Unaimed { "on an arm, raw ÷ {}" } else { "raw ÷ {}" };
        steps.range(&HIGHEST_RANK, working, &[divisor], ends(&|endroll| self.rank_with(endroll, part, 0)));
        if self.phantom_damage() != 0 {
            let terms = [self.attack.weighting.into(), self.padding.into(), divisor];
            steps.range(
                &WEIGHTED_RANK,
                "(raw + {} − {}) ÷ {}",
                &terms,
                ends(&|endroll| self.highest_rank(endroll, part)),
            );
        }
        let rolled = self.rolled_ranks(endrolls);
        let rank = Dist::from_weights(&rolled.iter().map(|each| (each.rank, each.weight)).collect::<Vec<_>>());
        steps.range(&RANK, "half the highest, up to the highest", &[], (rank.min() as f64, rank.max() as f64));
        let wound = self.attack.shares().map(|shares| self.wound(&rolled, shares));
        if let Some(Wound { total_damage, .. }) = &wound {
            steps.range(&TOTAL, "raw + critical", &[], (total_damage.min() as f64, total_damage.max() as f64));
        }
        Hit { raw_damage, rank, wound }
    }

    fn divisor(self, part: BodyPart) -> i64 {
        self.attack.target_armor.critical_divisor(part)
    }

    /// The players' word for points that count toward the rank and deal nothing.
    fn phantom_damage(self) -> i64 {
        i64::from(self.attack.weighting) - i64::from(self.padding)
    }

    fn rank_with(self, endroll: i64, part: BodyPart, phantom_damage: i64) -> i64 {
        (((endroll - TO_BEAT) * self.df + 1000 * phantom_damage) / (1000 * self.divisor(part))).min(TOP_RANK)
    }

    fn highest_rank(self, endroll: i64, part: BodyPart) -> i64 {
        if self.rank_with(endroll, part, 0) == 0 {
            0
        } else {
            self.rank_with(endroll, part, self.phantom_damage()).max(1)
        }
    }

    fn rolled_ranks(self, endrolls: RangeInclusive<i64>) -> Vec<RolledRank> {
        let mut rolled = Vec::new();
        for (part, chance) in self.attack.aim.landings() {
            for endroll in endrolls.clone() {
                let highest = self.highest_rank(endroll, part);
                let lowest = (highest + 1) / 2;
                let (raw, weight) = (raw_damage(endroll, self.df), chance / (highest - lowest + 1) as f64);
                rolled.extend((lowest..=highest).map(|rank| RolledRank { raw, part, rank, weight }));
            }
        }
        rolled
    }

    fn wound(self, rolled: &[RolledRank], shares: [u16; 3]) -> Wound {
        const UNMOVED: i64 = 0;
        const STUNNED: i64 = 1;
        const KILLED: i64 = 2;
        let (mut totals, mut fates) = (Vec::new(), Vec::new());
        for (table, share) in TABLES.iter().zip(shares) {
            for each in rolled {
                let critical = table[each.part as usize][each.rank as usize];
                let fate = match critical {
                    _ if self.attack.non_corporeal => UNMOVED,
                    Critical { fatal: true, .. } if !self.attack.crit_immune => KILLED,
                    Critical { stun_rounds: 1.., .. } => STUNNED,
                    _ => UNMOVED,
                };
                let weight = each.weight * f64::from(share);
                totals.push((each.raw + i64::from(critical.damage), weight));
                fates.push((fate, weight));
            }
        }
        let is_survived = |&(_, &(fate, weight)): &(_, &(i64, f64))| fate != KILLED && weight > 0.0;
        let survived: Vec<_> = totals.iter().copied().zip(&fates).filter(is_survived).map(|(total, _)| total).collect();
        let fates = Dist::from_weights(&fates);
        Wound {
            total_damage: Dist::from_weights(&totals),
            stun_chance: fates.chance_of(STUNNED),
            fatal_chance: fates.chance_of(KILLED),
            nonfatal_damage: (!survived.is_empty()).then(|| Dist::from_weights(&survived)),
        }
    }
}

/// One rank that one endroll can give on one body part.
struct RolledRank {
    raw: i64,
    part: BodyPart,
    rank: i64,
    weight: f64,
}
