//! The characteristic function φ(t) = E[e^(it × damage)] of a table: at chosen frequencies, or at all of them.

use std::sync::{Arc, OnceLock};

use rustfft::algorithm::Radix4;
use rustfft::algorithm::butterflies::{Butterfly4, Butterfly8};
use rustfft::{Fft, FftDirection, Length};

use super::wave::{Complex, FRESH_EVERY, Frequency};
use crate::odds::Dist;
use crate::odds::dist::sum;

/// Neighbouring values with the same chance.
struct Run {
    first: i64,
    length: i64,
    chance: f64,
}

fn runs(damage: &Dist) -> impl Iterator<Item = Run> {
    let mut next = damage.min();
    damage.chances().chunk_by(f64::eq).filter_map(move |cells| {
        let run = Run { first: next, length: cells.len() as i64, chance: cells[0] };
        next += run.length;
        (run.chance > 0.0).then_some(run)
    })
}

/// How ragged a table is, which decides how fast φ fades and what it costs to find.
pub(crate) struct Texture {
    width: f64,
    runs: f64,
    /// The sum of all rises and falls between neighbouring chances.
    variation: f64,
}

/// Terms of Taylor's series for e^(ix) that reach the last digit while |x| ≤ 1/2.
const TERMS: usize = 15;

impl Texture {
    pub(crate) fn of(damage: &Dist) -> Self {
        let (mut before, mut runs, mut variation) = (0.0, 0_u32, 0.0);
        for &chance in damage.chances() {
            runs += u32::from(chance != before && chance > 0.0);
            variation += (chance - before).abs();
            before = chance;
        }
        Self { width: damage.chances().len() as f64, runs: runs.into(), variation: variation + before }
    }

    /// A bound on |φ| at `radians` and above, by summation by parts.
    pub(crate) fn bound(&self, radians: f64) -> f64 {
        (self.variation / (2.0 * (radians / 2.0).sin())).min(1.0)
    }

    /// The work of [`Probe`] on `count` frequencies, none above `highest`.
    pub(crate) fn probe_work(&self, count: f64, highest: f64) -> f64 {
        self.work_by_runs(count).min(self.work_by_blocks(count, highest))
    }

    fn work_by_runs(&self, count: f64) -> f64 {
        60.0 * count * self.runs
    }

    fn work_by_blocks(&self, count: f64, highest: f64) -> f64 {
        let blocks = (self.width / block_width(highest)).ceil();
        15.0 * self.width + 60.0 * count * blocks
    }
}

fn block_width(highest: f64) -> f64 {
    highest.recip().floor() + 1.0
}

/// Finds φ at one frequency at a time.
pub(crate) struct Probe {
    shape: Shape,
    /// The sum of the chances as this probe adds them. Dividing by it cancels rounding that a power would multiply.
    mass: f64,
}

enum Shape {
    /// For flat or sparse tables: a run is a geometric series.
    Runs(Vec<Run>),
    /// For low frequencies: e^(itx) hardly turns within a block, so the block's moments about its middle suffice.
    Blocks { first: i64, width: i64, moments: Vec<[f64; TERMS]> },
}

impl Probe {
    /// The cheaper probe for `count` frequencies, none above `highest`.
    pub(crate) fn new(damage: &Dist, texture: &Texture, count: f64, highest: f64) -> Self {
        if texture.work_by_runs(count) <= texture.work_by_blocks(count, highest) {
            let runs: Vec<Run> = runs(damage).collect();
            return Self { mass: sum(runs.iter().map(|run| run.chance * run.length as f64)), shape: Shape::Runs(runs) };
        }
        let width = block_width(highest).min(texture.width) as usize;
        let moments: Vec<_> = damage.chances().chunks(width).map(|block| block_moments(block, width)).collect();
        let mass = sum(moments.iter().map(|moments| moments[0]));
        Self { mass, shape: Shape::Blocks { first: damage.min(), width: width as i64, moments } }
    }

    pub(crate) fn at(&self, frequency: Frequency) -> Complex {
        let middle = |first: i64, length: i64| Complex::cis(frequency.half_angle(2 * first + length - 1));
        let mut total = Complex::ZERO;
        match &self.shape {
            Shape::Runs(runs) => {
                let single = frequency.half_angle(1).sin();
                for run in runs {
                    let series = frequency.half_angle(run.length).sin() / single;
                    total += middle(run.first, run.length) * (run.chance * series);
                }
            }
            Shape::Blocks { first, width, moments } => {
                let radians = frequency.radians();
                let horner = |rest: Complex, moment: &f64| Complex::new(moment - rest.im * radians, rest.re * radians);
                for (index, moments) in (0..).zip(moments) {
                    total += middle(first + index * width, *width) * moments.iter().rfold(Complex::ZERO, horner);
                }
            }
        }
        total / self.mass
    }
}

/// Σ chance × offset^n / n! for each n, with offsets from the middle of a block of `width`.
fn block_moments(block: &[f64], width: usize) -> [f64; TERMS] {
    let mut moments = [0.0; TERMS];
    let mut offset = (1.0 - width as f64) / 2.0;
    for &chance in block {
        let mut term = chance;
        for moment in &mut moments {
            *moment += term;
            term *= offset;
        }
        offset += 1.0;
    }
    let mut factorial = 1.0;
    for (moment, next) in moments.iter_mut().zip(1..) {
        *moment /= factorial;
        factorial *= f64::from(next);
    }
    moments
}

/// φ − 1 of the damage less `centre`, with all its digits however small it is.
pub(crate) fn centred_less_one(damage: &Dist, centre: i64, frequency: Frequency) -> Complex {
    const BLOCK: usize = 64;
    let within: Vec<Complex> = (0..BLOCK as i64).map(|offset| frequency.turn_less_one(offset)).collect();
    let (below, above) = damage.chances().split_at((centre - damage.min()) as usize);
    let mut total = Complex::ZERO;
    // Blocks run outwards from the centre, so that the parts of an angle never cancel.
    for (start, block) in (0..).step_by(BLOCK).zip(above.chunks(BLOCK)) {
        let inner: Complex = block.iter().zip(&within).map(|(chance, turn)| turn * chance).sum();
        total += inner + frequency.turn_less_one(start) * (inner + block.iter().sum::<f64>());
    }
    for (start, block) in (1..).step_by(BLOCK).zip(below.rchunks(BLOCK)) {
        let inner: Complex = block.iter().rev().zip(&within).map(|(chance, turn)| turn.conj() * chance).sum();
        total += inner + frequency.turn_less_one(-start) * (inner + block.iter().sum::<f64>());
    }
    total
}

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
