//! Moves fighters from row to row: between the two sides of one attack, and between one attack and a whole fight.

use endroll_model::field::{Changes, Inputs};

use super::{ATTACKER, DEFENDER};

/// The changes that make the defender attack the attacker.
pub fn swap_sides(inputs: &Inputs) -> Changes {
    let pairs = ATTACKER.fields().iter().zip(DEFENDER.fields());
    let (mut swapped, mut changes) = (inputs.clone(), Changes::new());
    for (to, from) in pairs.flat_map(|(one, other)| [(one, other), (other, one)]) {
        swapped.set(to, inputs.typed(from).cloned());
        // The sides start in different parties, so a value that nobody typed may have to be spelled out.
        let value = if to.default == from.default {
            inputs.typed(from).cloned()
        } else {
            inputs.value(from).filter(|value| swapped.untyped_value(to).as_ref() != Some(value))
        };
        changes.push((to, value));
    }
    changes
}
