//! The parts of the form that every page with a fighter shares.

use endroll_model::layout::Part::{self, Fields, Fold, FromOwnFiles, Note, Search, Wide};
use endroll_model::specs;

use super::*;

/// One line for a fighter of a whole fight, and a fold with the rest.
pub(crate) static FIGHTER: &[Part] = &[
    Search(&CHARACTER.spec),
    Search(&WEAPON.spec),
    Fold(
        "Stats and armor",
        &[STATS, CONDITION, Fields(specs![TRAINING_POINTS]), Search(&AMMO.spec), WORN_FOLD, RARE_FOLD],
    ),
];

/// The same, with training points on the line.
pub(crate) static PUPIL: &[Part] = &[
    Search(&CHARACTER.spec),
    Fields(specs![TRAINING_POINTS]),
    Fold("Stats and gear", &[STATS, CONDITION, Search(&WEAPON.spec), Search(&AMMO.spec), WORN_FOLD, RARE_FOLD]),
];

const STATS: Part = Fields(specs![STRENGTH, DEXTERITY, COMBAT]);
const CONDITION: Part = Fields(specs![HEALTH, ARMOR, WEAPON_DAMAGE]);

pub(crate) const WORN_FOLD: Part = Fold("Armor by slot", ARMOR_BY_SLOT);
const RARE_FOLD: Part = Fold("More", RARE);

static RARE: &[Part] = &[
    Fields(specs![INTELLIGENCE, NATURAL_ARMOR]),
    Wide(&STATUS.spec),
    Fold(
        "Weapon details",
        &[
            Fields(specs![WEAPON_TYPE, WEAPON_USE, WEAPON_RANGE, WEAPON_SWING, FIRES, TWO_HANDED, SINGLE_USE]),
            Wide(&WEAPON_FLAGS.spec),
            Wide(&WEAPON_EFFECTS.spec),
        ],
    ),
    Fold("Ammunition details", AMMO_DETAILS),
    Fold("Immunities", IMMUNITIES),
];

pub(crate) static AMMO_DETAILS: &[Part] =
    &[Fields(specs![AMMO_DAMAGE, AMMO_TYPE]), Wide(&AMMO_FLAGS.spec), Wide(&AMMO_EFFECTS.spec)];

static ARMOR_BY_SLOT: &[Part] = &[
    Note("Everything equipped counts, even a shield on the back."),
    Fields(WORN),
    FromOwnFiles("Add armor from your files", &OWN_ARMOR.spec),
];

pub(crate) static IMMUNITIES: &[Part] = &[
    Wide(&IMMUNE.spec),
    Wide(&VULNERABLE.spec),
    Wide(&ARMOR_IMMUNE.spec),
    Wide(&RESISTS.spec),
    Wide(&CANNOT_DIE.spec),
];
