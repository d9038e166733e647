//! A roll's two ends, and how the game drops its fraction.

/// The lowest and highest of a uniform roll.
pub(crate) type Range = (f64, f64);

/// Decimal factors such as 0.95 are not exact in binary, so a product that should be whole can fall a hair short.
pub(crate) const SLACK: f64 = 1e-12;

pub(crate) fn round_down(value: f64) -> f64 {
    (value + value.abs() * SLACK).floor()
}
