//! The two sides of one attack. Both have every field, so that swapping them loses nothing.

use endroll_model::field::{Changes, Fallback, FieldSpec, Inputs, Role, Row};
use endroll_model::specs;

use super::{AMMO, AMMO_FIGURES, FIELDS, PARTY, WEAPON, WEAPON_FIGURES};

pub static ATTACKER: Row = Row::new("attacker", "Attacker", FIELDS).adjusted(|original, copy| {
    if *original == *PARTY {
        copy.default = Fallback::Number(1.0);
    }
    // The attacker's weapon and ammunition have keys with no prefix: `weapon.damage`.
    if is_of_arms(original) {
        copy.key = original.key;
    }
    copy.owner = owner(original, ["Weapon", "Ammunition"]).unwrap_or(copy.owner);
});

pub static DEFENDER: Row = Row::new("defender", "Defender", FIELDS).adjusted(|original, copy| {
    copy.is_target = true;
    if copy.role == Role::Yours {
        copy.role = Role::Given;
    }
    copy.owner = owner(original, ["Defender's weapon", "Defender's ammunition"]).unwrap_or(copy.owner);
});

fn is_of_arms(field: &FieldSpec) -> bool {
    [WEAPON_FIGURES, AMMO_FIGURES, specs![WEAPON, AMMO]].iter().any(|group| group.contains(&field))
}

fn owner(field: &FieldSpec, [weapon, ammo]: [&'static str; 2]) -> Option<&'static str> {
    WEAPON_FIGURES.contains(&field).then_some(weapon).or(AMMO_FIGURES.contains(&field).then_some(ammo))
}

/// Whether this fighter's weapon matters.
pub(super) fn strikes(inputs: &Inputs) -> bool {
    inputs.current_row() != Some(&DEFENDER)
}

/// Whether this fighter's armor matters.
pub(super) fn is_struck(inputs: &Inputs) -> bool {
    inputs.current_row() != Some(&ATTACKER)
}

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
