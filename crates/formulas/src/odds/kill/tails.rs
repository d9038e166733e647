//! Chernoff's bounds on the damage of many landed attacks.

use std::ops::{Add, Mul};

use crate::odds::sums::sums;
use crate::odds::{Attack, Dist};

/// Where the damage of a number of landed attacks lies, but for a chance of e^-`tail` at each end.
pub(crate) struct Tails {
    tail: f64,
    min: f64,
    max: f64,
    tilts: Vec<Tilt>,
}

/// Upper bounds on ln E[e^(θ × damage)] and ln E[e^(−θ × damage)] of one landed attack. Any θ gives true bounds.
struct Tilt {
    theta: f64,
    up: f64,
    down: f64,
}

impl Tails {
    /// Bounds that are tightest around the number of attacks that deals `hp`.
    pub(crate) fn near(attack: &Attack, hp: f64, tail: f64) -> Self {
        let (min, max) = (attack.landed_min() as f64, attack.max() as f64);
        let (mean, square) = attack.landed_moments();
        let variance = (square - mean * mean).max(square * 1e-14) * (hp / mean).max(1.0);
        let best_if_normal = (2.0 * tail / variance).sqrt();
        let outlines: Vec<Outline> = attack.lines.iter().map(|line| Outline::of(&line.damage)).collect();
        let tilted = |theta: f64| {
            let of_lines: Vec<Log> = outlines.iter().map(|outline| outline.tilted(theta)).collect();
            attack.landed_transform(&of_lines).0
        };
        let mut tilts = Vec::new();
        let mut theta = (best_if_normal / 4.0).min(2.0 / (max - min));
        while theta < 40.0 * best_if_normal {
            tilts.push(Tilt { theta, up: tilted(theta), down: tilted(-theta) });
            theta *= 2.0;
        }
        Self { tail, min, max, tilts }
    }

    /// The fewest attacks that may deal `hp`, and the fewest that surely do.
    pub(crate) fn attacks_to_deal(&self, hp: f64) -> (u64, u64) {
        let (mut may, mut must) = ((hp / self.max).ceil(), (hp / self.min).ceil());
        for Tilt { theta, up, down } in &self.tilts {
            may = may.max(((theta * hp - self.tail) / up).ceil());
            must = must.min(((theta * hp + self.tail) / down.abs()).ceil());
        }
        (may as u64, must as u64)
    }

    /// The least and the most that `attacks` attacks deal.
    pub(crate) fn damage_of(&self, attacks: u64) -> (f64, f64) {
        let attacks = attacks as f64;
        let (mut least, mut most) = (attacks * self.min, attacks * self.max);
        for Tilt { theta, up, down } in &self.tilts {
            least = least.max(-(attacks * down + self.tail) / theta);
            most = most.min((attacks * up + self.tail) / theta);
        }
        (least, most)
    }
}

/// A table with each chance split between the two nearest of a few evenly spaced posts, keeping the mean.
/// By convexity, that can only raise E[e^(θ × damage)].
struct Outline {
    min: f64,
    spacing: f64,
    posts: Vec<f64>,
}

impl Outline {
    fn of(damage: &Dist) -> Self {
        let spacing = damage.chances().len().div_ceil(48);
        let mut posts = vec![0.0];
        for block in damage.chances().chunks(spacing) {
            let [lower, upper] = sums(block, |chance, offset| [chance * (spacing as f64 - offset), chance * offset]);
            let last = posts.len() - 1;
            posts[last] += lower / spacing as f64;
            posts.push(upper / spacing as f64);
        }
        posts.pop_if(|chance| *chance == 0.0);
        Self { min: damage.min() as f64, spacing: spacing as f64, posts }
    }

    /// E[e^(θ × damage)], measured from the end that weighs most, so that nothing overflows.
    fn tilted(&self, theta: f64) -> Log {
        let decay = (-theta.abs() * self.spacing).exp();
        let horner = |total: f64, chance: &f64| total * decay + chance;
        let (end, total) = if theta > 0.0 {
            (self.min + self.spacing * (self.posts.len() - 1) as f64, self.posts.iter().fold(0.0, horner))
        } else {
            (self.min, self.posts.iter().rfold(0.0, horner))
        };
        Log(theta * end + total.ln())
    }
}

/// A number that is not negative, held as its logarithm.
#[derive(Clone, Copy)]
struct Log(f64);

impl From<f64> for Log {
    fn from(number: f64) -> Self {
        Self(number.ln())
    }
}

impl Add for Log {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (small, large) = (self.0.min(other.0), self.0.max(other.0));
        Self(if small == f64::NEG_INFINITY { large } else { large + (small - large).exp().ln_1p() })
    }
}

impl<T: Into<Log>> Mul<T> for Log {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "logarithms add")]
    fn mul(self, other: T) -> Self {
        Self(self.0 + other.into().0)
    }
}
