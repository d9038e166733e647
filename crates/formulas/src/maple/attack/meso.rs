//! Meso Explosion sums its piles into a few numbers. The sums are not clamped, so they can pass the cap.

use crate::maple::{Fight, Outcome, SkillKind};

/// The sizes of hit at which players have said that a server disconnects them. Hearsay, which never changes damage.
pub const DISCONNECT_REPORTS: &[i64] = &[100_000, 150_000, 200_000];

/// One number that Meso Explosion shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShownNumber {
    /// The piles summed into it.
    pub piles: u32,
    /// Its lowest and highest value.
    pub range: (i64, i64),
}

impl Fight {
    /// The numbers that Meso Explosion shows for this fight's `outcome`, largest first. Other skills have none.
    pub fn shown_numbers(&self, outcome: &Outcome) -> Vec<ShownNumber> {
        let piles: u32 = if self.kind() == SkillKind::MesoExplosion { outcome.lines } else { 0 };
        let ((_, numbers), (low, high)) = (self.rule().meso_piles, outcome.line_range());
        let number = |index: u32| {
            let piles = (piles - index).div_ceil(numbers);
            ShownNumber { piles, range: (i64::from(piles) * low, i64::from(piles) * high) }
        };
        (0..piles.min(numbers)).map(number).collect()
    }
}
