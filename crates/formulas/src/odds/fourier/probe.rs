//! The characteristic function φ(t) = E[e^(it × damage)] of a table, at one frequency at a time and with no FFT.

use super::wave::{Complex, Frequency};
use crate::odds::Dist;
use crate::odds::sums::{mass, sum, sums};

/// Neighbouring values with the same chance.
struct Run {
    first: i64,
    length: i64,
    chance: f64,
}

/// Every run of a table, those of impossible values included.
fn runs(damage: &Dist) -> impl Iterator<Item = Run> {
    const GROUP: usize = 16;
    let (mut first, mut rest) = (damage.min(), damage.chances());
    std::iter::from_fn(move || {
        let chance = *rest.first()?;
        let mut length = rest.iter().take(GROUP).take_while(|cell| **cell == chance).count();
        if length == GROUP {
            // A flat table can be millions wide, and a whole group is compared at once.
            let is_flat = |group: &&[f64; GROUP]| group.iter().fold(true, |flat, cell| flat & (*cell == chance));
            length = GROUP * rest.as_chunks().0.iter().take_while(is_flat).count();
            length += rest[length..].iter().take_while(|cell| **cell == chance).count();
        }
        let run = Run { first, length: length as i64, chance };
        (first, rest) = (first + run.length, &rest[length..]);
        Some(run)
    })
}

/// How ragged a table is, which decides how fast φ fades and what it costs to find.
pub(crate) struct Texture {
    width: f64,
    runs: f64,
    /// The sum of all rises and falls between neighbouring chances.
    variation: f64,
    /// The same for the table smoothed into a few flat blocks, and how much chance the smoothing moves.
    smooth_variation: f64,
    roughness: f64,
}

const SMOOTH_BLOCKS: usize = 64;

/// Terms of Taylor's series for e^(ix) that reach the last digit while |x| ≤ 2/5.
const TERMS: usize = 14;

impl Texture {
    pub(crate) fn of(damage: &Dist) -> Self {
        let chances = damage.chances();
        let width = chances.len() as f64;
        let few: Vec<Run> = runs(damage).take(SMOOTH_BLOCKS).collect();
        if few.len() < SMOOTH_BLOCKS {
            let (runs, variation) = runs_and_variation(few.iter().map(|run| run.chance));
            return Self { width, runs, variation, smooth_variation: variation, roughness: 0.0 };
        }
        let (runs, variation) = runs_and_variation(chances.iter().copied());
        let mut roughness = 0.0;
        let levels = chances.chunks(chances.len().div_ceil(SMOOTH_BLOCKS).max(16)).map(|block| {
            let level = mass(block) / block.len() as f64;
            roughness += sums(block, |chance, _| [(chance - level).abs()])[0];
            level
        });
        let smooth_variation = runs_and_variation(levels).1;
        Self { width, runs, variation, smooth_variation, roughness }
    }

    /// A bound on |φ| at `radians` and above, by summation by parts.
    pub(crate) fn bound(&self, radians: f64) -> f64 {
        let fade = 0.5 / (radians / 2.0).sin();
        (self.variation * fade).min(self.smooth_variation * fade + self.roughness).min(1.0)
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

/// How many runs of possible values there are, and the sum of all rises and falls.
fn runs_and_variation(chances: impl Iterator<Item = f64>) -> (f64, f64) {
    let (mut before, mut runs, mut variation) = (0.0, 0_u32, 0.0);
    for chance in chances {
        runs += u32::from((chance != before) & (chance > 0.0));
        variation += (chance - before).abs();
        before = chance;
    }
    (runs.into(), variation + before)
}

fn block_width(highest: f64) -> f64 {
    (0.8 / highest).floor() + 1.0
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
            let runs: Vec<Run> = runs(damage).filter(|run| run.chance > 0.0).collect();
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
        // Even and odd powers apart, so that two multiplications are under way at once.
        let mut terms = [chance, chance * offset];
        for pair in moments.as_chunks_mut::<2>().0 {
            *pair = [pair[0] + terms[0], pair[1] + terms[1]];
            terms = terms.map(|term| term * (offset * offset));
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
