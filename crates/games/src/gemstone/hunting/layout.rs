//! How the form is laid out.

use endroll_model::layout::Part::{Fields, Fold, Note, Search};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::*;
use crate::gemstone::character::{ASG, LEVEL, MANEUVERS, STANCE, STR_BONUS};
use crate::gemstone::profile;
use crate::gemstone::unarmed::fields::{
    AGI_BONUS, ATTACK, BOOT_ENCHANT, BRAWLING, GLOVE_ENCHANT, LEFT, MM, PLAN, RIGHT, RULES, TIER, UAF,
};
use crate::gemstone::warding::fields::{CIRCLE, CS, SPHERE};
use crate::gemstone::weapon::fields::{AS, ENCHANT, ROUNDTIME, WEAPON, WEAPON_RANKS, WEIGHTING};

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "You",
        parts: &[
            Fields(specs![LEVEL, METHOD]),
            Fold(profile::TITLE, profile::HUNTING),
            Fold("Unarmed", &[Fields(specs![UAF, MM, ATTACK, TIER, PLAN, RIGHT, LEFT, RULES])]),
            Fold("Weapon", &[Search(&WEAPON.spec), Fields(specs![AS, ROUNDTIME, WEIGHTING])]),
            Fold("Warding spell", &[Fields(specs![CS, CIRCLE, SPHERE])]),
            Fold("Training and enchants", TRAINING),
        ],
    },
    Group { title: "Your defenses", parts: &[Fields(specs![MY_DS, MY_TD, MY_BOLT_DS, STANCE, ASG, MY_MAGIC_ARMOR])] },
    Group { title: "Where", parts: &[Fields(specs![BELOW, ABOVE]), Part::Wide(&TOWN.spec), Search(&AREA.spec)] },
]);

static TRAINING: &[Part] = &[
    Fields(specs![MANEUVERS, STR_BONUS, AGI_BONUS, BRAWLING, GLOVE_ENCHANT, BOOT_ENCHANT, WEAPON_RANKS, ENCHANT]),
    Note("The rest comes along from the attack pages."),
];
