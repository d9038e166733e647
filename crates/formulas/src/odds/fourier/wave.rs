//! The square wave that turns a characteristic function into the chance of falling short of a threshold.
//!
//! While |d| < H, for d a whole number and a half, sign(d) = (2/H) Σ sin(td) / sin(t/2), summed over t = πj/H for
//! odd j below H. So if a sum S is within H of a threshold T, and φ is its characteristic function,
//! P(S < T) = 1/2 − Σ Im[φ(t) e^(−it(T − 1/2))] / (H sin(t/2)).
//! The weights 1 / (H sin(t/2)) sum to less than 10 for any H in use.

use std::f64::consts::PI;

pub(crate) type Complex = rustfft::num_complex::Complex<f64>;

/// How many times a rotation is repeated before it is worked out afresh, which stops rounding from building up.
pub(crate) const FRESH_EVERY: usize = 256;

/// The frequencies that weigh most are those whose `odd` is below this.
pub(crate) const HEAVIEST: i64 = 256;

/// The frequency t = π × `odd` / `reach`, kept as a fraction so that a huge multiple of it loses nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frequency {
    pub(crate) odd: i64,
    /// H, which is even.
    pub(crate) reach: i64,
}

impl Frequency {
    pub(crate) fn radians(self) -> f64 {
        PI * self.odd as f64 / self.reach as f64
    }

    /// t × `halves` / 2, brought between −π and π in whole numbers.
    pub(crate) fn half_angle(self, halves: i64) -> f64 {
        let turn = 4 * self.reach;
        let rest = match halves.checked_mul(self.odd) {
            Some(product) => product % turn,
            None => (i128::from(halves) * i128::from(self.odd) % i128::from(turn)) as i64,
        };
        let nearest = if 2 * rest.abs() > turn { rest - rest.signum() * turn } else { rest };
        2.0 * PI * nearest as f64 / turn as f64
    }

    /// e^(it × `value`).
    pub(crate) fn turn(self, value: i64) -> Complex {
        Complex::cis(self.half_angle(2 * value))
    }

    /// e^(it × `value`) − 1, exact to the last digit even when it is tiny.
    pub(crate) fn turn_less_one(self, value: i64) -> Complex {
        let (sin, cos) = (self.half_angle(2 * value) / 2.0).sin_cos();
        Complex::new(-2.0 * sin * sin, 2.0 * sin * cos)
    }

    /// Whether it is one of the few that weigh most, and so must keep every digit in a long fight.
    pub(crate) fn is_heavy(self) -> bool {
        self.odd.min(2 * self.reach - self.odd) < HEAVIEST
    }

    /// This frequency's weight in the square wave.
    pub(crate) fn weight(self) -> f64 {
        (self.reach as f64 * (self.radians() / 2.0).sin()).recip()
    }
}

/// ln(1 + `small`).
pub(crate) fn ln_1p(small: Complex) -> Complex {
    Complex::new((2.0 * small.re + small.norm_sqr()).ln_1p() / 2.0, small.im.atan2(1.0 + small.re))
}

/// e^(`log` × `power` + i × `angle`).
pub(crate) fn turned_power(log: Complex, power: f64, angle: f64) -> Complex {
    Complex::from_polar((log.re * power).exp(), log.im * power + angle)
}
