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
    const LANES: [f64; 4] = [0.0, 1.0, 2.0, 3.0];

    let mut totals = [Kahan::default(); N];
    let mut places = LANES;
    for block in chances.chunks(BLOCK) {
        let mut lanes = [[0.0; LANES.len()]; N];
        let mut add = |cells: &[f64]| {
            for (lane, &chance) in cells.iter().enumerate() {
                lanes.iter_mut().zip(terms(chance, places[lane])).for_each(|(lanes, term)| lanes[lane] += term);
                places[lane] += LANES.len() as f64;
            }
        };
        let (groups, rest) = block.as_chunks::<{ LANES.len() }>();
        groups.iter().for_each(|group| add(group));
        add(rest);
        totals.iter_mut().zip(lanes).for_each(|(total, lanes)| total.add(lanes.iter().sum()));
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
