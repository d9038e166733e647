//! Which frequencies of the square wave matter to a fight, and the cheapest way to evaluate an attack at them.

use std::f64::consts::PI;
use std::ops::Range;

use crate::odds::fourier::spectrum::{Probe, Sweep, Texture};
use crate::odds::fourier::wave::{Complex, Frequency};
use crate::odds::{Attack, WORK_CEILING};

/// The work of one frequency besides finding its φ.
const OVERHEAD: f64 = 40.0;

/// A way to visit every frequency at which |φ| of a landed attack reaches a floor.
pub(crate) struct Plan<'a> {
    attack: &'a Attack,
    textures: Vec<Texture>,
    reach: i64,
    floor: f64,
    /// The stretches, in radians, outside which |φ| is proven to be below the floor. `None` sweeps them all.
    bands: Option<Vec<Range<f64>>>,
}

impl<'a> Plan<'a> {
    /// The cheapest plan for a square wave of at least `reach`, or `None` if even that is past the ceiling.
    pub(crate) fn cheapest(attack: &'a Attack, reach: i64, floor: f64) -> Option<Self> {
        let textures = attack.lines.iter().map(|line| Texture::of(&line.damage)).collect();
        let mut plan = Self { attack, textures, reach: reach + reach % 2, floor, bands: None };
        plan.consider(vec![plan.band_by_variation()]);
        // A finer scan pays only now and then, so it must be that much cheaper than what it might save.
        let (mut grid, mut worth) = (plan.coarsest_grid(), 2.0);
        while worth * plan.sweep_work(grid) < plan.work().min(2.0 * WORK_CEILING) {
            plan.consider(plan.bands_by_scan(grid));
            (grid, worth) = (4.0 * grid, 16.0);
        }
        (plan.work() < WORK_CEILING).then_some(plan)
    }

    fn consider(&mut self, bands: Vec<Range<f64>>) {
        if self.probe_work(&bands) < self.work() {
            self.bands = Some(bands);
        }
    }

    fn work(&self) -> f64 {
        self.bands.as_ref().map_or_else(|| self.sweep_work(self.reach as f64), |bands| self.probe_work(bands))
    }

    fn sweep_work(&self, reach: f64) -> f64 {
        self.textures.len() as f64 * Sweep::work(reach, self.widest()) + OVERHEAD * reach / 2.0
    }

    fn probe_work(&self, bands: &[Range<f64>]) -> f64 {
        let (count, highest) = self.extent(bands);
        self.textures.iter().map(|texture| texture.probe_work(count, highest)).sum::<f64>() + OVERHEAD * count
    }

    /// About how many frequencies lie in `bands`, and the highest.
    fn extent(&self, bands: &[Range<f64>]) -> (f64, f64) {
        let radians: f64 = bands.iter().map(|band| band.end - band.start).sum();
        (radians * self.reach as f64 / (2.0 * PI), bands.last().map_or(PI, |band| band.end))
    }

    fn widest(&self) -> usize {
        self.attack.lines.iter().map(|line| line.damage.chances().len()).max().unwrap_or(1)
    }

    /// A smooth table's |φ| falls as 1/t, which leaves one band of low frequencies. This needs no transform.
    fn band_by_variation(&self) -> Range<f64> {
        let fades_by = |radians: f64| {
            let bounds: Vec<f64> = self.textures.iter().map(|texture| texture.bound(radians)).collect();
            self.attack.landed_transform(&bounds) < self.floor
        };
        let mut end = PI;
        for shrink in [0.25, 0.8] {
            while end * self.reach as f64 > 1.0 && fades_by(end * shrink) {
                end *= shrink;
            }
        }
        0.0..end
    }

    /// A grid of this many points to the turn leaves |φ|² of every line at most 0.07 to gain between its points.
    fn coarsest_grid(&self) -> f64 {
        self.attack.lines.iter().map(|line| 12.0 * line.variance.sqrt()).fold(512.0, f64::max)
    }

    /// A ragged table's |φ| has peaks anywhere, which a sweep over a coarse grid finds.
    ///
    /// The second derivative of |φ|² is at most 2σ², so between points h apart it gains at most σ²h²/4.
    fn bands_by_scan(&self, grid: f64) -> Vec<Range<f64>> {
        let mut sweep = Sweep::new(grid as i64, self.widest());
        let (points, spacing) = (sweep.reach as usize / 2, 2.0 * PI / sweep.reach as f64);
        let mut values = Vec::new();
        let mut of_lines = Vec::new();
        for line in &self.attack.lines {
            let gain = line.variance * spacing * spacing / 4.0 + 1e-12;
            let mut peaks = vec![0.0; points];
            for comb in 0..sweep.combs {
                sweep.transform(0, line.damage.chances(), comb, &mut values);
                for (tooth, value) in values.iter().enumerate() {
                    let odd = sweep.frequency(comb, tooth).odd;
                    peaks[odd.min(2 * sweep.reach - odd) as usize / 2] = (value.norm_sqr() + gain).min(1.0).sqrt();
                }
            }
            of_lines.push(peaks);
        }

        let mut bands: Vec<Range<f64>> = Vec::new();
        let mut bounds = vec![0.0; of_lines.len()];
        // Point n is at (n + 1/2) × spacing. The gaps about 0 and π have the same point, mirrored, on both sides.
        for gap in 0..=points {
            for (bound, peaks) in bounds.iter_mut().zip(&of_lines) {
                *bound = peaks[gap.saturating_sub(1)].max(peaks[gap.min(points - 1)]);
            }
            if self.attack.landed_transform(&bounds) >= self.floor {
                let (start, end) = ((gap as f64 - 0.5) * spacing, ((gap as f64 + 0.5) * spacing).min(PI));
                match bands.last_mut() {
                    Some(band) if band.end == start => band.end = end,
                    _ => bands.push(start.max(0.0)..end),
                }
            }
        }
        bands
    }

    /// Calls `visit` with each frequency that reaches the floor, its φ, and the share of the plan that is under way
    /// or done. Stops with `None` as soon as `visit` does.
    pub(crate) fn run(&self, visit: &mut dyn FnMut(Frequency, Complex, f64) -> Option<()>) -> Option<()> {
        let mut offer = |frequency, of_lines: &[Complex], progress| {
            let value = self.attack.landed_transform(of_lines);
            if value.norm_sqr() < self.floor * self.floor { Some(()) } else { visit(frequency, value, progress) }
        };
        let lines = &self.attack.lines;
        let mut of_lines = vec![Complex::ZERO; lines.len()];

        if let Some(bands) = &self.bands {
            let (count, highest) = self.extent(bands);
            let probes = lines.iter().zip(&self.textures);
            let probes: Vec<_> =
                probes.map(|(line, texture)| Probe::new(&line.damage, texture, count, highest)).collect();
            let index = |radians: f64| ((radians / PI * self.reach as f64).ceil() as i64).min(self.reach);
            for odd in bands.iter().flat_map(|band| (index(band.start) | 1..index(band.end)).step_by(2)) {
                let frequency = Frequency { odd, reach: self.reach };
                of_lines.iter_mut().zip(&probes).for_each(|(value, probe)| *value = probe.at(frequency));
                offer(frequency, &of_lines, 1.0)?;
            }
            return Some(());
        }

        let mut sweep = Sweep::new(self.reach, self.widest());
        let mut spectra = vec![Vec::new(); lines.len()];
        for comb in 0..sweep.combs {
            for (line, spectrum) in lines.iter().zip(&mut spectra) {
                sweep.transform(line.damage.min(), line.damage.chances(), comb, spectrum);
            }
            let progress = (comb + 1) as f64 / sweep.combs as f64;
            for tooth in 0..sweep.teeth() {
                of_lines.iter_mut().zip(&spectra).for_each(|(value, spectrum)| *value = spectrum[tooth]);
                offer(sweep.frequency(comb, tooth), &of_lines, progress)?;
            }
        }
        Some(())
    }
}
