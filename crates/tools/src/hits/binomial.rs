//! The exact test of how many attacks missed.

use statrs::distribution::{Binomial, DiscreteCDF};

/// How often `count` of `total`, or a count as far out on the same side, comes by `chance`: twice that one tail.
pub fn p_value(count: usize, total: usize, chance: f64) -> f64 {
    match Binomial::new(chance, total as u64) {
        Ok(counts) if 0.0 < chance && chance < 1.0 => {
            let at_least = count.checked_sub(1).map_or(1.0, |fewer| counts.sf(fewer as u64));
            (2.0 * counts.cdf(count as u64).min(at_least)).min(1.0)
        }
        _ => f64::from(count == if chance <= 0.0 { 0 } else { total }),
    }
}
