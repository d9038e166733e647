//! A plain merge sort. The standard library's sort would add 10 KB of wasm to the site for this one use.

use std::cmp::Ordering;

/// Indices that are equal by `order` keep their order.
pub(super) fn sorted(mut indices: Vec<usize>, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if indices.len() < 2 {
        return indices;
    }
    let later = sorted(indices.split_off(indices.len() / 2), order);
    let mut merged = Vec::with_capacity(indices.len() + later.len());
    let mut later = later.into_iter().peekable();
    for index in sorted(indices, order) {
        while let Some(lower) = later.next_if(|&other| order(other, index).is_lt()) {
            merged.push(lower);
        }
        merged.push(index);
    }
    merged.extend(later);
    merged
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for length in 0..200 {
            let key = |index: usize| (index * index * 31 + length) % 17;
            let mut expected: Vec<usize> = (0..length).collect();
            let found = super::sorted(expected.clone(), &|one, other| key(one).cmp(&key(other)));
            expected.sort_by_key(|&index| key(index));
            assert_eq!(found, expected);
        }
    }
}
