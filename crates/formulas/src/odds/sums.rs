//! Sums that keep their digits. A plain sum of a million chances is off by 1e-11, which a long fight multiplies.

/// Kahan's sum.
pub(super) fn sum(terms: impl Iterator<Item = f64>) -> f64 {
    let mut total = Kahan::default();
    terms.for_each(|term| total.add(term));
    total.sum
}

/// Several sums over a table in one pass. `terms` gets each chance and its place in the table.
pub(super) fn sums<const N: usize>(chances: &[f64], terms: impl Fn(f64, f64) -> [f64; N]) -> [f64; N] {
    // Over so few terms a plain sum loses nothing. Four of them side by side do not wait for each other.
    const BLOCK: usize = 256;
    const LANES: usize = 4;

    let mut totals = [Kahan::default(); N];
    for (start, block) in (0..).step_by(BLOCK).zip(chances.chunks(BLOCK)) {
        let mut lanes = [[0.0; LANES]; N];
        let mut places: [f64; LANES] = std::array::from_fn(|lane| (start + lane) as f64);
        let (groups, rest) = block.as_chunks::<LANES>();
        for group in groups {
            let terms: [[f64; N]; LANES] = std::array::from_fn(|lane| terms(group[lane], places[lane]));
            lanes = std::array::from_fn(|sum| std::array::from_fn(|lane| lanes[sum][lane] + terms[lane][sum]));
            places = places.map(|place| place + LANES as f64);
        }
        totals.iter_mut().zip(lanes).for_each(|(total, lanes)| total.add(lanes.iter().sum()));
        for (&chance, offset) in rest.iter().zip(0..) {
            let terms = terms(chance, (start + block.len() - rest.len() + offset) as f64);
            totals.iter_mut().zip(terms).for_each(|(total, term)| total.add(term));
        }
    }
    totals.map(|total| total.sum)
}

/// The sum of a table's chances.
pub(super) fn mass(chances: &[f64]) -> f64 {
    sums(chances, |chance, _| [chance])[0]
}

#[derive(Clone, Copy, Default)]
struct Kahan {
    sum: f64,
    lost: f64,
}

impl Kahan {
    fn add(&mut self, term: f64) {
        let corrected = term - self.lost;
        let sum = self.sum + corrected;
        *self = Self { sum, lost: (sum - self.sum) - corrected };
    }
}
