use std::ops::RangeInclusive;

use super::{Attack, Strike};
use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::roll::resistance::{RESISTED, after_resistance};
use crate::gemstone::sources::PLANNER;
use crate::gemstone::{ArmorGroup, BodyPart, Critical, Endrolls, raw_damage};

/// By strike, body part and rank. Sources: Character Planner and Lich.
static TABLES: [[[Critical; 12]; 9]; 4] = include!(concat!(env!("OUT_DIR"), "/unarmed_criticals.rs"));

static TOTAL: Rule = Rule::new("Total with the critical", &PLANNER, Trust::Estimate)
    .note("The tier sets a range of ranks. How the game picks one within it is unknown, so there is no average.");

named! {
    /// Positioning against the target, which sets the rank of a critical.
    pub enum Tier {
        Decent = "decent", "Decent";
        Good = "good", "Good";
        Excellent = "excellent", "Excellent";
    }
}

impl Tier {
    /// The ranks that this tier can give.
    pub fn ranks(self) -> RangeInclusive<u8> {
        match self {
            Self::Decent => 1..=5,
            Self::Good => 4..=8,
            Self::Excellent => 7..=11,
        }
    }
}

/// A hit below this endroll is rank 0, whatever the tier. Character Planner is the one source.
pub fn lowest_critical_endroll(armor: ArmorGroup) -> i64 {
    [112, 115, 118, 121, 124][armor as usize]
}

/// One entry of the critical tables, for a rank from 0 to 11.
pub fn critical(strike: Strike, body_part: BodyPart, rank: u8) -> Option<Critical> {
    TABLES[strike as usize][body_part as usize].get(usize::from(rank)).copied()
}

/// The criticals that a hit can bring. The chance of each is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CriticalRange {
    /// Each possible rank with what it does, lowest first. An unaimed blow has each rank once for every body part.
    pub ranks: Vec<(u8, Critical)>,
    /// The least critical damage.
    pub damage_min: i64,
    /// The most critical damage.
    pub damage_max: i64,
}

impl CriticalRange {
    /// For hits with any of these endrolls.
    pub(super) fn of(attack: &Attack, endrolls: RangeInclusive<i64>) -> Self {
        let threshold = lowest_critical_endroll(attack.target_armor);
        let glancing = (*endrolls.start() < threshold).then_some(0);
        let solid = attack.tier.ranks().filter(|_| *endrolls.end() >= threshold);
        let entries = |rank: u8| {
            let parts = attack.aim.landings();
            parts.map(move |(part, _)| (rank, TABLES[attack.strike as usize][part as usize][usize::from(rank)]))
        };
        let ranks: Vec<(u8, Critical)> = glancing.into_iter().chain(solid).flat_map(entries).collect();
        let damages = || ranks.iter().map(|(_, critical)| i64::from(critical.damage));
        Self { damage_min: damages().min().unwrap_or(0), damage_max: damages().max().unwrap_or(0), ranks }
    }
}

/// The weakest hit is on the lowest endroll and the strongest on the highest, since rank 0 deals nothing.
pub(super) fn total_damage(attack: &Attack, endrolls: Endrolls, df: i64, steps: &mut Steps) -> (i64, i64) {
    let (lowest, highest) = endrolls.hits().into_inner();
    let least = CriticalRange::of(attack, lowest..=lowest).damage_min;
    let most = CriticalRange::of(attack, highest..=highest).damage_max;
    let (min, max) = (raw_damage(lowest, df) + least, raw_damage(highest, df) + most);
    steps.range(&TOTAL, "raw + {} to {}", &[least as f64, most as f64], (min as f64, max as f64));
    let [min, max] = [min, max].map(|total| after_resistance(total, attack.resistance));
    if attack.resistance > 0 {
        steps.range(&RESISTED, "less {}%", &[attack.resistance.into()], (min as f64, max as f64));
    }
    (min, max)
}
