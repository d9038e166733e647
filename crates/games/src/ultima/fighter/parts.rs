//! The folds of the form that every page with a fighter shares.

use endroll_model::layout::Part::{self, Fields, FromOwnFiles, Note, Wide};
use endroll_model::specs;

use super::*;

pub(crate) static AMMO_DETAILS: &[Part] =
    &[Fields(specs![AMMO_DAMAGE, AMMO_TYPE]), Wide(&AMMO_FLAGS.spec), Wide(&AMMO_EFFECTS.spec)];

pub(crate) static ARMOR_BY_SLOT: &[Part] = &[
    Note("Everything equipped counts, even a shield on the back. The pieces add up to worn armor."),
    Fields(WORN),
    FromOwnFiles("Add armor from your files", &EXTRA_ARMOR.spec),
];

pub(crate) static IMMUNITIES: &[Part] = &[
    Wide(&IMMUNE.spec),
    Wide(&VULNERABLE.spec),
    Wide(&ARMOR_IMMUNE.spec),
    Wide(&RESISTS.spec),
    Wide(&CANNOT_DIE.spec),
];
