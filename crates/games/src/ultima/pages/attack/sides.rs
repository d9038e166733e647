//! Who stands on each side of one attack.

use endroll_model::field::{Changes, Choice, Inputs, Row};

use crate::ultima::character::fighter::{ATTACKER, COMPANIONS, DEFENDER, copy_of_companion, in_use, name};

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

/// Each of the party, as the changes that copy them to one side.
pub(super) fn from_my_party(inputs: &Inputs, side: &'static Row) -> Vec<Choice> {
    let choice = |companion: &Inputs| Choice {
        sets: copy_of_companion(companion).into_iter().map(|(field, value)| (side.field(field), value)).collect(),
        ..Choice::new(companion.current_row().map_or("", |row| row.key), name(companion))
    };
    in_use(inputs, &COMPANIONS).iter().map(choice).collect()
}
