//! How the three pages' forms are laid out.

use endroll_model::layout::Part::{Fields, Fold, FromOwnFiles, Note, Rows, Search, Wide};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::{FIRST, GOLD};
use crate::ultima::fighter::*;
use crate::ultima::rules::{DIFFICULTY, GAME};

pub(super) static FIGHT: Layout = Layout::beside(&[THE_FOES, THE_PARTY, RULES, FILES]);
pub(super) static GEAR: Layout =
    Layout::beside(&[Group { title: "Items", parts: &[Wide(&GAME.spec)] }, THE_PARTY, THE_FOES, RULES, FILES]);
pub(super) static TRAINERS: Layout =
    Layout::beside(&[Group { title: "Purse", parts: &[Wide(&GOLD.spec)] }, THE_PARTY, THE_FOES, RULES, FILES]);

static THE_PARTY: Group = Group {
    title: "Party",
    parts: &[
        FromOwnFiles("Use my saved party", &PARTY.spec),
        Rows("Add a companion", &COMPANIONS, OF_FIGHTER),
        Note("Each side is struck from the top of its list down."),
    ],
};
static THE_FOES: Group = Group { title: "Foes", parts: &[Rows("Add a foe", &FOES, OF_FIGHTER)] };
static RULES: Group = Group { title: "Fight", parts: &[Fields(specs![DIFFICULTY, FIRST])] };
static FILES: Group = Group { title: "Your save and game files", parts: &[Part::OwnFiles] };

static OF_FIGHTER: &[Part] = &[
    Search(&CHARACTER.spec),
    Search(&WEAPON.spec),
    Search(&AMMO.spec),
    Fields(specs![STRENGTH, DEXTERITY, COMBAT]),
    Fields(specs![HEALTH, ARMOR, WEAPON_DAMAGE]),
    Fold("Armor by slot", parts::ARMOR_BY_SLOT),
    Fold(
        "More",
        &[
            Fields(specs![NATURAL_ARMOR, TRAINING_POINTS]),
            Wide(&STATUS.spec),
            Fold(
                "Weapon details",
                &[
                    Fields(specs![WEAPON_TYPE, WEAPON_USE, WEAPON_RANGE, WEAPON_SWING, TWO_HANDED, SINGLE_USE]),
                    Wide(&WEAPON_FLAGS.spec),
                    Wide(&WEAPON_EFFECTS.spec),
                ],
            ),
            Fold("Ammunition details", parts::AMMO_DETAILS),
            Fold("Immunities", parts::IMMUNITIES),
        ],
    ),
];
