//! How the form is laid out.

use endroll_model::layout::Part::{ButtonForAll, Fields, Fold, In, Search, Wide};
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
            Fold("Other bonuses and penalties", &[Fields(specs![HIT_MODIFIER, RANGE_PENALTY])]),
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
    Fold("Ammunition details", parts::AMMO_DETAILS),
    Fold("Status and other stats", &[Wide(&STATUS.spec), Fields(specs![DEXTERITY, INTELLIGENCE, HEALTH, PARTY])]),
    ButtonForAll("Swap sides", swap_sides),
];

static OF_DEFENDER: &[Part] = &[
    Search(&CHARACTER.spec),
    Fields(specs![STRENGTH, COMBAT, HEALTH]),
    Fields(specs![ARMOR, NATURAL_ARMOR]),
    Fold("Armor by slot", parts::ARMOR_BY_SLOT),
    Fold("Immunities", parts::IMMUNITIES),
    Fold("Status and other stats", &[Wide(&STATUS.spec), Fields(specs![INTELLIGENCE, PARTY])]),
];
