//! How the form is laid out.

use endroll_model::layout::Part::{Die, Fields, Fold, Note, Search, Wide};
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::specs;

use super::fields::*;
use crate::gemstone::profile;

pub(super) static LAYOUT: Layout = Layout::beside(&[
    Group {
        title: "You",
        parts: &[
            Fields(specs![UAF, MM, RIGHT, LEFT, WEAPON_TRAINING, SHIELD_TRAINING, STANCE, ASG]),
            Fold(profile::TITLE, profile::UNARMED),
            Fold("Build UAF from training", UAF_PARTS),
            Fold("Lighting and specialization", &[Fields(specs![LIGHT, PUNCH_RANKS, GRAPPLE_RANKS, KICK_RANKS])]),
        ],
    },
    Group {
        title: "Attack",
        parts: &[
            Fields(specs![ATTACK, TIER, BODY_PART, RULES]),
            Wide(&PLAN.spec),
            Die(&ROLL.spec, None),
            Fold("Chance of an opening", OPENINGS),
        ],
    },
    Group {
        title: "Target",
        parts: &[
            Search(&CREATURE.spec),
            Fields(specs![UDF, TARGET_HP, TARGET_ARMOR]),
            Fold(
                "Immunities, and its effect on your MM",
                &[Fields(specs![NON_CORPOREAL, CRIT_IMMUNE]), Wide(&DEFENDER_MM.spec)],
            ),
        ],
    },
]);

static OPENINGS: &[Part] = &[
    Note("Nobody has published these. They start at what 24 logged strikes show, and your own log can tell you yours."),
    Fields(specs![OPEN_JAB, OPEN_OTHER]),
];

static UAF_PARTS: &[Part] = &[
    Note("These count while the UAF box is left alone. A UAF that you type wins."),
    Fields(specs![
        BRAWLING,
        MANEUVERS,
        STR_BONUS,
        AGI_BONUS,
        GLOVE_ENCHANT,
        BOOT_ENCHANT,
        RIGHT_ENCHANT,
        LEFT_ENCHANT,
        UAF_BONUS,
    ]),
];
