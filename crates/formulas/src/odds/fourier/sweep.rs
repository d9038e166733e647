//! The characteristic function φ of a table at every frequency, by FFT.

use std::sync::{Arc, OnceLock};

use rustfft::algorithm::Radix4;
use rustfft::algorithm::butterflies::{Butterfly4, Butterfly8};
use rustfft::{Fft, FftDirection, Length};

use super::wave::{Complex, FRESH_EVERY, Frequency};

/// Finds φ at every frequency of a square wave, one comb of evenly spaced frequencies to an FFT.
///
/// A real table has φ(2π − t) = conj φ(t), so the frequencies πj/H with j = 1, 5, 9… below 2H stand for all odd j.
/// Taking them a comb at a time keeps the FFT, and so the memory, near the size of the table, however large H is.
pub(crate) struct Sweep {
    fft: Arc<Radix4<f64>>,
    scratch: Vec<Complex>,
    pub(crate) combs: i64,
    pub(crate) reach: i64,
}

impl Sweep {
    /// The work for each table of a sweep whose reach is at least `reach`.
    pub(crate) fn work(reach: f64, widest: usize) -> f64 {
        let teeth = Self::teeth_for(reach as i64, widest) as f64;
        (reach / 2.0 + teeth) * (10.0 + 1.5 * teeth.log2())
    }

    fn teeth_for(reach: i64, widest: usize) -> usize {
        (widest / 2).max(64).min(reach.unsigned_abs().div_ceil(2).min(1 << 20) as usize).next_power_of_two()
    }

    /// A sweep whose reach is at least `reach`, for tables no wider than `widest`.
    pub(crate) fn new(reach: i64, widest: usize) -> Self {
        let teeth = Self::teeth_for(reach, widest);
        Self::with(teeth, reach.unsigned_abs().div_ceil(2 * teeth as u64) as i64)
    }

    /// A sweep of one comb, which [`invert`](Self::invert) can turn back into `width` values.
    pub(crate) fn invertible(width: usize) -> Self {
        Self::with(width.div_ceil(2).next_power_of_two(), 1)
    }

    fn with(teeth: usize, combs: i64) -> Self {
        // Setting an FFT up costs about as much as running it. All those that are kept take 16 MB together.
        static KEPT: [OnceLock<Arc<Radix4<f64>>>; 20] = [const { OnceLock::new() }; 20];
        let doublings = teeth.ilog2().max(2);
        let fft = match KEPT.get(doublings as usize) {
            Some(kept) => kept.get_or_init(|| new_fft(doublings)).clone(),
            None => new_fft(doublings),
        };
        let scratch = vec![Complex::ZERO; fft.get_inplace_scratch_len()];
        Self { reach: 2 * fft.len() as i64 * combs, fft, scratch, combs }
    }

    pub(crate) fn teeth(&self) -> usize {
        self.fft.len()
    }

    pub(crate) fn frequency(&self, comb: i64, tooth: usize) -> Frequency {
        Frequency { odd: 4 * (comb + self.combs * tooth as i64) + 1, reach: self.reach }
    }

    /// Fills `values` with φ at each tooth of a comb, for the `chances` of values from `first` up.
    pub(crate) fn transform(&mut self, first: i64, chances: &[f64], comb: i64, values: &mut Vec<Complex>) {
        let last_tooth = self.teeth() - 1;
        values.clear();
        values.resize(last_tooth + 1, Complex::ZERO);
        each_turn(self.frequency(comb, 0), first, chances.len(), |index, turn| {
            values[(first as usize).wrapping_add(index) & last_tooth] += turn * chances[index];
        });
        self.fft.process_with_scratch(values, &mut self.scratch);
    }

    /// The `width` chances from `first` up whose φ is `values`, given that no other value has a chance.
    pub(crate) fn invert(&mut self, mut values: Vec<Complex>, first: i64, width: usize) -> Vec<f64> {
        values.iter_mut().for_each(|value| *value = value.conj());
        self.fft.process_with_scratch(&mut values, &mut self.scratch);
        // Two values share each cell, a quarter turn apart, so the real part picks out one of them.
        let teeth = self.teeth();
        let mut chances = vec![0.0; width];
        each_turn(self.frequency(0, 0), first, width, |index, turn| {
            chances[index] = (values[(first as usize).wrapping_add(index) & (teeth - 1)] * turn).re / teeth as f64;
        });
        chances
    }
}

/// An FFT of 2^`doublings` points.
fn new_fft(doublings: u32) -> Arc<Radix4<f64>> {
    // rustfft calls the transform with e^(+itx) the inverse.
    let direction = FftDirection::Inverse;
    // `Radix4::new` would link in every size of butterfly.
    let base: Arc<dyn Fft<f64>> = if doublings.is_multiple_of(2) {
        Arc::new(Butterfly4::new(direction))
    } else {
        Arc::new(Butterfly8::new(direction))
    };
    Arc::new(Radix4::new_with_base(doublings / 2 - 1, base))
}

/// Visits e^(itx) for `count` values of x from `first` up, with few calls to sine and cosine.
fn each_turn(frequency: Frequency, first: i64, count: usize, mut visit: impl FnMut(usize, Complex)) {
    let block = count.isqrt().clamp(1, FRESH_EVERY);
    let within: Vec<Complex> = (0..block as i64).map(|offset| frequency.turn(offset)).collect();
    for start in (0..count).step_by(block) {
        let outer = frequency.turn(first + start as i64);
        for (index, inner) in (start..count).zip(&within) {
            visit(index, outer * inner);
        }
    }
}
