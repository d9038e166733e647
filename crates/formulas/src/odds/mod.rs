//! Distributions of damage, and the number of attacks that a kill takes. Knows no game.
//!
//! A chance is exactly 0 or 1 only when the outcome is impossible or certain. Every other chance of a kill is
//! within 1e-9 of the truth, and a mean is within 1e-9 of itself.
//!
//! ```
//! use endroll_formulas::odds::{Attack, Dist, Kill};
//!
//! let attack = Attack::single(0.5, Dist::uniform(1, 30));
//! let Kill::Takes(odds) = attack.attacks_to_kill(200) else { unreachable!() };
//! assert!((odds.mean() - 27.0537628502).abs() < 1e-9);
//! assert_eq!((odds.fewest(), odds.most()), (7, None));
//! assert_eq!(odds.within(6), 0.0);
//! ```

mod attack;
pub mod chain;
mod dist;
mod fourier;
mod kill;
mod staged;
mod sums;
mod total;

pub use attack::{Attack, Line};
pub use dist::Dist;
pub use kill::{Kill, KillOdds, Obstacle};
pub use staged::attacks_to_kill_in_stages;

/// An exact answer leaves out each tail, and each frequency, that is smaller than e^-28, which is 7e-13.
const TAIL: f64 = 28.0;

/// The most work that one part of a solution may take. A unit is about a nanosecond of a laptop's time.
const WORK_CEILING: f64 = 3e9;

/// The most counts of attacks whose chances are kept in a table.
const LONGEST_TABLE: u64 = 1 << 23;

/// The most attacks in a fight: a float counts no further in whole numbers.
const LONGEST_FIGHT: u64 = 1 << f64::MANTISSA_DIGITS;

/// What a chance may be off by, and a mean as a share of itself.
const ROUNDING: f64 = 1e-9;

/// Keeps the chance of something possible but not certain strictly between 0 and 1, whatever rounding did to it.
fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
