//! How fast one attack kills one kind of monster.
//!
//! How players move is no rule of the game. This is Endroll's own model: kill the monsters in reach, then walk on.

use super::Hunt;
use crate::maple::{Fight, Outcome, Passive, resolve};

/// How fast one character kills one kind of monster.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pace {
    /// Mean attacks to kill the first monster hit, with misses, to within 1%.
    pub attacks: f64,
    /// Seconds for each kill, with the walk, and with several monsters dying side by side.
    pub seconds: f64,
    /// MP spent for each kill.
    pub mp: f64,
}

impl Fight {
    /// This fight against each monster that one attack hits, of `in_reach`. It is one fight where they all fare alike.
    pub(crate) fn against_each(&self, in_reach: u32) -> Vec<Self> {
        let targets = in_reach.clamp(1, self.most_targets());
        let at = |position| Self { targets, position, ..self.clone() };
        (1..=if at(1).differs_by_target() { targets } else { 1 }).map(at).collect()
    }

    /// The MP that one attack costs. Element Amplification raises that of a spell.
    pub fn mp_cost(&self) -> f64 {
        let amplified = self.character.active(Passive::Amplification).filter(|_| self.kind().is_magic());
        f64::from(self.numbers().mp_cost * amplified.map_or(100, |numbers| numbers.x) / 100)
    }
}

impl Hunt {
    /// `None` if the attack never kills the fight's monster, or nobody has timed it.
    pub fn pace(&self, fight: &Fight) -> Option<Pace> {
        let (targets, outcomes) = self.outcomes(fight)?;
        let attacks = mean_attacks(&outcomes[0])?;
        let kills_per_attack = mean_kill_rate(&outcomes, attacks.recip()) * targets;
        Some(Pace { attacks, seconds: self.seconds(fight, kills_per_attack)?, mp: fight.mp_cost() / kills_per_attack })
    }

    /// A time that [`Pace::seconds`] is never below, for a hundredth of the work.
    pub(super) fn seconds_at_least(&self, fight: &Fight) -> Option<f64> {
        let (targets, outcomes) = self.outcomes(fight)?;
        let attacks = outcomes.iter().map(Outcome::mean_attacks_at_least).fold(f64::INFINITY, f64::min);
        // A pace may be 1% quicker than the exact one.
        self.seconds(fight, 1.01 * targets / attacks)
    }

    /// How many monsters an attack hits, and what it does to each.
    fn outcomes(&self, fight: &Fight) -> Option<(f64, Vec<Outcome>)> {
        let fights = fight.against_each(self.in_reach_of(fight));
        Some((fights[0].targets.into(), fights.iter().map(|fight| resolve(fight).ok()).collect::<Option<_>>()?))
    }

    fn seconds(&self, fight: &Fight, kills_per_attack: f64) -> Option<f64> {
        let period = f64::from(fight.period()?.milliseconds) / 1000.0;
        Some(period / kills_per_attack + self.walk_seconds / f64::from(self.in_reach_of(fight)))
    }
}

fn mean_attacks(outcome: &Outcome) -> Option<f64> {
    outcome.mean_attacks_bracket().map(|(low, high)| low.midpoint(high))
}

/// Kills per attack, averaged over the targets. Kill odds are dear, so only the first and the last target get their
/// own, and those between are placed by their mean damage.
fn mean_kill_rate(outcomes: &[Outcome], of_first: f64) -> f64 {
    let [first, between @ .., last] = outcomes else { return of_first };
    let of_last = mean_attacks(last).map_or(0.0, f64::recip);
    let (from, to) = (first.means().attack, last.means().attack);
    let rate = |outcome: &Outcome| {
        let along = if from == to { 0.0 } else { (outcome.means().attack - from) / (to - from) };
        of_first + along.clamp(0.0, 1.0) * (of_last - of_first)
    };
    (of_first + of_last + between.iter().map(rate).sum::<f64>()) / outcomes.len() as f64
}
