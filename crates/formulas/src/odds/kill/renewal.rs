//! The mean of a short fight from one small transform, with no chances.
//!
//! With φ(z) = E[z^damage] of a landed attack, the mean number that it takes to deal h is the coefficient of z^(h − 1)
//! in 1 / ((1 − z)(1 − φ(z))). An average over H ≥ h points of a circle picks that coefficient out, along with those
//! that are multiples of H further on. A circle of radius r < 1 damps these by r^H.

use crate::odds::Attack;
use crate::odds::fourier::sweep::Sweep;
use crate::odds::fourier::wave::Complex;

/// r^H is e to minus this. More would multiply the rounding, by as much as it damps.
const DAMPING: f64 = 14.0;
/// What the mean may be off by, as a share of itself. A fight of 9 times the HP takes at most 9 times as long.
const ERROR: f64 = 2e-5;

impl Attack {
    /// A bracket for the mean number of attacks. `None` where a long fight's few frequencies are the cheaper way.
    pub(super) fn mean_by_renewal(&self, hp: u32) -> Option<(f64, f64)> {
        let hp = i64::from(hp);
        if hp > (8 * self.max().min(hp)).min(1 << 16) {
            return None;
        }
        let widest = self.lines.iter().map(|line| line.damage.chances().len()).max()?;
        let mut sweep = Sweep::new(hp, widest);
        let log_radius = -DAMPING / sweep.reach as f64;
        let radius = log_radius.exp();
        let damped = self.lines.iter().map(|line| {
            let below_hp = line.damage.chances().iter().take((hp - line.damage.min()).max(0) as usize);
            let powers = std::iter::successors(Some((log_radius * line.damage.min() as f64).exp()), |power| {
                Some(power * radius)
            });
            below_hp.zip(powers).map(|(chance, power)| chance * power).collect()
        });
        let damped: Vec<Vec<f64>> = damped.collect();

        let mut spectra = vec![Vec::new(); damped.len()];
        let mut of_lines = vec![Complex::ZERO; damped.len()];
        let mut total = 0.0;
        for comb in 0..sweep.combs {
            for ((line, damped), spectrum) in self.lines.iter().zip(&damped).zip(&mut spectra) {
                sweep.transform(line.damage.min(), damped, comb, spectrum);
            }
            // z and z^(1 − h), each turned on from tooth to tooth.
            let [first, second] = [0, 1].map(|tooth| sweep.frequency(comb, tooth));
            let (mut z, mut picker) = (first.turn(1) * radius, first.turn(1 - hp));
            let (z_step, picker_step) = (second.turn(1) * first.turn(-1), second.turn(1 - hp) * picker.conj());
            for tooth in 0..sweep.teeth() {
                of_lines.iter_mut().zip(&spectra).for_each(|(value, spectrum)| *value = spectrum[tooth]);
                total += (picker / ((1.0 - z) * (1.0 - self.landed_transform(&of_lines)))).re;
                (z, picker) = (z * z_step, picker * picker_step);
            }
        }
        let mean = 2.0 * total / sweep.reach as f64 * (log_radius * (1 - hp) as f64).exp() / self.lands;
        Some((mean * (1.0 - ERROR), mean * (1.0 + ERROR)))
    }
}
