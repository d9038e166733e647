//! How the form is laid out.

use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::*;
use crate::gemstone::profile;

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "You",
        parts: &[
            Fields(specs![AS, STANCE]),
            Fold(profile::TITLE, profile::WEAPON),
            Fold("Build melee AS from training", AS_PARTS),
        ],
    },
    Group {
        title: "Attack",
        parts: &[
            Search(&WEAPON.spec),
            Fields(specs![AVD, DF, BODY_PART, ROUNDTIME, WEIGHTING]),
            Die(&ROLL.spec, Some(&DIE.spec)),
            Fold("Damage type and unusual rolls", &[Fields(specs![DAMAGE_TYPE, DIE, BONUS])]),
        ],
    },
    Group {
        title: "Target",
        parts: &[
            Search(&CREATURE.spec),
            Fields(specs![DS, TARGET_HP, TARGET_ASG, PADDING]),
            Fold("Immunities", &[Fields(specs![NON_CORPOREAL, CRIT_IMMUNE])]),
            Fold("What moves its DS", CONDITIONS),
        ],
    },
]);

static AS_PARTS: &[Part] = &[
    Note("These count while the AS box is left alone. An AS that you type wins."),
    Fields(specs![WEAPON_RANKS, MANEUVERS, STR_BONUS, ENCHANT, AS_BONUS]),
];

static CONDITIONS: &[Part] = &[
    Note("These are added to the DS above. A DS from a log already has the ones that held at the time."),
    Fields(specs![LIGHT, STUNNED, PRONE, BOUND]),
];
