//! The table of a whole attack.

use std::ops::Range;

use super::fourier::sweep::Sweep;
use super::fourier::wave::Complex;
use super::{Attack, Dist};

/// Up to this many products, a sum of two tables is multiplied out, which keeps every digit of the smallest chance.
const MULTIPLY_OUT: f64 = 1e6;

impl Attack {
    /// The damage of one whole attack, misses included. Memory grows with the distance from `min` to `max`.
    ///
    /// Each chance is within 1e-14, and a value has a chance above 0 exactly when it is possible.
    pub fn total(&self) -> Dist {
        if self.obstacle().is_some() {
            return Dist::constant(0);
        }
        let landed = self.landed_total();
        if self.fails == 0.0 { landed } else { Dist::mix(&[(self.fails, &Dist::constant(0)), (self.lands, &landed)]) }
    }

    /// The damage of a whole attack that deals any.
    pub(super) fn landed_total(&self) -> Dist {
        let lines = self.most_lines();
        if lines == 1.0 {
            let rolled = self.animations.iter().filter_map(|one| Some((one.chance, &self.lines[one.rolls.first()?.0])));
            return Dist::mix(&rolled.map(|(chance, line)| (chance * line.lands, &*line.damage)).collect::<Vec<_>>());
        }
        let values = self.lines.iter().map(|line| line.damage.iter().count()).max().unwrap_or(0) as f64;
        let width = (self.max() - self.min() + 1) as f64;
        if lines * values * width <= MULTIPLY_OUT.max(50.0 * width) { self.multiplied_out() } else { self.by_fft() }
    }

    fn multiplied_out(&self) -> Dist {
        let nothing = Dist::constant(0);
        let lines: Vec<Dist> =
            self.lines.iter().map(|line| Dist::mix(&[(line.fails, &nothing), (line.lands, &line.damage)])).collect();
        let add_rolls =
            |total: Dist, (line, times): &(usize, u32)| (0..*times).fold(total, |total, _| lines[*line].plus(&total));
        let sums: Vec<Dist> =
            self.animations.iter().map(|one| one.rolls.iter().fold(nothing.clone(), add_rolls)).collect();
        let total = Dist::mix(&self.animations.iter().map(|one| one.chance).zip(&sums).collect::<Vec<_>>());
        let first = total.min().max(1);
        Dist::from_table(first, total.chances()[(first - total.min()) as usize..].to_vec())
    }

    fn by_fft(&self) -> Dist {
        // Far below the transform's noise, yet far enough above 0 to survive being scaled.
        const BARELY_POSSIBLE: f64 = 1e-100;
        let first = self.landed_min();
        let width = (self.max() - first + 1) as usize;
        let mut sweep = Sweep::invertible(width);
        let mut spectra = vec![Vec::new(); self.lines.len()];
        for (line, spectrum) in self.lines.iter().zip(&mut spectra) {
            sweep.transform(line.damage.min(), line.damage.chances(), 0, spectrum);
        }
        let mut of_lines = vec![Complex::ZERO; spectra.len()];
        for tooth in 0..sweep.teeth() {
            of_lines.iter_mut().zip(&spectra).for_each(|(value, spectrum)| *value = spectrum[tooth]);
            spectra[0][tooth] = self.landed_transform(&of_lines);
        }
        let noisy = sweep.invert(spectra.swap_remove(0), first, width);

        let mut table = vec![0.0; width];
        for stretch in self.possible_totals() {
            for index in (stretch.start - first).max(0)..stretch.end - first {
                table[index as usize] = noisy[index as usize].max(BARELY_POSSIBLE);
            }
        }
        Dist::from_table(first, table)
    }

    /// Stretches that cover the possible totals and no others, found in whole numbers.
    fn possible_totals(&self) -> Vec<Range<i64>> {
        let lines: Vec<Support> = self.lines.iter().map(|line| Support::of(&line.damage)).collect();
        let mut stretches = Vec::new();
        for animation in &self.animations {
            let mut total = Support::of(&Dist::constant(0));
            for &(line, times) in &animation.rolls {
                for _ in 0..times {
                    total = total.plus(&lines[line], self.lines[line].fails > 0.0);
                }
            }
            stretches.append(&mut total.0);
        }
        stretches
    }
}

/// A set of whole numbers, as stretches in rising order. It is never empty.
struct Support(Vec<Range<i64>>);

impl Support {
    fn of(damage: &Dist) -> Self {
        Self::from_flags(damage.min(), &mut damage.chances().iter().map(|chance| *chance > 0.0))
    }

    fn from_flags(first: i64, flags: &mut dyn Iterator<Item = bool>) -> Self {
        let mut stretches: Vec<Range<i64>> = Vec::new();
        for (value, _) in (first..).zip(flags).filter(|(_, present)| *present) {
            match stretches.last_mut() {
                Some(last) if last.end == value => last.end += 1,
                _ => stretches.push(value..value + 1),
            }
        }
        Self(stretches)
    }

    fn span(&self) -> Range<i64> {
        self.0[0].start..self.0[self.0.len() - 1].end
    }

    /// Every sum of a member of each set, and this set's own members too if the other `may_miss`.
    fn plus(&self, other: &Support, may_miss: bool) -> Self {
        let lowest_sum = self.span().start + other.span().start;
        let (first, end) =
            (if may_miss { self.span().start } else { lowest_sum }, self.span().end + other.span().end - 1);
        // How many stretches open at each value, less those that close there.
        let mut opened = vec![0_i32; (end - first + 1) as usize];
        let mut cover = |start: i64, end: i64| {
            opened[(start - first) as usize] += 1;
            opened[(end - first) as usize] -= 1;
        };
        if may_miss {
            self.0.iter().for_each(|own| cover(own.start, own.end));
        }
        if self.0.len() as f64 * other.0.len() as f64 <= 16.0 * (end - lowest_sum) as f64 {
            for own in &self.0 {
                other.0.iter().for_each(|theirs| cover(own.start + theirs.start, own.end + theirs.end - 1));
            }
        } else {
            self.sums_by_fft(other).0.iter().for_each(|sums| cover(sums.start, sums.end));
        }
        let mut open = 0;
        let mut covered = opened.iter().map(|change| {
            open += change;
            open > 0
        });
        Self::from_flags(first, &mut covered)
    }

    /// Counts the ways to make each sum. The counts are whole numbers, so noise cannot hide one or invent one.
    fn sums_by_fft(&self, other: &Support) -> Self {
        let first = self.span().start + other.span().start;
        let width = (self.span().end + other.span().end - 1 - first) as usize;
        let mut sweep = Sweep::invertible(width);
        let [mut ways, theirs] = [self, other].map(|set| {
            let span = set.span();
            let mut flags = vec![0.0; (span.end - span.start) as usize];
            for stretch in &set.0 {
                flags[(stretch.start - span.start) as usize..(stretch.end - span.start) as usize].fill(1.0);
            }
            let mut spectrum = Vec::new();
            sweep.transform(0, &flags, 0, &mut spectrum);
            spectrum
        });
        ways.iter_mut().zip(theirs).for_each(|(own, theirs)| *own *= theirs);
        Self::from_flags(first, &mut sweep.invert(ways, 0, width).iter().map(|ways| *ways > 0.5))
    }
}
