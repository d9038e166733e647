//! Sums a log's events up: kills, time, damage and defenses.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::gemstone::log::{Happening, Log, Party, Spread, Stop};
use crate::gemstone::roll::endroll::TO_BEAT;

/// How a hunt went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunt {
    /// Against every creature together.
    pub totals: HuntTotals,
    /// Against each, by the name that the log gives it.
    pub by_foe: BTreeMap<Arc<str>, HuntTotals>,
    /// How often the player struck at a higher tier than before.
    pub tier_ups: usize,
    sides: BTreeMap<Party, Side>,
}

/// What the player's attacks came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HuntTotals {
    /// The kills that the log shows to be the player's. There may have been more.
    pub kills: usize,
    /// The roundtime of every attack.
    pub seconds: i64,
    /// With flares.
    pub damage: i64,
}

/// One party's attacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side {
    /// Its rolls, whether or not they add up.
    pub rolls: usize,
    /// How many of them hit.
    pub hits: usize,
    /// With flares.
    pub damage: i64,
    /// The creatures that died of its attacks. Only those of [`Party::You`] and [`Party::Unknown`] are counted.
    pub kills: usize,
    /// A fumble is not a roll.
    pub fumbles: usize,
    /// How many attacks were stopped before any roll, in each way that occurs.
    pub stopped: BTreeMap<Stop, usize>,
    /// Its maneuver rolls, which are not among `rolls`.
    pub maneuvers: Maneuvers,
}

/// Some maneuver rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maneuvers {
    /// How many were above 100.
    pub successes: usize,
    /// Their results.
    pub result: Spread,
    /// Their open dice.
    pub die: Spread,
    /// The part of each result that the game does not print.
    pub hidden: Spread,
}

impl Hunt {
    /// The attacks of one party.
    pub fn side(&self, party: Party) -> Side {
        self.sides.get(&party).cloned().unwrap_or_default()
    }
}

impl HuntTotals {
    /// Roundtime for each kill, if the log has both.
    pub fn seconds_per_kill(&self) -> Option<f64> {
        (self.kills > 0 && self.seconds > 0).then(|| self.seconds as f64 / self.kills as f64)
    }

    fn add(&mut self, what: Happening) {
        match what {
            Happening::Kill => self.kills += 1,
            Happening::Roundtime(seconds) => self.seconds += i64::from(seconds),
            Happening::Damage(amount) => self.damage += i64::from(amount),
            Happening::Stopped(_) | Happening::Fumble | Happening::Maneuver(_) | Happening::TierUp => {}
        }
    }
}

impl Side {
    fn add(&mut self, what: Happening) {
        match what {
            Happening::Damage(amount) => self.damage += i64::from(amount),
            Happening::Stopped(stop) => *self.stopped.entry(stop).or_default() += 1,
            Happening::Fumble => self.fumbles += 1,
            Happening::Maneuver(maneuver) => {
                self.maneuvers.successes += usize::from(i64::from(maneuver.result) > TO_BEAT);
                self.maneuvers.result.add(maneuver.result);
                self.maneuvers.die.add(maneuver.die);
                self.maneuvers.hidden.add(maneuver.hidden());
            }
            Happening::Kill => self.kills += 1,
            Happening::TierUp | Happening::Roundtime(_) => {}
        }
    }
}

impl Log {
    /// Sums up the hunt.
    pub fn hunt(&self) -> Hunt {
        let mut hunt = Hunt::default();
        for roll in &self.rolls {
            let side = hunt.sides.entry(roll.exchange.party).or_default();
            side.rolls += 1;
            side.hits += usize::from(roll.numbers.hit());
        }
        for event in &self.events {
            hunt.sides.entry(event.party).or_default().add(event.what);
            hunt.tier_ups += usize::from(event.what == Happening::TierUp);
            if event.party == Party::You {
                hunt.totals.add(event.what);
                if let Some(foe) = &event.foe {
                    hunt.by_foe.entry(foe.clone()).or_default().add(event.what);
                }
            }
        }
        hunt
    }
}
