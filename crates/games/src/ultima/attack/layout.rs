//! How the form is laid out.

use endroll_model::layout::Part::{ButtonForAll, Fields, Fold, FromOwnFiles, In, Note, Search, Wide};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::{DISTANCE, HIT_MODIFIER, RANGE_PENALTY};
use crate::ultima::fighter::*;
use crate::ultima::rules::{DIFFICULTY, RULES};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group { title: "Attacker", parts: &[In(&ATTACKER, OF_ATTACKER)] },
    Group { title: "Defender", parts: &[In(&DEFENDER, OF_DEFENDER)] },
    Group {
        title: "Fight",
        parts: &[
            Fields(specs![DIFFICULTY, DISTANCE]),
            Wide(&RULES.spec),
            Fold("Other hit modifiers", &[Fields(specs![HIT_MODIFIER, RANGE_PENALTY])]),
        ],
    },
    Group { title: "Your game's files", parts: &[Part::OwnFiles] },
]);

static OF_ATTACKER: &[Part] = &[
    Search(&CHARACTER.spec),
    Search(&WEAPON.spec),
    Fields(specs![STRENGTH, COMBAT, WEAPON_DAMAGE]),
    Search(&AMMO.spec),
    Fold(
        "Weapon details",
        &[Fields(specs![WEAPON_TYPE, WEAPON_USE, WEAPON_RANGE]), Wide(&WEAPON_FLAGS.spec), Wide(&WEAPON_EFFECTS.spec)],
    ),
    Fold(
        "Ammunition details",
        &[Fields(specs![AMMO_DAMAGE, AMMO_TYPE]), Wide(&AMMO_FLAGS.spec), Wide(&AMMO_EFFECTS.spec)],
    ),
    Fold("Status and other stats", &[Wide(&STATUS.spec), Fields(specs![DEXTERITY, INTELLIGENCE, HEALTH, PARTY])]),
    ButtonForAll("Swap sides", swap_sides),
];

static OF_DEFENDER: &[Part] = &[
    Search(&CHARACTER.spec),
    Fields(specs![STRENGTH, COMBAT, HEALTH]),
    Fields(specs![ARMOR, NATURAL_ARMOR]),
    Fold(
        "Armor by slot",
        &[
            Note("Everything equipped counts, even a shield on the back. The pieces add up to worn armor."),
            Fields(WORN),
            FromOwnFiles("Add armor from your files", &EXTRA_ARMOR.spec),
        ],
    ),
    Fold(
        "Immunities",
        &[
            Wide(&IMMUNE.spec),
            Wide(&VULNERABLE.spec),
            Wide(&ARMOR_IMMUNE.spec),
            Wide(&RESISTS.spec),
            Wide(&CANNOT_DIE.spec),
        ],
    ),
    Fold("Status and other stats", &[Wide(&STATUS.spec), Fields(specs![INTELLIGENCE, PARTY])]),
];
