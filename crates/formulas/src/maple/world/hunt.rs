//! EXP per hour on a map: the lesser of what a party can kill and what the map can spawn.
//!
//! How players move is no rule of the game. This is Endroll's own model: kill the monsters in reach, then walk on.

use crate::maple::{Fight, Monster, Outcome, Party, Supply, resolve};

/// How a party hunts.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hunt {
    /// The first member is the player. Every attacker is taken to kill as fast as they do.
    pub party: Party,
    /// Monsters within reach of one spot.
    pub in_reach: u32,
    /// The walk from one spot to the next.
    pub walk_seconds: f64,
}

/// How fast one character kills one kind of monster.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pace {
    /// Mean attacks to kill the first monster hit, with misses, to within 1%.
    pub attacks: f64,
    /// Seconds for each kill, with the walk, and with several monsters dying side by side.
    pub seconds: f64,
}

/// What the player earns on a map, at the 1× rate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Earnings {
    /// The party's kills.
    pub kills_per_hour: f64,
    /// The player's EXP.
    pub exp_per_hour: f64,
    /// Whether the party would kill more if the map spawned more.
    pub waits_for_spawns: bool,
}

impl Fight {
    /// This fight against each monster that one attack hits, of `in_reach`. It is one fight where they all fare alike.
    pub(crate) fn against_each(&self, in_reach: u32) -> Vec<Self> {
        let targets = in_reach.clamp(1, self.most_targets());
        let at = |position| Self { targets, position, ..self.clone() };
        (1..=if at(1).differs_by_target() { targets } else { 1 }).map(at).collect()
    }
}

impl Hunt {
    /// From its parts.
    pub fn new(party: Party, in_reach: u32, walk_seconds: f64) -> Self {
        Self { party, in_reach, walk_seconds }
    }

    /// `None` if the attack never kills the fight's monster, or nobody has timed it.
    pub fn pace(&self, fight: &Fight) -> Option<Pace> {
        let period = f64::from(fight.period()?.milliseconds) / 1000.0;
        let fights = fight.against_each(self.in_reach);
        let outcomes: Vec<Outcome> = fights.iter().map(|fight| resolve(fight).ok()).collect::<Option<_>>()?;
        let attacks = mean_attacks(&outcomes[0])?;
        let kills_per_attack = mean_kill_rate(&outcomes, attacks.recip()) * f64::from(fights[0].targets);
        Some(Pace { attacks, seconds: period / kills_per_attack + self.walk_seconds / f64::from(self.in_reach.max(1)) })
    }

    /// The player's EXP per hour if every wave died at once.
    pub fn ceiling(&self, supply: &Supply) -> f64 {
        supply.kills_per_hour * self.exp_per_kill(supply)
    }

    /// `pace` gives [`Hunt::pace`] for a monster, so that a caller with many maps can keep its answers.
    ///
    /// # Errors
    ///
    /// Gives a monster that has no pace. Left alive, such monsters fill the map and stop the others from spawning.
    pub fn earnings(
        &self,
        supply: &Supply,
        mut pace: impl FnMut(&'static Monster) -> Option<Pace>,
    ) -> Result<Earnings, &'static Monster> {
        let mut seconds = 0.0;
        for &(monster, share) in &supply.mix {
            seconds += share * pace(monster).ok_or(monster)?.seconds;
        }
        let can_kill = 3600.0 * self.party.attackers() as f64 / seconds;
        let kills_per_hour = can_kill.min(supply.kills_per_hour);
        let exp_per_hour = kills_per_hour * self.exp_per_kill(supply);
        Ok(Earnings { kills_per_hour, exp_per_hour, waits_for_spawns: can_kill > supply.kills_per_hour })
    }

    fn exp_per_kill(&self, supply: &Supply) -> f64 {
        supply.mix.iter().map(|(monster, share)| share * self.party.exp_of(0, monster)).sum()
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
