//! The exact test of how many attacks missed.

/// How often `count` of `total`, or a count as far out on the same side, comes by `chance`: twice that one tail.
pub fn p_value(count: usize, total: usize, chance: f64) -> f64 {
    if chance <= 0.0 || chance >= 1.0 {
        return f64::from(count == if chance <= 0.0 { 0 } else { total });
    }
    // In logarithms, since the first term of a long list is too small for a float.
    let mut log_term = total as f64 * (1.0 - chance).ln();
    let (mut at_most, mut at_least) = (0.0, 0.0);
    for seen in 0..=total {
        at_most += if seen <= count { log_term.exp() } else { 0.0 };
        at_least += if seen >= count { log_term.exp() } else { 0.0 };
        log_term += ((total - seen) as f64 / (seen + 1) as f64 * chance / (1.0 - chance)).ln();
    }
    (2.0 * f64::min(at_most, at_least)).min(1.0)
}
