//! Distributions of damage, and the number of attacks that a kill takes. Knows no game.
//!
//! A chance is exactly 0 or 1 only when the outcome is impossible or certain.

mod dist;

pub use dist::Dist;

/// Keeps the chance of something possible but not certain strictly between 0 and 1, whatever rounding did to it.
pub(crate) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
