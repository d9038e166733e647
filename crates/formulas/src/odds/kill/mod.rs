//! The answer to "how many attacks does it take?"
//!
//! A kill is solved in two steps. `landed` finds how many damaging attacks it takes: `tails` says which counts are in
//! doubt, and `frequencies` picks the frequencies that matter. `misses` then mixes in the attacks that do nothing.

mod bracket;
pub(super) mod chances;
mod frequencies;
pub(super) mod landed;
pub(super) mod misses;
mod renewal;
mod tails;

use self::chances::Chances;
use self::landed::Survival;
use self::misses::Fight;
use crate::odds::staged::fight::StagedFight;
use crate::odds::{Attack, LONGEST_FIGHT, ROUNDING, TAIL, uncertain};

/// How a fight against a target that never heals comes out.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
pub enum Kill {
    /// The target dies, after a number of attacks with these odds.
    Takes(KillOdds),
    /// The target cannot be killed.
    Never(Obstacle),
    /// The target dies, but the odds are past the ceiling on work. Only the mean number of attacks is known.
    TooLong {
        /// The mean is proven to be no less than this.
        mean_at_least: f64,
        /// The mean is proven to be no more than this.
        mean_at_most: f64,
    },
}

impl Kill {
    /// The odds, if the target dies and they could be worked out.
    pub fn odds(&self) -> Option<&KillOdds> {
        match self {
            Self::Takes(odds) => Some(odds),
            Self::Never(_) | Self::TooLong { .. } => None,
        }
    }

    pub(crate) fn already_dead() -> Self {
        let solver = Solver::Steady(Fight::new(Survival { first: 0, alive: Vec::new() }, 1.0, 0.0));
        Self::Takes(KillOdds { solver, mean: 0.0, fewest: 0, most: Some(0) })
    }

    pub(crate) fn mean_only(mean: f64) -> Self {
        Self::too_long((mean * (1.0 - ROUNDING), mean * (1.0 + ROUNDING)))
    }

    pub(crate) fn too_long((mean_at_least, mean_at_most): (f64, f64)) -> Self {
        Self::TooLong { mean_at_least: mean_at_least.min(f64::MAX), mean_at_most: mean_at_most.min(f64::MAX) }
    }
}

/// Why a target cannot be killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Obstacle {
    /// Every attack misses.
    NeverHits,
    /// Attacks hit, but deal nothing.
    NoDamage,
    /// The target can be hurt at first, but the fight can reach a stage in which it cannot.
    Stalls,
    /// Health stops falling before the target would die, as with MapleStory's Venom, or at Strength 150 in Ultima VII.
    HealthFloor,
}

/// The distribution of the number of attacks that a kill takes, misses included.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct KillOdds {
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) solver: Solver,
    pub(crate) mean: f64,
    pub(crate) fewest: u64,
    pub(crate) most: Option<u64>,
}

/// What works out the chances.
#[derive(Clone, Debug)]
pub(crate) enum Solver {
    Steady(Fight),
    Staged(StagedFight),
}

impl KillOdds {
    fn chances(&self) -> &dyn Chances {
        match &self.solver {
            Solver::Steady(fight) => fight,
            Solver::Staged(fight) => fight.solved(),
        }
    }

    /// The mean number of attacks.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The fewest attacks that can kill, however unlikely that is.
    pub fn fewest(&self) -> u64 {
        self.fewest
    }

    /// The number of attacks that is certain to kill. There is none if an attack can deal nothing.
    pub fn most(&self) -> Option<u64> {
        self.most
    }

    /// The chance of a kill in `attacks` attacks or fewer. It is exactly 0 or 1 only when impossible or certain.
    pub fn within(&self, attacks: u64) -> f64 {
        if attacks < self.fewest {
            0.0
        } else if self.most.is_some_and(|most| attacks >= most) {
            1.0
        } else {
            uncertain(self.chances().within(attacks))
        }
    }

    /// The fewest attacks that kill with a chance of at least `share`: 0.5 gives the median.
    ///
    /// A share of 1 gives [`most`](Self::most), or failing that a number that leaves less than 1e-9 in doubt.
    pub fn percentile(&self, share: f64) -> u64 {
        // A chance of exactly a half must count as one, whichever way it was rounded.
        const TIE: f64 = 1e-10;
        if let Some(most) = self.most.filter(|_| share >= 1.0) {
            return most;
        }
        let (earliest, mut high) = self.chances().span();
        let mut low = if share > TIE { earliest.max(self.fewest) } else { self.fewest };
        while low < high {
            let middle = low.midpoint(high);
            if self.within(middle) >= share - TIE {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }

    /// Evenly spaced numbers of attacks, each with its chance of a kill [`within`](Self::within) that many.
    ///
    /// They cover the rise from 0.1% to 99.9%, and start from 1 if that fits with no number skipped.
    pub fn curve(&self, max_points: usize) -> Vec<(u64, f64)> {
        const FROM_ONE: u64 = 20;
        let points = max_points as u64;
        let last = self.percentile(0.999);
        let first = if last <= points.min(FROM_ONE) { last.min(1) } else { self.percentile(0.001).max(2) - 1 };
        if points < 2 {
            return vec![(last, self.within(last)); max_points];
        }
        let step = (last - first).div_ceil(points - 1).max(1);
        let counts = (0..=(last - first).div_ceil(step)).map(|index| first + index * step);
        counts.map(|attacks| (attacks, self.within(attacks))).collect()
    }
}

impl Attack {
    /// How many of these attacks it takes to deal `hp`. A target with no HP takes none.
    pub fn attacks_to_kill(&self, hp: u32) -> Kill {
        if hp == 0 {
            return Kill::already_dead();
        }
        if let Some(obstacle) = self.obstacle() {
            return Kill::Never(obstacle);
        }
        let Some(landed) = Survival::of(self, hp.into(), TAIL) else {
            return Kill::too_long(self.mean_attacks_by_moments(hp));
        };
        let mean = landed.mean() / self.lands;
        let fight = Fight::new(landed, self.lands, self.fails);
        if fight.span().1 > LONGEST_FIGHT {
            return Kill::mean_only(mean);
        }
        let attacks_of = |damage: i64| (damage > 0).then(|| u64::from(hp).div_ceil(damage.unsigned_abs()));
        let (fewest, most) = (attacks_of(self.max()).unwrap_or(1), attacks_of(self.min()));
        Kill::Takes(KillOdds { solver: Solver::Steady(fight), mean, fewest, most })
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        (self.lands < f64::MIN_POSITIVE).then_some(if self.can_hit { Obstacle::NoDamage } else { Obstacle::NeverHits })
    }
}
