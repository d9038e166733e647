//! Which frequencies of the square wave matter to a fight, and the cheapest way to evaluate an attack at them.

use std::f64::consts::PI;
use std::ops::Range;

use crate::odds::fourier::grid::Grid;
use crate::odds::fourier::probe::{Probe, Texture};
use crate::odds::fourier::sweep::Sweep;
use crate::odds::fourier::wave::{Complex, Frequency, HEAVIEST};
use crate::odds::{Attack, WORK_CEILING};

/// The work of one frequency besides finding its φ.
const OVERHEAD: f64 = 40.0;
/// A power multiplies the rounding in φ. Past this many lines, a grid's is too much for the heaviest frequencies.
const MOST_LINES_ON_A_GRID: f64 = 1000.0;

/// Gets a frequency, its φ, and the share of the plan that is under way or done. `None` stops the plan.
type Visit<'a> = dyn FnMut(Frequency, Complex, f64) -> Option<()> + 'a;

/// A way to visit every frequency that matters to some counts of landed attacks.
pub(super) struct Plan<'a> {
    attack: &'a Attack,
    textures: Vec<Texture>,
    reach: i64,
    counts: Range<u64>,
    /// A frequency whose |φ| is below this is left out.
    floor: f64,
    /// All frequencies above this many radians are left out.
    highest: f64,
    method: Method,
}

enum Method {
    /// Each frequency is found by itself. It suits a long fight or a smooth table, where only the lowest matter.
    Probes,
    /// A ragged table's |φ| has peaks anywhere. Outside these bands of radians, it is proven to be below the floor.
    Grids { grids: Vec<Grid>, bands: Vec<Range<f64>> },
    /// All frequencies are found, as a table with a spike needs.
    Sweep,
}

impl<'a> Plan<'a> {
    /// The cheapest plan for a square wave of at least `reach`, or `None` if even that is past the ceiling.
    ///
    /// What it leaves out is under 15 × e^-`tail`: 10 for what is below the floor, and 5 for what is above the highest.
    pub(super) fn cheapest(attack: &'a Attack, reach: i64, counts: Range<u64>, tail: f64) -> Option<Self> {
        let textures = attack.lines.iter().map(|line| Texture::of(&line.damage)).collect();
        let floor = (-tail / counts.start as f64).exp();
        let mut plan =
            Self { attack, textures, reach: reach + reach % 2, counts, floor, highest: PI, method: Method::Sweep };
        plan.highest = plan.highest_that_matters(5.0 * (-tail).exp());
        plan.consider(Method::Probes);
        // A grid may show that no frequency can be skipped, so it must be well under what it might save.
        let gridding: f64 = attack.lines.iter().map(|line| Grid::work(&line.damage)).sum();
        if 2.0 * gridding < plan.work(&plan.method).min(2.0 * WORK_CEILING) {
            plan.consider(plan.by_grids());
        }
        (plan.work(&plan.method) < WORK_CEILING).then_some(plan)
    }

    fn consider(&mut self, method: Method) {
        if self.work(&method) < self.work(&self.method) {
            self.method = method;
        }
    }

    fn work(&self, method: &Method) -> f64 {
        let lines = self.textures.len() as f64;
        match method {
            Method::Probes => {
                let count = self.count_in(self.highest);
                OVERHEAD * count + self.textures.iter().map(|it| it.probe_work(count, self.highest)).sum::<f64>()
            }
            Method::Grids { bands, .. } => {
                self.count_in(bands.iter().map(|band| band.end - band.start).sum()) * (OVERHEAD + lines * Grid::WORK_AT)
            }
            Method::Sweep => OVERHEAD * self.count_in(PI) + lines * Sweep::work(self.reach as f64, self.widest()),
        }
    }

    /// About how many frequencies lie in so many radians.
    fn count_in(&self, radians: f64) -> f64 {
        radians * self.reach as f64 / (2.0 * PI)
    }

    fn widest(&self) -> usize {
        self.attack.lines.iter().map(|line| line.damage.chances().len()).max().unwrap_or(1)
    }

    /// A smooth table's |φ| falls as 1/t. Octaves are dropped from the top while their terms sum to under `allowed`.
    fn highest_that_matters(&self, mut allowed: f64) -> f64 {
        let mut bounds = vec![0.0; self.textures.len()];
        let mut end = PI;
        for shrink in [0.25, 0.8] {
            while self.count_in(end) > 1.0 {
                let start = end * shrink;
                bounds.iter_mut().zip(&self.textures).for_each(|(bound, texture)| *bound = texture.bound(start));
                // The weights are at most π/(Ht), and lie 2π/H apart.
                let weight = PI / (self.reach as f64 * start) - shrink.ln() / 2.0;
                let terms = weight * self.attack.landed_transform(&bounds).powf(self.counts.start as f64);
                if terms > allowed {
                    break;
                }
                (allowed, end) = (allowed - terms, start);
            }
        }
        end
    }

    fn by_grids(&self) -> Method {
        let grids: Vec<Grid> = self.attack.lines.iter().map(|line| Grid::of(&line.damage)).collect();
        let step = grids.iter().map(Grid::stretch).fold(PI, f64::min);
        let mut bands: Vec<Range<f64>> = Vec::new();
        let mut bounds = vec![0.0; grids.len()];
        for index in 0..(self.highest / step).ceil() as usize {
            let (start, end) = (index as f64 * step, (index + 1) as f64 * step);
            bounds.iter_mut().zip(&grids).for_each(|(bound, grid)| *bound = grid.bound(start, end));
            if self.attack.landed_transform(&bounds) >= self.floor {
                match bands.last_mut() {
                    Some(band) if band.end == start => band.end = end,
                    _ => bands.push(start..end),
                }
            }
        }
        Method::Grids { grids, bands }
    }

    /// Calls `visit` with each frequency that matters. Stops with `None` as soon as `visit` does.
    pub(super) fn run(&self, visit: &mut Visit) -> Option<()> {
        let mut offer = |frequency, of_lines: &[Complex], progress| {
            let value = self.attack.landed_transform(of_lines);
            if value.norm_sqr() < self.floor * self.floor { Some(()) } else { visit(frequency, value, progress) }
        };
        let lines = &self.attack.lines;
        let mut of_lines = vec![Complex::ZERO; lines.len()];
        match &self.method {
            Method::Probes => {
                let probes = self.probes(self.highest);
                for frequency in self.frequencies_in(&(0.0..self.highest)) {
                    of_lines.iter_mut().zip(&probes).for_each(|(value, probe)| *value = probe.at(frequency));
                    offer(frequency, &of_lines, 1.0)?;
                }
            }
            Method::Grids { grids, bands } => {
                let is_long = self.counts.end as f64 * self.attack.most_lines() > MOST_LINES_ON_A_GRID;
                let probes = is_long.then(|| self.probes(PI * HEAVIEST as f64 / self.reach as f64));
                for frequency in bands.iter().flat_map(|band| self.frequencies_in(band)) {
                    for (line, value) in of_lines.iter_mut().enumerate() {
                        *value = match &probes {
                            Some(probes) if frequency.is_heavy() => probes[line].at(frequency),
                            _ => grids[line].at(frequency),
                        };
                    }
                    offer(frequency, &of_lines, 1.0)?;
                }
            }
            Method::Sweep => {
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
            }
        }
        Some(())
    }

    /// One for each line, for the frequencies up to `highest`.
    fn probes(&self, highest: f64) -> Vec<Probe> {
        let lines = self.attack.lines.iter().zip(&self.textures);
        lines.map(|(line, texture)| Probe::new(&line.damage, texture, self.count_in(highest), highest)).collect()
    }

    fn frequencies_in(&self, band: &Range<f64>) -> impl Iterator<Item = Frequency> + use<> {
        let reach = self.reach;
        let index = |radians: f64| ((radians / PI * reach as f64).ceil() as i64).min(reach);
        (index(band.start) | 1..index(band.end)).step_by(2).map(move |odd| Frequency { odd, reach })
    }
}
