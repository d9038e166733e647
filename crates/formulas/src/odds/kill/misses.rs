//! From landed attacks to all attacks.

use std::sync::OnceLock;

use super::chances::Chances;
use super::landed::Survival;
use crate::odds::TAIL;
use crate::odds::fourier::wave::{Complex, FRESH_EVERY, Frequency, ln_1p, turned_power};

/// A fight in which each attack lands or fails by chance, and only the number that landed matters.
#[derive(Clone, Debug)]
pub(crate) struct Fight {
    landed: Survival,
    lands: f64,
    fails: f64,
    earliest: u64,
    latest: u64,
    /// Worked out by the first question about a chance, since a mean has no use for it. `None` if binomials are cheaper.
    waves: OnceLock<Option<Vec<(Frequency, Complex)>>>,
}

impl Fight {
    pub(crate) fn new(landed: Survival, lands: f64, fails: f64) -> Self {
        // Bernstein's inequality, for how far the number landed strays from its mean.
        let stray = |count: f64| if fails == 0.0 { 0.0 } else { (2.0 * TAIL * count * fails).sqrt() + 3.0 * TAIL };
        let (first, end) = (landed.first as f64, landed.end() as f64);
        let (earliest, latest) = (((first - stray(first)) / lands).max(first), ((end + stray(end)) / lands).ceil());
        Self { landed, lands, fails, earliest: earliest as u64, latest: latest as u64, waves: OnceLock::new() }
    }

    /// Weighs each number landed by its binomial chance, walking out from the likeliest until the chances vanish.
    fn by_binomial(&self, attacks: f64) -> f64 {
        const VANISHED: f64 = 1e-15;
        let likeliest = ((attacks + 1.0) * self.lands).floor().min(attacks);
        let odds = self.lands / self.fails;
        let (mut total, mut dead) = (0.0, 0.0);
        let mut weigh = |count: f64, weight: f64| {
            total += weight;
            dead += weight * (1.0 - self.landed.after(count as u64));
        };
        let (mut count, mut weight) = (likeliest, 1.0);
        while weight > VANISHED {
            weigh(count, weight);
            weight *= (attacks - count) * odds / (count + 1.0);
            count += 1.0;
        }
        (count, weight) = (likeliest, 1.0);
        while count > 0.0 && weight > VANISHED {
            weight *= count / ((attacks - count + 1.0) * odds);
            count -= 1.0;
            weigh(count, weight);
        }
        dead / total
    }

    /// The weighted characteristic function of the number of attacks, at each frequency where it has not faded.
    fn waves_if_cheaper(&self) -> Option<Vec<(Frequency, Complex)>> {
        // About as many questions as a chart and its percentiles ask.
        const QUESTIONS: f64 = 300.0;
        let binomial_work = QUESTIONS * 100.0 * (self.landed.end() as f64 * self.fails).sqrt();
        let wave_work = QUESTIONS * 40.0 + 4.0 * self.landed.alive.len() as f64;

        let reach = ((self.latest - self.earliest + 2) & !1) as i64;
        let mut waits = Vec::new();
        for odd in (1..reach).step_by(2) {
            let frequency = Frequency { odd, reach };
            // ln φ of the failures before one landed attack. It only falls as the frequency rises.
            let wait = -ln_1p(frequency.turn_less_one(1) * (-self.fails / self.lands));
            if wait.re * (self.landed.first as f64) < -TAIL {
                break;
            }
            waits.push((frequency, wait));
            if waits.len() as f64 * wave_work > binomial_work {
                return None;
            }
        }
        Some(waits.into_iter().map(|(frequency, wait)| (frequency, self.wave(frequency, wait))).collect())
    }

    fn wave(&self, frequency: Frequency, wait: Complex) -> Complex {
        let step = turned_power(wait, 1.0, frequency.radians());
        let (mut total, mut term, mut before) = (Complex::ZERO, Complex::ZERO, 1.0);
        for (index, alive) in self.landed.alive.iter().chain(&[0.0]).enumerate() {
            if index % FRESH_EVERY == 0 {
                let count = self.landed.first as i64 + index as i64;
                term = turned_power(wait, count as f64, frequency.half_angle(2 * count));
            }
            total += term * (before - alive);
            term *= step;
            before = *alive;
        }
        total * frequency.weight()
    }
}

impl Chances for Fight {
    fn within(&self, attacks: u64) -> f64 {
        if attacks < self.earliest {
            0.0
        } else if attacks >= self.latest {
            1.0
        } else if self.fails == 0.0 {
            1.0 - self.landed.after(attacks)
        } else if let Some(waves) = self.waves.get_or_init(|| self.waves_if_cheaper()) {
            let term = |(frequency, value): &(Frequency, Complex)| {
                (value * Complex::cis(frequency.half_angle(-2 * attacks as i64 - 1))).im
            };
            0.5 - waves.iter().map(term).sum::<f64>()
        } else {
            self.by_binomial(attacks as f64)
        }
    }

    fn span(&self) -> (u64, u64) {
        (self.earliest, self.latest)
    }
}
