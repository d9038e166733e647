//! How the form is laid out.

use endroll_model::layout::Part::{ButtonForAll, Fields, Fold, In, Offer, Search, Wide};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::{DISTANCE, HIT_MODIFIER, RANGE_PENALTY};
use super::sides::{from_my_party, swap_sides};
use crate::ultima::character::fighter::*;
use crate::ultima::rules::{DIFFICULTY, RULES};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group { title: "Attacker", parts: &[In(&ATTACKER, OF_ATTACKER)] },
    Group { title: "Defender", parts: &[In(&DEFENDER, OF_DEFENDER)] },
    Group {
        title: "Setting",
        parts: &[
            Fields(specs![DIFFICULTY, DISTANCE]),
            ButtonForAll("Swap sides", swap_sides),
            Fold("Rules and other bonuses", &[Wide(&RULES.spec), Fields(specs![HIT_MODIFIER, RANGE_PENALTY])]),
            Fold("Load a save or game files", &[Part::OwnFiles]),
        ],
    },
]);

static OF_ATTACKER: &[Part] = &[
    Offer("Attack with one of my party", |inputs| from_my_party(inputs, &ATTACKER)),
    Search(&CHARACTER.spec),
    Search(&WEAPON.spec),
    Fields(specs![STRENGTH, COMBAT, WEAPON_DAMAGE]),
    Search(&AMMO.spec),
    Fold(
        "Status, other stats and weapon details",
        &[
            Wide(&STATUS.spec),
            Fields(specs![DEXTERITY, INTELLIGENCE, HEALTH, PARTY]),
            Fields(specs![WEAPON_TYPE, WEAPON_USE, WEAPON_RANGE]),
            Wide(&WEAPON_FLAGS.spec),
            Wide(&WEAPON_EFFECTS.spec),
            Fold("Ammunition details", parts::AMMO_DETAILS),
        ],
    ),
];

static OF_DEFENDER: &[Part] = &[
    Search(&CHARACTER.spec),
    Fields(specs![STRENGTH, COMBAT, ARMOR]),
    Fold(
        "Health, armor and status",
        &[
            Offer("Defend with one of my party", |inputs| from_my_party(inputs, &DEFENDER)),
            Fields(specs![HEALTH, NATURAL_ARMOR, INTELLIGENCE, PARTY]),
            Wide(&STATUS.spec),
            parts::WORN_FOLD,
            Fold("Immunities", parts::IMMUNITIES),
        ],
    ),
];
