use std::ops::RangeInclusive;

use super::Attack;
use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::roll::endroll::TO_BEAT;
use crate::gemstone::roll::resistance::{RESISTED, after_resistance};
use crate::gemstone::sources::{PLANNER, WIKI_CRITICAL, WIKI_PADDING, WIKI_RANDOMIZATION};
use crate::gemstone::{Aim, BodyPart, Critical, raw_damage};
use crate::odds::Dist;

const TOP_RANK: i64 = 9;

/// Padding up to this always counts in full. More counts as anything from this to its rating, by unknown odds.
pub const SURE_PADDING: u16 = 6;

/// By damage type, body part and rank. Sources: Character Planner and Lich.
static TABLES: [[[Critical; 10]; 9]; 12] = include!(concat!(env!("OUT_DIR"), "/weapon_criticals.rs"));

static HIGHEST_RANK: Rule = Rule::new("Highest critical rank", &WIKI_CRITICAL, Trust::Documented)
    .note("Unrounded raw damage over the divisor of the armor on that body part, up to 9.");
static WEIGHTED_RANK: Rule = Rule::new("With weighting and padding", &WIKI_PADDING, Trust::Documented)
    .note("Weighting cannot lift rank 0, and padding cannot push a rank down to 0.");
static RANK: Rule = Rule::new("Critical rank", &WIKI_RANDOMIZATION, Trust::Documented)
    .note("Each rank from half the highest, rounded up, is as likely as the next.");
static TOTAL: Rule = Rule::new("Total with the critical", &PLANNER, Trust::Documented)
    .note("The rank, the body part and the damage type pick one entry of the critical tables.");

named! {
    /// The kinds of damage. Each has a critical table of its own.
    #[non_exhaustive]
    pub enum DamageType {
        Slash = "slash", "Slash";
        Crush = "crush", "Crush";
        Puncture = "puncture", "Puncture";
        Fire = "fire", "Fire";
        Cold = "cold", "Cold";
        Lightning = "lightning", "Lightning";
        Impact = "impact", "Impact";
        Acid = "acid", "Acid";
        Steam = "steam", "Steam";
        Plasma = "plasma", "Plasma";
        Disintegration = "disintegration", "Disintegration";
        Unbalance = "unbalance", "Unbalance";
    }
}

impl DamageType {
    /// The types of weapons, and of claws and the like.
    pub const PHYSICAL: [Self; 3] = [Self::Slash, Self::Crush, Self::Puncture];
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
    /// What the critical adds, where the type of damage is known.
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
    pub(in crate::gemstone) nonfatal_damage: Option<Dist>,
}

impl Attack {
    /// Each type that a hit can deal, with its chance. There is none where the type is unknown.
    pub fn damage_types(&self) -> impl Iterator<Item = (DamageType, f64)> + use<> {
        let own = self.weapon.filter(|_| self.damage_type.is_none()).map_or(&[][..], |weapon| weapon.damage_types);
        let own = own.iter().map(|&(kind, share)| (kind, f64::from(share) / 1000.0));
        self.damage_type.map(|only| (only, 1.0)).into_iter().chain(own)
    }
}

/// Everything but the endroll that decides a critical.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    pub(super) attack: &'a Attack,
    pub(super) df: i64,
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
            let terms = [self.attack.weighting.into(), self.attack.padding.into(), divisor];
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
        let wound = self.attack.damage_types().next().map(|_| self.wound(&rolled));
        if let Some(Wound { total_damage, .. }) = &wound {
            let ends = (total_damage.min() as f64, total_damage.max() as f64);
            match self.attack.resistance {
                0 => steps.range(&TOTAL, "raw + critical", &[], ends),
                percent => steps.range(&RESISTED, "raw + critical, less {}%", &[percent.into()], ends),
            };
        }
        Hit { raw_damage, rank, wound }
    }

    fn divisor(self, part: BodyPart) -> i64 {
        self.attack.target_armor.critical_divisor(part)
    }

    /// The players' word for points that count toward the rank and deal nothing.
    fn phantom_damage(self) -> i64 {
        i64::from(self.attack.weighting) - i64::from(self.attack.padding)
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

    fn wound(self, rolled: &[RolledRank]) -> Wound {
        let total = |raw: i64, critical: u8| after_resistance(raw + i64::from(critical), self.attack.resistance);
        let raws = || rolled.iter().map(|each| each.raw);
        let (least, most) = (total(raws().min().unwrap_or(0), 0), total(raws().max().unwrap_or(0), u8::MAX));
        // The weight of each total from `least` up: of all hits, and of those whose critical does not kill.
        let mut all = vec![0.0; (most - least) as usize + 1];
        let mut survived = all.clone();
        let (mut unmoved, mut stunned, mut killed) = (0.0, 0.0, 0.0);
        for (damage_type, share) in self.attack.damage_types() {
            for each in rolled {
                let critical = TABLES[damage_type as usize][each.part as usize][each.rank as usize];
                let (place, weight) = ((total(each.raw, critical.damage) - least) as usize, each.weight * share);
                all[place] += weight;
                match critical {
                    _ if self.attack.non_corporeal => unmoved += weight,
                    Critical { fatal: true, .. } if !self.attack.crit_immune => {
                        killed += weight;
                        continue;
                    }
                    Critical { stun_rounds: 1.., .. } => stunned += weight,
                    _ => unmoved += weight,
                }
                survived[place] += weight;
            }
        }
        let weight = unmoved + stunned + killed;
        Wound {
            total_damage: Dist::from_table(least, all),
            stun_chance: stunned / weight,
            fatal_chance: killed / weight,
            nonfatal_damage: (unmoved + stunned > 0.0).then(|| Dist::from_table(least, survived)),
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
